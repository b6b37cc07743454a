"""Statements that are compiled once and then go straight to the driver.

SQLAlchemy takes several times as long to run a small statement as SQLite does, and a roll runs thirty. So
those that play or a change of screen needs are `Prepared` at the top of their module, and `Db` runs them.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, cast

from sqlalchemy import Delete, Dialect, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete
_Conversions = list[tuple[int, Callable[[Any], Any]]]


class Prepared:
    """A statement whose `bindparam`s are given by name each time that it runs. A list is a `bound_list`."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._forms: dict[tuple[str, ...], Form] = {}

    def form(self, dialect: Dialect, names: tuple[str, ...]) -> "Form":
        """Compile it for these values. For an insert or an update, they also choose the columns."""
        if names not in self._forms:
            self._forms[names] = Form(self._statement, dialect, names)
        return self._forms[names]


class Form:
    """A statement's SQL, with the conversions of its values on their way to the driver and back."""

    def __init__(self, statement: Statement, dialect: Dialect, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        assert isinstance(compiled, SQLCompiler)
        expanded = compiled.construct_expanded_state(dict.fromkeys(names))
        self.sql = expanded.statement
        self._order = expanded.positiontup or ()
        self._constants = dict(expanded.parameters)
        self._columns = statement.exported_columns
        self._to_driver = _those_needed(
            compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect) if name in names else None
            for name in self._order
        )
        self._from_driver = _those_needed(
            column.type.dialect_impl(dialect).result_processor(dialect, None) for column in self._columns
        )

    def parameters(self, values: Mapping[str, object]) -> list[object]:
        return _converted(map({**self._constants, **values}.get, self._order), self._to_driver)

    def converted(self, rows: list[Any]) -> list[Any]:
        return [_converted(row, self._from_driver) for row in rows] if self._from_driver else rows

    @cached_property
    def named_row(self) -> Callable[[Iterable[object]], Any]:
        row: Any = namedtuple("Row", map(str, self._columns.keys()), rename=True)  # type: ignore[misc]
        return cast(Callable[[Iterable[object]], Any], row._make)


def _those_needed(conversions: Iterable[Callable[[Any], Any] | None]) -> _Conversions:
    return [(at, convert) for at, convert in enumerate(conversions) if convert]


def _converted(values: Iterable[object], conversions: _Conversions) -> list[object]:
    row = list(values)
    for at, convert in conversions:
        row[at] = convert(row[at])
    return row
