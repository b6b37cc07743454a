"""Finding anything in the campaign by a few typed letters."""

from collections.abc import Iterable

from sqlalchemy import exists, func, select

from gm_companion.campaign.reports import records
from gm_companion.campaign.reports.records import BoutFilter, BoutLine
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import games
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page, holding
from gm_companion.campaign.storage.schema import bouts, people, shows, storylines, titles
from gm_companion.campaign.story import happenings, journal
from gm_companion.registry import game_named
from gm_companion.rules.game import BoutKind
from gm_companion.rules.ids import ShowId, TitleId
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import Mention, Note, StorylineId, Subject
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import date_words, excerpt, search_key

_MOST_TO_MENTION = 6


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


class TitleLine(Value):
    id: TitleId
    name: str


class StorylineLine(Value):
    id: StorylineId
    name: str
    summary: str
    ended: bool


_Named = PersonLine | StorylineLine | TitleLine | ShowLine
Found = _Named | BoutLine | Note


def anything(db: Db, words: str, most: int, *, recent: bool = False) -> list[Found]:
    """Find up to `most` each of people, storylines, titles, shows, bouts or scenes, and notes.

    With nothing typed, give the latest shows and bouts.
    """
    page = Page(0, most)
    dated: list[Found] = [
        *shows_named(db, words, page),
        *_with_their_texts(db, records.find(db, BoutFilter(words, recent=recent), page), words),
    ]
    if not words.strip():
        return dated
    return [
        *people_named(db, words, page),
        *_storylines_holding(db, words, page),
        *_titles_named(db, words, page),
        *dated,
        *journal.notes(db, words, page, recent=recent),
    ]


def _with_their_texts(db: Db, lines: list[BoutLine], words: str) -> list[BoutLine]:
    """Put in place of each scene's result the part of its text that was searched for."""
    scenes = happenings.of_bouts(db, [each.id for each in lines if each.kind is BoutKind.SCENE])
    texts = {each.id: excerpt(each.detail, words) for each in scenes}
    return [replace(each, result=texts.get(each.id, each.result)) for each in lines]


def mentionable(db: Db, words: str) -> list[tuple[Mention, str]]:
    """Find what a note can mention by its name, each with a few words that say what it is."""

    def by_name(subject: Subject, lines: Iterable[_Named]) -> list[tuple[Mention, str]]:
        named = (each for each in lines if _is_named(each.name, words))
        return [(Mention(subject, each.id, each.name), _sort_of(each)) for each in named][:_MOST_TO_MENTION]

    return [
        *by_name(Subject.PERSON, people_named(db, words)),
        *by_name(Subject.STORYLINE, _storylines_holding(db, words, FIRST_PAGE)),
        *by_name(Subject.TITLE, _titles_named(db, words, FIRST_PAGE)),
        *by_name(Subject.SHOW, (each for each in shows_named(db, words) if each.kind == calendar.SHOW)),
    ]


def _sort_of(line: _Named) -> str:
    if isinstance(line, PersonLine):
        return game_named(line.game).person_noun
    if isinstance(line, ShowLine):
        return f"show of {date_words(line.date)}"
    return "title" if isinstance(line, TitleLine) else "storyline"


def _storylines_holding(db: Db, words: str, page: Page) -> list[StorylineLine]:
    c = storylines.c
    query = select(c.id, c.name, c.summary, c.ended).where(
        c.game.in_(games.played(db)), *holding(words, c.search)
    )
    return [StorylineLine(*row) for row in db.execute(page.of(query.order_by(c.ended, c.id.desc())))]


def _titles_named(db: Db, words: str, page: Page) -> list[TitleLine]:
    query = select(titles.c.id, titles.c.name).where(titles.c.game.in_(games.played(db)))
    every = db.execute(query.order_by(titles.c.retired, titles.c.name))
    return [TitleLine(*row) for row in every if _is_named(row.name, words)][: page.size]


def _is_named(name: str, words: str) -> bool:
    return all(word in search_key(name) for word in search_key(words).split())


def people_named(db: Db, words: str, page: Page = FIRST_PAGE, game: str = "") -> list[PersonLine]:
    """Find people by these words. Names that start with what was typed come first."""
    c = people.c
    query = select(c.id, c.game, c.name, c.summary, c.retired).where(*holding(words, c.search))
    query = query.where(c.game == game if game else records.unindexed(c.game).in_(games.played(db)))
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
