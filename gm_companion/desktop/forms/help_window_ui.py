# Written by ui/compile.py from ui/help_window.ui (65bd8d6fb7ed568f). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLineEdit, QListWidget, QTextBrowser, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_HelpWindow(object):
    def setupUi(self, HelpWindow: QDialog) -> None:
        if not HelpWindow.objectName():
            HelpWindow.setObjectName(u"HelpWindow")
        size_for_text(HelpWindow, 1000, 640)
        self.layout_1 = QVBoxLayout(HelpWindow)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_2 = QHBoxLayout()
        self.layout_2.setObjectName(u"layout_2")
        self.pages = QListWidget(HelpWindow)
        self.pages.setObjectName(u"pages")

        self.layout_2.addWidget(self.pages)

        self.text = QTextBrowser(HelpWindow)
        self.text.setObjectName(u"text")
        self.text.setOpenLinks(False)

        self.layout_2.addWidget(self.text)

        self.layout_2.setStretch(1, 1)

        self.layout_1.addLayout(self.layout_2)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setObjectName(u"layout_3")
        self.search = QLineEdit(HelpWindow)
        self.search.setObjectName(u"search")

        self.layout_3.addWidget(self.search)

        self.buttons = QDialogButtonBox(HelpWindow)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.layout_3.addWidget(self.buttons)


        self.layout_1.addLayout(self.layout_3)

        QWidget.setTabOrder(self.pages, self.text)
        QWidget.setTabOrder(self.text, self.search)

        self.retranslateUi(HelpWindow)

        QMetaObject.connectSlotsByName(HelpWindow)
    # setupUi

    def retranslateUi(self, HelpWindow: QDialog) -> None:
        HelpWindow.setWindowTitle(QCoreApplication.translate("HelpWindow", u"GM Companion manual", None))
#if QT_CONFIG(accessibility)
        self.pages.setAccessibleName(QCoreApplication.translate("HelpWindow", u"Pages", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("HelpWindow", u"Manual", None))
#endif // QT_CONFIG(accessibility)
        self.search.setPlaceholderText(QCoreApplication.translate("HelpWindow", u"Find on this page (Enter for the next)", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("HelpWindow", u"Find on this page", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
