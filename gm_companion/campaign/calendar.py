"""The order of the shows, by which injuries heal."""

from sqlalchemy import select, tuple_

from gm_companion.campaign.db import Db
from gm_companion.campaign.schema import shows

SHOW = "show"
"""The kind of show that counts. Other kinds, such as a day at the booth, only borrow its card."""


def current_show(db: Db) -> int | None:
    """The latest show to have started. A bout outside any show counts as fought there."""
    started = select(shows.c.id).where(shows.c.kind == SHOW, shows.c.started)
    return db.scalar(started.order_by(shows.c.date.desc(), shows.c.id.desc()).limit(1))


def anchor(db: Db, show_id: int | None) -> int | None:
    """The show that time is counted from, for something on this card or on none."""
    if show_id and db.scalar(select(shows.c.kind).where(shows.c.id == show_id)) == SHOW:
        return show_id
    return current_show(db)


def shows_up_to(db: Db, last: int | None, most: int) -> list[tuple[str, int]]:
    """The date and id of that show and of those just before it, latest first."""
    if last is None:
        return []
    place = shows.c.date, shows.c.id
    query = select(*place).where(shows.c.kind == SHOW, tuple_(*place) <= (date_of(db, last), last))
    rows = db.execute(query.order_by(shows.c.date.desc(), shows.c.id.desc()).limit(most))
    return [(date, show_id) for date, show_id in rows]


def date_of(db: Db, show_id: int | None) -> str:
    """The show's date, or today's for none."""
    return db.scalar(select(shows.c.date).where(shows.c.id == show_id)) or db.today
