"""The week between two shows: what needs the GM, and its scenes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.story import week
from gm_companion.campaign.story.week import WeekScene
from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.scene.line import SceneLine, how_it_went, one_line_types
from gm_companion.desktop.screens.shows.storylines.beat_menu import offer_bookings
from gm_companion.desktop.widgets.controls import add_item, button, column, pop_up
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Status
from gm_companion.rules.ids import NO_SHOW, BoutId, ShowId
from gm_companion.rules.log import Tone
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.words import counted


class WeekPanel(QWidget):
    next_show_wanted = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._week = bench, NO_SHOW
        self._reminders: list[Reminder] = []
        self._scenes: dict[int, WeekScene] = {}
        self.reminders, self.scenes = RowList(name="What needs you"), RowList(name="Scenes of the week")
        self.reminders.placeholder = (
            "Nothing needs you. Story beats, idle titles, and anyone who is hurt or forgotten appear here."
        )
        self._needs, self._played = Panel("What needs you"), Panel("This week")
        self._needs.body.addWidget(self.reminders, 1)
        self._played.header.addWidget(
            button("On to the next show   Space", self.next_show_wanted.emit, "flat")
        )
        self.lines: dict[str, SceneLine] = {}
        self._entry = QWidget()
        self._entry.setLayout(column(*self._make_lines(), spacing=10))
        self._played.body.addWidget(self._entry)
        self._played.body.addSpacing(4)
        self._played.body.addWidget(self.scenes, 1)
        self.setLayout(column(Splitter(bench, "week", {self._needs: 330, self._played: 750})))
        self.reminders.opened.connect(self._deal_with)
        self.scenes.opened.connect(lambda scene: bench.go(self._scenes[scene].game, scene))
        action(self.scenes, "Delete the scene", self._delete, "Del")

    def show_week(self, shown: ShowId, title: str) -> None:
        read, is_another = self._bench.read, shown != self._week
        self._week, is_current = shown, shown == read(week.current)
        self._reminders = read(week.reminders) if is_current else []
        self._scenes = {each.id: each for each in read(week.scenes, shown)}
        rows = [
            Row(at, each.title, each.detail, each.heading, each.tone)
            for at, each in enumerate(self._reminders)
        ]
        self.reminders.show_keyed(rows, self.reminders.key())
        self.scenes.placeholder = (
            "Nothing has happened yet."
            + " To train someone, press T, then type a name and a skill." * bool(self.lines)
            if is_current
            else "Nothing happened in this week."
        )
        self.scenes.show_keyed(
            list(map(_row, self._scenes.values())), None if is_another else self.scenes.key()
        )
        self._played.title.setText(title)
        self._played.aside.setText(counted(len(self._scenes), "scene") if self._scenes else "")
        self._needs.setVisible(is_current)
        self._entry.setVisible(is_current)

    def enter(self) -> None:
        (self.reminders if self._reminders else self.scenes).setFocus()

    def begin(self, kind: str) -> None:
        if self._entry.isVisible():
            self.lines[kind].begin()

    def _make_lines(self) -> list[SceneLine]:
        """Make a line for each type of scene but the plain check, which has a bar of its own."""
        for scenes, kind in one_line_types(self._bench):
            if kind.line and not kind.line.is_a_contest:
                line = self.lines[kind.key] = SceneLine(self._bench, scenes, kind)
                line.ui.caption.setText(f"{kind.label}   {kind.line.key}")
                line.ui.go.setMinimumWidth(line.fontMetrics().averageCharWidth() * 11)
                line.played.connect(self._announce)
        captions = [line.ui.caption for line in self.lines.values()]
        bold = QFontMetrics(theme.font(bold=True))
        for caption in captions:
            caption.setFixedWidth(max(bold.horizontalAdvance(f"{each.text()} ") for each in captions))
        return list(self.lines.values())

    def add_keys(self, owner: QWidget) -> None:
        """Let each line's letter go to it from anywhere in `owner`."""
        for key, line in self.lines.items():
            assert line.kind.line is not None
            action(owner, f"{line.kind.label}, in the week", partial(self.begin, key), line.kind.line.key)

    def _announce(self, scene_id: BoutId) -> None:
        self.scenes.select_key(scene_id)
        if milestones := self._scenes[scene_id].milestones:
            self._bench.notify(" ".join(milestones))

    def _deal_with(self, at: int) -> None:
        reminder, view = self._reminders[at], self.reminders
        go = partial(self._bench.go, reminder.screen, reminder.item)
        if (beat := reminder.beat) is None:
            go()
            return

        def fill(menu: QMenu) -> None:
            offer_bookings(self._bench, menu, beat)
            add_item(menu, "Go to the storyline", go)

        pop_up(view.viewport(), view.visualRect(view.currentIndex()).center(), fill)

    def _delete(self) -> None:
        scene = self._scenes.get(self.scenes.key() or 0)
        if scene and self._bench.done_or_reported(week.delete_scene, scene.id, self._week):
            self._bench.notify(f"Deleted {scene.name}, and all that it changed. Undo brings it back.")


def _row(scene: WeekScene) -> Row:
    title = " · ".join(filter(None, (scene.name, scene.text)))
    if scene.status is not Status.FINAL:
        return Row(scene.id, title, how_it_went(scene), "Not finalised", Tone.NOTABLE)
    return Row(scene.id, title, how_it_went(scene), " ".join(scene.milestones), Tone.GOOD)
