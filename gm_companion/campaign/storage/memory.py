"""Remembering what a query answered, until a table that it read has changed.

The window reads after every step, and most of what it reads, such as the house rules and the people, is as it
was. The tables are found in the SQL that the query runs, so no query has to declare them.
"""

import re
from collections.abc import Callable, Collection, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import Connection, event

from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.storage.schema import metadata

T = TypeVar("T")

MOST_ANSWERS = 400


class Memory:
    """The remembered answers of one connection."""

    def __init__(self, connection: Connection) -> None:
        self._driver = driver_of(connection)
        self._answers: dict[Hashable, tuple[Any, set[str]]] = {}
        self._tables_read: set[str] = set()
        self._rows_written = self._file_version = -1
        event.listen(connection, "before_cursor_execute", self._note_tables)

    def catch_up(self) -> None:
        """Get ready for a transaction. Everything is forgotten if another program has written to the file."""
        (version,) = self._driver.execute("PRAGMA data_version").fetchone()
        if version != self._file_version:
            self._answers.clear()
        self._rows_written, self._file_version = self._driver.total_changes, version

    def forget(self, tables: Collection[str]) -> None:
        self._answers = {key: known for key, known in self._answers.items() if known[1].isdisjoint(tables)}

    def recall(self, key: Hashable, ask: Callable[[], T]) -> T:
        """Return the answer that is known by this key, or else ask and remember.

        Once a transaction has written, it only asks: the answers may be stale, and it may yet be rolled back.
        """
        if self._driver.total_changes != self._rows_written:
            return ask()
        if key not in self._answers:
            self._learn(key, ask)
        answer: T
        answer, tables = self._answers[key]
        self._tables_read |= tables
        return answer

    def _learn(self, key: Hashable, ask: Callable[[], object]) -> None:
        read_before, self._tables_read = self._tables_read, set()
        try:
            self._answers[key] = ask(), self._tables_read
        finally:
            self._tables_read = read_before | self._tables_read
        if len(self._answers) > MOST_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def _note_tables(self, _connection: Connection, _cursor: object, sql: str, *_: object) -> None:
        self._tables_read |= _tables_in(sql)


@lru_cache(maxsize=500)
def _tables_in(sql: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", sql)).intersection(metadata.tables)
