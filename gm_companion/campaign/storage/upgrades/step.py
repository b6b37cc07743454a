"""One step of the ladder, which writes the rows and the undo history of one format in the next."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import msgspec

from gm_companion.campaign.storage.upgrades.past import Key, Past, RowChange
from gm_companion.campaign.storage.upgrades.rows import Addition, Converter, Report, Row

_ROWS_BETWEEN_REPORTS = 500
_ROWS_TO_A_STEP = 100
"""An undo step counts as this many rows in the share of the work that is done."""


@dataclass(frozen=True)
class Step:
    """The description of how one format becomes the next."""

    tables: str
    """The SQL that makes the new format's tables."""
    indexes: str
    defaults: Mapping[str, Row]
    """The values, by table, of the columns that a converted row may lack."""
    converters: Sequence[Converter]
    additions: Sequence[Addition]

    def climb(
        self, old: sqlite3.Connection, old_tables: Iterable[str], new: sqlite3.Connection, report: Report
    ) -> None:
        """Fill the empty database `new` from `old`, which is only read and must have all of `old_tables`."""
        _Climb(self, old, old_tables, new, report).run()


class _Climb:
    def __init__(
        self,
        step: Step,
        old: sqlite3.Connection,
        tables: Iterable[str],
        new: sqlite3.Connection,
        report: Report,
    ) -> None:
        self._step, self._old, self._new = step, old, new
        steps = old.execute("SELECT changes FROM history")
        self._past = Past(old, chain.from_iterable(_decoded(changes) for (changes,) in steps))
        self._tables = [name for name in tables if name != "history"]
        work = sum(map(self._count, self._tables)) + _ROWS_TO_A_STEP * self._count("history")
        self._advance = _counter(work, report)

    def run(self) -> None:
        self._new.executescript(f"BEGIN; {self._step.tables}")
        # An id is never used twice, and an undo step may yet bring back a row whose id is above all the rest.
        highest_ids = self._old.execute("SELECT name, seq FROM sqlite_sequence")
        self._new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", highest_ids)
        for table in self._tables:
            self._insert(table, self._present_rows(table))
        self._past.converting = None
        for addition in self._step.additions:
            for table, row in addition(self._past):
                self._insert(table, [{"id": None, **self._step.defaults[table], **row}])
        self._insert("history", self._history(undone=False))
        self._insert("history", self._history(undone=True))
        self._new.commit()
        self._new.executescript(self._step.indexes)

    def _present_rows(self, table: str) -> Iterator[Row]:
        for row in self._past.rows(table):
            self._advance(1)
            if converted := self._converted(table, row):
                yield converted

    def _history(self, *, undone: bool) -> Iterator[Row]:
        """Convert the steps on one side of the present, walking away from it."""
        self._past.return_to_the_present()
        order = "id" if undone else "id DESC"
        query = f"SELECT id FROM history WHERE undone = ? ORDER BY {order}"
        for (step_id,) in self._old.execute(query, (undone,)).fetchall():
            self._advance(_ROWS_TO_A_STEP)
            step = self._past.peek(("history", step_id))
            assert step
            changes = _decoded(step["changes"])
            changes = self._cross(changes) if undone else _reversed(self._cross(_reversed(changes)))
            step["changes"] = zlib.compress(msgspec.json.encode(changes), level=1)
            if converted := self._converted("history", step):
                yield converted

    def _cross(self, changes: list[RowChange]) -> list[RowChange]:
        """Move the past over one step, and return what that does to the rows in the new format."""
        keys = _in_order(changes)
        keys += sorted(self._past.readers_of(keys).difference(keys))
        rows_before = [self._as_it_stands(key) for key in keys]
        self._past.apply(changes)
        differences: list[RowChange] = []
        for key, before in zip(keys, rows_before, strict=True):
            after = self._as_it_stands(key)
            if before != after:
                differences.append((*key, *_differing(before, after)))
        return differences

    def _as_it_stands(self, key: Key) -> Row | None:
        # One step, such as the renaming of a skill, may have most of the file converted again.
        self._advance(0)
        return self._converted(key[0], self._past.peek(key))

    def _converted(self, table: str, row: Row | None) -> Row | None:
        if row is None:
            return None
        # No undo step changes the history itself.
        self._past.converting = None if table in ("history", "undone_rolls") else (table, row["id"])
        for convert in self._step.converters:
            convert(table, row, self._past)
            if not row:
                return None
        return {**self._step.defaults[table], **row}

    def _insert(self, table: str, rows: Iterable[Row]) -> None:
        columns = [name for _, name, *_ in self._new.execute(f"PRAGMA table_info({table})")]

        def values(row: Row) -> list[object]:
            assert len(row) == len(columns), f"A converted row of {table} has {[*row]}, not {columns}."
            return [row[column] for column in columns]

        marks = ", ".join("?" * len(columns))
        self._new.executemany(f"INSERT INTO {table} VALUES ({marks})", map(values, rows))

    def _count(self, table: str) -> int:
        count: int = self._old.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
        return count


def _counter(total: int, report: Report) -> Callable[[int], None]:
    """Return a function that counts work. Unforeseen work counts as 0, but keeps the reports coming."""
    done = unreported = 0

    def advance(amount: int) -> None:
        nonlocal done, unreported
        done, unreported = done + amount, unreported + max(amount, 1)
        if unreported >= _ROWS_BETWEEN_REPORTS:
            unreported = 0
            report(done / total)

    return advance


def _decoded(changes: bytes) -> list[RowChange]:
    return msgspec.json.decode(zlib.decompress(changes), type=list[RowChange])


def _reversed(changes: list[RowChange]) -> list[RowChange]:
    return [(table, row_id, after, before) for table, row_id, before, after in reversed(changes)]


def _in_order(changes: list[RowChange]) -> list[Key]:
    """List each changed row once: a new row where it came in, and any other at its last change."""
    places: dict[Key, int] = {}
    inserted: set[Key] = set()
    for place, (table, row_id, before, _) in enumerate(changes):
        if (key := (table, row_id)) not in inserted:
            places[key] = place
        if before is None:
            inserted.add(key)
    return sorted(places, key=places.__getitem__)


def _differing(before: Row | None, after: Row | None) -> tuple[Row | None, Row | None]:
    if before is None or after is None:
        return before, after
    columns = [column for column in before if before[column] != after[column]]
    return {column: before[column] for column in columns}, {column: after[column] for column in columns}
