# Written by ui/compile.py from ui/boxing_promotion.ui (ec60472874bad8c6). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)
from gm_companion.desktop.widgets.folding import Folding
from gm_companion.desktop.widgets.person_picker import PersonPicker

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingPromotion(object):
    def setupUi(self, BoxingPromotion: QWidget) -> None:
        if not BoxingPromotion.objectName():
            BoxingPromotion.setObjectName(u"BoxingPromotion")
        self.page = QVBoxLayout(BoxingPromotion)
        self.page.setSpacing(10)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(0, 0, 0, 0)
        self.terms = QWidget(BoxingPromotion)
        self.terms.setObjectName(u"terms")
        self.terms_grid = QGridLayout(self.terms)
        self.terms_grid.setSpacing(8)
        self.terms_grid.setObjectName(u"terms_grid")
        self.terms_grid.setContentsMargins(0, 0, 0, 0)
        self.boxers_label = Label(self.terms)
        self.boxers_label.setObjectName(u"boxers_label")
        self.boxers_label.setProperty(u"role", u"muted")

        self.terms_grid.addWidget(self.boxers_label, 0, 0, 1, 1)

        self.boxers_row = QHBoxLayout()
        self.boxers_row.setSpacing(8)
        self.boxers_row.setObjectName(u"boxers_row")
        self.boxers_row.setContentsMargins(0, 0, 0, 0)
        self.red = PersonPicker(self.terms)
        self.red.setObjectName(u"red")
        self.red.setProperty(u"role", u"wide")

        self.boxers_row.addWidget(self.red)

        self.blue_row = QHBoxLayout()
        self.blue_row.setObjectName(u"blue_row")
        self.versus = Label(self.terms)
        self.versus.setObjectName(u"versus")
        self.versus.setProperty(u"role", u"muted")

        self.blue_row.addWidget(self.versus)

        self.blue = PersonPicker(self.terms)
        self.blue.setObjectName(u"blue")
        self.blue.setProperty(u"role", u"wide")

        self.blue_row.addWidget(self.blue)

        self.blue_row.setStretch(1, 1)

        self.boxers_row.addLayout(self.blue_row)

        self.boxers_row.setStretch(0, 1)
        self.boxers_row.setStretch(1, 1)

        self.terms_grid.addLayout(self.boxers_row, 0, 1, 1, 1)

        self.length_label = Label(self.terms)
        self.length_label.setObjectName(u"length_label")
        self.length_label.setProperty(u"role", u"muted")

        self.terms_grid.addWidget(self.length_label, 1, 0, 1, 1)

        self.length = Folding(self.terms)
        self.length.setObjectName(u"length")
        self.length_row = QHBoxLayout(self.length)
        self.length_row.setSpacing(8)
        self.length_row.setObjectName(u"length_row")
        self.length_row.setContentsMargins(0, 0, 0, 0)
        self.rounds = ComboBox(self.length)
        self.rounds.setObjectName(u"rounds")
        self.rounds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rounds.setMinimumContentsLength(0)

        self.length_row.addWidget(self.rounds)

        self.negotiating = QHBoxLayout()
        self.negotiating.setObjectName(u"negotiating")
        self.negotiate = QPushButton(self.length)
        self.negotiate.setObjectName(u"negotiate")
        self.negotiate.setAutoDefault(False)
        self.negotiate.setProperty(u"tight", True)

        self.negotiating.addWidget(self.negotiate)

        self.negotiate_typed = QPushButton(self.length)
        self.negotiate_typed.setObjectName(u"negotiate_typed")
        self.negotiate_typed.setAutoDefault(False)
        self.negotiate_typed.setProperty(u"tight", True)

        self.negotiating.addWidget(self.negotiate_typed)


        self.length_row.addLayout(self.negotiating)

        self.length_row.setStretch(1, 1)

        self.terms_grid.addWidget(self.length, 1, 1, 1, 1)

        self.verdict = Label(self.terms)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setProperty(u"role", u"notable")
        self.verdict.setWordWrap(True)

        self.terms_grid.addWidget(self.verdict, 2, 1, 1, 1)

        self.purse_label = Label(self.terms)
        self.purse_label.setObjectName(u"purse_label")
        self.purse_label.setProperty(u"role", u"muted")

        self.terms_grid.addWidget(self.purse_label, 3, 0, 1, 1)

        self.purse = Folding(self.terms)
        self.purse.setObjectName(u"purse")
        self.purse_row = QHBoxLayout(self.purse)
        self.purse_row.setSpacing(8)
        self.purse_row.setObjectName(u"purse_row")
        self.purse_row.setContentsMargins(0, 0, 0, 0)
        self.split = ComboBox(self.purse)
        self.split.setObjectName(u"split")
        self.split.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.split.setMinimumContentsLength(0)

        self.purse_row.addWidget(self.split)

        self.threat = QCheckBox(self.purse)
        self.threat.setObjectName(u"threat")

        self.purse_row.addWidget(self.threat)

        self.purse_row.setStretch(1, 1)

        self.terms_grid.addWidget(self.purse, 3, 1, 1, 1)

        self.terms_grid.setColumnStretch(1, 1)

        self.page.addWidget(self.terms)

        self.pay_card = QFrame(BoxingPromotion)
        self.pay_card.setObjectName(u"pay_card")
        self.pay_card.setProperty(u"role", u"card")
        self.pay = QGridLayout(self.pay_card)
        self.pay.setSpacing(6)
        self.pay.setObjectName(u"pay")
        self.pay.setContentsMargins(10, 10, 10, 10)

        self.page.addWidget(self.pay_card)

        self.bets_heading = QHBoxLayout()
        self.bets_heading.setSpacing(8)
        self.bets_heading.setObjectName(u"bets_heading")
        self.bets_heading.setContentsMargins(0, 0, 0, 0)
        self.bets_label = Label(BoxingPromotion)
        self.bets_label.setObjectName(u"bets_label")
        self.bets_label.setProperty(u"role", u"strong")

        self.bets_heading.addWidget(self.bets_label)

        self.bets_hint = Label(BoxingPromotion)
        self.bets_hint.setObjectName(u"bets_hint")
        self.bets_hint.setProperty(u"role", u"small")
        self.bets_hint.setWordWrap(True)

        self.bets_heading.addWidget(self.bets_hint)

        self.bets_heading.setStretch(1, 1)

        self.page.addLayout(self.bets_heading)

        self.betting = Folding(BoxingPromotion)
        self.betting.setObjectName(u"betting")
        self.betting_row = QHBoxLayout(self.betting)
        self.betting_row.setSpacing(8)
        self.betting_row.setObjectName(u"betting_row")
        self.betting_row.setContentsMargins(0, 0, 0, 0)
        self.staking = QHBoxLayout()
        self.staking.setObjectName(u"staking")
        self.bettor = ComboBox(self.betting)
        self.bettor.setObjectName(u"bettor")

        self.staking.addWidget(self.bettor)

        self.stake = SpinBox(self.betting)
        self.stake.setObjectName(u"stake")
        self.stake.setMinimum(1)
        self.stake.setMaximum(1000000000)

        self.staking.addWidget(self.stake)

        self.staking.setStretch(0, 1)

        self.betting_row.addLayout(self.staking)

        self.backing = QHBoxLayout()
        self.backing.setObjectName(u"backing")
        self.on_label = Label(self.betting)
        self.on_label.setObjectName(u"on_label")
        self.on_label.setProperty(u"role", u"muted")

        self.backing.addWidget(self.on_label)

        self.backed = ComboBox(self.betting)
        self.backed.setObjectName(u"backed")

        self.backing.addWidget(self.backed)

        self.place_bet = QPushButton(self.betting)
        self.place_bet.setObjectName(u"place_bet")
        self.place_bet.setAutoDefault(False)

        self.backing.addWidget(self.place_bet)

        self.backing.setStretch(1, 1)

        self.betting_row.addLayout(self.backing)

        self.betting_row.setStretch(0, 2)
        self.betting_row.setStretch(1, 3)

        self.page.addWidget(self.betting)

        self.bets = Chips(BoxingPromotion)
        self.bets.setObjectName(u"bets")

        self.page.addWidget(self.bets)

        self.notes_grid = QGridLayout()
        self.notes_grid.setSpacing(8)
        self.notes_grid.setObjectName(u"notes_grid")
        self.notes_grid.setContentsMargins(0, 0, 0, 0)
        self.title_label = Label(BoxingPromotion)
        self.title_label.setObjectName(u"title_label")
        self.title_label.setProperty(u"role", u"muted")

        self.notes_grid.addWidget(self.title_label, 0, 0, 1, 1)

        self.title = QLineEdit(BoxingPromotion)
        self.title.setObjectName(u"title")

        self.notes_grid.addWidget(self.title, 0, 1, 1, 1)

        self.notes_label = Label(BoxingPromotion)
        self.notes_label.setObjectName(u"notes_label")
        self.notes_label.setProperty(u"role", u"muted")

        self.notes_grid.addWidget(self.notes_label, 1, 0, 1, 1)

        self.notes = QLineEdit(BoxingPromotion)
        self.notes.setObjectName(u"notes")

        self.notes_grid.addWidget(self.notes, 1, 1, 1, 1)


        self.page.addLayout(self.notes_grid)

        self.spacer_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.page.addItem(self.spacer_4)

