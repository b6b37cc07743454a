"""What other matches have already used, so that a fill does not repeat it."""

from sqlalchemy import func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances
from gm_companion.rules.ids import BoutId
from gm_companion.rules.wrestling.assistant.request import NO_PRECEDENTS, OPENING_MINUTES, Precedents
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Spot

_MEETINGS_REMEMBERED = 3


def precedents(db: Db, bout_id: BoutId) -> Precedents:
    """Return the words on the rest of a match's show, and how its wrestlers' latest meetings opened."""
    if (head := bouts.header(db, bout_id)) is None:
        return NO_PRECEDENTS
    table = schema.bouts.c
    others = select(table.id).where(table.game == GAME.name, table.kind == GAME.kind, table.id != bout_id)
    on_the_show = list(db.scalars(others.where(table.show_id == head.show_id))) if head.show_id else []
    cast = select(appearances.c.person_id).where(appearances.c.bout_id == bout_id)
    shared = select(appearances.c.bout_id).where(appearances.c.person_id.in_(cast))
    meetings = others.where(table.id.in_(shared.group_by(appearances.c.bout_id).having(func.count() > 1)))
    latest = list(db.scalars(meetings.order_by(table.id.desc()).limit(_MEETINGS_REMEMBERED)))
    return Precedents(
        tuple(spot.text for other in on_the_show for spot in _spots(db, other)),
        tuple(spot.text for other in latest for spot in _spots(db, other)[:OPENING_MINUTES]),
    )


def _spots(db: Db, bout_id: BoutId) -> list[Spot]:
    return [spot for spot in bouts.state_of(db, GAME, bout_id).plan.spots if spot]
