"""Named tag teams, which can be booked as a side."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import delete as delete_rows
from sqlalchemy import select

from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.names import checked_name
from gm_companion.campaign.storage.schema import people, team_members, teams
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key

TEAMS = "teams"
GAME = "wrestling"
"""The one game whose sides can be more than one person."""


class Team(Value):
    id: int
    name: str
    members: tuple[PersonId, ...] = ()
    member_names: tuple[str, ...] = ()


def listing(db: Db) -> list[Team]:
    """List the teams by name, each with its members in the order in which they joined."""
    members: dict[int, dict[PersonId, str]] = defaultdict(dict)
    query = select(team_members.c.team_id, people.c.id, people.c.name).join(people)
    for team_id, person_id, name in db.execute(query.order_by(team_members.c.id)):
        members[team_id][person_id] = name
    found = (
        Team(team_id, name, tuple(members[team_id]), tuple(members[team_id].values()))
        for team_id, name in db.execute(select(teams.c.id, teams.c.name))
    )
    return sorted(found, key=lambda team: name_key(team.name))


def add(db: Db, name: str, members: Sequence[PersonId] = ()) -> int:
    name = checked_name(db, name, "team", teams.c.name)
    team_id = db.insert(teams, name=name)
    set_members(db, team_id, members)
    db.describe(f"Add the team {name}", Place(TEAMS, team_id))
    return team_id


def rename(db: Db, team_id: int, name: str) -> None:
    """Rename a team. Sides that are already booked keep the name under which they were booked."""
    old = _name_of(db, team_id)
    db.update(teams, team_id, name=checked_name(db, name, "team", teams.c.name, teams.c.id != team_id))
    db.describe(f"Rename {old}", Place(TEAMS, team_id))


def set_members(db: Db, team_id: int, members: Sequence[PersonId]) -> None:
    name, wanted = _name_of(db, team_id), list(dict.fromkeys(members))
    if set(db.scalars(select(people.c.id).where(people.c.id.in_(wanted)))) != set(wanted):
        raise Gone("wrestler")
    own = team_members.c.team_id == team_id
    db.execute(delete_rows(team_members).where(own, team_members.c.person_id.not_in(wanted)))
    staying = set(db.scalars(select(team_members.c.person_id).where(own)))
    for person_id in wanted:
        if person_id not in staying:
            db.insert(team_members, team_id=team_id, person_id=person_id)
    db.describe(f"Change who is in {name}", Place(TEAMS, team_id))


def delete(db: Db, team_id: int) -> None:
    db.describe(f"Delete the team {_name_of(db, team_id)}", Place(TEAMS, team_id))
    db.execute(delete_rows(teams).where(teams.c.id == team_id))


def _name_of(db: Db, team_id: int) -> str:
    name = db.scalar(select(teams.c.name).where(teams.c.id == team_id))
    if name is None:
        raise Gone("team")
    return name
