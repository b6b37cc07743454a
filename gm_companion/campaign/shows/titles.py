"""Titles. A lineage is read off a title's events, so taking a bout back rewrites it with no more ado."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete as delete_rows
from sqlalchemy import select

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.people import people, teams
from gm_companion.campaign.shows import holders
from gm_companion.campaign.shows.shows import SHOWS
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.names import checked_name
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import title_events, title_holders, titles
from gm_companion.campaign.story import clock
from gm_companion.registry import storage_for
from gm_companion.rules.booking import Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.ids import BoutId, TitleId
from gm_companion.rules.ledger import TitleDecided
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key

TITLES = "titles"
_EVERY_TITLE = Prepared(select(titles).order_by(titles.c.id))


class Title(Value):
    id: TitleId
    game: str
    name: str
    retired: bool
    champion: Side
    """The side that holds the title, or `VACANT` when nobody does."""


class TitleEvent(Value):
    """A win, a defence or a vacancy."""

    id: int
    date: str
    holder: Side
    note: str = ""
    bout_id: BoutId | None = None
    """The bout in which it happened, or None when it was entered by hand."""
    bout: str = ""
    counted: int = 0
    """Defences of the reign that it begins, which an imported lineage gave only as a number."""


class Reign(Value):
    """One holder's time with the title, or a vacancy."""

    won: TitleEvent
    defences: tuple[TitleEvent, ...] = ()
    until: str = ""
    """The date on which the reign ended, which is empty while it lasts."""


def listing(db: Db, game: AnyGame | None = None) -> list[Title]:
    """One game's titles or everyone's: by name, with the retired ones last."""
    found = [_title(db, row) for row in db.rows(_EVERY_TITLE) if game is None or row.game == game.name]
    return sorted(found, key=lambda title: (title.retired, name_key(title.name)))


def get(db: Db, title_id: TitleId) -> Title:
    row = db.row(titles, title_id)
    if row is None:
        raise Gone("title")
    return _title(db, row)


def _title(db: Db, row: Any) -> Title:
    return Title(row.id, row.game, row.name, row.retired, champion(db, row.id))


def champion(db: Db, title_id: TitleId, before: tuple[str, int] | None = None) -> Side:
    """Who holds the title now, or held it before that date and moment."""
    return holders.latest(db, title_id, before)


def held_by(db: Db, person_id: PersonId) -> list[Title]:
    return [title for title in listing(db) if person_id in title.champion.members and not title.retired]


def lineage(db: Db, title_id: TitleId) -> list[Reign]:
    """List a title's reigns, oldest first."""
    runs: list[list[TitleEvent]] = []
    for event in _events(db, title_id):
        # An entry by hand always stands as a reign of its own, so that the GM can find it again.
        if runs and event.bout_id and event.holder.name and event.holder.is_same_as(runs[-1][-1].holder):
            runs[-1].append(event)
        else:
            runs.append([event])
    ends = [run[0].date for run in runs[1:]] + [""]
    return [
        Reign(run[0], (*_counted(run[0]), *run[1:]), until) for run, until in zip(runs, ends, strict=False)
    ]


def _counted(won: TitleEvent) -> tuple[TitleEvent, ...]:
    """Stand in for the defences that have no bout, each dated as the reign is."""
    return (TitleEvent(0, won.date, won.holder),) * won.counted


def side_named(db: Db, game: AnyGame, name: str) -> Side:
    """The side that a typed name means: a person, a team, several people, or someone outside the campaign."""
    own_teams = teams.listing(db) if storage_for(game.name).has_teams else []
    if team := next((team for team in own_teams if name_key(team.name) == name_key(name)), None):
        return Side(team.name, team.members)
    if person := people.named(db, game, name):
        return Side(people.get(db, game, person).name, (person,))
    found = [people.named(db, game, part) for part in re.split(r"[,&]| and ", name)]
    return Side(name.strip(), tuple(filter(None, found)) if all(found) else ())


def add(db: Db, game: AnyGame, name: str) -> TitleId:
    name = checked_name(db, name, "title", titles.c.name)
    title_id = TitleId(db.insert(titles, game=game.name, name=name))
    db.describe(f"Add the title {name}", Place(TITLES, title_id))
    return title_id


def rename(db: Db, title_id: TitleId, name: str) -> None:
    old = get(db, title_id).name
    db.update(titles, title_id, name=checked_name(db, name, "title", titles.c.name, titles.c.id != title_id))
    for bout_id in _booked_for(db, title_id):
        bouts.summarise(db, bout_id)
    db.describe(f"Rename {old}", Place(TITLES, title_id))


def set_retired(db: Db, title_id: TitleId, retired: bool) -> None:
    db.describe(f"{'Retire' if retired else 'Bring back'} {get(db, title_id).name}", Place(TITLES, title_id))
    db.update(titles, title_id, retired=retired)


