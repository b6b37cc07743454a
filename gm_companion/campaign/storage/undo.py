"""Undo and redo, kept in the campaign file.

Triggers note every row before and after it changes, cascades included, so no operation writes its own
inverse. They are temporary: they belong to the connection, and are no part of the file.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, bindparam, delete, select

from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.storage.db import Db, Place, from_json, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import DATA_TABLES, entries, history, metadata, undone_rolls
from gm_companion.campaign.storage.splices import SHORT, Edit, Mismatch
from gm_companion.rules.log import Drawn, Entry, Rolled
from gm_companion.rules.values import Value

STEPS_KEPT = 500

_Row = dict[str, Any]
_decode_entry = msgspec.json.Decoder[Entry](Entry).decode


class Change(Value):
    """The notice of one step taken, undone or redone."""

    label: str
    place: Place
    tables: frozenset[str]


class _RowChange(Value, array_like=True):
    """One row's change. `before` is None for an insert, and `after` for a delete.

    An update holds only the columns that differ: whole in `before` and `after`, or if long as `edits`.
    """

    table: str
    id: int
    before: _Row | None
    after: _Row | None
    edits: dict[str, Edit] = msgspec.field(default_factory=dict)

    def inverse(self) -> "_RowChange":
        edits = {column: edit.inverse() for column, edit in self.edits.items()}
        return _RowChange(self.table, self.id, self.after, self.before, edits)


_WholeRowChange = tuple[str, int, msgspec.Raw | None, msgspec.Raw | None]
"""An insert or a delete on its way to the file, whose row stays as the JSON that the trigger wrote."""


_REFERRED_TO = {key.column.table.name for table in DATA_TABLES for key in table.foreign_keys}
_LAST_DONE = select(history).where(~history.c.undone).order_by(history.c.id.desc()).limit(1)
_FIRST_UNDONE = select(history).where(history.c.undone).order_by(history.c.id).limit(1)
_NEXT_TO_UNDO, _NEXT_TO_REDO = Prepared(_LAST_DONE), Prepared(_FIRST_UNDONE)
_LABELS = Prepared(
    select(
        *(each.with_only_columns(history.c.label).scalar_subquery() for each in (_LAST_DONE, _FIRST_UNDONE))
    )
)
_UNDONE_IN_BOUT = (
    delete(undone_rolls).where(undone_rolls.c.bout == bindparam("rolled")).returning(undone_rolls.c.hidden)
)
_CLAIM, _CLAIM_HIDDEN = Prepared(_UNDONE_IN_BOUT), Prepared(_UNDONE_IN_BOUT.where(undone_rolls.c.hidden))
_FORGET_THE_REDONE = Prepared(delete(undone_rolls).where(undone_rolls.c.step == bindparam("redone")))
_FORGET_THE_UNDONE = Prepared(delete(history).where(history.c.undone))
_OLDEST_KEPT = select(history.c.id).order_by(history.c.id.desc()).offset(bindparam("newer")).limit(1)
_FORGET_THE_OLDEST = Prepared(delete(history).where(history.c.id < _OLDEST_KEPT.scalar_subquery()))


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
    """Return the SQL for a trigger's row as a JSON object."""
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
    noted = list(_noted(db))
    if not noted:
        return None
    db.write(_FORGET_THE_UNDONE)
    db.insert(
        history,
        label=db.label,
        place=to_json(db.place),
        undone=False,
        rolled_bout=db.rolled_bout,
        changes=zlib.compress(msgspec.json.encode([change for _, change in noted]), level=1),
    )
    db.write(_FORGET_THE_OLDEST, newer=STEPS_KEPT - 1)
    return Change(db.label, db.place, frozenset(table for table, _ in noted))


def labels(db: Db) -> tuple[str | None, str | None]:
    """Return what undo and redo would each do."""
    undo, redo = db.first(_LABELS)
    return undo, redo


