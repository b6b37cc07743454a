"""What a step of the ladder works on: raw rows, which know nothing of today's types."""

from typing import Any, Protocol

Row = dict[str, Any]
"""One row by column name, as SQLite holds it. A column of JSON is still text."""


class OldRows(Protocol):
    """The old file as it stood at the same point of its undo history as the row that is being converted."""

    def row(self, table: str, row_id: int) -> Row | None:
        """Return a row in the old format, or None if there was none."""

    def setting(self, key: str) -> Any:
        """Return a setting's decoded JSON in the old format, or None if it was not set."""
