# Written by ui/compile.py from ui/storyline.ui (115310581240a2b5). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.fields import NotesEdit
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_Storyline(object):
    def setupUi(self, Storyline: QWidget) -> None:
        if not Storyline.objectName():
            Storyline.setObjectName(u"Storyline")
        self.stack = QVBoxLayout(Storyline)
        self.stack.setSpacing(6)
        self.stack.setObjectName(u"stack")
        self.stack.setContentsMargins(0, 0, 0, 0)
        self.name_label = Label(Storyline)
        self.name_label.setObjectName(u"name_label")
        self.name_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.name_label)

        self.name = QLineEdit(Storyline)
        self.name.setObjectName(u"name")

        self.stack.addWidget(self.name)

        self.picker_label = Label(Storyline)
        self.picker_label.setObjectName(u"picker_label")
        self.picker_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.picker_label)

        self.members = Chips(Storyline)
        self.members.setObjectName(u"members")

        self.stack.addWidget(self.members)

        self.picker = PersonPicker(Storyline)
        self.picker.setObjectName(u"picker")

        self.stack.addWidget(self.picker)

        self.summary_label = Label(Storyline)
        self.summary_label.setObjectName(u"summary_label")
        self.summary_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.summary_label)

        self.summary = NotesEdit(Storyline)
        self.summary.setObjectName(u"summary")

        self.stack.addWidget(self.summary)

        self.plan_label = Label(Storyline)
        self.plan_label.setObjectName(u"plan_label")
        self.plan_label.setProperty(u"role", u"small")

        self.stack.addWidget(self.plan_label)

        self.plan = NotesEdit(Storyline)
        self.plan.setObjectName(u"plan")

        self.stack.addWidget(self.plan)

        self.stack.setStretch(6, 2)
        self.stack.setStretch(8, 3)
#if QT_CONFIG(shortcut)
        self.name_label.setBuddy(self.name)
        self.picker_label.setBuddy(self.picker)
        self.summary_label.setBuddy(self.summary)
        self.plan_label.setBuddy(self.plan)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.name, self.picker)
        QWidget.setTabOrder(self.picker, self.summary)
        QWidget.setTabOrder(self.summary, self.plan)

        self.retranslateUi(Storyline)

        QMetaObject.connectSlotsByName(Storyline)
    # setupUi

    def retranslateUi(self, Storyline: QWidget) -> None:
        self.name_label.setText(QCoreApplication.translate("Storyline", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Storyline", u"Storyline\u2019s name", None))
#endif // QT_CONFIG(accessibility)
        self.picker_label.setText(QCoreApplication.translate("Storyline", u"People", None))
#if QT_CONFIG(accessibility)
        self.picker.setAccessibleName(QCoreApplication.translate("Storyline", u"Add someone", None))
#endif // QT_CONFIG(accessibility)
        self.picker.setPlaceholderText(QCoreApplication.translate("Storyline", u"Add someone: type a name", None))
        self.summary_label.setText(QCoreApplication.translate("Storyline", u"Summary, which players read", None))
#if QT_CONFIG(accessibility)
        self.summary.setAccessibleName(QCoreApplication.translate("Storyline", u"Public summary", None))
#endif // QT_CONFIG(accessibility)
        self.summary.setPlaceholderText(QCoreApplication.translate("Storyline", u"The story as the crowd knows it.", None))
        self.plan_label.setText(QCoreApplication.translate("Storyline", u"Your plan, which is secret", None))
#if QT_CONFIG(accessibility)
        self.plan.setAccessibleName(QCoreApplication.translate("Storyline", u"Secret plan", None))
#endif // QT_CONFIG(accessibility)
        self.plan.setPlaceholderText(QCoreApplication.translate("Storyline", u"Where it is going, and what nobody knows yet.", None))
        pass
    # retranslateUi
