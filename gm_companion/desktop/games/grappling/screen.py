"""The grappling screen: the booth, the two corners, the ring and the log."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion import entropy
from gm_companion.campaign.grappling import booth, casting
from gm_companion.desktop.games.bout import prompts
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.grappling import brief, rulings, side_bets
from gm_companion.desktop.games.grappling.booth_panel import BoothPanel
from gm_companion.desktop.games.grappling.corner import KEYS, CornerCard
from gm_companion.desktop.games.grappling.ring_panel import RING_KEY, RingPanel
from gm_companion.desktop.games.grappling.ring_watch import RingWatch
from gm_companion.desktop.screen import UnseenChoice
from gm_companion.desktop.widgets.chips import Chips
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.fields import focus_if_shown
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.panels import Panel, Splitter, scrolling
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling import engine, rounds
from gm_companion.rules.grappling.commentary import latest_narration
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.giveaways import latest_giveaways
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.plan import SIDES, ContestPlan, Corner, Stance
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Entry
from gm_companion.rules.play import advance, needs_the_gm
from gm_companion.rules.steps import ChoiceNeed, DiceNeed, InputNeed, Need
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted

_FIRST_ADVICE = (
    "Book a bout between any two grapplers, or open a booth, with a champion, a queue and takings."
)
HEADINGS = {
    Check.GRIP: "Grips",
    Check.SHAKE: "Grips",
    Check.HOLD: "Taking a hold",
    Check.MAINTAIN: "Keeping a hold",
    Check.PRESSURE: "Keeping a hold",
    Check.BREAK: "Breaking a hold",
}


class GrapplingScreen(BoutScreen[ContestPlan, Contest]):
    free_roll_example = "1d20"
    # The day's takings, ring and fatigue count from the bell, finalised or not.
    unsettled = (Status.LIVE,)

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME, _FIRST_ADVICE)
        self.brief = Chips(most_rows=1)
        self.booth = BoothPanel(bench)
        self.booth.picker.extras = partial(brief.newcomer_choice, self, self.booth.add_newcomer)
        self.corners = [self._corner(side) for side in SIDES]
        self.narration = label(wrap=True)
        self.narration.setAccessibleName("What the crowd sees")
        self.roll_button = button("One roll   D", self.roll_once)
        self.fall_button = button("Fall   F", self.roll_fall)
        self.fall_button.setToolTip("Play to the next decision, or to the end of this fall")
        for control in (self.roll_button, self.fall_button):
            control.setMinimumHeight(self.bar.run_button.minimumHeight())
            self.bar.line.insertWidget(self.bar.line.indexOf(self.bar.run_button), control)
        self.ring = RingPanel(bench)
        self.ring.ring_wanted.connect(self.toggle_ring)
        self.watch = RingWatch(self)
        self.mat = Panel("The bout")
        self._lay_out()
        self._add_own_keys()

    def show_bout(self, bout: Bout[Contest]) -> None:
        contest = bout.state
        self.brief.show_chips([*brief.chips(self, bout), *side_bets.chips(self, bout, self.brief)])
        self.booth.show_bout(bout)
        if (day := self.booth.day) and bout.status is Status.FINAL:
            way = self.bench.read(prompts.onward, bout.id)
            if day.is_closed:
                way = prompts.Onward("Start the next day")
            prompts.offer_onward(self.bar, bout, way._replace(text="Next challenger") if way.place else way)
        for corner in self.corners:
            corner.show_bout(bout)
        self.ring.show_bout(bout, spent_today=self.booth.day is not None and self.booth.day.ring_spent)
        self.mat.title.setText(_stage(contest))
        self.mat.aside.setText(_progress(contest))
        told = latest_narration(bout.entries)
        self.narration.setText(told or "What the crowd sees of each round appears here, to be read aloud.")
        set_role(self.narration, "strong" if told else "muted")
        for control in (self.roll_button, self.fall_button):
            control.setVisible(self._can_roll and not self.own_need)
        if isinstance(need := self.need, DiceNeed) and not self.own_need:
            who = narrow_names(contest.booking.people)[need.person]
            self.bar.field.setPlaceholderText(f"Or type {need.dice} for {who}")

    def warning(self, bout: Bout[Contest]) -> str:
        giveaways = (
            f"⚠ {words}" for words in latest_giveaways(bout.state) if bout.status is not Status.FINAL
        )
        return "\n".join(giveaways) or super().warning(bout)

    def first_steps(self) -> dict[str, Callable[[], object]]:
        return super().first_steps() | {"Open a booth…": self._open_first_booth}

    def _open_first_booth(self) -> None:
        from gm_companion.desktop.games.grappling.day_dialog import DayDialog

        DayDialog(self.bench, None, self).open()

    def document_choices(self) -> Sequence[DocumentChoice]:
        from gm_companion.documents.grappling.booth import day_choices

        return day_choices(self.booth.day) if self.bout and self.booth.day else ()

    def help_topic(self) -> tuple[str, str]:
        return GAME.name, _rule_in_play(self.bout.state) if self.bout else ""

    def offer_input(self, need: InputNeed) -> None:
        self.bar.offer("Start the next day" if need.key == engine.NEEDS_NEW_DAY else "", message=need.prompt)

    def ask_for(self, need: Need) -> None:
        if isinstance(need, ChoiceNeed):
            self.bench.notify("Choose first, or hand the choice to the app at the top of the column.")
        elif isinstance(need, InputNeed) and need.key == engine.NEEDS_NEW_DAY:
            self.booth.start_next_day()
        else:
            self.focus_home()

    def focus_home(self) -> None:
        """Put the focus on an empty corner if there is one, and otherwise where Space plays."""
        empty = (corner.ui.picker for corner in self.corners if corner.ui.picker.isVisible())
        next(empty, self).setFocus()

    def fill_gm_menu(self, menu: QMenu, state: Contest) -> None:
        rulings.fill_gm_menu(self, menu, state)

    def fill_entry_menu(self, menu: QMenu, entry: Entry) -> None:
        if self.bout and self.bout.status is not Status.FINAL:
            rulings.fill_entry_menu(self, menu, self.bout.state, entry)

    def do_next(self) -> None:
        is_final, day = self.bout is not None and self.bout.status is Status.FINAL, self.booth.day
        if is_final and day and day.is_closed and not self.bar.question:
            self.booth.start_next_day()
        else:
            super().do_next()

    def run_on(self) -> None:
        self._roll_until(lambda contest: False, f"Run on from {self._turn_words()}")

    def roll_once(self) -> None:
        self._roll_until(lambda contest: True, "One roll", is_a_run=False)

    def roll_fall(self) -> None:
        falls = len(self.bout.state.now.falls) if self.bout else 0
        self._roll_until(lambda contest: len(contest.now.falls) > falls, f"Roll fall {falls + 1}")

    def declare(self, side: int, stance: Stance) -> None:
        """Enter one side's stance. The step's name must not say which, since it shows on the Undo button."""
        if not (self.bout and (contest := self.bout.state).is_open):
            return
        name = contest.wrestler(side).name
        if side in rounds.awaited(contest):
            self.answer(engine.Declare(side, stance), f"Choose for {name}")
            self.ready_for_input()
        elif not contest.is_asked(side):
            self.bench.notify(f"The app chooses for {name}. Change that at the top of the column.")

    def unseen_choices(self) -> Iterator[UnseenChoice]:
        if not (self.bout and (contest := self.bout.state).is_open and (awaited := rounds.awaited(contest))):
            return
        for side in SIDES:
            if contest.is_asked(side) and not contest.now.holds(side):
                keys = {
                    key: (stance.title(), partial(self.declare, side, stance))
                    for stance, key in KEYS[side].items()
                }
                yield UnseenChoice(contest.wrestler(side).name, keys, side not in awaited)

    def toggle_ring(self) -> None:
        if self.bout is None or self.ring.ring_button.isHidden():
            return
        if self.bout.state.plan.ring:
            self.replan(replace(self.bout.state.plan, ring=False), "Put the ring away")
        else:
            self.bench.run_or_report(booth.use_ring, self.bout.id, "Use the ring")

    @property
    def _can_roll(self) -> bool:
        return (need := self.need) is not None and not needs_the_gm(need)

    def _roll_until(self, until: Callable[[Contest], bool], label: str, *, is_a_run: bool = True) -> None:
        if self.bout is None or not self._can_roll or self.bar.question:
            return
        if (
            is_a_run
            and self.ring.is_on_offer
            and self.bout.id not in self.watch.offered
            and not self.own_need
        ):
            self.watch.run(self.bout, until, label)
        else:
            self.play(
                partial(advance, GAME, chance=entropy.chance(), until=until, rollers=self.rollers), label
            )

    def _corner(self, side: int) -> CornerCard:
        card = CornerCard(self.bench, side)
        card.declared.connect(partial(self.declare, side))
        card.corner_changed.connect(partial(self._change_corner, side))
        card.ui.picker.extras = partial(brief.newcomer_choice, self, partial(self._add_newcomer, side))
        return card

    def _change_corner(self, side: int, corner: Corner) -> None:
        if self.bout:
            self.bench.run_or_report(casting.set_corner, self.bout.id, side, corner)
        self.focus_home()

    def _add_newcomer(self, side: int, grappler: Grappler) -> bool:
        bout = self.bout
        return bout is not None and self.bench.done_or_reported(
            casting.add_to_corner, bout.id, side, grappler
        )

    def _lay_out(self) -> None:
        columns, side = QWidget(), QWidget()
        line = row(*self.corners)
        for index in SIDES:
            line.setStretch(index, 1)
        columns.setLayout(line)
        self.narration.setMinimumHeight(2 * self.narration.fontMetrics().height() + 4)
        self.mat.body.addWidget(scrolling(columns), 1)
        self.mat.body.addWidget(self.narration)
        self.mat.body.addWidget(self.bar)
        stack = column(self.ring, self.log_panel)
        stack.setStretch(1, 1)
        side.setLayout(stack)
        self.body.addWidget(self.brief)
        self.body.addWidget(Splitter(self.bench, "grappling", {self.booth: 216, self.mat: 700, side: 418}), 1)
        QWidget.setTabOrder(self.fall_button, self.bar.run_button)

    def _add_own_keys(self) -> None:
        self.key("Make one roll", "D", self.roll_once)
        self.key("Play to the end of the fall", "F", self.roll_fall)
        self.key("Use the ring", RING_KEY, self.toggle_ring)
        self.key("Add a challenger to the queue", "Q", partial(focus_if_shown, self.booth.picker))
        self.key("Invent a local challenger", "I", self.booth.invent_challenger)
        self.key("Take a side bet", side_bets.KEY, partial(side_bets.ask, self))
        for side, column_name in enumerate(("left", "right")):
            for stance, key in KEYS[side].items():
                self.key(f"{stance.title()}, on the {column_name}", key, partial(self.declare, side, stance))


def _stage(contest: Contest) -> str:
    if contest.plan.earlier.ring_spent:
        return "Waiting for tomorrow"
    return "The bout is over" if contest.ending else f"Round {contest.now.number}"


def _progress(contest: Contest) -> str:
    if contest.plan.earlier.ring_spent:
        return ""
    if contest.ending:
        return counted(contest.rounds, "round")
    decided = sum(map(contest.now.falls_won, SIDES))
    return f"Fall {decided + 1} · saves on {contest.rules.saving_roll.dice}, at or under"


def _rule_in_play(contest: Contest) -> str:
    """The heading of the manual's page that explains the rule now in play."""
    if not contest.is_open:
        return "The booth" if contest.plan.terms else ""
    call = rounds.upcoming(contest)
    return HEADINGS[call.check] if call else "A round"
