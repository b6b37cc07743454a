"""What a query or an operation is handed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from sqlalchemy import (
    JSON,
    Connection,
    Insert,
    Row,
    Select,
    Table,
    Update,
    bindparam,
    column,
    func,
    insert,
    select,
    update,
)

from gm_companion.campaign.storage.memory import Memory
from gm_companion.rules.values import Value

P = ParamSpec("P")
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

    def __init__(self, connection: Connection, memory: Memory | None = None) -> None:
        self.connection = connection
        self.memory = memory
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
        return None if row_id is None else _row(self, table, row_id)

    def insert(self, table: Table[Any], **values: object) -> int:
        """Add a row and return its id."""
        row_id: int = self.execute(_insert(table), values).lastrowid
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


def remembered(query: Callable[Concatenate[Db, P], T]) -> Callable[Concatenate[Db, P], T]:
    """Have the open campaign keep a query's answer until a table that it read changes.

    The arguments must be hashable. The answer is shared by every caller, so it must be immutable.
    """

    @wraps(query)
    def recall(db: Db, /, *args: P.args, **kwargs: P.kwargs) -> T:
        ask = partial(query, db, *args, **kwargs)
        return db.memory.recall((query, args, *kwargs.items()), ask) if db.memory else ask()

    return recall


@remembered
def _row(db: Db, table: Table[Any], row_id: int) -> Row[Any] | None:
    return db.execute(_select_by_id(table), {"row_id": row_id}).first()


# Building a statement takes longer than running it, so these are built once for each table.
@cache
def _insert(table: Table[Any]) -> Insert:
    return insert(table)


@cache
def _select_by_id(table: Table[Any]) -> Select[Any]:
    return select(table).where(table.c.id == bindparam("row_id"))


@cache
def _update_by_id(table: Table[Any]) -> Update:
    return update(table).where(table.c.id == bindparam("row_id"))


def bound_list(name: str) -> Select[Any]:
    """Stand for a list of any length in `in_`. For a plain list SQLAlchemy rewrites the SQL at every run."""
    return select(column("value")).select_from(func.json_each(bindparam(name, type_=JSON)))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, shape: type[T]) -> T:
    return msgspec.json.decode(text, type=shape)
