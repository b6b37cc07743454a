"""Booking matches and segments in one step."""

from sqlalchemy import func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import MatchPlan

USUAL_MINUTES = 8


def usual_plan(db: Db) -> MatchPlan:
    """The plan that a new match starts with. It has the calling of the match that was booked last."""
    c, plan = schema.bouts.c, MatchPlan(minutes=USUAL_MINUTES)
    latest = db.scalar(select(func.max(c.id)).where(c.game == GAME.name, c.kind == GAME.kind))
    return replace(plan, calling=bouts.state_of(db, GAME, latest).plan.calling) if latest else plan
