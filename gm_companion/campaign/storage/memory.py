"""Remembering what a query answered, until a table that it read has changed.

The window reads after every step, and most of what it reads, such as the house rules and the people, is as it
was. What is read and what is written are both found in the SQL as it runs, so nothing has to declare them.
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
        self._has_written, self._file_version = False, -1
        event.listen(connection, "before_cursor_execute", lambda _, __, sql, *___: self.note(sql))

    def catch_up(self) -> None:
        """Get ready for a transaction. Everything is forgotten if another program has written to the file."""
        [(version,)] = self._driver.run("PRAGMA data_version").fetchall()
        if version != self._file_version:
            self._answers.clear()
        self._has_written, self._file_version = False, version

    def note(self, sql: str) -> None:
        """Note the tables that a statement is about to read or change."""
        self._tables_read |= _tables_in(sql)
        if not sql.startswith("SELECT"):
            self._has_written = True
            self.forget(_tables_changed_by(sql))

    def forget(self, tables: Collection[str]) -> None:
        for key in [key for key, (_, read) in self._answers.items() if not read.isdisjoint(tables)]:
            del self._answers[key]

    def recall(self, key: Hashable, ask: Callable[[], T]) -> T:
        """Return the answer that is known by this key, or else ask and remember.

        Nothing new is remembered once a transaction has written, since it may yet be rolled back.
        """
        if key not in self._answers:
            if self._has_written:
                return ask()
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


@lru_cache(maxsize=500)
def _tables_in(sql: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", sql)).intersection(metadata.tables)


@lru_cache(maxsize=500)
def _tables_changed_by(sql: str) -> frozenset[str]:
    """Return the tables that a statement names and, if it deletes, all that a deletion can cascade to."""
    changed = set(_tables_in(sql))
    if sql.startswith("DELETE"):
        # Parents come before their children.
        for table in metadata.sorted_tables:
            if any(key.column.table.name in changed for key in table.foreign_keys):
                changed.add(table.name)
    return frozenset(changed)
