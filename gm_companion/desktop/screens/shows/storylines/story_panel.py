"""A storyline's story so far and what is ahead of it, with all that can be done to a beat."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.story import beats, storylines
from gm_companion.desktop.commands import action
from gm_companion.desktop.screens.records.happening_table import happening_columns
from gm_companion.desktop.screens.roster.career.plot import RatingsPlot
from gm_companion.desktop.screens.shows.storylines.beat_form import BeatForm
from gm_companion.desktop.screens.shows.storylines.beat_menu import offer_bookings
from gm_companion.desktop.widgets.controls import add_item, menu_button, pop_up
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.table import Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import BoutId
from gm_companion.rules.story import BeatId, Happening, HappeningKind, Storyline, StorylineId
from gm_companion.rules.words import counted

_PLAYED = HappeningKind.BOUT, HappeningKind.SCENE
_PLOT_HEIGHT = 130


class StoryPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__("The story so far")
        self._bench, self._storyline = bench, Storyline(StorylineId(0), "", "")
        self.plot, self.form = RatingsPlot(), BeatForm(bench)
        self.plot.setMaximumHeight(_PLOT_HEIGHT)
        self.table = Table("The story so far", happening_columns(is_rated=False), lambda each: each.key)
        self.table.placeholder = (
            "Add its people at the right, then a beat below. Their bouts will be offered."
        )
        self.actions_button = menu_button("Selected line", self._fill_menu)
        self.header.addWidget(self.actions_button)
        self.body.addWidget(self.plot)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.form)
        self.plot.opened.connect(self._open)
        self.table.opened.connect(self._activate)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._pop_up)
        self.form.saved.connect(self.show_beat)
        action(self.table, "Delete the beat, or take the bout out of the storyline", self._remove, "Del")

    def show_storyline(self, storyline: Storyline) -> None:
        is_another, self._storyline = storyline.id != self._storyline.id, storyline
        lines = (*storyline.past, *storyline.ahead)
        self.plot.show_bouts(storyline.past)
        self.plot.setVisible(bool(self.plot.ratings))
        self.table.columns = happening_columns(is_rated=any(each.rating is not None for each in lines))
        self.table.show_values(lines, afresh=is_another)
        if lines and self.table.value is None:
            present = lines[min(len(storyline.past), len(lines) - 1)]
            self.table.place_at(present.key, fetching=True)
        self.aside.setText(f"{counted(len(storyline.ahead), 'line')} to come" if storyline.ahead else "")
        self.actions_button.setEnabled(bool(lines))
        self.form.follow(storyline.id)

    def show_beat(self, beat_id: int) -> None:
        self.table.place_at((HappeningKind.BEAT, beat_id), fetching=True)

    def _activate(self, line: Happening) -> None:
        """Enter on a plan asks what to make of it. On anything else it opens that."""
        if line.status is None:
            self._pop_up(self.table.visualRect(self.table.currentIndex()).center())
        elif line.kind is HappeningKind.BEAT and not line.bout:
            self._edit(BeatId(line.id))
        else:
            self._open(line)

    def _open(self, line: Happening) -> None:
        if line.bout:
            self._bench.go(self._storyline.game, line.bout)
        else:
            self._bench.go(ROSTER, line.people[0])

    def _edit(self, beat_id: BeatId) -> None:
        self.form.edit(self._bench.read(beats.get, beat_id))
        self.form.setFocus()

    def _remove(self) -> None:
        if (line := self.table.value) is None:
            return
        if line.kind is HappeningKind.BEAT:
            self._bench.run_or_report(beats.delete, BeatId(line.id))
        elif line.kind in _PLAYED:
            self._bench.run_or_report(storylines.set_bout, self._storyline.id, BoutId(line.id), False)

    def _pop_up(self, at: QPoint) -> None:
        if self.table.value:
            pop_up(self.table.viewport(), at, self._fill_menu)

    def _fill_menu(self, menu: QMenu) -> None:
        if (line := self.table.value) is None:
            return
        if line.status is None:
            offer_bookings(self._bench, menu, BeatId(line.id))
        elif line.bout or line.people:
            add_item(menu, "Open\tEnter", partial(self._open, line))
        if line.kind is HappeningKind.BEAT:
            add_item(menu, "Edit the beat", partial(self._edit, BeatId(line.id)))
            add_item(menu, "Delete the beat\tDel", self._remove)
        elif line.kind in _PLAYED:
            add_item(menu, "Take out of the storyline\tDel", self._remove)
