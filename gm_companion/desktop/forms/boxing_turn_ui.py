# Written by ui/compile.py from ui/boxing_turn.ui (7b9287d561caea7c). Edit the form, not this file.
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QScrollArea, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from gm_companion.desktop.games.bout.action_bar import DiceField
from gm_companion.desktop.widgets.fields import (ComboBox, SpinBox)
from gm_companion.desktop.widgets.folding import Folding

from gm_companion.desktop.widgets.text import Label

class Ui_BoxingTurn(object):
    def setupUi(self, BoxingTurn: QWidget) -> None:
        if not BoxingTurn.objectName():
            BoxingTurn.setObjectName(u"BoxingTurn")
        self.page = QVBoxLayout(BoxingTurn)
        self.page.setSpacing(8)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(0, 0, 0, 0)
        self.kinds = QWidget(BoxingTurn)
        self.kinds.setObjectName(u"kinds")
        self.kind_buttons = QGridLayout(self.kinds)
        self.kind_buttons.setSpacing(6)
        self.kind_buttons.setObjectName(u"kind_buttons")
        self.kind_buttons.setContentsMargins(0, 0, 0, 0)

        self.page.addWidget(self.kinds)

        self.terms = Folding(BoxingTurn)
        self.terms.setObjectName(u"terms")
        self.terms_line = QHBoxLayout(self.terms)
        self.terms_line.setSpacing(8)
        self.terms_line.setObjectName(u"terms_line")
        self.terms_line.setContentsMargins(0, 0, 0, 0)
        self.wager = QHBoxLayout()
        self.wager.setObjectName(u"wager")
        self.sum_label = Label(self.terms)
        self.sum_label.setObjectName(u"sum_label")
        self.sum_label.setProperty(u"role", u"muted")

        self.wager.addWidget(self.sum_label)

        self.sum = SpinBox(self.terms)
        self.sum.setObjectName(u"sum")
        self.sum.setMinimumSize(QSize(64, 0))

        self.wager.addWidget(self.sum)

        self.named_label = Label(self.terms)
        self.named_label.setObjectName(u"named_label")
        self.named_label.setProperty(u"role", u"muted")

        self.wager.addWidget(self.named_label)

        self.named = ComboBox(self.terms)
        self.named.setObjectName(u"named")
        self.named.setMinimumSize(QSize(170, 0))

        self.wager.addWidget(self.named)


        self.terms_line.addLayout(self.wager)

        self.gm_cards = QHBoxLayout()
        self.gm_cards.setObjectName(u"gm_cards")
        self.extra_label = Label(self.terms)
        self.extra_label.setObjectName(u"extra_label")
        self.extra_label.setProperty(u"role", u"muted")

        self.gm_cards.addWidget(self.extra_label)

        self.extra = SpinBox(self.terms)
        self.extra.setObjectName(u"extra")
        self.extra.setMinimum(-27)
        self.extra.setMaximum(27)
        self.extra.setMinimumSize(QSize(64, 0))

        self.gm_cards.addWidget(self.extra)

        self.terms_line_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.gm_cards.addItem(self.terms_line_space)


        self.terms_line.addLayout(self.gm_cards)

        self.terms_line.setStretch(1, 1)

        self.page.addWidget(self.terms)

        self.prospect = QScrollArea(BoxingTurn)
        self.prospect.setObjectName(u"prospect")
        self.prospect.setWidgetResizable(True)
        self.prospect.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.prospect.setProperty(u"role", u"short")
        self.prospect_contents = QWidget()
        self.prospect_contents.setObjectName(u"prospect_contents")
        self.prospect_lines = QVBoxLayout(self.prospect_contents)
        self.prospect_lines.setSpacing(4)
        self.prospect_lines.setObjectName(u"prospect_lines")
        self.prospect_lines.setContentsMargins(0, 0, 0, 0)
        self.odds = Label(self.prospect_contents)
        self.odds.setObjectName(u"odds")
        self.odds.setProperty(u"role", u"heading")
        self.odds.setWordWrap(True)

        self.prospect_lines.addWidget(self.odds)

        self.stakes = Label(self.prospect_contents)
        self.stakes.setObjectName(u"stakes")
        self.stakes.setProperty(u"role", u"muted")
        self.stakes.setWordWrap(True)

        self.prospect_lines.addWidget(self.stakes)

        self.page_space = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.prospect_lines.addItem(self.page_space)

        self.prospect.setWidget(self.prospect_contents)

        self.page.addWidget(self.prospect)

        self.story = QLineEdit(BoxingTurn)
        self.story.setObjectName(u"story")

        self.page.addWidget(self.story)

        self.play_line = QHBoxLayout()
        self.play_line.setSpacing(8)
        self.play_line.setObjectName(u"play_line")
        self.play_line.setContentsMargins(0, 0, 0, 0)
        self.play = QPushButton(BoxingTurn)
        self.play.setObjectName(u"play")
        self.play.setProperty(u"role", u"primary")
        self.play.setMinimumSize(QSize(190, 34))
        self.play.setAutoDefault(False)

        self.play_line.addWidget(self.play)

        self.typed = DiceField(BoxingTurn)
        self.typed.setObjectName(u"typed")
        self.typed.setMinimumSize(QSize(0, 34))

        self.play_line.addWidget(self.typed)

        self.play_line_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.play_line.addItem(self.play_line_space)

        self.play_line.setStretch(1, 100)
        self.play_line.setStretch(2, 1)

        self.page.addLayout(self.play_line)


        self.retranslateUi(BoxingTurn)

        QMetaObject.connectSlotsByName(BoxingTurn)
    # setupUi

    def retranslateUi(self, BoxingTurn: QWidget) -> None:
        self.sum_label.setText("")
#if QT_CONFIG(accessibility)
        self.sum.setAccessibleName(QCoreApplication.translate("BoxingTurn", u"The sum", None))
#endif // QT_CONFIG(accessibility)
        self.named_label.setText("")
#if QT_CONFIG(accessibility)
        self.named.setAccessibleName(QCoreApplication.translate("BoxingTurn", u"The Trait or Connection", None))
#endif // QT_CONFIG(accessibility)
        self.extra_label.setText(QCoreApplication.translate("BoxingTurn", u"GM\u2019s cards  + \u2212", None))
#if QT_CONFIG(accessibility)
        self.extra.setAccessibleName(QCoreApplication.translate("BoxingTurn", u"Cards added by the GM", None))
#endif // QT_CONFIG(accessibility)
        self.odds.setText("")
        self.stakes.setText("")
        self.story.setPlaceholderText(QCoreApplication.translate("BoxingTurn", u"A line of story   N", None))
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("BoxingTurn", u"A line of story", None))
#endif // QT_CONFIG(accessibility)
        self.typed.setPlaceholderText("")
#if QT_CONFIG(accessibility)
        self.typed.setAccessibleName(QCoreApplication.translate("BoxingTurn", u"Cards from a real deck", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
