"""Who rolls his own dice. It is read from the roster, not a bout's snapshot, so it can change in mid-bout."""

from collections.abc import Iterable

from sqlalchemy import func, select

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace


def rollers(db: Db, among: Iterable[PersonId]) -> frozenset[PersonId]:
    c = schema.people.c
    query = select(c.id).where(c.id.in_(among), func.json_extract(c.sheet, "$.own_dice") == 1)
    return frozenset(db.scalars(query))


def mark(db: Db, game: AnyGame, person_id: PersonId, *, rolls_his_own: bool) -> None:
    roster.save(db, game, replace(people.get(db, game, person_id), own_dice=rolls_his_own))
