"""The changes that the GM makes to wrestlers between matches, other than by editing a sheet."""

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import records
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import BY_HAND
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.establishing import MATCHES_LOOKED_AT, establish
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.levels import AVERAGE
from gm_companion.rules.wrestling.wrestler import Injury, MoveId


def last_matches(db: Db, person_id: PersonId) -> list[BoutId]:
    """List the finalised matches that count towards establishing a wrestler's moves, oldest first."""
    return [match.id for match in records.finalised_of(db, person_id, MATCHES_LOOKED_AT)]


def establish_move(db: Db, person_id: PersonId, move_id: MoveId, established: bool = True) -> None:
    wrestler = people.get(db, GAME, person_id)
    roster.save(db, GAME, establish(wrestler, move_id, established))
    db.describe(f"{'Establish' if established else 'Unestablish'} {wrestler.move_name(move_id)}")


def heal(db: Db, person_id: PersonId, injury: Injury) -> None:
    """End one of a wrestler's injuries before its time."""
    wrestler = people.get(db, GAME, person_id)
    rest = tuple(each for each in wrestler.injuries if each != injury)
    roster.save(db, GAME, replace(wrestler, injuries=rest), "Healed early")
    db.describe(f"Heal {wrestler.name}’s {injury}")


def set_scouted(db: Db, person_id: PersonId, scouted: bool) -> None:
    wrestler = people.get(db, GAME, person_id)
    roster.save(db, GAME, replace(wrestler, scouted=scouted))
    db.describe(f"Mark {wrestler.name} as {'' if scouted else 'not '}scouted")


def make_everyone_average(db: Db) -> None:
    """Make every wrestler Average in each skill that they have no XP in, as after a sparse import."""
    average = dict.fromkeys(settings.house_rules(db, GAME).offered_skills, AVERAGE.xp)
    edits = [replace(each, skills=average | each.skills) for each in people.everyone(db, GAME)]
    roster.save_all(db, GAME, edits, BY_HAND)
    db.describe("Make everyone Average where Untrained")
