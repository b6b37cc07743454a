# Written by ui/compile.py from ui/advice_dialog.ui (5042591b0e211e8f). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFrame, QHBoxLayout, QPushButton, QVBoxLayout
from gm_companion.desktop.widgets.text import Label

from gm_companion.desktop.widgets.dialog_size import size_for_text

class Ui_AdviceDialog(object):
    def setupUi(self, AdviceDialog: QDialog) -> None:
        if not AdviceDialog.objectName():
            AdviceDialog.setObjectName(u"AdviceDialog")
        size_for_text(AdviceDialog, 900, 500)
        self.body = QVBoxLayout(AdviceDialog)
        self.body.setObjectName(u"body")
        self.callings_title = Label(AdviceDialog)
        self.callings_title.setObjectName(u"callings_title")
        self.callings_title.setProperty(u"role", u"heading")

        self.body.addWidget(self.callings_title)

        self.callings_note = Label(AdviceDialog)
        self.callings_note.setObjectName(u"callings_note")
        self.callings_note.setWordWrap(True)
        self.callings_note.setProperty(u"role", u"muted")

        self.body.addWidget(self.callings_note)

        self.cards = QHBoxLayout()
        self.cards.setObjectName(u"cards")

        self.body.addLayout(self.cards)

        self.factor_title = Label(AdviceDialog)
        self.factor_title.setObjectName(u"factor_title")
        self.factor_title.setProperty(u"role", u"heading")

        self.body.addWidget(self.factor_title)

        self.factor_panel = QFrame(AdviceDialog)
        self.factor_panel.setObjectName(u"factor_panel")
        self.factor_panel.setProperty(u"role", u"panel")
        self.factor_row = QHBoxLayout(self.factor_panel)
        self.factor_row.setObjectName(u"factor_row")
        self.rating_label = Label(self.factor_panel)
        self.rating_label.setObjectName(u"rating_label")

        self.factor_row.addWidget(self.rating_label)

        self.rating = QComboBox(self.factor_panel)
        self.rating.setObjectName(u"rating")

        self.factor_row.addWidget(self.rating)

        self.suggestion = Label(self.factor_panel)
        self.suggestion.setObjectName(u"suggestion")
        self.suggestion.setWordWrap(True)

        self.factor_row.addWidget(self.suggestion)

        self.use_factor = QPushButton(self.factor_panel)
        self.use_factor.setObjectName(u"use_factor")
        self.use_factor.setAutoDefault(False)

        self.factor_row.addWidget(self.use_factor)

        self.factor_row.setStretch(2, 1)

        self.body.addWidget(self.factor_panel)

        self.buttons = QDialogButtonBox(AdviceDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)

        self.body.addWidget(self.buttons)

        self.body.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.rating_label.setBuddy(self.rating)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(AdviceDialog)

        QMetaObject.connectSlotsByName(AdviceDialog)
    # setupUi

    def retranslateUi(self, AdviceDialog: QDialog) -> None:
        AdviceDialog.setWindowTitle(QCoreApplication.translate("AdviceDialog", u"Booker\u2019s advice", None))
        self.callings_title.setText(QCoreApplication.translate("AdviceDialog", u"The three callings", None))
        self.factor_title.setText(QCoreApplication.translate("AdviceDialog", u"The Star Factor for a rating", None))
        self.rating_label.setText(QCoreApplication.translate("AdviceDialog", u"Aim for", None))
#if QT_CONFIG(accessibility)
        self.rating.setAccessibleName(QCoreApplication.translate("AdviceDialog", u"Rating to aim for", None))
#endif // QT_CONFIG(accessibility)
        self.use_factor.setText(QCoreApplication.translate("AdviceDialog", u"Use for this match", None))
#if QT_CONFIG(accessibility)
        self.use_factor.setAccessibleName(QCoreApplication.translate("AdviceDialog", u"Use this Star Factor for this match", None))
#endif // QT_CONFIG(accessibility)
    # retranslateUi
