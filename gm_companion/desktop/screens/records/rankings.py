"""One game's rankings, and its best bouts."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QCheckBox

from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.reports import records, standings
from gm_companion.campaign.reports.standings import Record, Standing
from gm_companion.campaign.storage import readers
from gm_companion.desktop.runner import Job
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.bout_table import BOUT, RATING, WHEN, bout_table
from gm_companion.desktop.widgets.cells import Text, rating_text
from gm_companion.desktop.widgets.controls import STRETCH, column, fill_combo
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.folding import FoldingRow
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted, plural

Ranked = tuple[int, Standing]

_ORDERS: dict[str, Callable[[Record], Any]] = {
    "By mean rating": standings.merit,
    "By wins less losses": lambda record: (record.won - record.lost, record.won),
    "By wins": lambda record: record.won,
    "By bouts fought": lambda record: record.bouts,
}
_FEWEST = (1, 3, 5, 10, 25)


def _figure(
    title: str, text: Callable[[Record], object], width: float, *, spare: bool = False
) -> Column[Ranked]:
    return Column(
        title, lambda ranked: Text(str(text(ranked[1].record)), right=True), width, right=True, spare=spare
    )


_COLUMNS = (
    Column[Ranked](
        "", lambda each: Text(str(each[0]), tone=Tone.NOTABLE, bold=True, right=True), 2.2, spoken="Rank"
    ),
    Column[Ranked]("Name", lambda each: Text(each[1].name + " (retired)" * each[1].retired)),
    _figure("Bouts", lambda record: record.bouts, 3, spare=True),
    _figure("W–L–D", str, 5.5),
)
_RATINGS = (
    _figure("Mean ★", lambda record: rating_text(record.mean_rating), 4),
    _figure("Best ★", lambda record: rating_text(record.best_rating), 4, spare=True),
)


class Rankings(View):
    watches = frozenset({"appearances", "people", "shows"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._standings: list[Standing] = []
        self.game, self.order, self.fewest = ComboBox(), ComboBox(), ComboBox()
        self.retired = QCheckBox("Include the retired")
        names = ("Game", "Order of the rankings", "Fewest bouts to be ranked", self.retired.text())
        for control, name in zip((self.game, self.order, self.fewest, self.retired), names, strict=True):
            control.setAccessibleName(name)
        for combo in (self.order, self.fewest):
            combo.setMinimumContentsLength(14)
        fill_combo(self.game, ((name, name.title()) for name in bench.games), None)
        fill_combo(self.fewest, ((n, f"At least {counted(n, 'bout')}") for n in _FEWEST), 1)
        self.table = Table("Rankings", _COLUMNS, lambda ranked: ranked[1].person, lines=1)
        self.best = bout_table(bench, "Best bouts", BOUT, WHEN, RATING)

        ranked, self._best_panel = Panel("Rankings"), Panel("Best matches")
        ranked.aside.setText("Finalised bouts only")
        filters = FoldingRow([self.game, self.order], [self.fewest, self.retired, STRETCH])
        filters.give_slack_to(filters.right)
        ranked.body.addWidget(filters)
        ranked.body.addWidget(self.table)
        self._best_panel.aside.setText("By exact rating: successes ÷ Star Factor")
        self._best_panel.body.addWidget(self.best)
        self.setLayout(column(Splitter(bench, "rankings", {ranked: 670, self._best_panel: 660})))
        self.setFocusProxy(self.table)

        self.game.currentIndexChanged.connect(self._change_game)
        for changed in (
            self.order.currentIndexChanged,
            self.fewest.currentIndexChanged,
            self.retired.toggled,
        ):
            changed.connect(lambda: self._rank(afresh=True))
        self.table.opened.connect(lambda ranked: bench.go(ROSTER, ranked[1].person))

    def refresh(self) -> None:
        game, path = game_named(self.game.currentData()), self.bench.campaign.path_to_read

        def add_up(job: Job) -> list[Standing]:
            # It never stands aside for the window, as that would be to hold the file's lock for longer.
            with readers.reading(path) as db:
                return standings.rankings(db, game.name)

        self.best.show_pages(partial(self.bench.read, records.best, game.name))
        is_rated = bool(self.best.rows)
        self._best_panel.setVisible(is_rated)
        self._best_panel.title.setText(f"Best {plural(game.bout_noun)}")
        self.table.columns = _COLUMNS + _RATINGS * is_rated
        self.table.placeholder = "Adding up…"
        orders = list(_ORDERS)[0 if is_rated else 1 :]
        fill_combo(self.order, zip(orders, orders, strict=True), self.order.currentData())
        self.bench.runner.submit(self, add_up, self._show)

    def _change_game(self) -> None:
        self._standings = []
        self.order.clear()
        self.table.show_values((), afresh=True)
        self.refresh()

    def _show(self, found: list[Standing]) -> None:
        self._standings = found
        noun = game_named(self.game.currentData()).bout_noun
        self.table.placeholder = (
            "Nobody has fought that often yet."
            if found
            else f"Play and finalise a {noun} to start the rankings."
        )
        self._rank()

    def _rank(self, *, afresh: bool = False) -> None:
        """List the people by rank. Those who are level share a rank."""
        merit = _ORDERS.get(self.order.currentData(), standings.merit)
        fewest, with_retired = self.fewest.currentData(), self.retired.isChecked()
        eligible = (
            each
            for each in self._standings
            if each.record.bouts >= fewest and (with_retired or not each.retired)
        )
        ranked: list[Ranked] = []
        for _, level in groupby(
            sorted(eligible, key=lambda each: merit(each.record), reverse=True),
            lambda each: merit(each.record),
        ):
            rank = len(ranked) + 1
            ranked += ((rank, each) for each in level)
        self.table.show_values(ranked, afresh=afresh)
