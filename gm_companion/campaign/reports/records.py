"""Finding bouts of any game. Every list is paged, and reads only an index and the summary columns."""

from collections.abc import Iterable
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Select, SQLColumnExpression, bindparam, func, select

from gm_companion.campaign.storage import games
from gm_companion.campaign.storage.db import Db, bound_list
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page, holding
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bouts, shows
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value

RECENT = 2000


class BoutLine(Value):
    """A bout or a scene, as far as a list shows."""

    id: BoutId
    game: str
    status: Status
    name: str
    date: str
    """The day on which the bout started or, until it does, its show's date."""
    show: str
    result: str
    stars: int | None
    rating: float | None
    kind: BoutKind
    verdict: str
    """How the bout went for the person whose list this is; empty in other lists."""


class BoutFilter(Value):
    """The conditions that listed bouts must meet. An empty one admits all, of the games that are played."""

    words: str = ""
    game: str = ""
    statuses: tuple[Status, ...] = ()
    stars: tuple[int, int] | None = None
    """The fewest and the most stars that a bout may have."""
    recent: bool = False
    """Whether to look through only the latest `RECENT`, which takes no longer however old the campaign is."""


def unindexed(column: SQLColumnExpression[str]) -> ColumnElement[str]:
    """The column in a form whose index SQLite cannot start at. It would then sort a whole game's bouts."""
    return column.concat("")


LATEST_FIRST = (bouts.c.date.desc(), bouts.c.started_moment.desc(), bouts.c.id.desc())

_Query = Select[*tuple[Any, ...]]
_LINES: _Query = select(
    *bouts.c["id", "game", "status", "name"],
    func.coalesce(func.nullif(bouts.c.date, ""), shows.c.date, ""),
    func.coalesce(shows.c.name, ""),
    *bouts.c["result", "stars", "rating", "kind"],
).outerjoin_from(bouts, shows)
_OF_GAMES = _LINES.where(unindexed(bouts.c.game).in_(bound_list("games"))).order_by(*LATEST_FIRST)
_UNFILTERED = Prepared(_OF_GAMES.offset(bindparam("start")).limit(bindparam("size")))


def find(db: Db, wanted: BoutFilter, page: Page = FIRST_PAGE) -> list[BoutLine]:
    """List bouts and scenes, latest first, then those that are only booked. No other list has scenes."""
    of_games = (wanted.game,) if wanted.game else games.played(db)
    if wanted == BoutFilter(game=wanted.game):
        return _as_lines(db.rows(_UNFILTERED, games=of_games, start=page.start, size=page.size))
    query = _OF_GAMES.where(*holding(wanted.words, bouts.c.search, bouts.c.date))
    if wanted.statuses:
        query = query.where(unindexed(bouts.c.status).in_(wanted.statuses))
    if wanted.stars:
        query = query.where(bouts.c.stars.between(*wanted.stars))
    if wanted.recent:
        earliest = select(bouts.c.date).order_by(bouts.c.date.desc()).offset(RECENT).limit(1).correlate(None)
        query = query.where(bouts.c.date >= func.coalesce(earliest.scalar_subquery(), ""))
    return _as_lines(db.execute(page.of(query), {"games": of_games}))


def best(db: Db, game: str, page: Page = FIRST_PAGE) -> list[BoutLine]:
    """List finalised bouts by their exact rating, best first. A game that rates none has none."""
    rated = _LINES.where(bouts.c.game == game, bouts.c.status == Status.FINAL, bouts.c.rating.is_not(None))
    return _as_lines(db.execute(page.of(rated.order_by(bouts.c.rating.desc(), bouts.c.id.desc()))))


def finalised_of(db: Db, person_id: PersonId, most: int) -> list[BoutLine]:
    """List a person's last finalised bouts, oldest first."""
    query = _fought_by(person_id).where(unindexed(bouts.c.status) == Status.FINAL)
    return _as_lines(db.execute(query.order_by(*LATEST_FIRST).limit(most)))[::-1]


def between(db: Db, person_id: PersonId, opponent: PersonId, page: Page = FIRST_PAGE) -> list[BoutLine]:
    """The finalised bouts that had these two on different sides, with the first one's verdicts."""
    other = appearances.alias()
    met = select(other.c.id).where(
        other.c.bout_id == appearances.c.bout_id,
        other.c.person_id + 0 == opponent,  # so that it is found by the bout, which has the fewer rows
        other.c.side != appearances.c.side,
    )
    query = _fought_by(person_id).where(appearances.c.verdict.is_not(None), met.exists())
    return _as_lines(db.execute(page.of(query.order_by(*LATEST_FIRST))))


def _fought_by(person_id: PersonId) -> _Query:
    query = _LINES.add_columns(func.coalesce(appearances.c.verdict, "")).join(
        appearances, appearances.c.bout_id == bouts.c.id
    )
    return query.where(appearances.c.person_id == person_id, appearances.c.side.is_not(None))


def _as_lines(rows: Iterable[Iterable[object]]) -> list[BoutLine]:
    """Make lines of the rows, which end with a verdict only in a person's list."""
    fields = BoutLine.__struct_fields__
    return msgspec.convert([dict(zip(fields, (*row, ""), strict=False)) for row in rows], list[BoutLine])
