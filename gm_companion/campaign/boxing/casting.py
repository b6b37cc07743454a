"""Putting a boxer who is new to the roster into a fight."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.creation import invented_npc
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Corner, with_boxer
from gm_companion.rules.dice import Chance
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace


def add_to_corner(db: Db, bout_id: BoutId, corner: Corner, newcomer: Boxer) -> None:
    """Add a boxer to the roster and put them in one corner of a fight."""
    plan = with_boxer(bouts.state_of(db, GAME, bout_id).plan, corner, roster.add(db, GAME, newcomer))
    bouts.replan(db, GAME, bout_id, plan, f"Add {newcomer.name}")


def invent(db: Db, rep: int, chance: Chance) -> PersonId:
    """Add an invented NPC of this Rep to the roster."""
    npc = invented_npc(rep, settings.house_rules(db, GAME), chance)
    return roster.add(db, GAME, replace(npc, name=roster.free_name(db, GAME, npc.name)))


def invent_for_corner(db: Db, bout_id: BoutId, corner: Corner, rep: int, chance: Chance) -> None:
    plan = with_boxer(bouts.state_of(db, GAME, bout_id).plan, corner, invent(db, rep, chance))
    bouts.replan(db, GAME, bout_id, plan, f"Invent a boxer of Rep {rep}")
