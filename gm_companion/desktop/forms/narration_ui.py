# Written by ui/compile.py from ui/narration.ui (73ad1f48de95f734). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_Narration(object):
    def setupUi(self, Narration: QDialog) -> None:
        if not Narration.objectName():
            Narration.setObjectName(u"Narration")
        Narration.setWindowModality(Qt.WindowModality.WindowModal)
        size_for_text(Narration, 940, 560)
        self.layout = QVBoxLayout(Narration)
        self.layout.setObjectName(u"layout")
        self.panes = QHBoxLayout()
        self.panes.setObjectName(u"panes")
        self.where = QVBoxLayout()
        self.where.setObjectName(u"where")
        self.places_label = Label(Narration)
        self.places_label.setObjectName(u"places_label")
        self.places_label.setProperty(u"role", u"small")

        self.where.addWidget(self.places_label)

        self.places = QListWidget(Narration)
        self.places.setObjectName(u"places")
        self.places.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.places.setSpacing(2)

        self.where.addWidget(self.places)

        self.where.setStretch(1, 1)

        self.panes.addLayout(self.where)

        self.words = QVBoxLayout()
        self.words.setObjectName(u"words")
        self.happened = Label(Narration)
        self.happened.setObjectName(u"happened")
        self.happened.setTextFormat(Qt.TextFormat.PlainText)
        self.happened.setWordWrap(True)

        self.words.addWidget(self.happened)

        self.before_label = Label(Narration)
        self.before_label.setObjectName(u"before_label")
        self.before_label.setProperty(u"role", u"small")

        self.words.addWidget(self.before_label)

        self.before = QPlainTextEdit(Narration)
        self.before.setObjectName(u"before")
        self.before.setTabChangesFocus(True)

        self.words.addWidget(self.before)

        self.wording_label = Label(Narration)
        self.wording_label.setObjectName(u"wording_label")
        self.wording_label.setProperty(u"role", u"small")

        self.words.addWidget(self.wording_label)

        self.wording = QLineEdit(Narration)
        self.wording.setObjectName(u"wording")

        self.words.addWidget(self.wording)

        self.after_label = Label(Narration)
        self.after_label.setObjectName(u"after_label")
        self.after_label.setProperty(u"role", u"small")

        self.words.addWidget(self.after_label)

        self.after = QPlainTextEdit(Narration)
        self.after.setObjectName(u"after")
        self.after.setTabChangesFocus(True)

        self.words.addWidget(self.after)

        self.words.setStretch(2, 1)
        self.words.setStretch(6, 1)

        self.panes.addLayout(self.words)

        self.panes.setStretch(0, 2)
        self.panes.setStretch(1, 3)

        self.layout.addLayout(self.panes)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName(u"buttons")
        self.advice = Label(Narration)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.buttons.addWidget(self.advice)

        self.done_button = QPushButton(Narration)
        self.done_button.setObjectName(u"done_button")
        self.done_button.setProperty(u"role", u"primary")

        self.buttons.addWidget(self.done_button)

        self.buttons.setStretch(0, 1)

        self.layout.addLayout(self.buttons)

        self.layout.setStretch(0, 1)
#if QT_CONFIG(shortcut)
        self.places_label.setBuddy(self.places)
        self.before_label.setBuddy(self.before)
        self.wording_label.setBuddy(self.wording)
        self.after_label.setBuddy(self.after)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.places, self.before)
        QWidget.setTabOrder(self.before, self.wording)
        QWidget.setTabOrder(self.wording, self.after)
        QWidget.setTabOrder(self.after, self.done_button)

        self.retranslateUi(Narration)

        self.done_button.setDefault(True)


        QMetaObject.connectSlotsByName(Narration)
    # setupUi

    def retranslateUi(self, Narration: QDialog) -> None:
        Narration.setWindowTitle(QCoreApplication.translate("Narration", u"Narration", None))
        self.places_label.setText(QCoreApplication.translate("Narration", u"&Where (Alt+\u2191, Alt+\u2193)", None))
#if QT_CONFIG(accessibility)
        self.places.setAccessibleName(QCoreApplication.translate("Narration", u"Show, bout, spot or round", None))
#endif // QT_CONFIG(accessibility)
        self.before_label.setText(QCoreApplication.translate("Narration", u"&Before", None))
#if QT_CONFIG(accessibility)
        self.before.setAccessibleName(QCoreApplication.translate("Narration", u"Narration before", None))
#endif // QT_CONFIG(accessibility)
        self.before.setPlaceholderText(QCoreApplication.translate("Narration", u"Set the scene", None))
        self.wording_label.setText(QCoreApplication.translate("Narration", u"&Reword it", None))
#if QT_CONFIG(accessibility)
        self.wording.setAccessibleName(QCoreApplication.translate("Narration", u"What happened, in your words", None))
#endif // QT_CONFIG(accessibility)
        self.wording.setPlaceholderText(QCoreApplication.translate("Narration", u"What happened, in your words. The dice stay as they fell", None))
        self.after_label.setText(QCoreApplication.translate("Narration", u"&After", None))
#if QT_CONFIG(accessibility)
        self.after.setAccessibleName(QCoreApplication.translate("Narration", u"Narration after", None))
#endif // QT_CONFIG(accessibility)
        self.after.setPlaceholderText(QCoreApplication.translate("Narration", u"Players read this once it has been played", None))
        self.advice.setText(QCoreApplication.translate("Narration", u"Narration is public: it goes in posts, on sheets and on the player screen. It is saved as you go.", None))
        self.done_button.setText(QCoreApplication.translate("Narration", u"&Done", None))
    # retranslateUi
