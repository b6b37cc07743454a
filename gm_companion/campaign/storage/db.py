"""What a query or an operation is handed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from sqlalchemy import (
    JSON,
    ColumnDefault,
    Connection,
    Select,
    Table,
    bindparam,
    column,
    delete,
    func,
    insert,
    select,
    update,
)

from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.storage.memory import Memory
from gm_companion.campaign.storage.prepared import Form, Prepared
from gm_companion.rules.values import Value

P = ParamSpec("P")
T = TypeVar("T")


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
    """One open transaction.

    `execute`, `scalar` and `scalars` run any statement. `rows` and its kin run one that is `Prepared`.
    """

    def __init__(
        self, connection: Connection, memory: Memory | None = None, check: Callable[[], object] | None = None
    ) -> None:
        """`check` is called before each prepared statement, and may raise to end the work."""
        self.connection = connection
        self.memory = memory
        self.execute = connection.execute
        self.scalar = connection.scalar
        self.scalars = connection.scalars
        self.label = "Edit"
        self.place = Place()
        self.rolled_bout: int | None = None
        self._driver, self._check = driver_of(connection), check

    def describe(self, label: str, place: Place | None = None) -> None:
        """Name the undo step. An operation made of others describes itself last."""
        self.label = label
        self.place = place or self.place

    def rows(self, query: Prepared, /, **values: object) -> list[Any]:
        """Return a query's rows, as named tuples."""
        form = self._ready(query, values)
        return list(map(form.named_row, self._fetch(form, values)))

    def first(self, query: Prepared, /, **values: object) -> Any:
        """Return a query's first row, or None."""
        return next(iter(self.rows(query, **values)), None)

    def column(self, query: Prepared, /, **values: object) -> list[Any]:
        """Return the first value of each of a query's rows."""
        return [row[0] for row in self._fetch(self._ready(query, values), values)]

    def value(self, query: Prepared, /, **values: object) -> Any:
        """Return the first value of a query's first row, or None."""
        return next(iter(self.column(query, **values)), None)

    def write(self, statement: Prepared, /, **values: object) -> int:
        """Run a statement that returns no rows. For an insert, the result is the new row's id."""
        form = self._ready(statement, values)
        return self._driver.run(form.sql, form.parameters(values)).lastrowid or 0

    def write_each(self, statement: Prepared, rows: Sequence[Mapping[str, object]]) -> None:
        """Run a statement for each of these rows of values, which all have the same names."""
        if rows:
            form = self._ready(statement, rows[0])
            self._driver.executemany(form.sql, map(form.parameters, rows))

    def row(self, table: Table[Any], row_id: int | None) -> Any:
        """Return a table's row as a named tuple, or None."""
        return None if row_id is None else _row(self, table, row_id)

    def insert(self, table: Table[Any], **values: object) -> int:
        """Add a row and return its id."""
        return self.write(_insert(table), **values)

    def insert_each(self, table: Table[Any], rows: Sequence[Mapping[str, object]]) -> None:
        self.write_each(_insert(table), rows)

    def update(self, table: Table[Any], row_id: int, **values: object) -> None:
        self.write(_update_by_id(table), row_id=row_id, **values)

    def update_each(self, table: Table[Any], changes: Iterable[tuple[int, Mapping[str, object]]]) -> None:
        """Set the same columns of many rows, by id and in order."""
        self.write_each(_update_by_id(table), [{"row_id": row_id, **values} for row_id, values in changes])

    def update_if_changed(self, table: Table[Any], row_id: int, **values: object) -> None:
        """Leave a row that has these values alone, and with it its indexes and all that is remembered."""
        row = self.row(table, row_id)
        if any(getattr(row, name) != value for name, value in values.items()):
            self.update(table, row_id, **values)

    def delete_each(self, table: Table[Any], row_ids: Iterable[int]) -> None:
        self.write_each(_delete_by_id(table), [{"row_id": row_id} for row_id in row_ids])

    def _ready(self, statement: Prepared, values: Mapping[str, object]) -> Form:
        form = statement.form(self.connection.dialect, tuple(values))
        if self._check:
            self._check()
        if self.memory:
            self.memory.note(form.sql)
        return form

    def _fetch(self, form: Form, values: Mapping[str, object]) -> list[Any]:
        return form.converted(self._driver.run(form.sql, form.parameters(values)).fetchall())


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
def _row(db: Db, table: Table[Any], row_id: int) -> Any:
    return db.first(_select_by_id(table), row_id=row_id)


@cache
def _insert(table: Table[Any]) -> Prepared:
    defaults = {each: each.default.arg for each in table.c if isinstance(each.default, ColumnDefault)}
    return Prepared(insert(table).values(defaults))


@cache
def _select_by_id(table: Table[Any]) -> Prepared:
    return Prepared(select(table).where(table.c.id == bindparam("row_id")))


@cache
def _update_by_id(table: Table[Any]) -> Prepared:
    return Prepared(update(table).where(table.c.id == bindparam("row_id")))


@cache
def _delete_by_id(table: Table[Any]) -> Prepared:
    return Prepared(delete(table).where(table.c.id == bindparam("row_id")))


def bound_list(name: str) -> Select[Any]:
    """Stand for a list of any length in `in_`. For a plain list SQLAlchemy rewrites the SQL at every run."""
    return select(column("value")).select_from(func.json_each(bindparam(name, type_=JSON)))


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, shape: type[T]) -> T:
    return msgspec.json.decode(text, type=shape)
