"""What a step of the ladder works on: raw rows, which know nothing of today's types."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

Row = dict[str, Any]
"""One row by column name, as SQLite holds it. A column of JSON is still text."""


class OldRows(Protocol):
    """The old file as it stood at the same point of its undo history as the row that is being converted."""

    def row(self, table: str, row_id: int) -> Row | None:
        """Return a row in the old format, or None if there was none."""

    def setting(self, key: str) -> Any:
        """Return a setting's decoded JSON in the old format, or None if it was not set. Do not change it."""


class OldFile(OldRows, Protocol):
    """The old file as it stands now, which can also be read a table at a time."""

    def rows(self, table: str) -> Iterator[Row]:
        """Yield every row of a table in the old format, in the order of their ids."""


Converter = Callable[[str, Row, OldRows], None]
"""A converter turns a whole row of the named table into the new format, in place, or drops it by clearing it.

It is called for each version of the row in the undo history too, and again wherever something that it read
from the old rows changes. Its result must follow from those alone. It keeps the row's id, and need not set a
new column that is nullable or has a default.
"""

Addition = Callable[[OldFile], Iterable[tuple[str, Row]]]
"""An addition yields new rows, without ids, and their tables. No undo step takes them away again."""

Report = Callable[[float], object]
"""A report is told the share of the work that is done. It may cancel the work by raising."""
