# Written by ui/compile.py from ui/boxing_scene_draw.ui (459d1cb5b7163a15). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from gm_companion.desktop.games.bout.dice_log import DiceLog
from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingSceneDraw(object):
    def setupUi(self, BoxingSceneDraw: QWidget) -> None:
        if not BoxingSceneDraw.objectName():
            BoxingSceneDraw.setObjectName(u"BoxingSceneDraw")
        self.page = QVBoxLayout(BoxingSceneDraw)
        self.page.setSpacing(10)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(0, 0, 0, 0)
        self.about = Label(BoxingSceneDraw)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"muted")
        self.about.setWordWrap(True)

        self.page.addWidget(self.about)

        self.sides = QGridLayout()
        self.sides.setSpacing(6)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)
        self.who_label = Label(BoxingSceneDraw)
        self.who_label.setObjectName(u"who_label")
        self.who_label.setProperty(u"role", u"muted")

        self.sides.addWidget(self.who_label, 0, 0, 1, 1)

        self.stat_label = Label(BoxingSceneDraw)
        self.stat_label.setObjectName(u"stat_label")
        self.stat_label.setProperty(u"role", u"muted")

        self.sides.addWidget(self.stat_label, 0, 1, 1, 1)

        self.cards_label = Label(BoxingSceneDraw)
        self.cards_label.setObjectName(u"cards_label")
        self.cards_label.setProperty(u"role", u"muted")

        self.sides.addWidget(self.cards_label, 0, 2, 1, 1)

        self.first_who = PersonPicker(BoxingSceneDraw)
        self.first_who.setObjectName(u"first_who")

        self.sides.addWidget(self.first_who, 1, 0, 1, 1)

        self.first_stat = ComboBox(BoxingSceneDraw)
        self.first_stat.setObjectName(u"first_stat")

        self.sides.addWidget(self.first_stat, 1, 1, 1, 1)

        self.first_cards = SpinBox(BoxingSceneDraw)
        self.first_cards.setObjectName(u"first_cards")
        self.first_cards.setMaximum(27)
        self.first_cards.setValue(3)
        self.first_cards.setMinimumSize(QSize(70, 0))

        self.sides.addWidget(self.first_cards, 1, 2, 1, 1)

        self.second_who = PersonPicker(BoxingSceneDraw)
        self.second_who.setObjectName(u"second_who")

        self.sides.addWidget(self.second_who, 2, 0, 1, 1)

        self.second_stat = ComboBox(BoxingSceneDraw)
        self.second_stat.setObjectName(u"second_stat")

        self.sides.addWidget(self.second_stat, 2, 1, 1, 1)

        self.second_cards = SpinBox(BoxingSceneDraw)
        self.second_cards.setObjectName(u"second_cards")
        self.second_cards.setMaximum(27)
        self.second_cards.setValue(3)
        self.second_cards.setMinimumSize(QSize(70, 0))

        self.sides.addWidget(self.second_cards, 2, 2, 1, 1)

        self.sides.setColumnStretch(0, 3)
        self.sides.setColumnStretch(1, 2)

        self.page.addLayout(self.sides)

        self.draw_row = QHBoxLayout()
        self.draw_row.setSpacing(8)
        self.draw_row.setObjectName(u"draw_row")
        self.draw_row.setContentsMargins(0, 0, 0, 0)
        self.draw = QPushButton(BoxingSceneDraw)
        self.draw.setObjectName(u"draw")
        self.draw.setProperty(u"role", u"primary")
        self.draw.setMinimumSize(QSize(140, 32))
        self.draw.setAutoDefault(False)

        self.draw_row.addWidget(self.draw)

        self.typed = QLineEdit(BoxingSceneDraw)
        self.typed.setObjectName(u"typed")
        self.typed.setMinimumSize(QSize(0, 32))

        self.draw_row.addWidget(self.typed)


        self.page.addLayout(self.draw_row)

        self.result = DiceLog(BoxingSceneDraw)
        self.result.setObjectName(u"result")

        self.page.addWidget(self.result)

        QWidget.setTabOrder(self.first_who, self.first_stat)
        QWidget.setTabOrder(self.first_stat, self.first_cards)
        QWidget.setTabOrder(self.first_cards, self.second_who)
        QWidget.setTabOrder(self.second_who, self.second_stat)
        QWidget.setTabOrder(self.second_stat, self.second_cards)
        QWidget.setTabOrder(self.second_cards, self.draw)
        QWidget.setTabOrder(self.draw, self.typed)
        QWidget.setTabOrder(self.typed, self.result)

        self.retranslateUi(BoxingSceneDraw)

        QMetaObject.connectSlotsByName(BoxingSceneDraw)
    # setupUi

    def retranslateUi(self, BoxingSceneDraw: QWidget) -> None:
        self.about.setText(QCoreApplication.translate("BoxingSceneDraw", u"For a contest that is not a scene. Each side draws as many cards as a stat, and more red cards wins.", None))
        self.who_label.setText(QCoreApplication.translate("BoxingSceneDraw", u"Who", None))
        self.stat_label.setText(QCoreApplication.translate("BoxingSceneDraw", u"Draws on", None))
        self.cards_label.setText(QCoreApplication.translate("BoxingSceneDraw", u"Cards", None))
        self.first_who.setPlaceholderText(QCoreApplication.translate("BoxingSceneDraw", u"A boxer, or anyone else", None))
#if QT_CONFIG(accessibility)
        self.first_who.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"First side", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.first_stat.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"First side\u2019s stat", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.first_cards.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"First side\u2019s cards", None))
#endif // QT_CONFIG(accessibility)
        self.second_who.setPlaceholderText(QCoreApplication.translate("BoxingSceneDraw", u"A boxer, or anyone else", None))
#if QT_CONFIG(accessibility)
        self.second_who.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"Second side", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.second_stat.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"Second side\u2019s stat", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.second_cards.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"Second side\u2019s cards", None))
#endif // QT_CONFIG(accessibility)
        self.draw.setText(QCoreApplication.translate("BoxingSceneDraw", u"Draw the cards", None))
        self.typed.setPlaceholderText(QCoreApplication.translate("BoxingSceneDraw", u"Or type them from a real deck: KH 10S / 4D, or rb / r", None))
#if QT_CONFIG(accessibility)
        self.typed.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"Cards from a real deck", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.result.setAccessibleName(QCoreApplication.translate("BoxingSceneDraw", u"Result of the draw", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
