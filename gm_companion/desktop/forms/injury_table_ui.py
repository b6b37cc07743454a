# Written by ui/compile.py from ui/injury_table.ui (34f88990f22d8ffd). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.fields import SpinBox

from gm_companion.desktop.widgets.text import Label

class Ui_InjuryTable(object):
    def setupUi(self, InjuryTable: QWidget) -> None:
        if not InjuryTable.objectName():
            InjuryTable.setObjectName(u"InjuryTable")
        InjuryTable.resize(700, 320)
        self.layout_5 = QVBoxLayout(InjuryTable)
        self.layout_5.setSpacing(12)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.intro = Label(InjuryTable)
        self.intro.setObjectName(u"intro")
        self.intro.setWordWrap(True)

        self.layout_5.addWidget(self.intro)

        self.layout_1 = QGridLayout()
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setHorizontalSpacing(12)
        self.layout_1.setVerticalSpacing(8)
        self.margin_heading = Label(InjuryTable)
        self.margin_heading.setObjectName(u"margin_heading")
        self.margin_heading.setProperty(u"role", u"muted")

        self.layout_1.addWidget(self.margin_heading, 0, 1, 1, 1)

        self.dice_heading = Label(InjuryTable)
        self.dice_heading.setObjectName(u"dice_heading")
        self.dice_heading.setProperty(u"role", u"muted")

        self.layout_1.addWidget(self.dice_heading, 0, 2, 1, 1)

        self.shows_heading = Label(InjuryTable)
        self.shows_heading.setObjectName(u"shows_heading")
        self.shows_heading.setProperty(u"role", u"muted")

        self.layout_1.addWidget(self.shows_heading, 0, 3, 1, 1)

        self.effect_heading = Label(InjuryTable)
        self.effect_heading.setObjectName(u"effect_heading")
        self.effect_heading.setProperty(u"role", u"muted")

        self.layout_1.addWidget(self.effect_heading, 0, 4, 1, 1)

        self.knock_label = Label(InjuryTable)
        self.knock_label.setObjectName(u"knock_label")
        self.knock_label.setProperty(u"role", u"strong")

        self.layout_1.addWidget(self.knock_label, 1, 0, 1, 1)

        self.knock_margin = SpinBox(InjuryTable)
        self.knock_margin.setObjectName(u"knock_margin")
        self.knock_margin.setMinimum(1)
        self.knock_margin.setMaximum(9)
        self.knock_margin.setEnabled(False)

        self.layout_1.addWidget(self.knock_margin, 1, 1, 1, 1)

        self.knock_dice = SpinBox(InjuryTable)
        self.knock_dice.setObjectName(u"knock_dice")
        self.knock_dice.setMaximum(9)

        self.layout_1.addWidget(self.knock_dice, 1, 2, 1, 1)

        self.knock_shows = SpinBox(InjuryTable)
        self.knock_shows.setObjectName(u"knock_shows")
        self.knock_shows.setMaximum(99)

        self.layout_1.addWidget(self.knock_shows, 1, 3, 1, 1)

        self.knock_effect = Label(InjuryTable)
        self.knock_effect.setObjectName(u"knock_effect")
        self.knock_effect.setWordWrap(True)

        self.layout_1.addWidget(self.knock_effect, 1, 4, 1, 1)

        self.minor_label = Label(InjuryTable)
        self.minor_label.setObjectName(u"minor_label")
        self.minor_label.setProperty(u"role", u"strong")

        self.layout_1.addWidget(self.minor_label, 2, 0, 1, 1)

        self.minor_margin = SpinBox(InjuryTable)
        self.minor_margin.setObjectName(u"minor_margin")
        self.minor_margin.setMinimum(1)
        self.minor_margin.setMaximum(9)

        self.layout_1.addWidget(self.minor_margin, 2, 1, 1, 1)

        self.minor_dice = SpinBox(InjuryTable)
        self.minor_dice.setObjectName(u"minor_dice")
        self.minor_dice.setMaximum(9)

        self.layout_1.addWidget(self.minor_dice, 2, 2, 1, 1)

        self.minor_shows = SpinBox(InjuryTable)
        self.minor_shows.setObjectName(u"minor_shows")
        self.minor_shows.setMaximum(99)

        self.layout_1.addWidget(self.minor_shows, 2, 3, 1, 1)

        self.minor_effect = Label(InjuryTable)
        self.minor_effect.setObjectName(u"minor_effect")
        self.minor_effect.setWordWrap(True)

        self.layout_1.addWidget(self.minor_effect, 2, 4, 1, 1)

        self.major_label = Label(InjuryTable)
        self.major_label.setObjectName(u"major_label")
        self.major_label.setProperty(u"role", u"strong")

        self.layout_1.addWidget(self.major_label, 3, 0, 1, 1)

        self.major_margin = SpinBox(InjuryTable)
        self.major_margin.setObjectName(u"major_margin")
        self.major_margin.setMinimum(1)
        self.major_margin.setMaximum(9)

        self.layout_1.addWidget(self.major_margin, 3, 1, 1, 1)

        self.major_dice = SpinBox(InjuryTable)
        self.major_dice.setObjectName(u"major_dice")
        self.major_dice.setMaximum(9)

        self.layout_1.addWidget(self.major_dice, 3, 2, 1, 1)

        self.major_shows = SpinBox(InjuryTable)
        self.major_shows.setObjectName(u"major_shows")
        self.major_shows.setMaximum(99)

        self.layout_1.addWidget(self.major_shows, 3, 3, 1, 1)

        self.major_effect = Label(InjuryTable)
        self.major_effect.setObjectName(u"major_effect")
        self.major_effect.setWordWrap(True)

        self.layout_1.addWidget(self.major_effect, 3, 4, 1, 1)

        self.layout_1.setColumnStretch(4, 1)

        self.layout_5.addLayout(self.layout_1)

        self.problem = Label(InjuryTable)
        self.problem.setObjectName(u"problem")
        self.problem.setProperty(u"role", u"bad")
        self.problem.setWordWrap(True)

        self.layout_5.addWidget(self.problem)

        self.advice = Label(InjuryTable)
        self.advice.setObjectName(u"advice")
        self.advice.setProperty(u"role", u"muted")
        self.advice.setWordWrap(True)

        self.layout_5.addWidget(self.advice)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_5.addItem(self.space_2)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.reset = QPushButton(InjuryTable)
        self.reset.setObjectName(u"reset")
        self.reset.setAutoDefault(False)

        self.layout_4.addWidget(self.reset)


        self.layout_5.addLayout(self.layout_4)

        QWidget.setTabOrder(self.knock_margin, self.knock_dice)
        QWidget.setTabOrder(self.knock_dice, self.knock_shows)
        QWidget.setTabOrder(self.knock_shows, self.minor_margin)
        QWidget.setTabOrder(self.minor_margin, self.minor_dice)
        QWidget.setTabOrder(self.minor_dice, self.minor_shows)
        QWidget.setTabOrder(self.minor_shows, self.major_margin)
        QWidget.setTabOrder(self.major_margin, self.major_dice)
        QWidget.setTabOrder(self.major_dice, self.major_shows)
        QWidget.setTabOrder(self.major_shows, self.reset)

        self.retranslateUi(InjuryTable)

        QMetaObject.connectSlotsByName(InjuryTable)
    # setupUi

    def retranslateUi(self, InjuryTable: QWidget) -> None:
        self.intro.setText(QCoreApplication.translate("InjuryTable", u"This table is ours: the game leaves an injury to the GM. The margin is the Toughness target less the highest die rolled.", None))
        self.margin_heading.setText(QCoreApplication.translate("InjuryTable", u"Fails by at least", None))
        self.dice_heading.setText(QCoreApplication.translate("InjuryTable", u"Dice lost", None))
        self.shows_heading.setText(QCoreApplication.translate("InjuryTable", u"Shows it lasts", None))
        self.effect_heading.setText(QCoreApplication.translate("InjuryTable", u"What that means", None))
        self.knock_label.setText(QCoreApplication.translate("InjuryTable", u"Knock", None))
