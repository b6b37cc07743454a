"""The wrestling screen: it lays out the panels, and hands each the match."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion import entropy
from gm_companion.campaign.shows import shows
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.wrestling.advice.fill_button import FillButton
from gm_companion.desktop.games.wrestling.brief_chips import brief_chips
from gm_companion.desktop.games.wrestling.crowd import CrowdPanel
from gm_companion.desktop.games.wrestling.palette import Palette
from gm_companion.desktop.games.wrestling.rulings import Rulings
from gm_companion.desktop.games.wrestling.timeline.panel import TimelinePanel
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import add_item, button
from gm_companion.desktop.widgets.panels import Splitter
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.booking import Booking
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ids import ShowId
from gm_companion.rules.log import Entry
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import DiceNeed, InputNeed, Need, Option
from gm_companion.rules.wrestling import editing, engine
from gm_companion.rules.wrestling.free_pool import free_pool
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MatchPlan, type_of
from gm_companion.rules.wrestling.rulings import SkipMinute

if TYPE_CHECKING:
    from gm_companion.campaign.wrestling.casting import Who
    from gm_companion.desktop.games.wrestling.brief import BriefEditor

FIRST_ADVICE = (
    "Book one, choose who wrestles, and drag moves on to the timeline. "
    "Add wrestlers there or on the Roster screen, or drop a spreadsheet of them on this window."
)
_SKIP, _END = "skip", "end"
_NO_MATCH = GAME.start(Booking(MatchPlan(), (), HouseRules()))
_TOPICS = {
    "alignment": "The crowd’s verdict",
    "memory": "Forgetting",
    "safety": "After a botch",
    "catch": "After a botch",
    "toughness": "After a botch",
}


class WrestlingScreen(BoutScreen[MatchPlan, Match]):
    free_roll_example = "3d10 7+, or a level such as Elite, or 2d6+1"

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME, FIRST_ADVICE)
        self.rulings = Rulings(self.bar, lambda: self.match, self.answer)
        self.brief: BriefEditor | None = None
        self.brief_button = button("Brief", self.toggle_brief)
        self.brief_button.setCheckable(True)
        self.brief_button.setToolTip("Wrestlers, calling, length, finish and notes (B)")
        self.header.line.insertWidget(2, self.brief_button)
        self.header.line.insertWidget(3, button("Advice", self.open_advice))
        self.chips = Chips(most_rows=2)
        self.moves, self.filler = Palette(), FillButton(bench)
        self.timeline = TimelinePanel(bench, _NO_MATCH, self.replan, self._every_move)
        self.crowd = CrowdPanel(bench, self.rulings)
        self._shown_id, self._shown_match, self._was_booked = 0, _NO_MATCH, False
        self._ahead: tuple[object, list[Chip]] = None, []
        """The warnings from earlier matches, after the match and line-up for which they were read."""
        self.moves.body.addWidget(self.filler)
        self.timeline.body.addWidget(self.bar)
        right = Splitter(bench, "wrestling right", {self.crowd: 285, self.log_panel: 350}, vertical=True)
        self._right = right
        self.body.addWidget(self.chips)
        panes = Splitter(bench, "wrestling", {self.moves: 225, self.timeline: 675, right: 434})
        # With large text and the brief open, the panes are squeezed rather than the window made to grow.
        panes.setMinimumHeight(240)
        self.body.addWidget(panes, 1)
        self.moves.taken.connect(self._add_move)
        self.timeline.view.move_dropped.connect(self._add_move)
        self.filler.plan_chosen.connect(self.replan)
        self.crowd.odds.forecast.connect(self.timeline.view.show_forecasts)
        self.key("Open or close the brief", "B", self.toggle_brief)
        self.key("Search the moves", "M; Ctrl+F", self.moves.search.setFocus)
        self.key("Fill the empty minutes", "F", self.filler.fill)
        self.key("Compare callings and Star Factors", "A", self.open_advice)
        self.key("Give one-off dice", "D", self.rulings.ask_extra_dice)
        for text, keys, slot in (
            ("Add a run-in by an outsider", "O", self.ask_run_in),
            ("Paste a player’s plan", "Ctrl+V", lambda: self.timeline.paste(QApplication.clipboard().text())),
        ):
            self.timeline.view.addAction(self.key(text, keys, slot))

    @property
    def match(self) -> Match:
        return self.bout.state if self.bout else _NO_MATCH

    def show_bout(self, bout: Bout[Match]) -> None:
        match, is_another, self._shown_id = bout.state, bout.id != self._shown_id, bout.id
        has_just_started, self._was_booked = self._was_booked and bool(match.entrances), not match.entrances
        if is_another or has_just_started:
            self._show_brief(not match.plan.entrants)
        elif self.brief and self.brief_button.isChecked():
            self.brief.show_bout(bout)
        brief = brief_chips(bout, self.rulings, self.replan, partial(self._show_brief, True))
        self.chips.show_chips([*self._chips_ahead(bout), *brief])
        self.moves.show_moves(match.booking, self._library())
        if is_another or match != self._shown_match:
            self._shown_match = match
            self.timeline.show_match(match, is_another=is_another)
            self.crowd.show_match(match)
        self.filler.show_match(match)
        if match.pause:
            self.bar.say(match.pause)
        elif match.unfinished and isinstance(self.need, DiceNeed):
            self.bar.say(f"So far: {' '.join(map(str, match.unfinished.faces))}. Each 10 earns a bonus die.")
        elif match.rolls and isinstance(need := self.need, DiceNeed):
            self.bar.say(f"Spot {match.minute} is not finished: {need.who} rolls {need.label}.")

    def _chips_ahead(self, bout: Bout[Match]) -> list[Chip]:
        """Warn of what earlier matches will bring. They cannot change while this one is being planned."""
        if self.bench.runner.is_held:
            # Like the odds, this forecast waits for the launch's first paint.
            self.bench.runner.submit(self.chips, lambda _: None, lambda _: self.invalidate())
            return []
        from gm_companion.campaign.shows import cards

        match = bout.state
        if (wanted := (bout.id, bout.status, match.plan.entrants, match.booking.people)) != self._ahead[0]:
            flags = self.bench.read(cards.flags_ahead, bout.id) if bout.status is Status.BOOKED else ()
            self._ahead = (
                wanted,
                [
                    Chip(f"{match.booking.person(flag.person).name}: {flag.text}", flag.tone, flag.reason)
                    for flag in flags
                ],
            )
        return self._ahead[1]

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._ahead = None, []

    def usual_show(self) -> ShowId | None:
        return self.bench.read(shows.to_book_on, self.bout.id if self.bout else None)

    def focus_home(self) -> None:
        needs_wrestlers = self.brief and self.brief_button.isChecked() and not self.match.plan.entrants
        (self.brief.ui.picker if self.brief and needs_wrestlers else self.timeline.view).setFocus()

    def escape(self) -> None:
        if self.timeline.editor:
            self.timeline.editor.cancel()
        elif self.brief and self.brief.isAncestorOf(self.focusWidget()):
            self._show_brief(False)
        else:
            super().escape()

    def help_topic(self) -> tuple[str, str]:
        if self.match.is_over:
            return GAME.name, "Stars"
        call = engine.next_call(self.match) if self.match.entrances else None
        return GAME.name, _TOPICS.get(call.check, "Spots") if call else "Calling the match"

    def offer_input(self, need: InputNeed) -> None:
        if need.key == engine.NEEDS_WRESTLERS:
            self.bar.offer("Choose who wrestles")
            return
        can_end = self.match.played and not any(self.match.plan.timeline[len(self.match.played) :])
        options = (Option(_SKIP, "Skip the minute"), *(Option(_END, "Ring the bell"),) * bool(can_end))
        self.bar.offer(f"Write spot {self.match.minute}", options=options, message=need.prompt)

    def ask_for(self, need: Need) -> None:
        if isinstance(need, InputNeed) and need.key == engine.NEEDS_WRESTLERS:
            self._show_brief(True)
        elif isinstance(need, InputNeed):
            self.timeline.edit(self.match.minute - 1)

    def choose(self, key: str) -> None:
        match = self.match
        if key == _SKIP:
            self.answer(SkipMinute(), f"Skip minute {match.minute}")
        elif key == _END:
            self.replan(
                editing.set_length(match.plan, match.fixed_minutes, len(match.played)), "Ring the bell"
            )
        else:
            super().choose(key)

    def roll_freely(self, text: str, turn: int) -> Entry:
        return free_pool(text, self.match.rules, entropy.chance(), turn) or super().roll_freely(text, turn)

    def fill_gm_menu(self, menu: QMenu, state: Match) -> None:
        self.rulings.fill_menu(menu)
        if state.plan.entrants and not state.is_over:
            add_item(menu, "Add a run-in…\tO", self.ask_run_in)
            substitutes = menu.addMenu("Substitute")
            for person in state.plan.in_the_ring:
                add_item(
                    substitutes, f"{state.booking.person(person).name}…", partial(self.ask_substitute, person)
                )

    def fill_entry_menu(self, menu: QMenu, entry: Entry) -> None:
        if self.bout and self.bout.status is not Status.FINAL:
            self.rulings.fill_entry_menu(menu, entry)

    def ask_substitute(self, leaving: PersonId) -> None:
        from gm_companion.campaign.wrestling import casting

        def take(who: "Who") -> None:
            if self.bout and self.bench.done_or_reported(casting.substitute, self.bout.id, leaving, who):
                self.bar.dismiss()

        self._ask_who(
            f"Who takes over {self.match.booking.person(leaving).name}’s spots?", self.match.plan.cast, take
        )

    def ask_run_in(self) -> None:
        """Ask who runs in, and give him a spot before the selected one."""
        from gm_companion.campaign.wrestling import casting

        at = max(self.timeline.view.current, self.match.fixed_minutes)

        def take(who: "Who") -> None:
            if self.bout and self.bench.done_or_reported(casting.run_in, self.bout.id, who, at):
                self.bar.dismiss()
                self.timeline.view.select(at)
                self.focus_home()

        if self.match.plan.in_the_ring and not self.match.is_over:
            self._ask_who(f"Who runs in, in minute {at + 1}?", self.match.plan.competitors, take)

    def _ask_who(self, prompt: str, left_out: tuple[PersonId, ...], take: Callable[["Who"], None]) -> None:
        from gm_companion.desktop.games.wrestling.casting import offer_newcomers
        from gm_companion.desktop.widgets.person_picker import PersonPicker

        def browse() -> bool:
            picker.browse()
            return False

        picker = PersonPicker()
        picker.setPlaceholderText("Type a name")
        picker.left_out = left_out
        offer_newcomers(self.bench, picker, take)
        self.bar.ask(prompt, picker, verb="Choose", accept=browse)

    def toggle_brief(self) -> None:
        self._show_brief(not (self.brief and self.brief.isVisible()))

    def open_advice(self) -> None:
        from gm_companion.desktop.games.wrestling.advice.advice_dialog import AdviceDialog

        dialog = AdviceDialog(self.bench, self.match, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.plan_chosen.connect(self.replan)
        dialog.open()

    def _library(self) -> Library:
        return self.bench.read(move_library)

    def _every_move(self) -> Library:
        return type_of(self.match.booking).moves + self._library()

    def _show_brief(self, is_open: bool) -> None:
        if is_open and self.bout and self.brief is None:
            from gm_companion.desktop.games.wrestling.brief import BriefEditor

            self.brief = BriefEditor(self.bench, self.bout, self.replan, self.ask_substitute)
            self.brief.ui.columns.folded.connect(self._make_way_for_brief)
            self.body.insertWidget(2, self.brief)
        self.brief_button.setChecked(is_open)
        if self.brief and self.bout:
            if not is_open and self.brief.isVisible():
                self.timeline.view.setFocus()
            self.brief.show_bout(self.bout)
            self.brief.setVisible(is_open)
            self._make_way_for_brief()
            if is_open:
                self.brief.ui.picker.setFocus()

    def _make_way_for_brief(self) -> None:
        """Put away the crowd and the log while large text leaves them no room under the brief."""
        if self.brief:
            self._right.setHidden(self.brief_button.isChecked() and self.brief.ui.columns.is_folded)

    def _add_move(self, row: int, at: int | None = None) -> None:
        item, performer = self.moves.list.rows[row], self.moves.performer.currentData()
        if item.move:
            added = self.timeline.add(
                partial(editing.new_spot, move=item.move, performer=item.owner or performer), at
            )
        else:
            added = self.timeline.add(partial(self.timeline.spot_from, item.text), at)
        if added and at is None:
            self.moves.search.clear()
        elif added:
            self.focus_home()
