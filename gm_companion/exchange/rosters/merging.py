"""Applying a sheet's rows to a roster, by name. Nobody is removed, and a blank cell changes nothing."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any

from gm_companion.exchange.columns import COUNTER_MARK, is_yes
from gm_companion.exchange.places import at, quoted
from gm_companion.exchange.rosters import numbers
from gm_companion.exchange.rosters.cautions import cautions
from gm_companion.exchange.rosters.cells import Exact, tidy
from gm_companion.exchange.rosters.headings import KEEP, NEW_COUNTER, NOTES, Vocabulary
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.row_filter import RowFilter
from gm_companion.exchange.rosters.sheets import Row, check_extent
from gm_companion.registry import format_named
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted, name_key

_ROWS_A_REPORT = 250
_MOST_ADDITIONS = 200


class Remark(Value):
    """What was skipped in one row, and why."""

    row: int
    text: str

    def __str__(self) -> str:
        return f"Row {self.row}: {self.text}"


class Merge(Value):
    """What an import would do. Nothing is written until the campaign is handed it."""

    game: str
    added: tuple[Person, ...]
    changed: tuple[Person, ...]
    unchanged: int
    skipped: int
    remarks: tuple[Remark, ...]
    rules: Value
    """The house rules, with any skill or counter added that the people need."""
    cautions: tuple[str, ...] = ()
    """Warnings about whole columns, where `remarks` are about rows."""

    def summary(self, noun: str) -> str:
        counts = (len(self.changed), "updated"), (self.unchanged, "unchanged")
        parts = [
            f"{counted(len(self.added), noun)} added",
            *(f"{count} {what}" for count, what in counts if count),
        ]
        return ", ".join(parts + [f"{counted(self.skipped, 'row')} skipped"] * bool(self.skipped)) + "."


def merge(
    layout: Layout,
    game: AnyGame,
    rules: Value,
    roster: Iterable[Person],
    decimal_mark: str = "",
    progress: Callable[[float], None] = lambda _: None,
) -> Merge:
    """Work out what an import would do. `progress` hears the share that is done, and may raise to cancel."""
    layout.check()
    rows = layout.sheet.rows[layout.first :]
    check_extent(len(rows), 0)
    before = {name_key(person.name): person for person in roster}
    layout, extended = _with_new_counters(layout, game, rules)
    vocabulary = Vocabulary(game.name, extended)
    merger = _Merger(layout, game, vocabulary, before, decimal_mark)
    for done, row in enumerate(rows):
        if done % _ROWS_A_REPORT == 0:
            progress(done / len(rows))
        merger.take(row)
    people = merger.people()
    added = tuple(person for key, person in people.items() if key not in before)
    changed = tuple(person for key, person in people.items() if before.get(key, person) != person)
    unchanged = len(people) - len(added) - len(changed)
    form = format_named(game.name)
    needed = form.rules_for((*added, *changed), extended)
    warned = tuple(filter(None, (*cautions(layout, vocabulary, added), form.additions(rules, needed))))
    return Merge(game.name, added, changed, unchanged, merger.skipped, tuple(merger.remarks), needed, warned)


def _with_new_counters(layout: Layout, game: AnyGame, rules: Value) -> tuple[Layout, Value]:
    """Add a counter to the rules for each column that is to become one, and read that column as it."""
    meanings = list(layout.meanings)
    for column, meaning in enumerate(layout.meanings):
        if meaning == NEW_COUNTER:
            name = layout.label(column).removesuffix(COUNTER_MARK).strip() or f"Column {column + 1}"
            rules, meanings[column] = format_named(game.name).with_counter(rules, name)
    return replace(layout, meanings=tuple(meanings)), rules


class _Merger:
    def __init__(
        self,
        layout: Layout,
        game: AnyGame,
        vocabulary: Vocabulary,
        before: dict[str, Person],
        decimal_mark: str,
    ) -> None:
        self.remarks: list[Remark] = []
        self.skipped = 0
        self._layout, self._before, self._names = layout, before, layout.name_columns
        self._people: dict[str, Any] = {}
        self._first_rows: dict[str, int] = {}
        self._notes: dict[str, dict[str, None]] = {}
        self._additions: dict[tuple[str, int], set[str]] = defaultdict(set)
        meanings = list(enumerate(layout.meanings))
        self._noted = [(column, meaning) for column, meaning in meanings if meaning in (NOTES, KEEP)]
        # In the vocabulary's order, not the file's: some columns build on others.
        self._read = [
            (column, reader)
            for heading, reader in vocabulary.columns.items()
            for column, meaning in meanings
            if meaning == heading
        ]
        rows = layout.sheet.rows[layout.first :]
        figures = {
            column: {tidy(cell) for cell in {row.cell(column) for row in rows}}
            for column, reader in self._read
            if reader.numeric
        }
        self._mark = decimal_mark or numbers.decimal_mark_of(
            cell for each in figures.values() for cell in each
        )
        self._grouped = {column: numbers.groups_thousands(cells) for column, cells in figures.items()}
        self._row_filter = RowFilter(layout)
        self._newcomer = game.person_type("")
        for column, reader in self._read:
            if reader.unticked and _are_ticks(tidy(row.cell(column)) for row in rows):
                self._newcomer = reader.read(self._newcomer, reader.unticked)

    def take(self, row: Row) -> None:
        cells = [tidy(cell) for cell in row.cells]
        if not any(cells):
            return
        cells += [""] * (len(self._layout.meanings) - len(cells))
        name = self._name(cells)
        if reason := self._row_filter.objection(name, row, cells):
            self.skipped += 1
            self.remarks.append(Remark(row.number, f"Skipped. {reason}"))
            return
        key = name_key(name)
        if (first := self._first_rows.setdefault(key, row.number)) != row.number:
            merged = (
                "The two are merged: lists and notes add up, and any other cell replaces the earlier one."
            )
            self.remarks.append(Remark(row.number, f"{quoted(name)} is also in row {first}. {merged}"))
        person = self._people.get(key) or self._before.get(key) or self._newcomer
        if key not in self._before and person.name != name:
            person = replace(person, name=str(name))
        notes = self._notes.setdefault(key, {})
        for column, meaning in self._noted:
            if cells[column]:
                notes[str(cells[column]) if meaning == NOTES else self._note(column, cells)] = None
        self._people[key] = self._apply(person, row, cells, key)

    def _apply(self, person: Any, row: Row, cells: list[str], key: str) -> Any:
        notes = self._notes[key]
        for column, reader in self._read:
            if not (cell := cells[column]):
                continue
            if reader.numeric and not (cell.isalpha() or (cell.isascii() and cell.isdigit())):
                with at(f"row {row.number}, {self._layout.label(column)}"):
                    cell = numbers.plain_digits(cell, self._mark, self._grouped[column])
            if reader.says_more(cell):
                notes[self._note(column, cells)] = None
            try:
                if reader.adds:
                    self._count_addition(key, column, cell)
                person = reader.read(person, str(cell))
            except Refusal as refusal:
                notes[self._note(column, cells)] = None
                text = f"{self._layout.label(column)} is kept in the notes instead. {refusal}"
                self.remarks.append(Remark(row.number, text))
        return person

    def _count_addition(self, key: str, column: int, cell: str) -> None:
        """Refuse to add to one person's list without end, since each addition rebuilds the list."""
        cells = self._additions[key, column]
        if cell not in cells and len(cells) >= _MOST_ADDITIONS:
            raise Illegal(f"At most {_MOST_ADDITIONS} rows can add to one person’s list.")
        cells.add(cell)

    def people(self) -> dict[str, Person]:
        return {key: _with_notes(person, self._notes[key]) for key, person in self._people.items()}

    def _note(self, column: int, cells: list[str]) -> str:
        return f"{self._layout.label(column)}: {cells[column]}"

    def _name(self, cells: list[str]) -> str:
        parts = [cells[column] for column in self._names]
        if len(parts) == 1 and isinstance(parts[0], Exact):
            return parts[0]
        return unicodedata.normalize("NFC", " ".join(" ".join(parts).split()))


def _are_ticks(cells: Iterable[str]) -> bool:
    filled = set(cells) - {""}
    return bool(filled) and all(map(is_yes, filled))


def _with_notes(person: Person, notes: Collection[str]) -> Person:
    """The person with these notes added. One is not repeated if it is there already, or has only grown."""
    had = person.notes.split("\n") if person.notes else []
    own = [line for line in had if line not in notes]
    added = []
    for note in notes:
        lines = note.split("\n")
        if f"\n{note}\n" not in f"\n{person.notes}\n":
            added += lines[len(own) :] if lines[: len(own)] == own else lines
    return replace(person, notes="\n".join(had + added))
