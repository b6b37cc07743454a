"""A connection to SQLite that lets go of its file when it is closed."""

import sqlite3
from functools import cached_property
from typing import Any
from weakref import WeakSet


class Driver(sqlite3.Connection):
    """A connection that closes its cursors with it.

    SQLite keeps a file open and locked for as long as a half-read cursor lasts, which an exception's
    traceback prolongs. Until then nobody can commit to the file, and Windows cannot delete it.
    """

    @cached_property
    def _cursors(self) -> WeakSet[sqlite3.Cursor]:
        return WeakSet()

    def cursor(self, factory: Any = sqlite3.Cursor) -> Any:
        cursor = super().cursor(factory)
        self._cursors.add(cursor)
        return cursor

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor: sqlite3.Cursor = self.cursor()
        return cursor.execute(sql, parameters)

    def run(self, sql: str, parameters: Any = ()) -> sqlite3.Cursor:
        """Run a statement whose rows the caller fetches at once, so that its cursor needs no closing."""
        return super().execute(sql, parameters)

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        self._cursors.clear()
        super().close()
