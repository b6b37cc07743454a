# Written by ui/compile.py from ui/consequence.ui (fa6b6f1f4b739ec0). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QPushButton, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)

from gm_companion.desktop.widgets.text import Label

class Ui_Consequence(object):
    def setupUi(self, Consequence: QFrame) -> None:
        if not Consequence.objectName():
            Consequence.setObjectName(u"Consequence")
        Consequence.setProperty(u"role", u"card")
        self.grid = QGridLayout(Consequence)
        self.grid.setObjectName(u"grid")
        self.grid.setHorizontalSpacing(8)
        self.grid.setVerticalSpacing(4)
        self.grid.setContentsMargins(8, 8, 8, 8)
        self.person_label = Label(Consequence)
        self.person_label.setObjectName(u"person_label")
        self.person_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.person_label, 0, 0, 1, 1)

        self.person = ComboBox(Consequence)
        self.person.setObjectName(u"person")

        self.grid.addWidget(self.person, 1, 0, 1, 1)

        self.choice_label = Label(Consequence)
        self.choice_label.setObjectName(u"choice_label")
        self.choice_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.choice_label, 0, 1, 1, 1)

        self.choice = ComboBox(Consequence)
        self.choice.setObjectName(u"choice")

        self.grid.addWidget(self.choice, 1, 1, 1, 1)

        self.subject_label = Label(Consequence)
        self.subject_label.setObjectName(u"subject_label")
        self.subject_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.subject_label, 0, 2, 1, 1)

        self.subject = QLineEdit(Consequence)
        self.subject.setObjectName(u"subject")

        self.grid.addWidget(self.subject, 1, 2, 1, 1)

        self.amount_label = Label(Consequence)
        self.amount_label.setObjectName(u"amount_label")
        self.amount_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.amount_label, 0, 3, 1, 1)

        self.amount = SpinBox(Consequence)
        self.amount.setObjectName(u"amount")

        self.grid.addWidget(self.amount, 1, 3, 1, 1)

        self.text_label = Label(Consequence)
        self.text_label.setObjectName(u"text_label")
        self.text_label.setProperty(u"role", u"small")

        self.grid.addWidget(self.text_label, 0, 4, 1, 1)

        self.text = QLineEdit(Consequence)
        self.text.setObjectName(u"text")

        self.grid.addWidget(self.text, 1, 4, 1, 1)

        self.button = QPushButton(Consequence)
        self.button.setObjectName(u"button")
        self.button.setAutoDefault(False)

        self.grid.addWidget(self.button, 1, 5, 1, 1)

#if QT_CONFIG(shortcut)
        self.person_label.setBuddy(self.person)
        self.choice_label.setBuddy(self.choice)
        self.subject_label.setBuddy(self.subject)
        self.amount_label.setBuddy(self.amount)
        self.text_label.setBuddy(self.text)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.person, self.choice)
        QWidget.setTabOrder(self.choice, self.subject)
        QWidget.setTabOrder(self.subject, self.amount)
        QWidget.setTabOrder(self.amount, self.text)
        QWidget.setTabOrder(self.text, self.button)

        self.retranslateUi(Consequence)

        QMetaObject.connectSlotsByName(Consequence)
    # setupUi

    def retranslateUi(self, Consequence: QFrame) -> None:
        self.person_label.setText(QCoreApplication.translate("Consequence", u"Who", None))
#if QT_CONFIG(accessibility)
        self.person.setAccessibleName(QCoreApplication.translate("Consequence", u"Who", None))
#endif // QT_CONFIG(accessibility)
        self.choice_label.setText(QCoreApplication.translate("Consequence", u"What", None))
#if QT_CONFIG(accessibility)
        self.choice.setAccessibleName(QCoreApplication.translate("Consequence", u"What", None))
#endif // QT_CONFIG(accessibility)
        self.subject_label.setText(QCoreApplication.translate("Consequence", u"Name", None))
#if QT_CONFIG(accessibility)
        self.subject.setAccessibleName(QCoreApplication.translate("Consequence", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.amount_label.setText(QCoreApplication.translate("Consequence", u"Amount", None))
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(QCoreApplication.translate("Consequence", u"Amount", None))
#endif // QT_CONFIG(accessibility)
        self.text_label.setText(QCoreApplication.translate("Consequence", u"Reason", None))
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Consequence", u"Reason", None))
#endif // QT_CONFIG(accessibility)
        self.button.setText(QCoreApplication.translate("Consequence", u"Add", None))
        pass
    # retranslateUi
