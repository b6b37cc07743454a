"""Which bouts are waiting to be played or finalised."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Boolean, bindparam, exists, select, tuple_

from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage.db import Db, bound_list
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bouts, shows
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value

UNDER_WAY = (Status.LIVE, Status.OVER)

_SCHEDULED = select(
    bouts.c.id, bouts.c.game, bouts.c.name, bouts.c.status, shows.c.name, bouts.c.kind
).outerjoin(shows)
_ON_THE_CARD = Prepared(
    _SCHEDULED.where(bouts.c.show_id == bindparam("show")).order_by(bouts.c.position, bouts.c.id)
)
_own = appearances.alias()
_ITS_CAST = select(_own.c.person_id).where(_own.c.bout_id == bindparam("bout"))
_COMPETES = appearances.c.side.is_not(None) & (bouts.c.kind == BoutKind.BOUT)
# These start from the few unfinalised bouts. From the people, they would go through whole careers.
_IS_THEIRS = exists().where(
    appearances.c.bout_id == bouts.c.id,
    (appearances.c.person_id + 0).in_(bound_list("people")),
    _COMPETES | bindparam("in_any_part", type_=Boolean),
)
_THEIRS = select(bouts.c.id).where(_IS_THEIRS)
_IS_UNDER_WAY = bouts.c.game.in_(GAME_NAMES) & bouts.c.status.in_(UNDER_WAY)
_THEIRS_UNDER_WAY = Prepared(_THEIRS.where(_IS_UNDER_WAY).order_by(bouts.c.started_moment))
_UNDER_WAY_WITH_ITS_CAST = Prepared(
    _SCHEDULED.where(
        _IS_UNDER_WAY,
        bouts.c.id != bindparam("bout"),
        exists().where(appearances.c.bout_id == bouts.c.id, (appearances.c.person_id + 0).in_(_ITS_CAST)),
    ).order_by(bouts.c.id)
)
_SPAN = select(shows.c.id).where(
    shows.c.kind == calendar.SHOW,
    tuple_(shows.c.date, shows.c.id) >= tuple_(bindparam("first_day"), bindparam("first")),
    tuple_(shows.c.date, shows.c.id) <= tuple_(bindparam("last_day"), bindparam("last")),
)
_THEIRS_BOOKED = Prepared(
    _THEIRS.join(shows)
    .where(bouts.c.show_id.in_(_SPAN), bouts.c.status == Status.BOOKED)
    .order_by(shows.c.date, shows.c.id, bouts.c.position, bouts.c.id)
)


class Scheduled(Value):
    id: BoutId
    game: str
    name: str
    status: Status
    show: str
    kind: BoutKind


def to_play(db: Db, game: AnyGame, most: int = 40) -> list[Scheduled]:
    """List a game's bouts that are under way, latest first, then the booked ones in card order."""
    own = _SCHEDULED.where(bouts.c.game == game.name, bouts.c.kind == game.kind).limit(most)
    under_way = own.where(bouts.c.status.in_(UNDER_WAY)).order_by(bouts.c.started_moment.desc())
    booked = own.where(bouts.c.status == Status.BOOKED)
    in_order = booked.order_by(shows.c.date.nulls_last(), shows.c.id, bouts.c.position, bouts.c.id)
    return _scheduled([*db.execute(under_way), *db.execute(in_order)])


def lately_finalised(db: Db, game: AnyGame, most: int = 8) -> list[Scheduled]:
    query = _SCHEDULED.where(
        bouts.c.game == game.name, bouts.c.kind == game.kind, bouts.c.status == Status.FINAL
    )
    return _scheduled(db.execute(query.order_by(bouts.c.id.desc()).limit(most)))


def card_of(db: Db, bout_id: BoutId) -> list[Scheduled]:
    """The whole card that this bout is on; empty outside a show."""
    row = db.row(bouts, bout_id)
    return _scheduled(db.rows(_ON_THE_CARD, show=row.show_id)) if row and row.show_id else []


def unfinalised_before(db: Db, bout_id: BoutId) -> list[Scheduled]:
    """List the other bouts, started and not finalised, that share someone with this one."""
    return _scheduled(db.rows(_UNDER_WAY_WITH_ITS_CAST, bout=bout_id))


def unfinalised_in_order(
    db: Db, show_id: ShowId | None, people: Sequence[PersonId], *, competing: bool = False
) -> list[BoutId]:
    """List these people's unfinalised bouts and scenes up to a show's end, in the order of their posting.

    With no show, only those under way are listed. With `competing`, only those in which they fight are.
    """
    whose = {"people": people, "in_any_part": not competing}
    order = db.column(_THEIRS_UNDER_WAY, **whose)
    if show_id:
        # What was left unplayed on a show before the current one is not going to happen.
        current, day = calendar.current_show(db), calendar.date_of(db, show_id)
        first_day, first = (
            min((day, show_id), (calendar.date_of(db, current), current)) if current else ("", 0)
        )
        span = {"first_day": first_day, "first": first, "last_day": day, "last": show_id}
        order += db.column(_THEIRS_BOOKED, **whose, **span)
    return order


def _scheduled(rows: Iterable[Sequence[Any]]) -> list[Scheduled]:
    return [
        Scheduled(bout, game, name, Status(status), show or "", BoutKind(kind))
        for bout, game, name, status, show, kind in rows
    ]
