"""Which bouts are waiting to be played or finalised."""

from sqlalchemy import ColumnElement, Select, select, tuple_

from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import appearances, bouts, shows
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.values import Value

UNDER_WAY = (Status.LIVE, Status.OVER)


class Scheduled(Value):
    id: BoutId
    game: str
    name: str
    status: Status
    show: str
    kind: BoutKind


def to_play(db: Db, game: AnyGame, most: int = 40) -> list[Scheduled]:
    """List a game's bouts that are under way, latest first, then the booked ones in card order."""
    own = _query().where(bouts.c.game == game.name, bouts.c.kind == game.kind).limit(most)
    under_way = own.where(bouts.c.status.in_(UNDER_WAY)).order_by(bouts.c.started_moment.desc())
    booked = own.where(bouts.c.status == Status.BOOKED)
    in_order = booked.order_by(shows.c.date.nulls_last(), shows.c.id, bouts.c.position, bouts.c.id)
    return _fetch(db, under_way) + _fetch(db, in_order)


def lately_finalised(db: Db, game: AnyGame, most: int = 8) -> list[Scheduled]:
    query = _query().where(
        bouts.c.game == game.name, bouts.c.kind == game.kind, bouts.c.status == Status.FINAL
    )
    return _fetch(db, query.order_by(bouts.c.id.desc()).limit(most))


def card_of(db: Db, bout_id: BoutId) -> list[Scheduled]:
    """The whole card that this bout is on; empty outside a show."""
    show_id = db.scalar(select(bouts.c.show_id).where(bouts.c.id == bout_id))
    card = _query().where(bouts.c.show_id == show_id).order_by(bouts.c.position, bouts.c.id)
    return _fetch(db, card) if show_id else []


def unfinalised_before(db: Db, bout_id: BoutId) -> list[Scheduled]:
    """List the other bouts, started and not finalised, that share someone with this one."""
    own = appearances.alias()
    cast = select(own.c.person_id).where(own.c.bout_id == bout_id)
    shared = select(appearances.c.bout_id).where(appearances.c.person_id.in_(cast))
    return _fetch(
        db, _query().where(bouts.c.id.in_(shared), bouts.c.id != bout_id, bouts.c.status.in_(UNDER_WAY))
    )


def unfinalised_in_order(db: Db, show_id: ShowId | None, *conditions: ColumnElement[bool]) -> list[BoutId]:
    """List unfinalised bouts up to the end of a show, in the order in which they will be posted.

    Each has an appearance that meets the conditions. With no show, only those under way are listed.
    """
    c, s = bouts.c, shows.c
    theirs = select(c.id).join(appearances).where(*conditions).distinct()
    order = list(db.scalars(theirs.where(c.status.in_(UNDER_WAY)).order_by(c.started_moment)))
    if show_id:
        # What was left unplayed on a show before the current one is not going to happen.
        current = calendar.current_show(db)
        here = calendar.date_of(db, show_id), show_id
        since = min(here, (calendar.date_of(db, current), current)) if current else ("", 0)
        place = tuple_(s.date, s.id)
        span = select(s.id).where(s.kind == calendar.SHOW, place >= since, place <= here)
        booked = theirs.join(shows).where(c.show_id.in_(span), c.status == Status.BOOKED)
        order += db.scalars(booked.order_by(s.date, s.id, c.position, c.id))
    return order


_Query = Select[BoutId, str, str, str, str, str]


def _query() -> _Query:
    return select(
        bouts.c.id, bouts.c.game, bouts.c.name, bouts.c.status, shows.c.name, bouts.c.kind
    ).outerjoin(shows)


def _fetch(db: Db, query: _Query) -> list[Scheduled]:
    rows = db.execute(query)
    return [
        Scheduled(bout, game, name, Status(status), show or "", BoutKind(kind))
        for bout, game, name, status, show, kind in rows
    ]
