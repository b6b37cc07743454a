"""Finding any person, show or bout by a few typed letters."""

from sqlalchemy import exists, func, select

from gm_companion.campaign.reports import records
from gm_companion.campaign.reports.records import BoutFilter, BoutLine
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page, holding
from gm_companion.campaign.storage.schema import bouts, people, shows
from gm_companion.rules.ids import ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key


class PersonLine(Value):
    id: PersonId
    game: str
    name: str
    summary: str
    retired: bool


class ShowLine(Value):
    id: ShowId
    kind: str
    name: str
    date: str
    town: str


Found = PersonLine | ShowLine | BoutLine


def anything(db: Db, words: str, most: int, *, recent: bool = False) -> list[Found]:
    """Find up to `most` each of people, shows and bouts.

    With nothing typed, give the latest shows and bouts.
    """
    page = Page(0, most)
    named = people_named(db, words, page) if words.strip() else []
    return [*named, *shows_named(db, words, page), *records.find(db, BoutFilter(words, recent=recent), page)]


def people_named(db: Db, words: str, page: Page = FIRST_PAGE, game: str = "") -> list[PersonLine]:
    """Find people by these words. Names that start with what was typed come first."""
    c = people.c
    query = select(c.id, c.game, c.name, c.summary, c.retired).where(*holding(words, c.search))
    if game:
        query = query.where(c.game == game)
    if typed := search_key(words):
        query = query.order_by(func.instr(c.search, typed) != 1)
    return [PersonLine(*row) for row in db.execute(page.of(query.order_by(c.name_key, c.id)))]


def shows_named(db: Db, words: str, page: Page = FIRST_PAGE) -> list[ShowLine]:
    """Find shows by these words, latest first.

    A card of another kind is reached through its bouts, so it must have one.
    """
    c = shows.c
    reachable = (c.kind == calendar.SHOW) | exists().where(bouts.c.show_id == c.id)
    query = select(c.id, c.kind, c.name, c.date, c.town).where(*holding(words, c.search, c.date), reachable)
    return [ShowLine(*row) for row in db.execute(page.of(query.order_by(c.date.desc(), c.id.desc())))]
