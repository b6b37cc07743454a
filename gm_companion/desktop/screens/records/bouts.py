"""Searching every bout, with the full log of the chosen one beside the list."""

from collections.abc import Iterable
from functools import partial

from gm_companion.campaign.bouts import log
from gm_companion.campaign.reports import records
from gm_companion.campaign.reports.records import BoutFilter, BoutLine
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.dice_log import DiceLog, of_a_scene
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.bout_table import BOUT, STANDING, WHEN, bout_table
from gm_companion.desktop.widgets.controls import button, column, fill_combo, row
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.search_box import search_box
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.stars import MAX_STARS, NEGATIVE
from gm_companion.rules.values import replace

_STATUSES = {
    "Any stage": (),
    "Finalised": (Status.FINAL,),
    "To finalise": (Status.OVER,),
    "Under way": (Status.LIVE,),
    "Booked": (Status.BOOKED,),
}
_STARS = {
    "Any rating": None,
    f"{MAX_STARS} stars": (MAX_STARS, MAX_STARS),
    **{f"{stars} or more": (stars, MAX_STARS) for stars in range(MAX_STARS - 1, 0, -1)},
    "Duds": (0, 0),
    "Negative": (NEGATIVE, NEGATIVE),
}


def _filter_box(name: str, choices: Iterable[str]) -> ComboBox:
    box = ComboBox()
    box.setAccessibleName(name)
    fill_combo(box, ((choice, choice) for choice in choices), None)
    return box


class Bouts(View):
    watches = frozenset({"bouts", "entries", "shows"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._read: BoutLine | None = None
        self.table = bout_table(bench, "Bouts", BOUT, WHEN, STANDING)
        self.search = search_box("Search bouts", "Name, show, town, title or date (2031-04)", self.table)
        self._games = {"Every game": "", **{name.title(): name for name in bench.games}}
        self.game, self.status = _filter_box("Game", self._games), _filter_box("Stage", _STATUSES)
        self.stars = _filter_box("Rating", _STARS)
        self.name, self.result, self.log = ElidedLabel(role="strong"), ElidedLabel(role="muted"), DiceLog()
        self.open = button("Open the bout", self._open, "primary")
        self.open.setToolTip("On its game’s screen, where it can be printed, posted or reopened (Enter)")

        found, reading = Panel("Every bout"), Panel("Full log")
        found.aside.setText("Latest first")
        found.body.addLayout(row(self.search, self.game, self.status, self.stars))
        self.game.setHidden(len(bench.games) == 1)
        found.body.addWidget(self.table)
        reading.header.addWidget(self.open)
        reading.body.addLayout(column(self.name, self.result, self.log, spacing=4))
        self.setLayout(column(Splitter(bench, "records", {found: 850, reading: 480})))
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(lambda: self._narrow(recent=True))
        self.search.paused.connect(lambda: self._list(afresh=False))
        for box in (self.game, self.status, self.stars):
            box.currentIndexChanged.connect(lambda: self._narrow(recent=False))
        self.table.chosen.connect(lambda: self._show_log(self.table.value))
        action(self, "Search the bouts", self.search.setFocus, "Ctrl+F")

    def refresh(self) -> None:
        self._list(afresh=False)
        if self.table.value is None:
            self.table.place_at_row(0)
        self._show_log(self.table.value)

    def return_to_the_latest(self) -> None:
        """Have the next refresh choose the latest bout, if there has been a change since the last."""
        if self._stale:
            self.table.show_values(())

    def _narrow(self, *, recent: bool) -> None:
        """Filter the list.

        The log stays until a bout is chosen, so that typing never waits for one to be read.
        """
        self._list(afresh=True, recent=recent)
        if self._read:
            self.table.place_at(self._read.id)

    def _list(self, *, afresh: bool, recent: bool = False) -> None:
        wanted = BoutFilter(
            self.search.text(),
            self._games[self.game.currentData()],
            _STATUSES[self.status.currentData()],
            _STARS[self.stars.currentData()],
        )
        self.table.placeholder = (
            "No bouts yet. Book one on the Shows screen, or on a game’s own."
            if wanted == BoutFilter()
            else "No bout fits this search and these filters."
        )
        fetch = partial(self.bench.read, records.find, replace(wanted, recent=recent))
        self.table.show_pages(fetch, afresh=afresh)

    def _show_log(self, bout: BoutLine | None) -> None:
        before, self._read = self._read, bout
        self.name.setText(bout.name if bout else "")
        self.result.setText(bout.result if bout else "")
        self.open.setEnabled(bout is not None)
        self.log.placeholder = "Nothing has been rolled yet." if bout else "Choose a bout to read its log."
        entries = self.bench.read(log.of_bout, bout.id) if bout else ()
        self.log.show_entries(of_a_scene(entries) if bout and bout.kind is BoutKind.SCENE else entries)
        if bout != before:
            self.log.scrollToTop()

    def _open(self) -> None:
        if self._read:
            self.bench.go(self._read.game, self._read.id)
