"""Who is free for a show, and who goes into it hurt."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, ScalarSelect, Select, bindparam, func, select

from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.reports.records import unindexed
from gm_companion.campaign.storage.db import Db, bound_list
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bouts, people
from gm_companion.campaign.wrestling import injuries
from gm_companion.rules.ids import ShowId
from gm_companion.rules.people import PersonId
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Injury

_ACTIVE = (
    select(*people.c["id", "name", "search", "summary", "player", "retired"])
    .where(~people.c.retired)
    .order_by(people.c.player.desc(), people.c.name_key)
)
_WRESTLERS = _ACTIVE.where(people.c.game == GAME.name)
# This one looks its people up by their ids. The index would take SQLite through the whole roster.
_AMONG = _ACTIVE.where(unindexed(people.c.game) == GAME.name)
_ACTIVE_AMONG = Prepared(_AMONG.where(people.c.id.in_(bound_list("ids"))))


class Absentees:
    """The statements that find the active wrestlers who are on none of some shows."""

    def __init__(self, on_the_shows: ColumnElement[bool]) -> None:
        present = select(appearances.c.person_id).join(bouts).where(on_the_shows)
        self._first = Prepared(_WRESTLERS.where(people.c.id.not_in(present)).limit(bindparam("most")))
        self._how_many = Prepared(select(_count(_WRESTLERS) - _count(_AMONG.where(people.c.id.in_(present)))))

    def find(self, db: Db, most: int, **bound: object) -> tuple[int, list[Listed]]:
        """Count them, and list some, players' characters first."""
        first = [Listed(*row) for row in db.rows(self._first, most=most, **bound)]
        return db.value(self._how_many, **bound) if len(first) == most else len(first), first


def _count(query: Select[*tuple[Any, ...]]) -> ScalarSelect[int]:
    return query.with_only_columns(func.count()).order_by(None).scalar_subquery()


_UNBOOKED = Absentees(bouts.c.show_id == bindparam("show"))


def active_among(db: Db, ids: Iterable[PersonId]) -> list[Listed]:
    """List those of these people who are active wrestlers, players' characters first."""
    return [Listed(*row) for row in db.rows(_ACTIVE_AMONG, ids=list(ids))]


def unbooked(db: Db, show_id: ShowId, most: int) -> tuple[int, list[Listed]]:
    """Count the active wrestlers who have no part in the show, and list some, players' characters first."""
    return _UNBOOKED.find(db, most, show=show_id)


def hurt(db: Db, show_id: ShowId) -> dict[str, tuple[Injury, ...]]:
    """Return the injuries that the active wrestlers carry at the show, by name."""
    carried = injuries.carried(db, show_id)
    return dict(sorted((each.name, carried[each.id]) for each in active_among(db, carried)))
