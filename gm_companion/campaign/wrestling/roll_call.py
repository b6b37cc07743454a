"""Who is free for a show, and who goes into it hurt."""

from sqlalchemy import select

from gm_companion.campaign.people import people
from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bouts
from gm_companion.campaign.wrestling import injuries
from gm_companion.rules.ids import ShowId
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Wrestler


def unbooked(db: Db, show_id: ShowId) -> list[Listed]:
    """List the active wrestlers who have no part in the show, with the players' characters first."""
    booked = set(db.scalars(select(appearances.c.person_id).join(bouts).where(bouts.c.show_id == show_id)))
    free = (each for each in people.listing(db, GAME) if not each.retired and each.id not in booked)
    return sorted(free, key=lambda each: not each.player)


def hurt(db: Db, show_id: ShowId) -> list[Wrestler]:
    """List the active wrestlers who carry an injury at the show, by name."""
    found = people.several(db, GAME, injuries.carried(db, show_id), show_id)
    return sorted((each for each in found if not each.retired), key=lambda each: each.name)
