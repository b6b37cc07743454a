"""Named tag teams and stables, which can be booked as a side, and who joined and left them when."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import delete as delete_rows
from sqlalchemy import select

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.names import checked_name
from gm_companion.campaign.storage.schema import people, team_events, team_members, teams
from gm_companion.campaign.story import clock
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key

TEAMS = "teams"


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


def add(db: Db, name: str, members: Sequence[PersonId] = (), day: str = "") -> int:
    name = checked_name(db, name, "team", teams.c.name)
    team_id = db.insert(teams, name=name)
    set_members(db, team_id, members, day)
    db.describe(f"Add the team {name}", Place(TEAMS, team_id))
    return team_id


def rename(db: Db, team_id: int, name: str) -> None:
    """Rename a team. Sides that are already booked keep the name under which they were booked."""
    old = _name_of(db, team_id)
    db.update(teams, team_id, name=checked_name(db, name, "team", teams.c.name, teams.c.id != team_id))
    db.describe(f"Rename {old}", Place(TEAMS, team_id))


def set_members(db: Db, team_id: int, members: Sequence[PersonId], day: str = "") -> None:
    """Change who is in a team. Each joining and leaving is dated `day`, or else the story date."""
    name, wanted = _name_of(db, team_id), list(dict.fromkeys(members))
    if set(db.scalars(select(people.c.id).where(people.c.id.in_(wanted)))) != set(wanted):
        raise Gone("wrestler")
    own = team_members.c.team_id == team_id
    before = db.scalars(select(team_members.c.person_id).where(own)).all()
    day = clock.checked_date(day) if day else clock.today(db)
    for person_id in before:
        if person_id not in wanted:
            db.execute(delete_rows(team_members).where(own, team_members.c.person_id == person_id))
            _record(db, team_id, person_id, day, joined=False)
    for person_id in wanted:
        if person_id not in before:
            db.insert(team_members, team_id=team_id, person_id=person_id)
            _record(db, team_id, person_id, day, joined=True)
    db.describe(f"Change who is in {name}", Place(TEAMS, team_id))


def redate(db: Db, event_id: int, day: str) -> None:
    """Correct the day on which someone joined or left a team."""
    if (event := db.row(team_events, event_id)) is None:
        raise Gone("change of team")
    db.update(team_events, event_id, date=clock.checked_date(day))
    db.describe(f"Correct the history of {_name_of(db, event.team_id)}", Place(TEAMS, event.team_id))


def delete(db: Db, team_id: int) -> None:
    """Remove a team with its history. One that only loses its members keeps that."""
    db.describe(f"Delete the team {_name_of(db, team_id)}", Place(TEAMS, team_id))
    db.execute(delete_rows(teams).where(teams.c.id == team_id))


def _record(db: Db, team_id: int, person_id: PersonId, day: str, *, joined: bool) -> None:
    """Date a joining or a leaving. One that reverses another of the same day cancels it instead."""
    c = team_events.c
    own = select(c.id, c.date).where(c.team_id == team_id, c.person_id == person_id)
    last = db.execute(own.order_by(c.id.desc()).limit(1)).first()
    if last and last.date == day:
        db.execute(delete_rows(team_events).where(c.id == last.id))
    else:
        moment = settings.next_moment(db)
        db.insert(team_events, team_id=team_id, person_id=person_id, date=day, moment=moment, joined=joined)


def _name_of(db: Db, team_id: int) -> str:
    name = db.scalar(select(teams.c.name).where(teams.c.id == team_id))
    if name is None:
        raise Gone("team")
    return name