def travel(db: Db, *, back: bool) -> Change | None:
    """Undo or redo one step."""
    step = db.first(_NEXT_TO_UNDO if back else _NEXT_TO_REDO)
    if step is None:
        return None
    changes = unpacked(step.changes)
    if back:
        changes = [each.inverse() for each in reversed(changes)]
    if any(each.table in _REFERRED_TO and None in (each.before, each.after) for each in changes):
        # An upgraded step may list such a row after those that refer to it. Other steps are spared this,
        # which has SQLite compile every statement afresh.
        driver_of(db.connection).run("PRAGMA defer_foreign_keys = ON")
    _apply(db, changes)
    driver_of(db.connection).run("DELETE FROM noted")
    db.update(history, step.id, undone=back)
    if not back:
        db.write(_FORGET_THE_REDONE, redone=step.id)
    elif step.rolled_bout is not None:
        db.insert(undone_rolls, step=step.id, bout=step.rolled_bout, hidden=_were_hidden(changes))
    return Change(step.label, from_json(step.place, Place), frozenset(change.table for change in changes))


def unpacked(changes: bytes) -> list[_RowChange]:
    """Read the changes of a stored step."""
    return msgspec.json.decode(zlib.decompress(changes), type=list[_RowChange])


def claim_undone_rolls(db: Db, bout_id: int, *, hidden: bool) -> list[bool]:
    """Mark this step as rolling dice for a bout. Say of each undone step that it replaces if it was hidden.

    A `hidden` step replaces only hidden ones, which leaves the notice for the next roll that players see.
    """
    db.rolled_bout = bout_id
    return db.column(_CLAIM_HIDDEN if hidden else _CLAIM, rolled=bout_id)


def _were_hidden(undoing: list[_RowChange]) -> bool:
    """Say whether the log entries that these changes delete hold no roll or hand that players could see."""
    rows = (change.before for change in undoing if change.table == entries.name and change.after is None)
    logged = (_decode_entry(row["data"]) for row in rows if row)
    return not any(
        isinstance(each, Drawn) or (isinstance(each, Rolled) and not each.hidden) for each in logged
    )


def _noted(db: Db) -> Iterator[tuple[str, _RowChange | _WholeRowChange]]:
    """Yield each change that the triggers have noted, with the name of its table."""
    run = driver_of(db.connection).run
    for table, row_id, old, new in run("SELECT * FROM noted ORDER BY rowid").fetchall():
        if not (old and new):
            yield table, (table, row_id, old and msgspec.Raw(old), new and msgspec.Raw(new))
        elif old != new:
            yield table, _update(table, row_id, msgspec.json.decode(old), msgspec.json.decode(new))
    run("DELETE FROM noted")


def _update(table: str, row_id: int, old: _Row, new: _Row) -> _RowChange:
    before, after, edits = {}, {}, {}
    for column, was in old.items():
        if was == (now := new[column]):
            continue
        if isinstance(was, str) and isinstance(now, str) and min(len(was), len(now)) >= SHORT:
            edits[column] = Edit.between(was, now)
        else:
            before[column], after[column] = was, now
    return _RowChange(table, row_id, before, after, edits)


def _apply(db: Db, changes: list[_RowChange]) -> None:
    def statement_for(change: _RowChange) -> tuple[str, bool, tuple[str, ...], tuple[str, ...]]:
        return change.table, change.before is None, tuple(change.after or ()), tuple(change.edits)

    # Runs of like changes go in one call, or undoing a large import would take seconds.
    for (name, is_new, whole, edited), run in groupby(changes, statement_for):
        table = metadata.tables[name]
        if is_new:
            db.insert_each(table, [change.after or {} for change in run])
        elif edited:
            db.update_each(table, _edited_rows(db, table, run).items())
        elif whole:
            db.update_each(table, ((change.id, change.after or {}) for change in run))
        else:
            db.delete_each(table, (change.id for change in run))


def _edited_rows(db: Db, table: Table[Any], changes: Iterable[_RowChange]) -> dict[int, _Row]:
    """Return the values that these updates leave, by row. A row may be edited more than once."""
    rows: dict[int, _Row] = {}
    for change in changes:
        stored = db.row(table, change.id)
        if stored is None:
            raise Mismatch
        texts = rows.get(change.id) or stored._asdict()
        edited = {column: edit.applied_to(texts[column]) for column, edit in change.edits.items()}
        rows[change.id] = (change.after or {}) | edited
    return rows
