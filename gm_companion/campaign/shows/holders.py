"""Who held a title when. This reads only a lineage's rows, so loading a bout can use it."""

from sqlalchemy import ColumnElement, select, tuple_

from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import title_events, title_holders
from gm_companion.rules.booking import VACANT, Side
from gm_companion.rules.ids import BoutId, TitleId

IN_ORDER = title_events.c.date, title_events.c.moment


def latest(db: Db, title_id: TitleId, *conditions: ColumnElement[bool]) -> Side:
    """Return the holder after the last of a title's events that meet these conditions."""
    c = title_events.c
    query = select(c.id, c.holder).where(c.title_id == title_id, *conditions)
    event = db.execute(query.order_by(*(column.desc() for column in IN_ORDER)).limit(1)).first()
    if event is None:
        return VACANT
    members = select(title_holders.c.person_id).where(title_holders.c.event_id == event.id)
    return Side(event.holder, tuple(db.scalars(members.order_by(title_holders.c.id))))


def changed_hands(db: Db, bout_id: BoutId) -> bool:
    """Whether the bout began a reign or a vacancy."""
    c = title_events.c
    for event in db.execute(select(title_events).where(c.bout_id == bout_id)).all():
        before = latest(db, event.title_id, tuple_(*IN_ORDER) < (event.date, event.moment))
        if not (event.holder and latest(db, event.title_id, c.id == event.id).is_same_as(before)):
            return True
    return False