#if QT_CONFIG(shortcut)
        self.length_label.setBuddy(self.rounds)
        self.purse_label.setBuddy(self.split)
        self.title_label.setBuddy(self.title)
        self.notes_label.setBuddy(self.notes)
#endif // QT_CONFIG(shortcut)
        QWidget.setTabOrder(self.red, self.blue)
        QWidget.setTabOrder(self.blue, self.rounds)
        QWidget.setTabOrder(self.rounds, self.negotiate)
        QWidget.setTabOrder(self.negotiate, self.negotiate_typed)
        QWidget.setTabOrder(self.negotiate_typed, self.split)
        QWidget.setTabOrder(self.split, self.threat)
        QWidget.setTabOrder(self.threat, self.bettor)
        QWidget.setTabOrder(self.bettor, self.stake)
        QWidget.setTabOrder(self.stake, self.backed)
        QWidget.setTabOrder(self.backed, self.place_bet)
        QWidget.setTabOrder(self.place_bet, self.title)
        QWidget.setTabOrder(self.title, self.notes)

        self.retranslateUi(BoxingPromotion)

        QMetaObject.connectSlotsByName(BoxingPromotion)
    # setupUi

    def retranslateUi(self, BoxingPromotion: QWidget) -> None:
        self.boxers_label.setText(QCoreApplication.translate("BoxingPromotion", u"Boxers", None))
