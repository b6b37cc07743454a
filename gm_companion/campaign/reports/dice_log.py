"""Every roll and draw of the campaign, and how often each face has come up."""

from sqlalchemy import select

from gm_companion.campaign.bouts import log
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.schema import bouts, entries, face_counts
from gm_companion.rules.ids import BoutId
from gm_companion.rules.log import Drawn, Rolled
from gm_companion.rules.values import Value


class LoggedRoll(Value):
    id: int
    entry: Rolled | Drawn
    bout_id: BoutId | None
    bout: str
    date: str


def rolls(db: Db, page: Page = FIRST_PAGE) -> list[LoggedRoll]:
    """List rolls and draws, latest first, including those that were rerolled or overruled."""
    query = (
        select(entries.c.id, entries.c.data, entries.c.bout_id, bouts.c.name, bouts.c.date)
        .outerjoin(bouts)
        .where(entries.c.kind.in_(("rolled", "drawn")))
        .order_by(entries.c.id.desc())
    )
    return [
        LoggedRoll(entry_id, entry, bout_id, name or "", date or "")
        for entry_id, data, bout_id, name, date in db.execute(page.of(query))
        if isinstance(entry := log.decode(data), Rolled | Drawn)
    ]


def faces(db: Db, typed: bool | None = None) -> dict[int, list[int]]:
    """Count the 1s, 2s, 3s… of each kind of die, by its sides: those typed in, the app's, or both."""
    c = face_counts.c
    query = select(c.sides, c.face, c.times).where(c.times > 0).order_by(c.sides)
    tally: dict[int, list[int]] = {}
    for sides, face, times in db.execute(query if typed is None else query.where(c.typed == typed)):
        if sides not in tally:
            tally[sides] = [0] * sides
        tally[sides][face - 1] += times
    return tally
