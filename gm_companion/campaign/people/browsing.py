"""The roster's list, searched and sorted by SQLite, so that the screen reads only the rows that it shows."""

from enum import IntEnum
from functools import cache
from operator import ge, le
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, func, select, tuple_

from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.storage.db import Db, bound_list
from gm_companion.campaign.storage.paging import Page
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import people
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

_MOST_WORDS = 20
"""A search uses only so many words, since each is a condition in its SQL."""


class Order(IntEnum):
    """What the list is sorted by. People who tie are in the order of their names."""

    NAME, SUMMARY, MARKS = range(3)


class Wanted(Value):
    """Which of a game's people are listed, and in what order."""

    game: str = ""
    text: str = ""
    with_others: bool = False
    """Whether the retired and the bystanders are listed too."""
    bystanders: tuple[PersonId, ...] = ()
    order: Order = Order.NAME
    descending: bool = False
    hurt: tuple[PersonId, ...] = ()
    champions: tuple[PersonId, ...] = ()


def count(db: Db, wanted: Wanted) -> int:
    statements, values = _prepared(wanted)
    return int(db.value(statements.count_all, **values))


def page(db: Db, wanted: Wanted, which: Page) -> list[Listed]:
    statements, values = _prepared(wanted)
    return [Listed(*row) for row in db.rows(statements.page, start=which.start, size=which.size, **values)]


def place_of(db: Db, wanted: Wanted, person_id: PersonId) -> int | None:
    """Return how many people come before this one in the list, or None if he is not in it."""
    statements, values = _prepared(wanted)
    up_to_him = db.value(statements.count_up_to, person=person_id, **values)
    return up_to_him - 1 if up_to_him else None


class _Statements(NamedTuple):
    page: Prepared
    count_all: Prepared
    count_up_to: Prepared


def _prepared(wanted: Wanted) -> tuple[_Statements, dict[str, object]]:
    words = search_key(wanted.text).split()[:_MOST_WORDS]
    values: dict[str, object] = {f"word_{at}": word for at, word in enumerate(words)}
    values |= {name: getattr(wanted, name) for name in ("game", "bystanders", "hurt", "champions")}
    shape = wanted.with_others, bool(wanted.bystanders), wanted.order, wanted.descending
    return _statements(len(words), *shape), values


@cache
def _statements(
    words: int, with_others: bool, has_bystanders: bool, order: Order, descending: bool
) -> _Statements:
    c = people.c
    matching: list[ColumnElement[bool]] = [c.game == bindparam("game")]
    matching += (func.instr(c.search, bindparam(f"word_{at}")) > 0 for at in range(words))
    if not with_others:
        matching.append(~c.retired)
        if has_bystanders:
            matching.append(c.id.not_in(bound_list("bystanders")))
    first_by: dict[Order, tuple[ColumnElement[Any], ...]] = {
        Order.NAME: (),
        Order.SUMMARY: (c.summary, c.player, c.retired),
        Order.MARKS: (c.id.not_in(bound_list("hurt")), c.id.not_in(bound_list("champions"))),
    }
    keys = *first_by[order], c.search, c.id
    rows = select(c.id, c.name, c.search, c.summary, c.player, c.retired).where(*matching)
    in_order = rows.order_by(*(key.desc() if descending else key for key in keys))
    count_all = select(func.count()).select_from(people).where(*matching)
    his = select(*keys).where(c.id == bindparam("person"), *matching).correlate(None)
    is_up_to_him = (ge if descending else le)(tuple_(*keys), his.scalar_subquery())
    return _Statements(
        Prepared(in_order.limit(bindparam("size")).offset(bindparam("start"))),
        Prepared(count_all),
        Prepared(count_all.where(his.exists(), is_up_to_him)),
    )
