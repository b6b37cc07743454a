"""The roster as a table: everyone's sheet with his record and titles, and edits to many at once."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import func, select

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import standings
from gm_companion.campaign.reports.standings import Record
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.schema import appearances, bouts
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ledger import BY_HAND
from gm_companion.rules.people import NOBODY, Person, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted, name_key


class Line(Value, gc=False):
    """One person's row of the table."""

    person: Person
    search: str
    record: Record = Record()
    last_bout: str = ""
    """The date of his last finalised bout, if he has had one."""
    titles: tuple[str, ...] = ()


def lines(db: Db, game: AnyGame, after: PersonId = NOBODY, most: int | None = None) -> list[Line]:
    """Read rows in the order of their ids. A reader takes a few at a time, so as not to hold up a write."""
    c = schema.people.c
    query = select(c.id, c.search).where(c.game == game.name, c.id > after).order_by(c.id).limit(most)
    searches = {who: search for who, search in db.execute(query)}  # noqa: C416 (rows are not pairs to mypy)
    fought = (
        select(appearances.c.person_id, func.max(bouts.c.date), *standings.sums())
        .select_from(appearances.join(bouts))
        .where(appearances.c.person_id.between(after + 1, max(searches, default=0)), standings.HAS_RESULT)
        .group_by(appearances.c.person_id)
    )
    records = {who: (Record(*sums), last) for who, last, *sums in db.execute(fought)}
    held = champions(db, game)
    return [
        Line(each, searches[each.id], *records.get(each.id, (Record(), "")), held.get(each.id, ()))
        for each in people.several(db, game, searches)
    ]


def champions(db: Db, game: AnyGame) -> dict[PersonId, tuple[str, ...]]:
    """Return the names of the titles that each champion holds."""
    held: dict[PersonId, tuple[str, ...]] = defaultdict(tuple)
    for title in titles.listing(db, game):
        for person in () if title.retired else title.champion.members:
            held[person] += (title.name,)
    return dict(held)


def save(db: Db, game: AnyGame, edits: Sequence[Person]) -> None:
    """Save edits to any number of people, all or none."""
    owners = {name_key(each.name): each.id for each in people.listing(db, game)}
    for each in edits:
        if owners.setdefault(name_key(each.name), each.id) != each.id and name_key(each.name):
            raise roster.name_taken(game, each.name)
    roster.save_all(db, game, edits, BY_HAND)
    who = edits[0].name if len(edits) == 1 else counted(len(edits), game.person_noun)
    db.describe(f"Edit {who}", Place(roster.ROSTER, edits[0].id if edits else NOBODY))
