"""What a wrestler's moves are called today, for a match whose snapshot has their old names."""

from collections.abc import Iterable

from sqlalchemy import select

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import bouts
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling import move_renaming
from gm_companion.rules.wrestling.renaming import Names

KEY = "move renamings"


class Renaming(Value):
    moment: int
    person: PersonId
    names: dict[str, str]


Renamings = tuple[Renaming, ...]


def note(db: Db, person_id: PersonId, names: Names) -> None:
    settings.put(db, KEY, (*renamings(db), Renaming(settings.next_moment(db), person_id, dict(names))))


def renamings(db: Db) -> Renamings:
    return settings.get(db, KEY, Renamings) or ()


def in_todays_names(db: Db, bout_id: BoutId, consequences: Iterable[Consequence]) -> tuple[Consequence, ...]:
    """Of what the rules propose for a bout that has started."""
    today = tuple(consequences)
    if noted := renamings(db):
        began = db.scalar(select(bouts.c.started_moment).where(bouts.c.id == bout_id)) or 0
        for later in (each for each in noted if each.moment > began):
            today = tuple(move_renaming.in_consequence(each, later.person, later.names) for each in today)
    return today
