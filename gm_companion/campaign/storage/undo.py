"""Undo and redo, kept in the campaign file.

Triggers note every row before and after it changes, cascades included, so no operation writes its own
inverse. They are temporary: they belong to the connection, and are no part of the file.
"""

import zlib
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, bindparam, delete, insert, select, update

from gm_companion.campaign.storage.db import Db, Place, from_json, to_json
from gm_companion.campaign.storage.schema import DATA_TABLES, history, metadata, undone_rolls
from gm_companion.rules.ids import BoutId
from gm_companion.rules.values import Value

STEPS_KEPT = 500

_Row = dict[str, Any]


class Change(Value):
    """The notice of one step taken, undone or redone."""

    label: str
    place: Place
    tables: frozenset[str]


class _RowChange(Value, array_like=True):
    """`before` is None for an insert and `after` for a delete. An update holds only what differs."""

    table: str
    id: int
    before: _Row | None
    after: _Row | None


_Noted = tuple[str, int, msgspec.Raw | _Row | None, msgspec.Raw | _Row | None]
"""A `_RowChange` on its way to the file. A whole row stays as the JSON that the trigger wrote."""


# Every step runs these, and building a statement takes longer than running it.
_NEXT_TO_UNDO = select(history).where(~history.c.undone).order_by(history.c.id.desc()).limit(1)
_NEXT_TO_REDO = select(history).where(history.c.undone).order_by(history.c.id).limit(1)
_LABELS = [each.with_only_columns(history.c.label) for each in (_NEXT_TO_UNDO, _NEXT_TO_REDO)]
_FORGET_THE_UNDONE = delete(history).where(history.c.undone)
_OLDEST_KEPT = select(history.c.id).order_by(history.c.id.desc()).offset(bindparam("newer")).limit(1)
_FORGET_THE_OLDEST = delete(history).where(history.c.id < _OLDEST_KEPT.scalar_subquery())


def watch(connection: Connection) -> None:
    """Start noting changes on this connection."""
    run = connection.exec_driver_sql
    run("CREATE TEMP TABLE noted (name TEXT, id INTEGER, before TEXT, after TEXT)")
    for table in DATA_TABLES:
        old, new = _as_json(table, "old"), _as_json(table, "new")
        for event, values in (
            ("INSERT", f"new.id, NULL, {new}"),
            ("UPDATE", f"new.id, {old}, {new}"),
            ("DELETE", f"old.id, {old}, NULL"),
        ):
            run(
                f"CREATE TEMP TRIGGER note_{table.name}_{event} AFTER {event} ON main.{table.name} "
                f"BEGIN INSERT INTO noted VALUES ('{table.name}', {values}); END"
            )


def _as_json(table: Table[Any], row: str) -> str:
    """SQL for a trigger's row as a JSON object."""
    pairs = []
    for column in table.c:
        value = f'{row}."{column.name}"'
        if column.type.python_type is float:
            # SQLite's own JSON keeps 15 digits; `quote` keeps as many as it takes to read the number back.
            value = f"json(nullif(quote({value}), 'NULL'))"
        pairs.append(f"'{column.name}', {value}")
    return f"json_object({', '.join(pairs)})"


def record(db: Db) -> Change | None:
    """Turn what this transaction changed into an undo step. One that changed nothing leaves none."""
    changes = list(_noted(db))
    if not changes:
        return None
    db.execute(_FORGET_THE_UNDONE)
    db.insert(
        history,
        label=db.label,
        place=to_json(db.place),
        undone=False,
        rolled_bout=db.rolled_bout,
        changes=zlib.compress(msgspec.json.encode(changes), level=1),
    )
    db.execute(_FORGET_THE_OLDEST, {"newer": STEPS_KEPT - 1})
    return Change(db.label, db.place, frozenset(table for table, *_ in changes))


def labels(db: Db) -> tuple[str | None, str | None]:
    """What undo and redo would each do."""
    undo, redo = (db.scalar(query) for query in _LABELS)
    return undo, redo


def travel(db: Db, *, back: bool) -> Change | None:
    """Undo or redo one step."""
    step = db.execute(_NEXT_TO_UNDO if back else _NEXT_TO_REDO).first()
    if step is None:
        return None
    changes = msgspec.json.decode(zlib.decompress(step.changes), type=list[_RowChange])
    if back:
        changes = [_RowChange(each.table, each.id, each.after, each.before) for each in reversed(changes)]
    db.connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    _apply(db, changes)
    db.connection.exec_driver_sql("DELETE FROM noted")
    db.update(history, step.id, undone=back)
    if not back:
        db.execute(delete(undone_rolls).where(undone_rolls.c.step == step.id))
    elif step.rolled_bout is not None:
        db.insert(undone_rolls, step=step.id, bout=step.rolled_bout)
    return Change(step.label, from_json(step.place, Place), frozenset(change.table for change in changes))


def claim_undone_rolls(db: Db, bout_id: BoutId) -> bool:
    """Mark this step as rolling dice for a bout, and say whether they replace some that were undone."""
    db.rolled_bout = bout_id
    return db.execute(delete(undone_rolls).where(undone_rolls.c.bout == bout_id)).rowcount > 0


def _noted(db: Db) -> Iterable[_Noted]:
    run = db.connection.exec_driver_sql
    for table, row_id, old, new in run("SELECT * FROM noted ORDER BY rowid").all():
        if not (old and new):
            yield table, row_id, old and msgspec.Raw(old), new and msgspec.Raw(new)
        elif old != new:
            before, after = msgspec.json.decode(old), msgspec.json.decode(new)
            differing = [column for column in before if before[column] != after[column]]
            yield table, row_id, {c: before[c] for c in differing}, {c: after[c] for c in differing}
    run("DELETE FROM noted")


def _apply(db: Db, changes: list[_RowChange]) -> None:
    def statement_for(change: _RowChange) -> tuple[str, bool, tuple[str, ...]]:
        return change.table, change.before is None, tuple(change.after or ())

    # Runs of like changes go in one call, or undoing a large import would take seconds.
    for (name, is_new, columns), run in groupby(changes, statement_for):
        table = metadata.tables[name]
        this_row = table.c.id == bindparam("row_id")
        if is_new:
            db.execute(insert(table), [change.after or {} for change in run])
        else:
            statement = update(table) if columns else delete(table)
            db.execute(statement.where(this_row), [{"row_id": each.id, **(each.after or {})} for each in run])
