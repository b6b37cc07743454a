"""Storylines: their words, their people, and which bouts and scenes belong to them."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import bindparam, select, update
from sqlalchemy import delete as delete_rows

from gm_companion.campaign.storage import games
from gm_companion.campaign.storage.db import Db, Place, bound_list
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.names import checked_name
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import (
    beats,
    bouts,
    people,
    storyline_bouts,
    storyline_people,
    storylines,
)
from gm_companion.campaign.story import clock
from gm_companion.registry import game_named
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import Member, Storyline, StorylineId
from gm_companion.rules.words import name_key, numbered, search_key

STORYLINES = "storylines"

_CAST = storyline_people.c
_IN_ORDER = (
    select(*storylines.c["id", "game", "name", "summary", "plan", "ended"])
    .order_by(storylines.c.ended, storylines.c.id.desc())
    .offset(bindparam("start"))
    .limit(bindparam("size"))
)
_OF_GAMES = Prepared(_IN_ORDER.where(storylines.c.game.in_(bound_list("games"))))
_THEIRS = select(_CAST.storyline_id).where(_CAST.person_id == bindparam("person"))
_OF_PERSON = Prepared(_IN_ORDER.where(storylines.c.id.in_(_THEIRS)))
_BY_ID = Prepared(_IN_ORDER.where(storylines.c.id == bindparam("storyline")))
_MEMBERS = Prepared(
    select(_CAST.storyline_id, people.c.id, people.c.name)
    .join(people)
    .where(_CAST.storyline_id.in_(bound_list("storylines")))
    .order_by(_CAST.id)
)


def listing(db: Db, page: Page = FIRST_PAGE) -> list[Storyline]:
    """List the running storylines, then the ended ones, each newest first. Their stories are not read."""
    return _storylines(db, _OF_GAMES, page, games=games.played(db))


def of_person(db: Db, person_id: PersonId) -> list[Storyline]:
    """List the running storylines that a person is in."""
    return [each for each in _storylines(db, _OF_PERSON, person=person_id) if not each.ended]


def find(db: Db, storyline_id: StorylineId) -> Storyline | None:
    """Return a storyline without its story, or None once it is gone. `telling.told` reads the story."""
    return next(iter(_storylines(db, _BY_ID, storyline=storyline_id)), None)


def get(db: Db, storyline_id: StorylineId) -> Storyline:
    if found := find(db, storyline_id):
        return found
    raise Gone("storyline")


def add(db: Db, game: AnyGame, name: str = "", members: Sequence[PersonId] = ()) -> StorylineId:
    """Begin a storyline. One that is given no name has a stand-in."""
    if not name:
        taken = set(map(name_key, db.scalars(select(storylines.c.name))))
        name = next(each for each in numbered("New storyline") if name_key(each) not in taken)
    name = checked_name(db, name, "storyline", storylines.c.name)
    storyline_id = StorylineId(
        db.insert(storylines, game=game.name, name=name, search=search_key(name), date=clock.today(db))
    )
    set_people(db, storyline_id, members)
    db.describe(f"Add the storyline {name}", Place(STORYLINES, storyline_id))
    return storyline_id


def save(db: Db, storyline_id: StorylineId, name: str, summary: str, plan: str) -> None:
    old, c = get(db, storyline_id), storylines.c
    if name != old.name:
        name = checked_name(db, name, "storyline", c.name, c.id != storyline_id)
    search = search_key(f"{name} {summary} {plan}")
    db.update(storylines, storyline_id, name=name, summary=summary, plan=plan, search=search)
    db.describe(f"Edit {old.name}", Place(STORYLINES, storyline_id))


def set_people(db: Db, storyline_id: StorylineId, members: Sequence[PersonId]) -> None:
    storyline, wanted = get(db, storyline_id), list(dict.fromkeys(members))
    of_its_game = select(people.c.id, people.c.game).where(people.c.id.in_(wanted))
    if {person for person, game in db.execute(of_its_game) if game == storyline.game} != set(wanted):
        raise Gone(game_named(storyline.game).person_noun)
    c, staying = storyline_people.c, {member.id for member in storyline.people}
    db.execute(
        delete_rows(storyline_people).where(c.storyline_id == storyline_id, c.person_id.not_in(wanted))
    )
    for person_id in wanted:
        if person_id not in staying:
            db.insert(storyline_people, storyline_id=storyline_id, person_id=person_id)
    db.describe(f"Change who is in {storyline.name}", Place(STORYLINES, storyline_id))


def set_ended(db: Db, storyline_id: StorylineId, ended: bool) -> None:
    """End a storyline, after which nothing is offered to it and none of its beats falls due, or resume it."""
    name = get(db, storyline_id).name
    db.update(storylines, storyline_id, ended=ended, until=clock.today(db) if ended else None)
    db.describe(f"{'End' if ended else 'Resume'} {name}", Place(STORYLINES, storyline_id))


def delete(db: Db, storyline_id: StorylineId) -> None:
    """Remove a storyline with its beats. Its bouts and the notes that mention it stay."""
    db.describe(f"Delete the storyline {get(db, storyline_id).name}", Place(STORYLINES, storyline_id))
    db.execute(delete_rows(storylines).where(storylines.c.id == storyline_id))


def set_bout(db: Db, storyline_id: StorylineId, bout_id: BoutId, belongs: bool) -> None:
    """Say whether a bout or a scene is part of a storyline. Either way it is no longer offered.

    A beat that was booked in a bout which is taken out is only planned again.
    """
    storyline, bout, c = get(db, storyline_id), db.row(bouts, bout_id), storyline_bouts.c
    if bout is None:
        raise Gone("bout")
    if bout.game != storyline.game:
        raise Illegal(f"{bout.name} is {bout.game}, and {storyline.name} is a {storyline.game} storyline.")
    if link := db.scalar(select(c.id).where(c.storyline_id == storyline_id, c.bout_id == bout_id)):
        db.update(storyline_bouts, link, belongs=belongs)
    else:
        db.insert(storyline_bouts, storyline_id=storyline_id, bout_id=bout_id, belongs=belongs)
    if not belongs:
        booked_in_it = beats.c.storyline_id == storyline_id, beats.c.bout_id == bout_id
        db.execute(update(beats).where(*booked_in_it).values(bout_id=None))
    label = f"Add {bout.name} to" if belongs else f"Leave {bout.name} out of"
    db.describe(f"{label} {storyline.name}", Place(STORYLINES, storyline_id))


def _storylines(db: Db, query: Prepared, page: Page = FIRST_PAGE, **values: object) -> list[Storyline]:
    rows = db.rows(query, start=page.start, size=page.size, **values)
    members: dict[int, list[Member]] = defaultdict(list)
    for storyline_id, person_id, name in db.rows(_MEMBERS, storylines=[row.id for row in rows]):
        members[storyline_id].append(Member(person_id, name))
    return [
        Storyline(storyline_id, game, name, summary, plan, ended, tuple(members[storyline_id]))
        for storyline_id, game, name, summary, plan, ended in rows
    ]
