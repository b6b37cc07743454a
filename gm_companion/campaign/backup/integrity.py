"""Whether a campaign is whole as a database: its pages, tables and links, and the type of every value."""

from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, func, or_, select

from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import UNREADABLE_PAGES, Damaged
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.words import counted

_STORED_AS = {str: "text", int: "integer", bool: "integer", float: "real", bytes: "blob"}
_LATEST_WRITE_VERSION = 2
_JSON = {
    schema.settings.c.value,
    schema.people.c.sheet,
    schema.shows.c.details,
    schema.bout_bodies.c.plan,
    schema.bout_bodies.c.state,
    schema.bout_bodies.c.pending_result,
    schema.entries.c.data,
    schema.postings.c.data,
}


def require_sound_header(copy: Path) -> None:
    """Raise `Damaged` if the file has lost the mark of a campaign, or would never be written to again."""
    with copy.open("rb") as file:
        header = file.read(100)
    # SQLite silently opens a file read-only if it does not know its write version, which is byte 18.
    if header[68:72] != schema.APPLICATION_ID.to_bytes(4) or header[18] > _LATEST_WRITE_VERSION:
        raise Damaged(copy, "its header cannot be read")


def faults(db: Db) -> Iterator[str]:
    """Yield what is wrong, each as a clause. Give it a copy, since the file is locked throughout."""
    run = db.connection.exec_driver_sql
    if run("PRAGMA integrity_check(1)").scalar() != "ok":
        yield UNREADABLE_PAGES
        return
    if run("PRAGMA user_version").scalar() != schema.FORMAT:
        yield "its format number is not one that this release knows"
        return
    if fault := _altered_table(db):
        yield fault
        return
    orphans = Counter((row.table, row.parent) for row in run("PRAGMA foreign_key_check"))
    for (child, parent), number in orphans.items():
        yield f"its {_words(child)} table has {counted(number, 'link')} to missing {_words(parent)}"
    for table in schema.metadata.tables.values():
        unreadable = or_(*(test for column in table.c for test in _signs_of_damage(column)))
        if broken := db.scalar(select(func.count()).select_from(table).where(unreadable)):
            yield f"its {_words(table.name)} table has {counted(broken, 'unreadable record')}"
        _decode_text(db, table)


def _altered_table(db: Db) -> str | None:
    """Return a clause about the first table whose columns or links are not those of the schema."""
    run = db.connection.exec_driver_sql
    run("SELECT * FROM sqlite_master").all()
    for table in schema.metadata.tables.values():
        columns = {column.name for column in run(f"PRAGMA table_info({table.name})")}
        links = {f"{link.table}.{link.to}" for link in run(f"PRAGMA foreign_key_list({table.name})")}
        if columns != set(table.c.keys()) or links != {key.target_fullname for key in table.foreign_keys}:
            return f"its {_words(table.name)} table is {'altered' if columns else 'missing'}"
    return None


def _signs_of_damage(column: Column[Any]) -> Iterator[ColumnElement[bool]]:
    yield func.typeof(column).not_in((_STORED_AS[column.type.python_type], "null"))
    if column in _JSON:
        yield column.is_not(None) & (func.json_valid(column) == 0)
    if column.name == "date":
        yield (column != "") & func.date(column, "+0 days").is_distinct_from(column)
    if column.name == "game":
        yield column.not_in((*GAME_NAMES, ""))


def _decode_text(db: Db, table: Table[Any]) -> None:
    """Fetch all of a table's text. SQLite takes any bytes, but the driver raises unless they are UTF-8."""
    if columns := [column for column in table.c if column.type.python_type is str]:
        deque(db.execute(select(*columns)), maxlen=0)


def _words(table: str) -> str:
    return table.replace("_", " ")
