"""What a query or an operation is handed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Row, Select, Table, Update, bindparam, insert, select, update

from gm_companion.rules.values import Value

T = TypeVar("T")
IdT = TypeVar("IdT", bound=int)


class Place(Value):
    """Where in the app a step was taken, so that undo can show it."""

    screen: str = ""
    """The screen: `shows`, `roster`, `records` or a game's name; empty for nowhere in particular."""
    id: int = 0
    """The id of the show, person or bout on that screen."""

    @classmethod
    def of_scenes(cls, game: str) -> "Place":
        """Return the second screen of a game's tab, which plays its scenes."""
        return cls(f"{game} scenes")


class Db:
    """One open transaction."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.execute = connection.execute
        self.scalar = connection.scalar
        self.scalars = connection.scalars
        self.label = "Edit"
        self.place = Place()
        self.rolled_bout: int | None = None

    def describe(self, label: str, place: Place | None = None) -> None:
        """Name the undo step. An operation made of others describes itself last."""
        self.label = label
        self.place = place or self.place

    def row(self, table: Table[Any], row_id: int | None) -> Row[Any] | None:
        return None if row_id is None else self.execute(_select_by_id(table), {"row_id": row_id}).first()

    def insert(self, table: Table[Any], **values: object) -> int:
        """Add a row and return its id."""
        row_id: int = self.execute(insert(table), values).lastrowid
        return row_id

    def insert_all(self, table: Table[Any], columns: Sequence[str], rows: list[tuple[object, ...]]) -> None:
        """Add many rows of plain values. Going straight to the driver is much quicker for thousands."""
        if rows:
            names, marks = ", ".join(table.c[name].name for name in columns), ", ".join("?" * len(columns))
            self.connection.exec_driver_sql(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", rows)

    def update_all(self, table: Table[Any], changes: Mapping[IdT, Mapping[str, object]]) -> None:
        """Set the same columns of many rows, by id, in one call."""
        if changes:
            self.execute(
                _update_by_id(table), [{"row_id": row_id, **values} for row_id, values in changes.items()]
            )

    def update(self, table: Table[Any], row_id: int, **values: object) -> None:
        self.execute(_update_by_id(table), {"row_id": row_id, **values})


# Building a statement takes longer than running it, so these are built once for each table.
@cache
def _select_by_id(table: Table[Any]) -> Select[Any]:
    return select(table).where(table.c.id == bindparam("row_id"))


@cache
def _update_by_id(table: Table[Any]) -> Update:
    return update(table).where(table.c.id == bindparam("row_id"))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, shape: type[T]) -> T:
    return msgspec.json.decode(text, type=shape)