#if QT_CONFIG(accessibility)
        self.knock_margin.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Knock: least margin of failure", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.knock_dice.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Knock: dice lost", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.knock_shows.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Knock: shows that it lasts after tonight", None))
#endif // QT_CONFIG(accessibility)
        self.knock_effect.setText("")
        self.minor_label.setText(QCoreApplication.translate("InjuryTable", u"Minor injury", None))
#if QT_CONFIG(accessibility)
        self.minor_margin.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Minor injury: least margin of failure", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.minor_dice.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Minor injury: dice lost", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.minor_shows.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Minor injury: shows that it lasts after tonight", None))
#endif // QT_CONFIG(accessibility)
        self.minor_effect.setText("")
        self.major_label.setText(QCoreApplication.translate("InjuryTable", u"Major injury", None))
#if QT_CONFIG(accessibility)
        self.major_margin.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Major injury: least margin of failure", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.major_dice.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Major injury: dice lost", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.major_shows.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Major injury: shows that it lasts after tonight", None))
#endif // QT_CONFIG(accessibility)
        self.major_effect.setText("")
        self.problem.setText("")
        self.advice.setText("")
        self.reset.setText(QCoreApplication.translate("InjuryTable", u"Restore the usual table", None))
#if QT_CONFIG(accessibility)
        self.reset.setAccessibleName(QCoreApplication.translate("InjuryTable", u"Restore the usual table", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
