"""Who held a title when. This reads only a lineage's rows, so loading a bout can use it."""

from sqlalchemy import bindparam, select, tuple_

from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import title_events, title_holders
from gm_companion.rules.booking import VACANT, Side
from gm_companion.rules.ids import BoutId, TitleId

IN_ORDER = title_events.c.date, title_events.c.moment
_LAST_EVENT = (
    select(title_events.c.id, title_events.c.holder)
    .where(title_events.c.title_id == bindparam("title"))
    .order_by(*(column.desc() for column in IN_ORDER))
    .limit(1)
)
_LATEST = Prepared(_LAST_EVENT)
_OF_BOUT = Prepared(select(title_events).where(title_events.c.bout_id == bindparam("bout")))
_LATEST_BEFORE = Prepared(_LAST_EVENT.where(tuple_(*IN_ORDER) < tuple_(bindparam("day"), bindparam("then"))))
_MEMBERS = Prepared(
    select(title_holders.c.person_id)
    .where(title_holders.c.event_id == bindparam("event"))
    .order_by(title_holders.c.id)
)


@remembered
def latest(db: Db, title_id: TitleId, before: tuple[str, int] | None = None) -> Side:
    """Return the holder after a title's last event, or its last before that date and moment."""
    if before:
        event = db.first(_LATEST_BEFORE, title=title_id, day=before[0], then=before[1])
    else:
        event = db.first(_LATEST, title=title_id)
    return _holder(db, event.id, event.holder) if event else VACANT


@remembered
def changed_hands(db: Db, bout_id: BoutId) -> bool:
    """Whether the bout began a reign or a vacancy."""
    for event in db.rows(_OF_BOUT, bout=bout_id):
        before = latest(db, event.title_id, (event.date, event.moment))
        if not (event.holder and _holder(db, event.id, event.holder).is_same_as(before)):
            return True
    return False


def _holder(db: Db, event_id: int, name: str) -> Side:
    return Side(name, tuple(db.column(_MEMBERS, event=event_id)))
