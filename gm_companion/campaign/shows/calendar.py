"""The order of the shows, by which injuries heal."""

from sqlalchemy import bindparam, select, tuple_

from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import shows
from gm_companion.campaign.story import clock
from gm_companion.registry import GAME_NAMES, storage_for
from gm_companion.rules.ids import ShowId

SHOW = "show"
"""The kind of show that counts. Other kinds, such as a day at the booth, only borrow its card."""


_LATEST_FIRST = (
    select(shows.c.date, shows.c.id)
    .where(shows.c.kind == SHOW)
    .order_by(shows.c.date.desc(), shows.c.id.desc())
)
_CURRENT = Prepared(_LATEST_FIRST.where(shows.c.started).limit(1))
_UP_TO = Prepared(
    _LATEST_FIRST.where(
        tuple_(shows.c.date, shows.c.id) <= tuple_(bindparam("day"), bindparam("last"))
    ).limit(bindparam("most"))
)


@remembered
def current_show(db: Db) -> ShowId | None:
    """The latest show to have started. A bout outside any show counts as fought there."""
    return next((show.id for show in db.rows(_CURRENT)), None)


def anchor(db: Db, show_id: ShowId | None) -> ShowId | None:
    """The show that time is counted from, for something on this card or on none."""
    show = db.row(shows, show_id)
    return show_id if show and show.kind == SHOW else current_show(db)


@remembered
def shows_up_to(db: Db, last: ShowId | None, most: int) -> tuple[tuple[str, ShowId], ...]:
    """The date and id of that show and of those just before it, latest first."""
    if last is None:
        return ()
    rows = db.rows(_UP_TO, day=date_of(db, last), last=last, most=most)
    return tuple((date, show_id) for date, show_id in rows)


def date_of(db: Db, show_id: ShowId | None) -> str:
    """Return the show's date, or the story date for none."""
    show = db.row(shows, show_id)
    return show.date if show else clock.today(db)


def start(db: Db, show_id: ShowId) -> None:
    """Mark a card of any kind as started, which moves the story on to its date."""
    before = current_show(db)
    db.update(shows, show_id, started=True)
    clock.advance_to(db, date_of(db, show_id))
    if before != show_id == current_show(db):
        for game in GAME_NAMES:
            storage_for(game).show_started(db, show_id)