#if QT_CONFIG(accessibility)
        self.red.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Red corner", None))
#endif // QT_CONFIG(accessibility)
        self.versus.setText(QCoreApplication.translate("BoxingPromotion", u"v", None))
#if QT_CONFIG(accessibility)
        self.blue.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Blue corner", None))
#endif // QT_CONFIG(accessibility)
        self.length_label.setText(QCoreApplication.translate("BoxingPromotion", u"Length", None))
#if QT_CONFIG(accessibility)
        self.rounds.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Number of rounds", None))
#endif // QT_CONFIG(accessibility)
        self.negotiate.setText(QCoreApplication.translate("BoxingPromotion", u"Negotiate with cards", None))
#if QT_CONFIG(tooltip)
        self.negotiate.setToolTip(QCoreApplication.translate("BoxingPromotion", u"Draw Rep against Pain for the right to pick the length", None))
#endif // QT_CONFIG(tooltip)
        self.negotiate_typed.setText(QCoreApplication.translate("BoxingPromotion", u"From a real deck\u2026", None))
#if QT_CONFIG(tooltip)
        self.negotiate_typed.setToolTip(QCoreApplication.translate("BoxingPromotion", u"Negotiate, typing the cards that the table draws", None))
#endif // QT_CONFIG(tooltip)
        self.purse_label.setText(QCoreApplication.translate("BoxingPromotion", u"Purse", None))
#if QT_CONFIG(accessibility)
        self.split.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Split of the purse", None))
#endif // QT_CONFIG(accessibility)
        self.threat.setText(QCoreApplication.translate("BoxingPromotion", u"Threat Scene: Show Money only", None))
        self.bets_label.setText(QCoreApplication.translate("BoxingPromotion", u"Bets", None))
        self.bets_hint.setText(QCoreApplication.translate("BoxingPromotion", u"At evens. They lock when round 1 starts. Players never see them.", None))
#if QT_CONFIG(accessibility)
        self.bettor.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Who bets", None))
#endif // QT_CONFIG(accessibility)
        self.stake.setSuffix(QCoreApplication.translate("BoxingPromotion", u" Cash", None))
#if QT_CONFIG(accessibility)
        self.stake.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Stake", None))
#endif // QT_CONFIG(accessibility)
        self.on_label.setText(QCoreApplication.translate("BoxingPromotion", u"on", None))
#if QT_CONFIG(accessibility)
        self.backed.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Boxer to bet on", None))
#endif // QT_CONFIG(accessibility)
        self.place_bet.setText(QCoreApplication.translate("BoxingPromotion", u"Place the bet", None))
        self.title_label.setText(QCoreApplication.translate("BoxingPromotion", u"Billed as", None))
        self.title.setPlaceholderText(QCoreApplication.translate("BoxingPromotion", u"The boxers\u2019 names, unless you give the fight its own", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"Billed as", None))
#endif // QT_CONFIG(accessibility)
        self.notes_label.setText(QCoreApplication.translate("BoxingPromotion", u"GM\u2019s notes", None))
        self.notes.setPlaceholderText(QCoreApplication.translate("BoxingPromotion", u"Players never read these", None))
#if QT_CONFIG(accessibility)
        self.notes.setAccessibleName(QCoreApplication.translate("BoxingPromotion", u"GM\u2019s notes", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
