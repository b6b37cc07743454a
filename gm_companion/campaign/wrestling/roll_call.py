"""Who is free for a show, and who goes into it hurt."""

from sqlalchemy import select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bouts, postings
from gm_companion.rules.ids import ShowId
from gm_companion.rules.ledger import SHARED_KINDS
from gm_companion.rules.wrestling.consequences import KINDS, Injured
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Wrestler


def unbooked(db: Db, show_id: ShowId) -> list[Listed]:
    """List the active wrestlers who have no part in the show, with the players' characters first."""
    booked = set(db.scalars(select(appearances.c.person_id).join(bouts).where(bouts.c.show_id == show_id)))
    free = (each for each in people.listing(db, GAME) if not each.retired and each.id not in booked)
    return sorted(free, key=lambda each: not each.player)


def hurt(db: Db, show_id: ShowId) -> list[Wrestler]:
    """List the active wrestlers who carry an injury at the show, by name."""
    ever = db.scalars(select(postings.c.person_id).where(postings.c.kind == Injured.kind()).distinct()).all()
    others = [kind for kind in (*SHARED_KINDS, *KINDS) if kind is not Injured]
    # Only those whose injury is recent enough are worth loading whole.
    lately = [
        person
        for person, book in ledger.ledgers(db, list(filter(None, ever)), show_id, without=others).items()
        if any(
            isinstance(each.consequence, Injured) and each.shows_since <= each.consequence.shows
            for each in book
        )
    ]
    found = (each for each in people.several(db, GAME, lately, show_id) if each.injuries and not each.retired)
    return sorted(found, key=lambda each: each.name)
