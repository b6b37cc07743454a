# Written by ui/compile.py from ui/scene_line.ui (63da2eb61201ab38). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)
from gm_companion.desktop.widgets.folding import Folding
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_SceneLine(object):
    def setupUi(self, SceneLine: QWidget) -> None:
        if not SceneLine.objectName():
            SceneLine.setObjectName(u"SceneLine")
        self.whole = QHBoxLayout(SceneLine)
        self.whole.setSpacing(8)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(0, 0, 0, 0)
        self.caption = Label(SceneLine)
        self.caption.setObjectName(u"caption")
        self.caption.setProperty(u"role", u"strong")

        self.whole.addWidget(self.caption)

        self.lines = QVBoxLayout()
        self.lines.setSpacing(4)
        self.lines.setObjectName(u"lines")
        self.lines.setContentsMargins(0, 0, 0, 0)
        self.text = QLineEdit(SceneLine)
        self.text.setObjectName(u"text")

        self.lines.addWidget(self.text)

        self.folding_fields = Folding(SceneLine)
        self.folding_fields.setObjectName(u"folding_fields")
        self.fields = QHBoxLayout(self.folding_fields)
        self.fields.setSpacing(6)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.people = QHBoxLayout()
        self.people.setObjectName(u"people")
        self.who = PersonPicker(self.folding_fields)
        self.who.setObjectName(u"who")
        self.who.setProperty(u"role", u"roomy")

        self.people.addWidget(self.who)

        self.other = PersonPicker(self.folding_fields)
        self.other.setObjectName(u"other")
        self.other.setProperty(u"role", u"roomy")

        self.people.addWidget(self.other)


        self.fields.addLayout(self.people)

        self.roll = QHBoxLayout()
        self.roll.setObjectName(u"roll")
        self.skill = ComboBox(self.folding_fields)
        self.skill.setObjectName(u"skill")
        self.skill.setProperty(u"role", u"roomy")

        self.roll.addWidget(self.skill)

        self.other_skill = ComboBox(self.folding_fields)
        self.other_skill.setObjectName(u"other_skill")
        self.other_skill.setProperty(u"role", u"roomy")

        self.roll.addWidget(self.other_skill)

        self.needed = SpinBox(self.folding_fields)
        self.needed.setObjectName(u"needed")

        self.roll.addWidget(self.needed)

        self.extra = SpinBox(self.folding_fields)
        self.extra.setObjectName(u"extra")

        self.roll.addWidget(self.extra)

        self.dice = QLineEdit(self.folding_fields)
        self.dice.setObjectName(u"dice")
        self.dice.setProperty(u"role", u"roomy")

        self.roll.addWidget(self.dice)

        self.more = QPushButton(self.folding_fields)
        self.more.setObjectName(u"more")
        self.more.setAutoDefault(False)

        self.roll.addWidget(self.more)

        self.go = QPushButton(self.folding_fields)
        self.go.setObjectName(u"go")
        self.go.setAutoDefault(False)

        self.roll.addWidget(self.go)

        self.roll.setStretch(0, 3)
        self.roll.setStretch(1, 3)
        self.roll.setStretch(4, 4)

        self.fields.addLayout(self.roll)

        self.fields.setStretch(0, 8)
        self.fields.setStretch(1, 12)

        self.lines.addWidget(self.folding_fields)


        self.whole.addLayout(self.lines)

        self.whole.setStretch(1, 1)
        QWidget.setTabOrder(self.text, self.who)
        QWidget.setTabOrder(self.who, self.other)
        QWidget.setTabOrder(self.other, self.skill)
        QWidget.setTabOrder(self.skill, self.other_skill)
        QWidget.setTabOrder(self.other_skill, self.needed)
        QWidget.setTabOrder(self.needed, self.extra)
        QWidget.setTabOrder(self.extra, self.dice)
        QWidget.setTabOrder(self.dice, self.more)
        QWidget.setTabOrder(self.more, self.go)

        self.retranslateUi(SceneLine)

        QMetaObject.connectSlotsByName(SceneLine)
    # setupUi

    def retranslateUi(self, SceneLine: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("SceneLine", u"What happens", None))
#endif // QT_CONFIG(accessibility)
        self.text.setPlaceholderText(QCoreApplication.translate("SceneLine", u"What happens, in a line", None))
#if QT_CONFIG(accessibility)
        self.who.setAccessibleName(QCoreApplication.translate("SceneLine", u"Who", None))
#endif // QT_CONFIG(accessibility)
        self.who.setPlaceholderText(QCoreApplication.translate("SceneLine", u"Who", None))
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("SceneLine", u"Skill", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.other_skill.setAccessibleName(QCoreApplication.translate("SceneLine", u"The opponent\u2019s skill", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("SceneLine", u"Net successes needed", None))
#endif // QT_CONFIG(accessibility)
        self.needed.setSpecialValueText(QCoreApplication.translate("SceneLine", u"Any success", None))
        self.needed.setPrefix(QCoreApplication.translate("SceneLine", u"Needs ", None))
#if QT_CONFIG(accessibility)
        self.extra.setAccessibleName(QCoreApplication.translate("SceneLine", u"Dice from the GM", None))
#endif // QT_CONFIG(accessibility)
        self.extra.setPrefix(QCoreApplication.translate("SceneLine", u"Extra dice: ", None))
#if QT_CONFIG(accessibility)
        self.dice.setAccessibleName(QCoreApplication.translate("SceneLine", u"Type the dice", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.dice.setToolTip(QCoreApplication.translate("SceneLine", u"Leave this empty and the app rolls. Put / between two people\u2019s dice.", None))
#endif // QT_CONFIG(tooltip)
        self.more.setText(QCoreApplication.translate("SceneLine", u"In full\u2026", None))
#if QT_CONFIG(tooltip)
        self.more.setToolTip(QCoreApplication.translate("SceneLine", u"Open it on its own screen, for more people, more checks, and what it changes", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
