"""The boxing screen: the two corners, the promotion and the scorecard, the odds and the log."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QMenu, QTabWidget, QWidget

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.boxing import table, turns
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.reports import standings
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.boxing import questions
from gm_companion.desktop.games.boxing.corner_card import CornerCard
from gm_companion.desktop.games.boxing.odds_panel import OddsPanel
from gm_companion.desktop.games.boxing.pay_panel import PayPanel
from gm_companion.desktop.games.boxing.promotion import Promotion
from gm_companion.desktop.games.boxing.ring import Ring
from gm_companion.desktop.games.boxing.scene_draw import SceneDraw
from gm_companion.desktop.screen import UnseenChoice
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import button, column
from gm_companion.desktop.widgets.later import Later
from gm_companion.desktop.widgets.panels import Panel, Splitter, scrolling
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange.boxing.typed_cards import read_cards
from gm_companion.registry import presenter_for
from gm_companion.rules.boxing import engine, negotiation
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import CORNERS, Corner, FightPlan, GamePlan
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.log import Entry, Tone
from gm_companion.rules.people import NOBODY
from gm_companion.rules.steps import Answer, Cards, CardsNeed, Choice, InputNeed, Need
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted


class BoxingScreen(BoutScreen[FightPlan, Fight]):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME, "Book one, and choose or name a boxer for each corner.")
        self._shown = (0, False)
        self.chips = Chips(most_rows=1)
        self.corners = [CornerCard(corner) for corner in CORNERS]
        self.promotion, self.ring = Promotion(bench), Ring(self)
        self.scenes = Later(partial(SceneDraw, bench, self._log_scene))
        self.odds, self.pay = OddsPanel(bench.runner), PayPanel()
        self.tabs = QTabWidget()
        self._promotion_page = scrolling(self.promotion)
        self.table_button = button("The table   Y", self.go_to_the_table)
        self._lay_out()
        for corner, card in zip(CORNERS, self.corners, strict=True):
            card.plan_chosen.connect(partial(self._set_game_plan, corner))
            card.sheet_wanted.connect(partial(self._open_sheet, corner))
        self.promotion.chosen.connect(self.focus_home)
        self.promotion.ui.negotiate.clicked.connect(lambda: self._negotiate())
        self.promotion.ui.negotiate_typed.clicked.connect(
            lambda: questions.ask_for_negotiation(self, self.ring.fight)
        )
        self.ring.wanted.connect(lambda: self._turn_to(self.ring))
        self.tabs.currentChanged.connect(lambda: self.invalidate())
        self.key("Show the promotion", "P", partial(self._turn_to, self._promotion_page))
        self.key("Show the scorecard", "B", partial(self._turn_to, self.ring))
        self.key("Make an opposed draw", "O", partial(self._turn_to, self.scenes))
        action(self, "Go to the Contenders’ table", self.go_to_the_table, "Y")

    def _lay_out(self) -> None:
        self.header.line.insertWidget(2, self.table_button)
        self.tabs.setAccessibleName("Parts of the fight")
        self.tabs.addTab(self._promotion_page, "Promotion")
        self.tabs.addTab(self.ring, "Scorecard")
        self.tabs.addTab(self.scenes, "Opposed draw")
        for page in (self.promotion, self.scenes):
            page.setContentsMargins(0, 10, 0, 0)
        self.ring.reveal_button.setMinimumHeight(self.bar.next_button.minimumHeight())
        self.bar.line.insertWidget(0, self.ring.reveal_button)
        # The scorecard's rows share its height, so they would jump each time that a question came and went.
        steady = self.bar.message.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self.bar.message.setSizePolicy(steady)
        self.log_panel.title.setText("Fight log")
        self.log.placeholder = "Every round and every card appears here, with its reasons."
        centre = _stacked(self.tabs, self.bar, grows=0)
        set_role(centre, "panel")
        centre.setContentsMargins(10, 2, 10, 10)
        # Without a minimum of its own it takes that of whichever controls are showing, and moves the handles.
        centre.setMinimumWidth(600)
        corners = scrolling(_stacked(*self.corners), sideways=False)
        panes = {corners: 236, centre: 690, _stacked(self.odds, self.pay, self.log_panel, grows=2): 408}
        self.body.addWidget(self.chips)
        self.body.addWidget(Splitter(self.bench, "boxing", panes), 1)
        # An opposed draw does not wait for a fight to be booked.
        aside = Panel("Opposed draw")
        aside.body.addWidget(Later(partial(SceneDraw, self.bench, self._log_scene)))
        if layout := self.empty.layout():
            layout.addWidget(aside)

    def first_steps(self) -> dict[str, Callable[[], object]]:
        return {**super().first_steps(), "Play a game of Contenders   Y": self.go_to_the_table}

    def go_to_the_table(self) -> None:
        self.bench.go(turns.TABLE.screen)

    @property
    def _leads_to_the_table(self) -> bool:
        """Whether the fight on show is finalised, in a game of Contenders and on no show's card."""
        bout = self.bout
        is_done = bout is not None and bout.status is Status.FINAL and not bout.state.booking.setting.show
        return is_done and self.bench.read(table.is_in_play)

    # Showing

    def show_bout(self, bout: Bout[Fight]) -> None:
        fight = bout.state
        if self._shown != (bout.id, fight.has_begun):
            is_in_the_ring = fight.has_begun or self._shown[0] == bout.id
            self._shown = bout.id, fight.has_begun
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentWidget(self.ring if is_in_the_ring else self._promotion_page)
        bets = [Chip(counted(len(fight.plan.bets), "bet"), Tone.NOTABLE)] if fight.plan.bets else []
        self.chips.show_chips([*map(Chip, presenter_for(GAME).brief(fight)), *bets])
        in_corners = fight.rested() if bout.status is Status.FINAL else fight
        for card, person in zip(self.corners, fight.plan.boxers, strict=True):
            # Today's record would sit oddly beside the Cash and Rep of a fight that is in the books.
            is_past = bout.status is Status.FINAL
            record = "before this fight" if is_past else str(self.bench.read(standings.record_of, person))
            card.show_fight(in_corners, record)
        if self.tabs.currentWidget() is self._promotion_page:
            self.promotion.show_bout(bout)
        self.ring.show_bout(_on_the_scorecard(bout))
        self.odds.setVisible(fight.result is None)
        self.pay.setVisible(fight.result is not None)
        self.odds.show_fight(fight)
        if fight.result:
            is_posted = bout.status is Status.FINAL
            due = bout.posted if is_posted else self.bench.read(consequences.review, bout.id).kept
            self.pay.show_pay(bout, due)
        self._offer_for_page(fight)

    def offer_input(self, need: InputNeed) -> None:
        if need.key == engine.NEEDS_ROUND:
            # What is offered for a round depends on the page, and is left to `_offer_for_page`.
            self.bar.say("")
        else:
            super().offer_input(need)

    def _offer_for_page(self, fight: Fight) -> None:
        """Set up the action bar for the page that is showing, on which the meaning of Space depends."""
        page, caution, is_drawn = self.tabs.currentWidget(), self.bar.message.text(), self.ring.round.is_drawn
        self.ring.reveal_button.setVisible(page is self.ring and self.ring.awaits_tactics)
        if page is self.scenes:
            self.bar.offer("")
        elif self._leads_to_the_table:
            self.bar.offer("Back to the table", message=caution)
        elif engine.awaits_reading(fight):
            self.bar.offer(
                "Read the cards", message="Any judge’s card can still be changed before it is read."
            )
        elif engine.awaits_round(fight) and page is self.ring:
            verb = "Draw" if is_drawn else "Score"
            self.bar.offer(f"{verb} round {engine.turn(fight)}", run=is_drawn, message=caution)
        elif engine.awaits_round(fight):
            self.bar.offer("To the ring", message=caution)

    def focus_home(self) -> None:
        if self.bout and not self.bout.state.plan.is_matched and self.promotion.isVisible():
            self.promotion.pickers[self.bout.state.plan.boxers.index(NOBODY)].setFocus()
        else:
            self.setFocus()

    def _turn_to(self, page: QWidget) -> None:
        self.tabs.setCurrentWidget(page)
        if page is self.scenes:
            self.scenes.page.ui.first_who.setFocus()
        else:
            self.focus_home()

    # Playing

    def do_next(self) -> None:
        if self.tabs.currentWidget() is self.scenes and not self.bar.question:
            self.scenes.page.draw()
        elif self._leads_to_the_table and not self.bar.question:
            self.go_to_the_table()
        elif isinstance(self.need, CardsNeed):
            self.ring.draw_round()
        else:
            super().do_next()

    def ask_for(self, need: Need) -> None:
        fight = self.ring.fight
        if engine.awaits_reading(fight):
            self.answer(Choice(engine.READ), "Read the cards")
        elif not engine.awaits_round(fight):
            self._turn_to(self._promotion_page if isinstance(need, InputNeed) else self.ring)
        elif self.tabs.currentWidget() is not self.ring:
            self._turn_to(self.ring)
        elif self.ring.play_round():
            self.ready_for_input()

    def run_on(self) -> None:
        self.ring.run_on()

    def play_unseen(self) -> bool:
        self.refresh()
        if self.bout is None:
            return False
        self.tabs.setCurrentWidget(self.ring)
        if self.ring.awaits_tactics or engine.awaits_reading(self.bout.state):
            self.do_next()
            return True
        return super().play_unseen()

    def unseen_choices(self) -> Iterable[UnseenChoice]:
        return self.ring.unseen_choices() if self.bout else ()

    def read_typed(self, text: str, need: Need) -> Answer:
        if not isinstance(need, CardsNeed):
            raise Refusal("No cards are wanted just now.")
        return Cards(read_cards(text, need), typed=True)

    def fill_gm_menu(self, menu: QMenu, state: Fight) -> None:
        if state.plan.is_matched:
            self.ring.fill_gm_menu(menu)

    # Beside the fight

    def _negotiate(self) -> None:
        red, blue = map(self.ring.fight.boxer, CORNERS)
        self.log_aside(negotiation.drawn_by_the_app(red, blue, entropy.chance()), "Negotiate")

    def _log_scene(self, entries: tuple[Entry, ...]) -> bool:
        """Add a draw to the log of the fight on show, unless that one is already finalised."""
        bout = self.bout if self.bout and self.bout.status is not Status.FINAL else None
        turn = bout.entries[-1].turn if bout and bout.entries else 0
        placed = [replace(entry, turn=turn) for entry in entries]
        return self.bench.done_or_reported(
            bouts.log_aside, GAME, bout.id if bout else None, placed, "Opposed draw"
        )

    def _set_game_plan(self, corner: Corner, chosen: GamePlan) -> None:
        plan = self.ring.fight.plan
        red, blue = (chosen if each is corner else plan.game_plans[each] for each in CORNERS)
        self.replan(replace(plan, game_plans=(red, blue)), "Change a game plan")
        self.focus_home()

    def _open_sheet(self, corner: Corner) -> None:
        self.bench.go(ROSTER, self.ring.fight.plan.boxers[corner])


def _on_the_scorecard(bout: Bout[Fight]) -> Bout[Fight]:
    """The bout for the scorecard, which keeps how a fight was stopped but not a winner who was overruled."""
    if not (bout.overruling and (result := bout.state.result)):
        return bout
    return replace(bout, state=replace(bout.state, result=replace(result, winner=None)))


def _stacked(*widgets: QWidget, grows: int | None = None) -> QWidget:
    pane, layout = QFrame(), column(*widgets)
    if grows is not None:
        layout.setStretch(grows, 1)
    pane.setLayout(layout)
    return pane
