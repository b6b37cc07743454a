# Written by ui/compile.py from ui/finder.ui (ecc55994872a3d6b). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QDialog, QVBoxLayout

from gm_companion.desktop.widgets.search_box import SearchBox

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_Finder(object):
    def setupUi(self, Finder: QDialog) -> None:
        if not Finder.objectName():
            Finder.setObjectName(u"Finder")
        size_for_text(Finder, 720, 520)
        self.layout_1 = QVBoxLayout(Finder)
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(12, 12, 12, 12)
        self.words = SearchBox(Finder)
        self.words.setObjectName(u"words")

        self.layout_1.addWidget(self.words)

        self.results = QVBoxLayout()
        self.results.setSpacing(8)
        self.results.setObjectName(u"results")
        self.results.setContentsMargins(0, 0, 0, 0)

        self.layout_1.addLayout(self.results)

        self.hint = Label(Finder)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"role", u"small")

        self.layout_1.addWidget(self.hint)

        self.layout_1.setStretch(1, 1)

        self.retranslateUi(Finder)

        QMetaObject.connectSlotsByName(Finder)
    # setupUi

    def retranslateUi(self, Finder: QDialog) -> None:
        Finder.setWindowTitle(QCoreApplication.translate("Finder", u"Find", None))
#if QT_CONFIG(accessibility)
        self.words.setAccessibleName(QCoreApplication.translate("Finder", u"Find a person, storyline, title, show, bout, scene or note", None))
#endif // QT_CONFIG(accessibility)
        self.words.setPlaceholderText(QCoreApplication.translate("Finder", u"Type part of a name, a town or a date such as 2031-04", None))
        self.hint.setText(QCoreApplication.translate("Finder", u"\u2191 \u2193 choose \u00b7 Enter opens \u00b7 Esc closes", None))
    # retranslateUi
