"""Whether a campaign is whole as a database. All of it runs inside SQLite, so it never slows the window."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import func, select

from gm_companion.campaign.storage import readers, schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import Damaged
from gm_companion.campaign.storage.readers import CancelCheck, never
from gm_companion.rules.words import counted

_UNREADABLE_PAGES = "some of its pages cannot be read"
_JSON = (
    schema.settings.c.value,
    schema.people.c.sheet,
    schema.shows.c.details,
    schema.bout_bodies.c.plan,
    schema.bout_bodies.c.state,
    schema.bout_bodies.c.draft,
    schema.entries.c.data,
)


def of_file(path: Path, check_cancelled: CancelCheck = never) -> list[str]:
    """What is wrong, each as a clause. Give it a copy: the file is locked throughout."""
    try:
        with readers.reading(path, check_cancelled) as db:
            return list(faults(db))
    except Damaged:
        return [_UNREADABLE_PAGES]


def faults(db: Db) -> Iterator[str]:
    run = db.connection.exec_driver_sql
    if run("PRAGMA integrity_check(1)").scalar() != "ok":
        yield _UNREADABLE_PAGES
        return
    for table in schema.metadata.tables.values():
        stored = {column.name for column in run(f"PRAGMA table_info({table.name})")}
        if stored != set(table.c.keys()):
            yield f"its {_words(table.name)} table is {'altered' if stored else 'missing'}"
            return
    orphans = Counter((row.table, row.parent) for row in run("PRAGMA foreign_key_check"))
    for (child, parent), number in orphans.items():
        yield f"its {_words(child)} table has {counted(number, 'link')} to missing {_words(parent)}"
    for column in _JSON:
        if broken := db.scalar(select(func.count()).where(column.is_not(None), func.json_valid(column) == 0)):
            yield f"its {_words(column.table.name)} table has {counted(broken, 'unreadable record')}"


def _words(table: str) -> str:
    return table.replace("_", " ")
