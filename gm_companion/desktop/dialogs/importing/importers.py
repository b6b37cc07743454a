"""What the import preview does differently for a roster and for a history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from gm_companion.campaign.people import imports, people
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.reports import history
from gm_companion.campaign.shows import calendar, past, shows, titles
from gm_companion.campaign.storage import settings
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange.history import layout as history_layout
from gm_companion.exchange.history.dates import DateOrder
from gm_companion.exchange.history.layout import Contents
from gm_companion.exchange.history.merging import merge_history
from gm_companion.exchange.rosters import layout as roster_layout
from gm_companion.exchange.rosters.headings import KEEP, LEAVE_OUT, NAME, NEW_COUNTER, NOTES, Vocabulary
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.merging import Remark, merge
from gm_companion.exchange.rosters.sheets import Sheet
from gm_companion.registry import game_named

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Trial:
    """An import that has been worked out, and not yet written."""

    summary: str
    cautions: Sequence[str]
    remarks: Sequence[Remark]
    write: Callable[[Progress], None] | None
    """Writes it and shows what it brought, or raises a `Refusal`. It is None if nothing would change."""


class Importer(Protocol):
    """One kind of import. It reads the campaign when it is made, so that `attempt` can run on any thread."""

    promise: str
    doubt_label: str
    doubt_choices: Sequence[tuple[str, str]]
    """The answers to the one thing that such a file can leave open, each with its label."""

    def meanings(self) -> list[tuple[str, str]]:
        """List what a column can be read as, each with its label."""

    def guess_layout(self, sheets: Sequence[Sheet]) -> Layout: ...

    def lay_out(self, sheet: Sheet, first: int | None = None) -> Layout: ...

    def attempt(self, layout: Layout, answer: str, progress: Progress) -> Trial: ...


class RosterImporter:
    promise = "People are matched by name. Nobody is removed, and a blank cell changes nothing."
    doubt_label = "&Numbers"
    doubt_choices: Sequence[tuple[str, str]] = ((".", "1,500.0"), (",", "1.500,0"))

    def __init__(self, bench: Workbench, game: str, source: str) -> None:
        self._bench, self._game, self._source = bench, game_named(game), source
        self._rules = bench.read(settings.house_rules, self._game)
        self._roster = bench.read(people.everyone, self._game)
        self._vocabulary = Vocabulary(game, self._rules)

    def meanings(self) -> list[tuple[str, str]]:
        own = [(NAME, "Name"), (KEEP, "Keep in the notes"), (LEAVE_OUT, "Leave out"), (NOTES, "Notes")]
        own += [(NEW_COUNTER, "A new counter")] * self._vocabulary.has_counters
        return own + [(heading, heading) for heading in self._vocabulary.columns]

    def guess_layout(self, sheets: Sequence[Sheet]) -> Layout:
        return roster_layout.guess_layout(sheets, self._vocabulary)

    def lay_out(self, sheet: Sheet, first: int | None = None) -> Layout:
        return roster_layout.lay_out(sheet, self._vocabulary, first)

    def attempt(self, layout: Layout, answer: str, progress: Progress) -> Trial:
        bench, game = self._bench, self._game
        done = merge(layout, game, self._rules, self._roster, answer, progress)
        brought = (*done.added, *done.changed)

        def write(progress: Progress) -> None:
            bench.run_or_raise(
                imports.merge_roster, game, done.added, done.changed, done.rules, self._source, progress
            )
            bench.go(ROSTER, bench.read(people.named, game, brought[0].name) or 0)

        return Trial(done.summary(game.person_noun), done.cautions, done.remarks, write if brought else None)


class HistoryImporter:
    promise = (
        "It counts in records, rankings and lineages, and posts no XP or injury. Nothing is added twice."
    )
    doubt_label = "&Dates"
    doubt_choices: Sequence[tuple[str, str]] = (("dmy", "Day first: 25/01"), ("mdy", "Month first: 01/25"))

    def __init__(self, bench: Workbench, game: str, source: str, contents: Contents) -> None:
        self._bench, self._game, self._source, self._contents = bench, game_named(game), source, contents
        self._known = bench.read(history.everything, self._game)

    def meanings(self) -> list[tuple[str, str]]:
        return [
            (LEAVE_OUT, "Leave out"),
            *((each, each) for each in history_layout.meanings_for(self._contents)),
        ]

    def guess_layout(self, sheets: Sequence[Sheet]) -> Layout:
        return history_layout.guess_layout(sheets, self._contents)

    def lay_out(self, sheet: Sheet, first: int | None = None) -> Layout:
        return history_layout.lay_out(sheet, self._contents, first)

    def attempt(self, layout: Layout, answer: str, progress: Progress) -> Trial:
        order = DateOrder(answer) if answer else None
        done = merge_history(layout, self._contents, self._known, self._source, order)

        def write(progress: Progress) -> None:
            self._bench.run_or_raise(past.add_history, self._game, done.additions, self._source, progress)
            if done.additions.lineages:
                self._bench.go(titles.TITLES)
            else:
                self._bench.go(shows.SHOWS, self._bench.read(calendar.current_show) or 0)

        return Trial(done.summary, done.cautions, done.remarks, write if done.additions else None)
