"""Who rolls his own dice. It is read from the roster, not a bout's snapshot, so it can change in mid-bout."""

from sqlalchemy import func, select

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, bound_list, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace

_C = schema.people.c
_ROLLERS = Prepared(
    select(_C.id).where(_C.id.in_(bound_list("among")), func.json_extract(_C.sheet, "$.own_dice") == 1)
)


@remembered
def rollers(db: Db, among: tuple[PersonId, ...]) -> frozenset[PersonId]:
    return frozenset(db.column(_ROLLERS, among=among))


def mark(db: Db, game: AnyGame, person_id: PersonId, *, rolls_his_own: bool) -> None:
    roster.save(db, game, replace(people.get(db, game, person_id), own_dice=rolls_his_own))
