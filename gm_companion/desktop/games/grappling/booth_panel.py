"""The day at the booth: its takings, its queue, and the way to the next day."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling import booth, casting
from gm_companion.campaign.shows import schedule
from gm_companion.desktop.games.grappling.queue import Queue
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import STRETCH, add_item, button, column, menu_button
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.widgets.text import ElidedLabel, label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.day import Day
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.result import coins
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import listed

_AWAY = (
    "This bout is away from the booth. At the booth a champion takes on a queue of challengers, for stakes, "
    "before a paying crowd."
)


class BoothPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__("Booth")
        self._bench = bench
        self._bout: Bout[Contest] | None = None
        self.day: Day | None = None
        self.day_button = menu_button("", self._fill_menu, "flat")
        self.day_button.setAccessibleName("Days at the booth")
        self.header.addWidget(self.day_button)
        self.takings, self.holder = ElidedLabel(role="title"), ElidedLabel(role="small")
        self.bets = ElidedLabel(role="small")
        self.queue = Queue()
        self.queue.opened.connect(self._show)
        self.queue.moved.connect(self._move)
        self.queue.removed.connect(self._remove)
        self.picker = PersonPicker()
        self.picker.setPlaceholderText("Add a challenger   Q")
        self.picker.setAccessibleName("Add a challenger")
        self.picker.why_left_out = "cannot challenge the booth"
        self.picker.offer(bench, GAME)
        self.picker.picked.connect(self._add)
        self.invent_button = button("Invent a local   I", self.invent_challenger)
        self.next_button = button("Start the next day", self.start_next_day)
        self._at_the_booth, self._away = QWidget(), QWidget()
        hint = label(worded("Queue: drag, or Alt+↑↓"), "small")
        hint.setContentsMargins(0, 8, 0, 0)
        takings = column(self.takings, self.holder, self.bets, spacing=0)
        self._at_the_booth.setLayout(
            column(takings, hint, self.queue, self.picker, self.invent_button, self.next_button, spacing=6)
        )
        self._return_button = button("Back to the booth", self._return)
        open_button = button("Open a booth…", self.open_booth)
        self._away.setLayout(
            column(label(_AWAY, "muted", wrap=True), self._return_button, open_button, STRETCH)
        )
        self.body.addWidget(self._at_the_booth, 1)
        self.body.addWidget(self._away, 1)

    def show_bout(self, bout: Bout[Contest]) -> None:
        day_id = self._bench.read(booth.day_of, bout.id)
        self._bout = bout
        before, day = self.day, self._bench.read(booth.load, day_id) if day_id else None
        self.day = day
        if before and before.id != day_id:
            self.picker.clear()
        self._at_the_booth.setVisible(day is not None)
        self._away.setVisible(day is None)
        self.day_button.setText(f"Day {day.booth.number}" if day else "Days")
        if day is None:
            self._return_button.setVisible(bool(self._bench.read(booth.days, 1)))
            return
        self.takings.setText(coins(day.takings_sp, day.rules))
        self.holder.setText(f"Takings, held by {day.manager.name}" if day.manager else "The day’s takings")
        self.bets.setText(f"Side bets, apart: {coins(day.bets_sp, day.rules, signed=True)}")
        self.bets.setVisible(bool(day.bets_sp))
        self.queue.show_day(day, bout.id)
        self.picker.left_out = {day.booth.champion, day.booth.manager, *self._bench.read(casting.bystanders)}
        set_role(self.next_button, "primary" if day.ring_spent and bout.status is Status.FINAL else "")

    def open_booth(self) -> None:
        self._edit(None)

    def start_next_day(self) -> None:
        if (day := self.day) and (day_id := self._bench.run_or_report(booth.next_day, day.id)):
            self._show_day(day_id)
            if left := listed(each.challenger for each in day.queue if each.status in schedule.UNDER_WAY):
                self._bench.complain(
                    f"Day {day.booth.number} is not settled: finish and finalise the wrestling with {left}. "
                    "Go to leads back there."
                )

    def add_newcomer(self, grappler: Grappler) -> bool:
        """Add a new grappler to the roster and the queue, and say whether that was done."""
        day = self.day
        return day is not None and self._bench.done_or_reported(casting.add_to_queue, day.id, grappler)

    def invent_challenger(self) -> None:
        if self.day and (
            local := self._bench.run_or_report(casting.invent_challenger, self.day.id, entropy.chance())
        ):
            self._bench.notify(f"{local.name} joins the queue. {local.description}")

    def _add(self, person: PersonId) -> None:
        if self.day:
            self._bench.run_or_report(booth.add_challenger, self.day.id, person)

    def _edit(self, day: Day | None) -> None:
        from gm_companion.desktop.games.grappling.day_dialog import DayDialog

        bout = self._bout
        is_unused = bout is not None and self.day is None and bout.state.plan == GAME.plan_type()
        DayDialog(self._bench, day, self, unused_bout=bout.id if bout and is_unused else None).open()

    def _show(self, bout_id: BoutId) -> None:
        self._bench.go(GAME.name, bout_id)

    def _show_day(self, day_id: ShowId) -> None:
        if bout_id := self._bench.run_or_report(booth.bout_to_show, day_id):
            self._show(bout_id)

    def _return(self) -> None:
        for day_id, _ in self._bench.read(booth.days, 1):
            self._show_day(day_id)

    def _move(self, bout_id: BoutId, place: int) -> None:
        if self.day:
            self._bench.run_or_report(booth.reorder, self.day.id, bout_id, place)

    def _remove(self, bout_id: BoutId) -> None:
        if self._bench.done_or_reported(bouts.delete, bout_id):
            self._bench.notify("Taken out of the queue. Undo brings the bout back.")

    def _delete_day(self, day: Day) -> None:
        if self._bench.done_or_reported(booth.delete_day, day.id):
            self._bench.notify(f"Deleted {day.booth.title}, with its bouts. Undo brings it back.")

    def _fill_menu(self, menu: QMenu) -> None:
        if day := self.day:
            add_item(menu, "Edit this day…", partial(self._edit, day))
            add_item(menu, "Start the next day", self.start_next_day)
            add_item(menu, "Delete this day", partial(self._delete_day, day))
        add_item(menu, "Open a new booth…", self.open_booth)
        menu.addSeparator()
        for day_id, title in self._bench.read(booth.days):
            add_item(
                menu, title, partial(self._show_day, day_id), checked=day is not None and day_id == day.id
            )
