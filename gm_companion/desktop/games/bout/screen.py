"""The frame of a game's screen: choosing a bout, playing it, and finalising it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QStackedLayout, QWidget

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import own_dice
from gm_companion.campaign.shows import schedule
from gm_companion.desktop.commands import Keys, action
from gm_companion.desktop.games.bout import prompts
from gm_companion.desktop.games.bout.action_bar import ActionBar
from gm_companion.desktop.games.bout.asides import Asides, MakeEntry
from gm_companion.desktop.games.bout.bookmark import Bookmark
from gm_companion.desktop.games.bout.dice_log import DiceLog
from gm_companion.desktop.games.bout.header import BoutHeader
from gm_companion.desktop.games.bout.rollers_menu import fill_rollers_menu
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.widgets.controls import add_item, column, menu_button
from gm_companion.desktop.widgets.fields import focus_if_shown
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.panels import GAP, EmptyState, Panel
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import ui_for
from gm_companion.rules.booking import PlanT
from gm_companion.rules.errors import Refusal
from gm_companion.rules.free_roll import free_roll
from gm_companion.rules.game import Bout, Game, StateT, Status
from gm_companion.rules.ids import NO_BOUT, BoutId, ShowId
from gm_companion.rules.log import Entry
from gm_companion.rules.own_dice import Rollers, completed, own_part
from gm_companion.rules.play import advance, advance_turn, answer_and_play_on, app_answer, needs_the_gm
from gm_companion.rules.steps import (
    Answer,
    CardsNeed,
    Choice,
    ChoiceNeed,
    DiceNeed,
    Faces,
    InputNeed,
    Need,
    Step,
)
from gm_companion.rules.values import replace

SavePlan = Callable[[PlanT, str], bool]
"""The type of `BoutScreen.replan`: it takes a plan and its name for Undo, and says whether it was saved."""


class BoutScreen(Screen, Generic[PlanT, StateT]):
    """The base of each game's screen.

    A game adds its panels to `body`, places `log_panel` and `bar` among them, and fills in `show_bout`.
    """

    free_roll_example = "2d6+1"
    opening = "the entrances"
    """What turn 0 is called."""
    unsettled: tuple[Status, ...] = schedule.UNDER_WAY
    """Starting a bout gives a warning while one of its people has another at one of these stages."""

    def __init__(self, bench: Workbench, game: Game[PlanT, Any, Any, StateT], first_advice: str) -> None:
        super().__init__(bench)
        self.game = game
        self.bout: Bout[StateT] | None = None
        self.need: Need | None = None
        """What the bout is waiting for."""
        self.rollers: Rollers = ()
        self._bookmark = Bookmark(bench, game)
        self.header = BoutHeader(bench, game)
        self.header.new_wanted.connect(self.new_bout)
        self.header.bell_wanted.connect(self.open_bell)
        self.log = DiceLog()
        self.log.entry_menu = self.fill_entry_menu
        self.log_panel = Panel("Dice log")
        self.gm_button = menu_button("GM’s call", self._fill_gm_menu, "flat")
        self.log_panel.header.addWidget(self.gm_button)
        self.log_panel.body.addWidget(self.log, 1)
        self.bar = ActionBar()
        self.bar.next_wanted.connect(self.do_next)
        self.bar.run_wanted.connect(self.run_on)
        self.bar.stand_in_wanted.connect(self.stand_in)
        self.bar.typed.connect(self._take_typed)
        self.bar.chosen.connect(self.choose)
        self.bar.question_closed.connect(self.ready_for_input)
        self.asides = Asides(self.bar, self._log_made, self.roll_freely, self.free_roll_example)
        self.body = column(self.header, spacing=6, margin=GAP)
        self.page = QWidget()
        self.page.setLayout(self.body)
        self.empty = EmptyState(f"No {game.bout_noun} is booked", first_advice, self.first_steps())
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.page)
        self._pages.addWidget(self.empty)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._add_keys()

    # What a game fills in

    def show_bout(self, bout: Bout[StateT]) -> None:
        """Show the bout in the game's own panels.

        The header, the log and the action bar are up to date by now.
        """
        raise NotImplementedError

    def first_steps(self) -> dict[str, Callable[[], object]]:
        """The buttons shown while there is no bout."""
        return {f"New {self.game.bout_noun}": self.new_bout}

    def new_plan(self) -> PlanT:
        plan: PlanT = ui_for(self.game.name).new_plan(self.bench)
        return plan

    def usual_show(self) -> ShowId | None:
        """The show whose card a bout joins when it is booked on this screen."""
        return None

    def offer_input(self, need: InputNeed) -> None:
        self.bar.offer("", message=need.prompt)

    def ask_for(self, need: Need) -> None:
        """Ask the GM for this need, since Space was pressed and only he can answer it."""

    def read_typed(self, text: str, need: Need) -> Answer:
        from gm_companion.exchange.pasted_dice import read_faces

        if not isinstance(need, DiceNeed):
            raise Refusal("No dice are wanted just now.")
        return Faces(read_faces(text, need.dice.sides), typed=True)

    def roll_freely(self, text: str, turn: int) -> Entry:
        return free_roll(text, entropy.chance(), turn)

    def fill_gm_menu(self, menu: QMenu, state: StateT) -> None:
        """Add the game's own rulings."""

    def fill_entry_menu(self, menu: QMenu, entry: Entry) -> None:
        """Add what can be done to one entry of the log."""

    def focus_home(self) -> None:
        """Put the focus where Space plays."""
        self.setFocus()

    def escape(self) -> None:
        if self.bar.question:
            self.bar.dismiss()
        else:
            self.focus_home()

    # Acting on the bout

    def key(self, text: str, keys: Keys, slot: Callable[[], object]) -> QAction:
        """Add a key that works all over this screen while it has a bout, except in a field of text."""
        return action(self, text, lambda: self.bout and slot(), keys)

    def new_bout(self) -> None:
        self.bench.commit_edits()
        if bout_id := self.bench.run_or_report(bouts.book, self.game, self.new_plan(), self.usual_show()):
            self.show_item(bout_id)
            self.focus_home()

    def play(self, move: Callable[[StateT], Step[StateT]], label: str) -> bool:
        was_own = self.own_need
        is_done = self.bout is not None and self.bench.done_or_reported(
            bouts.play, self.game, self.bout.id, move, label
        )
        if is_done and (was_own or self.own_need) and not self.bar.question:
            self.ready_for_input()
        return is_done

    def answer(self, answer: Answer, label: str) -> bool:
        return self.play(lambda state: self.game.answer(state, answer), label)

    def replan(self, plan: PlanT, label: str) -> bool:
        return self.bout is not None and self.bench.done_or_reported(
            bouts.replan, self.game, self.bout.id, plan, label
        )

    def log_aside(self, entries: tuple[Entry, ...], label: str) -> bool:
        return self.bench.done_or_reported(
            bouts.log_aside, self.game, self.bout.id if self.bout else None, entries, label
        )

    @property
    def own_need(self) -> DiceNeed | CardsNeed | None:
        """The dice or cards that play is waiting for a player to supply, if any."""
        return own_part(self.need, self.rollers) if self.rollers else None

    def ready_for_input(self) -> None:
        """Put the focus in the dice field if a player's own roll is due, and otherwise where Space plays."""
        if self.own_need:
            self.bar.field.setFocus()
        else:
            self.focus_home()

    def do_next(self) -> None:
        if self.bout is None or self.bar.question:
            return
        if (need := self.need) is None:
            self._go_on_from(self.bout)
        elif needs_the_gm(need):
            self.ask_for(need)
        else:
            self.play(
                partial(advance_turn, self.game, chance=entropy.chance(), rollers=self.rollers),
                self.step_label(need),
            )

    def run_on(self) -> None:
        if (need := self.need) and not needs_the_gm(need) and not self.bar.question:
            self.play(
                partial(advance, self.game, chance=entropy.chance(), rollers=self.rollers),
                f"Run on from {self._turn_words()}",
            )

    def stand_in(self) -> None:
        """Have the app make the roll or draw that is waiting for a player."""
        if (need := self.need) and self.own_need and not self.bar.question:
            chance = entropy.chance()

            def move(state: StateT) -> Step[StateT]:
                answer = app_answer(self.game, state, need, chance)
                return answer_and_play_on(self.game, state, answer, chance, self.rollers)

            self.play(move, self.step_label(need))

    def choose(self, key: str) -> None:
        self.answer(Choice(key), f"Choose in {self._turn_words()}")

    def open_bell(self) -> None:
        from gm_companion.desktop.dialogs.bell.dialog import BellDialog

        if self.bout:
            BellDialog(self.bench, self.bout.id, self).open()

    # Keeping in step

    def choose_where_to_start(self) -> None:
        """Look again for the bout to show, since the one that was found before any visit may be over."""
        if self.bout is None:
            return
        self._bookmark = Bookmark(self.bench, self.game)
        if self._bookmark.find() == self.bout.id:
            self._bookmark.remember()
        else:
            self.bout = self.need = None
            self.invalidate()

    def show_item(self, item: int) -> None:
        if item and (self.bout is None or item != self.bout.id):
            self._bookmark.wanted = BoutId(item)
            self.invalidate()

    def refresh(self) -> None:
        focus = QApplication.focusWidget()
        previous, bout_id = self.bout, self._bookmark.find()
        self.bout = bout = self.bench.read(bouts.load, self.game, bout_id) if bout_id else None
        self.need = self.game.need(bout.state) if bout else None
        is_another = bout is None or previous is None or bout.id != previous.id
        if is_another:
            self.bar.dismiss()
            if self.has_been_visited:
                self._bookmark.remember()
        self._pages.setCurrentWidget(self.page if bout else self.empty)
        self.bench.set_bout(bout_id)
        if bout:
            self.rollers = self.bench.read(
                own_dice.rollers, self.game.cast(self.game.booking(bout.state).plan)
            )
            self.header.show_bout(bout)
            self.log.show_entries(bout.entries, narrow_names(self.game.booking(bout.state).people))
            self._offer(bout)
            self.show_bout(bout)
        # Qt passes the focus of a hidden control to the next one, where Space would mean something else.
        if self.isVisible() and (focus is None or not (focus.isVisible() and focus.isEnabled())):
            self.focus_home()

    def enter(self) -> None:
        self.bench.set_bout(self.bout.id if self.bout else NO_BOUT)
        if self.bout:
            self.focus_home()
        else:
            self.empty.setFocus()

    def play_unseen(self) -> bool:
        self.refresh()
        can_roll = (need := self.need) is not None and not needs_the_gm(need)
        if can_roll:
            self.do_next()
        return can_roll

    def unseen_roll(self) -> str:
        return prompts.own_words(own) if (own := self.own_need) else ""

    def type_unseen(self, text: str) -> bool:
        return self._take_typed(text)

    def stand_in_unseen(self) -> None:
        self.stand_in()

    def help_topic(self) -> tuple[str, str]:
        return self.game.name, ""

    def _offer(self, bout: Bout[StateT]) -> None:
        if bout.status is Status.FINAL:
            prompts.offer_onward(self.bar, bout, self.bench.read(prompts.onward, bout.id))
        elif isinstance(need := self.need, InputNeed):
            self.offer_input(need)
        elif own := self.own_need:
            prompts.offer_own(self.bar, own)
        else:
            prompts.offer_step(self.bar, need, self._turn_words())
        if warning := self.warning(bout):
            self.bar.say(f"{warning}\n{self.bar.message.text()}".strip())

    def warning(self, bout: Bout[StateT]) -> str:
        """Say what the GM should know before he starts this bout, if anything."""
        if bout.status is not Status.BOOKED:
            return ""
        return self.bench.read(prompts.unfinalised_warning, bout.id, self.unsettled)

    def _go_on_from(self, bout: Bout[StateT]) -> None:
        if bout.status is Status.FINAL and (place := self.bench.read(prompts.onward, bout.id).place):
            self.bench.go(place.screen, place.id)
        else:
            self.open_bell()

    def step_label(self, need: Need) -> str:
        """Name, for Undo, the step that Space is about to take."""
        return f"Roll {self._turn_words()}"

    def _turn_words(self) -> str:
        turn = self.game.turn(self.bout.state) if self.bout else 0
        return f"{self.game.turn_noun} {turn}" if turn else self.opening

    def _take_typed(self, text: str) -> bool:
        """Answer the coming rolls from what was typed. What does not fit stays in the field."""
        from gm_companion.exchange.pasted_dice import Misfit, answer_in_order

        misfit: Misfit | None = None

        def typed(state: StateT) -> Step[StateT]:
            nonlocal misfit
            step, misfit = answer_in_order(text, state, self._answer_typed)
            return step

        if is_done := self.play(typed, f"Type in {self._turn_words()}"):
            self.bar.field.setText(misfit.rest if misfit else "")
        if misfit and is_done:
            self.bench.complain(misfit.reason)
        return is_done

    def _answer_typed(self, state: StateT, text: str) -> Step[StateT]:
        need, chance = self.game.need(state), entropy.chance()
        if need is None:
            raise Refusal(f"The {self.game.bout_noun} is over.")
        if isinstance(need, ChoiceNeed) and need.automatic:
            chosen = self.game.answer(state, self.game.decide(state, chance))
            step = self._answer_typed(chosen.state, text)
            return replace(step, entries=chosen.entries + step.entries)
        if (own := own_part(need, self.rollers)) is None:
            return self.game.answer(state, self.read_typed(text, need))
        answer = completed(need, own, self.read_typed(text, own), chance)
        return answer_and_play_on(self.game, state, answer, chance, self.rollers)

    def _add_keys(self) -> None:
        self.key(f"Play the next {self.game.turn_noun}", "Space", self.do_next)
        self.key("Run to the next decision or the end", "R", self.run_on)
        self.key("Leave a player’s own roll to the app", "Shift+Space", self.stand_in)
        self.key("Type the dice", "T", partial(focus_if_shown, self.bar.field))
        self.key("Open the GM’s menu", "G", self.gm_button.showMenu)
        self.key("Add a note to the log", "N", self.asides.ask_for_note)
        self.key("Make a free roll", "Ctrl+R", self.asides.ask_for_free_roll)
        self.key("Leave a field", "Esc", self.escape)
        action(self, f"Book a new {self.game.bout_noun}", self.new_bout, "Ctrl+B")
        for index in range(4):
            self.key(f"Take choice {index + 1}", str(index + 1), partial(self.bar.choose, index))

    def _fill_gm_menu(self, menu: QMenu) -> None:
        if self.bout is None:
            return
        if self.bout.status is not Status.FINAL:
            self.fill_gm_menu(menu, self.bout.state)
        else:
            add_item(menu, "See what was posted, or reopen…", self.open_bell)
        menu.addSeparator()
        self.asides.fill_menu(menu, self.need)
        if self.need:
            fill_rollers_menu(self.bench, menu, self.game, self.bout.state, self.rollers)

    def _log_made(self, make: MakeEntry, label: str) -> bool:
        turn = self.bout.entries[-1].turn if self.bout and self.bout.entries else 0
        try:
            return self.log_aside((make(turn),), label)
        except Refusal as refusal:
            self.bench.refuse(refusal)
            return False
