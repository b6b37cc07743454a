# Written by ui/compile.py from ui/settings_dialog.ui (43ecd70649bdea86). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QListWidget, QStackedWidget, QVBoxLayout

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_SettingsDialog(object):
    def setupUi(self, SettingsDialog: QDialog) -> None:
        if not SettingsDialog.objectName():
            SettingsDialog.setObjectName(u"SettingsDialog")
        size_for_text(SettingsDialog, 1060, 600)
        self.layout_1 = QVBoxLayout(SettingsDialog)
        self.layout_1.setObjectName(u"layout_1")
        self.panes = QHBoxLayout()
        self.panes.setObjectName(u"panes")
        self.contents = QListWidget(SettingsDialog)
        self.contents.setObjectName(u"contents")
        self.contents.setSpacing(3)

        self.panes.addWidget(self.contents)

        self.pages = QStackedWidget(SettingsDialog)
        self.pages.setObjectName(u"pages")

        self.panes.addWidget(self.pages)

        self.panes.setStretch(1, 1)

        self.layout_1.addLayout(self.panes)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setObjectName(u"layout_2")
        self.hint = Label(SettingsDialog)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"role", u"muted")
        self.hint.setWordWrap(True)

        self.layout_2.addWidget(self.hint)

        self.buttons = QDialogButtonBox(SettingsDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_2.addWidget(self.buttons)

        self.layout_2.setStretch(0, 1)

        self.layout_1.addLayout(self.layout_2)


        self.retranslateUi(SettingsDialog)

        QMetaObject.connectSlotsByName(SettingsDialog)
    # setupUi

    def retranslateUi(self, SettingsDialog: QDialog) -> None:
        SettingsDialog.setWindowTitle(QCoreApplication.translate("SettingsDialog", u"Campaign settings", None))
#if QT_CONFIG(accessibility)
        self.contents.setAccessibleName(QCoreApplication.translate("SettingsDialog", u"Settings pages", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText(QCoreApplication.translate("SettingsDialog", u"Changes are saved at once, and can be undone. They never alter a bout that has started.", None))
    # retranslateUi
