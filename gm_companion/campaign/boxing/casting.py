"""Putting a boxer who is new to the roster into a fight."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Corner, with_boxer
from gm_companion.rules.ids import BoutId


def add_to_corner(db: Db, bout_id: BoutId, corner: Corner, newcomer: Boxer) -> None:
    """Add a boxer to the roster and put them in one corner of a fight."""
    plan = with_boxer(bouts.state_of(db, GAME, bout_id).plan, corner, roster.add(db, GAME, newcomer))
    bouts.replan(db, GAME, bout_id, plan, f"Add {newcomer.name}")