def delete(db: Db, title_id: TitleId) -> None:
    name, booked = get(db, title_id).name, _booked_for(db, title_id)
    db.execute(delete_rows(titles).where(titles.c.id == title_id))
    for bout_id in booked:
        bouts.summarise(db, bout_id)
    db.describe(f"Delete the title {name}", Place(TITLES, title_id))


def put_at_stake(db: Db, bout_id: BoutId, title_id: TitleId | None) -> None:
    """Make a bout a title bout, or with None an ordinary one again."""
    head, title = bouts.get_header(db, bout_id), get(db, title_id) if title_id else None
    if head.status is Status.FINAL:
        raise Illegal(f"{head.name} is finalised. Reopen it to change what was at stake.")
    if title and head.kind is BoutKind.SCENE:
        raise Illegal(f"{head.name} has no winner, so no title can be at stake in it.")
    if title and title.game != head.game:
        raise Illegal(f"{title.name} is a {title.game} title, so it cannot be at stake in {head.game}.")
    if title_id != head.title_id:
        pending_results.forget(db, bout_id, TitleDecided)
    db.update(schema.bouts, bout_id, title_id=title_id)
    bouts.set_championship(db, bout_id, title.name if title else "")
    place = Place(SHOWS, head.show_id) if head.show_id else Place(head.game, bout_id)
    db.describe(f"Put {title.name} at stake" if title else "Take the title off the line", place)


def enter_holder(db: Db, title_id: TitleId, holder: Side, date: str, note: str = "") -> int:
    """Enter a reign or a vacancy by hand. Its date decides its place in the lineage."""
    name = get(db, title_id).name
    event = TitleEvent(0, clock.checked_date(date), replace(holder, name=" ".join(holder.name.split())), note)
    event_id = record(db, title_id, event, settings.next_moment(db))
    db.describe(f"Enter a holder of {name}" if holder.name else f"Vacate {name}", Place(TITLES, title_id))
    return event_id


def correct_holder(db: Db, event_id: int, holder: Side, date: str, note: str = "") -> None:
    title_id = _entered_by_hand(db, event_id)
    name = " ".join(holder.name.split())
    db.update(title_events, event_id, holder=name, date=clock.checked_date(date), note=note)
    db.execute(delete_rows(title_holders).where(title_holders.c.event_id == event_id))
    _link(db, event_id, holder.members)
    db.describe(f"Correct the lineage of {get(db, title_id).name}", Place(TITLES, title_id))


def remove_holder(db: Db, event_id: int) -> None:
    title_id = _entered_by_hand(db, event_id)
    db.execute(delete_rows(title_events).where(title_events.c.id == event_id))
    db.describe(f"Remove a reign from {get(db, title_id).name}", Place(TITLES, title_id))


def record(db: Db, title_id: TitleId, event: TitleEvent, moment: int) -> int:
    event_id = db.insert(
        title_events,
        title_id=title_id,
        bout_id=event.bout_id,
        moment=moment,
        date=event.date,
        holder=event.holder.name,
        note=event.note,
    )
    _link(db, event_id, event.holder.members)
    return event_id


def _link(db: Db, event_id: int, members: Sequence[PersonId]) -> None:
    for person_id in db.scalars(select(schema.people.c.id).where(schema.people.c.id.in_(members))).all():
        db.insert(title_holders, event_id=event_id, person_id=person_id)


def _events(db: Db, title_id: TitleId) -> list[TitleEvent]:
    own = title_events.c.title_id == title_id
    members: dict[int, list[PersonId]] = defaultdict(list)
    held = select(title_holders.c.event_id, title_holders.c.person_id).order_by(title_holders.c.id)
    for event_id, person_id in db.execute(held.join(title_events).where(own)):
        members[event_id].append(person_id)
    query = select(title_events, schema.bouts.c.name).outerjoin(schema.bouts)
    rows = db.execute(query.where(own).order_by(*holders.IN_ORDER))
    return [
        TitleEvent(
            row.id,
            row.date,
            Side(row.holder, tuple(members[row.id])),
            row.note,
            row.bout_id,
            row.name or "",
            row.counted,
        )
        for row in rows
    ]


def _entered_by_hand(db: Db, event_id: int) -> TitleId:
    """The title that the event belongs to."""
    row = db.execute(select(title_events).where(title_events.c.id == event_id)).first()
    if row is None:
        raise Gone("reign")
    if row.bout_id:
        raise Illegal("That reign began in a bout. Reopen the bout to change it.")
    title_id: TitleId = row.title_id
    return title_id


def _booked_for(db: Db, title_id: TitleId) -> Sequence[BoutId]:
    c = schema.bouts.c
    return db.scalars(select(c.id).where(c.title_id == title_id, c.status == Status.BOOKED)).all()
