"""Names that no two rows of a table may share."""

from sqlalchemy import ColumnElement, select

from gm_companion.campaign.storage.db import Db
from gm_companion.rules.errors import Illegal
from gm_companion.rules.words import name_key


def checked_name(
    db: Db, name: str, noun: str, column: ColumnElement[str], *others: ColumnElement[bool]
) -> str:
    """The name with its spacing tidied, if it is free. `others` narrows the rows that it must differ from."""
    name = " ".join(name.split())
    if not name:
        raise Illegal(f"A {noun} needs a name.")
    if name_key(name) in map(name_key, db.scalars(select(column).where(*others))):
        raise Illegal(f"There is already a {noun} called “{name}”.")
    return name
