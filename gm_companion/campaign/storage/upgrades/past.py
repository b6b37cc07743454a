"""The rows of an old file at any point of its undo history."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from gm_companion.campaign.storage.upgrades.rows import Row

Key = tuple[str, int]
"""A key names a row by its table and its id."""

RowChange = tuple[str, int, Row | None, Row | None]
"""A change is a row's key, then the row before and after. An update holds only the columns that differ."""


class Past:
    """A view of the old file that can be moved through its history, while the file stays as it is.

    The view also notes whose conversion has read each row that the history changes, so that a step can
    convert those rows afresh.
    """

    def __init__(self, file: sqlite3.Connection, changes: Iterable[RowChange]) -> None:
        self.converting: Key | None = None
        self._file = file
        self._moved: dict[Key, Row | None] = {}
        self._readers: defaultdict[Key, set[Key]] = defaultdict(set)
        self._decoded: dict[str, Any] = {}
        self._changing: set[Key] = set()
        self._setting_ids: defaultdict[str, set[int]] = defaultdict(set)
        for row in self.rows("settings"):
            self._setting_ids[row["key"]].add(row["id"])
        for table, row_id, before, after in changes:
            self._changing.add((table, row_id))
            if table == "settings" and "key" in (whole := before or after or {}):
                self._setting_ids[whole["key"]].add(row_id)

    def rows(self, table: str) -> Iterator[Row]:
        """Yield a table's rows as they are in the file, wherever the view has been moved to."""
        return self._select(f"SELECT * FROM {table} ORDER BY id")

    def row(self, table: str, row_id: int) -> Row | None:
        self._note_reading((table, row_id))
        return self.peek((table, row_id))

    def setting(self, key: str) -> Any:
        keys = [("settings", row_id) for row_id in self._setting_ids[key]]
        for each in keys:
            self._note_reading(each)
        if key not in self._decoded:
            row = next(filter(None, map(self.peek, keys)), None)
            self._decoded[key] = row and msgspec.json.decode(row["value"])
        return self._decoded[key]

    def peek(self, key: Key) -> Row | None:
        """Return a copy of a row, without noting that it was read."""
        if key in self._moved:
            return (row := self._moved[key]) and dict(row)
        table, row_id = key
        return next(self._select(f"SELECT * FROM {table} WHERE id = ?", row_id), None)

    def readers_of(self, keys: Iterable[Key]) -> set[Key]:
        return {reader for key in keys for reader in self._readers.get(key, ())}

    def apply(self, changes: Iterable[RowChange]) -> None:
        for table, row_id, before, after in changes:
            key = table, row_id
            if before is None or after is None:
                self._moved[key] = after
            elif row := self.peek(key):
                self._moved[key] = row | after
            if table == "settings":
                self._decoded.clear()

    def return_to_the_present(self) -> None:
        self._moved.clear()
        self._decoded.clear()

    def _note_reading(self, key: Key) -> None:
        if self.converting and key in self._changing:
            self._readers[key].add(self.converting)

    def _select(self, query: str, *values: object) -> Iterator[Row]:
        cursor = self._file.execute(query, values)
        columns = [name for name, *_ in cursor.description]
        return (dict(zip(columns, row, strict=True)) for row in cursor)
