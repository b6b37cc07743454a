# Written by ui/compile.py from ui/about_dialog.ui (85076f9cc0ad742d). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QHBoxLayout, QPlainTextEdit, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_AboutDialog(object):
    def setupUi(self, AboutDialog: QDialog) -> None:
        if not AboutDialog.objectName():
            AboutDialog.setObjectName(u"AboutDialog")
        size_for_text(AboutDialog, 660, 600)
        self.layout_1 = QVBoxLayout(AboutDialog)
        self.layout_1.setSpacing(10)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(16, 16, 16, 16)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.icon = Label(AboutDialog)
        self.icon.setObjectName(u"icon")

        self.layout_2.addWidget(self.icon)

        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(2)
        self.layout_3.setObjectName(u"layout_3")
        self.name = Label(AboutDialog)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"title")

        self.layout_3.addWidget(self.name)

        self.version = Label(AboutDialog)
        self.version.setObjectName(u"version")
        self.version.setProperty(u"role", u"muted")
        self.version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

        self.layout_3.addWidget(self.version)


        self.layout_2.addLayout(self.layout_3)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.spacer_4)


        self.layout_1.addLayout(self.layout_2)

        self.summary = Label(AboutDialog)
        self.summary.setObjectName(u"summary")
        self.summary.setWordWrap(True)

        self.layout_1.addWidget(self.summary)

        self.games_heading = Label(AboutDialog)
        self.games_heading.setObjectName(u"games_heading")
        self.games_heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.games_heading)

        self.games = Label(AboutDialog)
        self.games.setObjectName(u"games")
        self.games.setWordWrap(True)
        self.games.setTextFormat(Qt.TextFormat.RichText)

        self.layout_1.addWidget(self.games)

        self.ours = Label(AboutDialog)
        self.ours.setObjectName(u"ours")
        self.ours.setWordWrap(True)
        self.ours.setProperty(u"role", u"muted")

        self.layout_1.addWidget(self.ours)

        self.licences_heading = Label(AboutDialog)
        self.licences_heading.setObjectName(u"licences_heading")
        self.licences_heading.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.licences_heading)

        self.layout_5 = QFormLayout()
        self.layout_5.setObjectName(u"layout_5")
        self.software_label = Label(AboutDialog)
        self.software_label.setObjectName(u"software_label")

        self.layout_5.setWidget(0, QFormLayout.ItemRole.LabelRole, self.software_label)

        self.software = QComboBox(AboutDialog)
        self.software.setObjectName(u"software")
        self.software.setMaxVisibleItems(16)

        self.layout_5.setWidget(0, QFormLayout.ItemRole.FieldRole, self.software)


        self.layout_1.addLayout(self.layout_5)

        self.licence = QPlainTextEdit(AboutDialog)
        self.licence.setObjectName(u"licence")
        self.licence.setReadOnly(True)
        self.licence.setTabChangesFocus(True)

        self.layout_1.addWidget(self.licence)

        self.buttons = QDialogButtonBox(AboutDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_1.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.software_label.setBuddy(self.software)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.software, self.licence)

        self.retranslateUi(AboutDialog)

        QMetaObject.connectSlotsByName(AboutDialog)
    # setupUi

    def retranslateUi(self, AboutDialog: QDialog) -> None:
        AboutDialog.setWindowTitle(QCoreApplication.translate("AboutDialog", u"About GM Companion", None))
        self.name.setText(QCoreApplication.translate("AboutDialog", u"GM Companion", None))
        self.summary.setText(QCoreApplication.translate("AboutDialog", u"An offline app for game masters who run ring fights. It is free software under the MIT licence, and makes no network connection.", None))
        self.games_heading.setText(QCoreApplication.translate("AboutDialog", u"The games", None))
        self.games.setText(QCoreApplication.translate("AboutDialog", u"<b>Wrestling</b> follows the match rules of <i>Ten Pounds of Gold</i>.<br><b>Grappling</b> is <i>Tanzor the Strong\u2019s challenge</i>.<br><b>Boxing</b> follows house rules for JJ Prince\u2019s <i>Contenders</i>, and you still need the book.", None))
        self.ours.setText(QCoreApplication.translate("AboutDialog", u"The games belong to their authors. Our own rulings and additions are labelled as ours.", None))
        self.licences_heading.setText(QCoreApplication.translate("AboutDialog", u"Other people\u2019s software", None))
        self.software_label.setText(QCoreApplication.translate("AboutDialog", u"&Licence of", None))
#if QT_CONFIG(accessibility)
        self.software.setAccessibleName(QCoreApplication.translate("AboutDialog", u"Licence of", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.licence.setAccessibleName(QCoreApplication.translate("AboutDialog", u"Licence text", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
