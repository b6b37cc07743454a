"""Putting grapplers into a corner, the queue or the booth, and adding those who are new to the roster."""

from sqlalchemy import func, select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.locals import invent_local
from gm_companion.rules.grappling.plan import Corner
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace

_PERSON = schema.people.c
_BYSTANDERS = Prepared(
    select(_PERSON.id).where(_PERSON.game == GAME.name, func.json_extract(_PERSON.sheet, "$.wrestles") == 0)
)


class Staff(Value):
    """Those who run a booth. They are found on the roster by name, and a new manager joins with no stats."""

    champion: Grappler
    manager: str = ""


def set_corner(db: Db, bout_id: BoutId, side: int, corner: Corner) -> None:
    """Change who wrestles on one side, or who makes that side's choices."""
    plan = bouts.state_of(db, GAME, bout_id).plan
    label = "Change who chooses" if corner.person == plan.corners[side].person else "Change who wrestles"
    bouts.replan(db, GAME, bout_id, plan.with_corner(side, corner), label)


def add_to_corner(db: Db, bout_id: BoutId, side: int, newcomer: Grappler) -> None:
    """Add a grappler to the roster and put them on one side of a bout."""
    set_corner(db, bout_id, side, Corner(roster.add(db, GAME, newcomer)))
    db.describe(f"Add {newcomer.name}")


def add_to_queue(db: Db, day_id: ShowId, newcomer: Grappler) -> None:
    """Add a grappler to the roster and to a day's queue of challengers."""
    booth.add_challenger(db, day_id, roster.add(db, GAME, newcomer))
    db.describe(f"Add {newcomer.name}")


def invent_challenger(db: Db, day_id: ShowId, chance: Chance) -> Grappler:
    """Make up a local, add him to the roster and to a day's queue, and return him."""
    local = invent_local(chance)
    local = replace(local, name=roster.free_name(db, GAME, local.name))
    add_to_queue(db, day_id, local)
    return local


@remembered
def bystanders(db: Db) -> tuple[PersonId, ...]:
    """List the managers and bettors, who are on the roster but do not wrestle."""
    return tuple(db.column(_BYSTANDERS))


def open_booth(db: Db, terms: Booth, staff: Staff, unused_bout: BoutId | None = None) -> BoutId:
    """Open a booth in place of `unused_bout`, an empty one that it makes needless. Return its first bout."""
    terms = _staffed(db, terms, staff)
    if unused_bout:
        bouts.delete(db, unused_bout)
    bout_id = booth.bout_to_show(db, booth.open_day(db, terms))
    db.describe(f"Open {terms.title}", Place(GAME.name, bout_id))
    return bout_id


def edit_booth(db: Db, day_id: ShowId, terms: Booth, staff: Staff) -> None:
    """Change one day's terms and who runs the booth on it."""
    booth.edit_day(db, day_id, _staffed(db, terms, staff))


def _staffed(db: Db, terms: Booth, staff: Staff) -> Booth:
    if not staff.champion.name:
        raise Illegal("The booth needs a champion. Choose one, or type a new name.")
    champion = found_or_added(db, staff.champion)
    manager = found_or_added(db, Grappler(staff.manager, wrestles=False)) if staff.manager else NOBODY
    return replace(terms, champion=champion, manager=manager)


def found_or_added(db: Db, newcomer: Grappler) -> PersonId:
    """Return whoever on the roster has this person's name, adding him if nobody has."""
    return people.named(db, GAME, newcomer.name) or roster.add(db, GAME, newcomer)
