"""Who held a title when. This reads only a lineage's rows, so loading a bout can use it."""

from sqlalchemy import bindparam, select, tuple_

from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.campaign.storage.schema import title_events, title_holders
from gm_companion.rules.booking import VACANT, Side
from gm_companion.rules.ids import BoutId, TitleId

IN_ORDER = title_events.c.date, title_events.c.moment
_LATEST = (
    select(title_events.c.id, title_events.c.holder)
    .where(title_events.c.title_id == bindparam("title"))
    .order_by(*(column.desc() for column in IN_ORDER))
    .limit(1)
)
_LATEST_BEFORE = _LATEST.where(tuple_(*IN_ORDER) < tuple_(bindparam("day"), bindparam("then")))
_MEMBERS = (
    select(title_holders.c.person_id)
    .where(title_holders.c.event_id == bindparam("event"))
    .order_by(title_holders.c.id)
)


@remembered
def latest(db: Db, title_id: TitleId, before: tuple[str, int] | None = None) -> Side:
    """Return the holder after a title's last event, or its last before that date and moment."""
    if before:
        event = db.execute(_LATEST_BEFORE, {"title": title_id, "day": before[0], "then": before[1]}).first()
    else:
        event = db.execute(_LATEST, {"title": title_id}).first()
    return _holder(db, event.id, event.holder) if event else VACANT


def changed_hands(db: Db, bout_id: BoutId) -> bool:
    """Whether the bout began a reign or a vacancy."""
    c = title_events.c
    for event in db.execute(select(title_events).where(c.bout_id == bout_id)).all():
        before = latest(db, event.title_id, (event.date, event.moment))
        if not (event.holder and _holder(db, event.id, event.holder).is_same_as(before)):
            return True
    return False


def _holder(db: Db, event_id: int, name: str) -> Side:
    return Side(name, tuple(db.scalars(_MEMBERS, {"event": event_id})))
