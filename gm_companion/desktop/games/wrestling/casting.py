"""Who is in the match: adding wrestlers and teams, making a quick opponent, and substituting."""

from collections.abc import Callable
from functools import partial

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import skill_names
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Entrant
from gm_companion.rules.wrestling.wrestler import Alignment, all_at

Who = PersonId | str
"""Someone on the roster, or the name of a new wrestler who is Average at everything."""


def enter(db: Db, bout: Bout[Match], cast: tuple[Who, ...], side: str = "") -> None:
    plan = bout.state.plan
    joining = [person for who in cast if (person := _on_roster(db, bout, who)) not in plan.cast]
    entrants = plan.entrants + tuple(Entrant(person, side) for person in joining)
    name = side or people.get(db, GAME, joining[0]).name
    bouts.replan(db, GAME, bout.id, replace(plan, entrants=entrants), f"Book {name}")


def substitute(db: Db, bout: Bout[Match], leaving: PersonId, who: Who) -> None:
    joining = people.get(db, GAME, _on_roster(db, bout, who))
    fixed = None if bout.status is Status.BOOKED else bout.state.fixed_minutes
    plan = editing.substitute(
        bout.state.booking, fixed, leaving, joining, skill_names.library_for(db, bout.id)
    )
    bouts.replan(db, GAME, bout.id, plan, f"Bring in {joining.name}")


def _on_roster(db: Db, bout: Bout[Match], who: Who) -> PersonId:
    if not isinstance(who, str):
        return who
    faces_a_face = any(other.alignment is Alignment.FACE for other in bout.state.booking.people[:1])
    wrestler = all_at(roster.free_name(db, GAME, who), settings.house_rules(db, GAME))
    return roster.add(
        db, GAME, replace(wrestler, alignment=Alignment.HEEL if faces_a_face else Alignment.FACE)
    )


def offer_newcomers(
    bench: Workbench,
    picker: PersonPicker,
    take: Callable[[Who], object],
    take_team: Callable[[teams.Team], object] | None = None,
) -> None:
    """Have a picker offer the roster, a quick opponent and, with `take_team`, the teams."""

    def extras(typed: str) -> dict[str, Callable[[], object]]:
        choices: dict[str, Callable[[], object]] = {}
        for team in bench.read(teams.listing) if take_team else ():
            if take_team and team.members and search_key(typed) in search_key(team.name):
                choices[f"Team: {team.name}"] = partial(take_team, team)
        if not bench.read(people.named, GAME, typed):
            name = typed or "Local talent"
            choices[f"New wrestler “{name}”, all Average"] = partial(take, name)
        return choices

    picker.offer(bench, GAME)
    picker.extras = extras
    picker.picked.connect(take)
