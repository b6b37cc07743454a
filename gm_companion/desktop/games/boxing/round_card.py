"""The card under the scorecard, which holds whatever the present round is waiting for."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from gm_companion.desktop.games.boxing.book_round import BookRound
from gm_companion.desktop.games.boxing.drawn_round import HandsDue, TacticChooser
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.folding import FoldingRow
from gm_companion.desktop.widgets.panels import scrolling
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.rules.boxing import commentary, engine
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.game import Bout
from gm_companion.rules.steps import CardsNeed, InputNeed
from gm_companion.rules.words import number

_FROM_THE_BOOK, _DRAWN = range(2)


class RoundCard(QFrame):
    method_changed = Signal()

    def __init__(self, *, drawn: bool) -> None:
        super().__init__()
        set_role(self, "card")
        self.book, self.tactics, self.hands = BookRound(), TacticChooser(), HandsDue()
        self.heading, self.story = label(role="heading"), label(role="heading", wrap=True)
        self.story.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.methods = QTabBar()
        self.methods.setAccessibleName("How the round is played")
        self.methods.addTab("Played from the book")
        self.methods.addTab("Drawn by the app")
        self.methods.setUsesScrollButtons(False)
        self.methods.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.methods.setCurrentIndex(_DRAWN if drawn else _FROM_THE_BOOK)
        self.methods.currentChanged.connect(self._change_method)
        self._pages = QStackedWidget()
        self._tactics_page = scrolling(self.tactics)
        for page in (self.book, self._tactics_page, self.hands, self.story):
            self._pages.addWidget(page)
        self.heading.setMinimumHeight(self.methods.sizeHint().height() + 4)
        layout = column(FoldingRow([self.heading], [self.methods]), self._pages, spacing=6)
        layout.setContentsMargins(10, 0, 10, 8)
        self.setLayout(layout)
        self._round_shown = (0, 0)

    @property
    def is_drawn(self) -> bool:
        return self.methods.currentIndex() == _DRAWN

    def use(self, *, drawn: bool) -> None:
        self.methods.setCurrentIndex(_DRAWN if drawn else _FROM_THE_BOOK)

    def show_bout(self, bout: Bout[Fight]) -> None:
        fight, need = bout.state, engine.need(bout.state)
        # What has been entered for a round outlasts a ruling or a note, but not the round.
        afresh = self._round_shown != (shown := (bout.id, len(fight.rounds)))
        self._round_shown = shown
        self.book.show_fight(fight, afresh=afresh)
        self.tactics.show_fight(fight, afresh=afresh)
        self.heading.setText(
            f"Round {engine.turn(fight) or 1} of {fight.plan.rounds}" if need else "The result"
        )
        is_open = engine.awaits_round(fight)
        self.methods.setVisible(is_open)
        if is_open:
            self._pages.setCurrentIndex(self.methods.currentIndex())
        elif isinstance(need, CardsNeed):
            self.hands.show_need(need)
            self._pages.setCurrentWidget(self.hands)
        else:
            self.story.setText(need.prompt if isinstance(need, InputNeed) else _story(bout))
            self._pages.setCurrentWidget(self.story)

    def _change_method(self, index: int) -> None:
        if self._pages.currentWidget() in (self.book, self._tactics_page):
            self._pages.setCurrentIndex(index)
        self.method_changed.emit()


def _story(bout: Bout[Fight]) -> str:
    fight = bout.state
    if fight.result:
        return bout.overruling.announcement if bout.overruling else commentary.announcement(fight)
    if fight.drawing:
        return _so_far(fight, fight.drawing.so_far)
    return commentary.round_words(fight, len(fight.rounds))


def _so_far(fight: Fight, fought: Round) -> str:
    if fought.winner is None:
        return "The draw is tied, and neither tactic pressed harder."
    if fought.is_close:
        return f"{fight.name(fought.winner)} edges a very close round."
    return f"{fight.name(fought.winner)} does {number(fought.damage)} Damage."
