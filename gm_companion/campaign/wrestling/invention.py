"""Adding invented wrestlers to the roster."""

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.rules.dice import Chance
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.invention import Order, invent
from gm_companion.shipped.wrestling import shipped_stock


def add_invented(db: Db, order: Order, chance: Chance) -> list[PersonId]:
    taken = (each.name for each in people.listing(db, GAME))
    made = invent(order, shipped_stock(), settings.house_rules(db, GAME), move_library(db), taken, chance)
    ids = roster.add_all(db, GAME, made)
    db.describe(f"Invent {made[0].name if len(made) == 1 else counted(len(made), GAME.person_noun)}")
    return ids
