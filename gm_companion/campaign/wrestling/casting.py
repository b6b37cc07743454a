"""Putting wrestlers into a match: from the roster, as a quick opponent, or as a substitute."""

from collections.abc import Sequence

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing, lineup
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Entrant
from gm_companion.rules.wrestling.wrestler import Alignment, Wrestler, all_at

Who = PersonId | str
"""Someone on the roster, or the name of a new wrestler who is Average at everything."""


def enter(db: Db, bout_id: BoutId, cast: tuple[Who, ...], side: str = "") -> None:
    """Add to a match those of `cast` who are not in it yet, as a team if `side` names one."""
    match = bouts.state_of(db, GAME, bout_id)
    joining = [person for who in cast if (person := _on_roster(db, match, who)) not in match.plan.cast]
    if not joining:
        raise Illegal("They are in this match already.")
    entrants = match.plan.entrants + tuple(Entrant(person, side) for person in joining)
    name = side or people.get(db, GAME, joining[0]).name
    bouts.replan(db, GAME, bout_id, replace(match.plan, entrants=entrants), f"Book {name}")


def substitute(db: Db, bout_id: BoutId, leaving: PersonId, who: Who) -> None:
    """Give one wrestler's place, and the spots that are still to come, to another."""
    bout = bouts.load(db, GAME, bout_id)
    joining = people.get(db, GAME, _on_roster(db, bout.state, who))
    fixed = None if bout.status is Status.BOOKED else bout.state.fixed_minutes
    library = move_library(db)
    plan = editing.substitute(bout.state.booking, fixed, leaving, joining, library)
    bouts.replan(db, GAME, bout_id, plan, f"Bring in {joining.name}")


def run_in(db: Db, bout_id: BoutId, who: Who, at: int) -> None:
    """Give an outsider a spot at this position of the timeline. The billing stays as it is."""
    match = bouts.state_of(db, GAME, bout_id)
    intruder = people.get(db, GAME, _on_roster(db, match, who))
    if intruder.id in match.plan.competitors:
        raise Illegal(f"{intruder.name} is competing in this match, so cannot run in.")
    plan = lineup.run_in(match.booking, match.fixed_minutes, at, intruder)
    bouts.replan(db, GAME, bout_id, plan, f"Add a run-in by {intruder.name}")


def _on_roster(db: Db, match: Match, who: Who) -> PersonId:
    """The id of `who`. A name is added to the roster first."""
    return add_opponent(db, who, match.booking.people) if isinstance(who, str) else who


def add_opponent(db: Db, name: str, facing: Sequence[Wrestler]) -> PersonId:
    """Add a wrestler who is Average at everything: a heel if the first of `facing` is a face."""
    faces_a_face = any(other.alignment is Alignment.FACE for other in facing[:1])
    wrestler = all_at(roster.free_name(db, GAME, name), settings.house_rules(db, GAME))
    alignment = Alignment.HEEL if faces_a_face else Alignment.FACE
    return roster.add(db, GAME, replace(wrestler, alignment=alignment))
