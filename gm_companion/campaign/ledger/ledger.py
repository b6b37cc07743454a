"""Reading and writing postings."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, bindparam, literal_column, select

from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, bound_list, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import bouts, postings, shows
from gm_companion.registry import game_named
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import SHARED_KINDS, Consequence, Lasting, Ledger, Posting, only
from gm_companion.rules.people import PersonId

_COLUMNS = postings.c
_POSTED_BY = Prepared(
    select(bouts.c.game, _COLUMNS.data)
    .join(bouts)
    .where(_COLUMNS.bout_id == bindparam("bout"))
    .order_by(_COLUMNS.id)
)
POSTINGS = (
    select(
        _COLUMNS.id,
        _COLUMNS.date,
        _COLUMNS.bout_id,
        _COLUMNS.show_id,
        shows.c.date,
        schema.people.c.game,
        _COLUMNS.data,
    )
    .select_from(postings.join(schema.people).outerjoin(shows))
    .order_by(_COLUMNS.moment, _COLUMNS.id)
)
"""The statement whose rows `from_rows` reads, once a caller has narrowed it."""
_LEDGERS = Prepared(
    POSTINGS.where(_COLUMNS.person_id.in_(bound_list("people")), _COLUMNS.kind.not_in(bound_list("without")))
)


def is_of_kind(kind: type[Consequence]) -> ColumnElement[bool]:
    """Return a condition that spells the kind out.

    The column has a partial index, so SQLite would plan a statement afresh whenever a value was bound to it.
    """
    return _COLUMNS.kind == literal_column(f"'{kind.kind()}'")


@cache
def stored_shape(game: str) -> Any:
    """Return the union of every kind of consequence that this game can post."""
    return reduce(or_, (*SHARED_KINDS, *game_named(game).consequence_kinds))


@cache
def decoder(game: str) -> msgspec.json.Decoder[Consequence]:
    return msgspec.json.Decoder(stored_shape(game))


def post(
    db: Db,
    consequences: Iterable[Consequence],
    *,
    bout_id: BoutId | None = None,
    show_id: ShowId | None = None,
    moment: int | None = None,
    date: str = "",
) -> None:
    """Enter consequences in the books: a bout's, or without one the GM's own."""
    if rows := [
        {"person_id": each.whose or None, "kind": each.kind(), "data": to_json(each)} for each in consequences
    ]:
        when = {
            "bout_id": bout_id,
            "show_id": calendar.anchor(db, show_id),
            "moment": moment or settings.next_moment(db),
            "date": date or calendar.date_of(db, show_id),
        }
        db.insert_each(postings, [row | when for row in rows])


def posted_by(db: Db, bout_id: BoutId) -> tuple[Consequence, ...]:
    return tuple(decoder(game).decode(data) for game, data in db.rows(_POSTED_BY, bout=bout_id))


def ledgers(
    db: Db,
    people: Collection[PersonId],
    show_id: ShowId | None = None,
    *,
    without: Iterable[type[Consequence]] = (),
) -> dict[PersonId, Ledger]:
    """Return each person's postings, with what lasts aged to that show or to the current one."""
    rows = db.rows(_LEDGERS, people=list(people), without=[each.kind() for each in without])
    found = from_rows(db, rows, show_id)
    return {person: found.get(person, ()) for person in people}


def from_rows(db: Db, rows: Sequence[Any], show_id: ShowId | None) -> dict[PersonId, Ledger]:
    """Sort rows of `POSTINGS` by person, with what lasts aged to that show or to the current one."""
    posted = [decoder(game).decode(data) for _, _, _, _, _, game, data in rows]
    longest = max((each.shows for each in only(Lasting, posted)), default=None)
    # One show more than the longest injury lasts is enough to tell that any has healed.
    recent = [] if longest is None else calendar.shows_up_to(db, calendar.anchor(db, show_id), longest + 1)
    oldest_first = recent[::-1]
    found: dict[PersonId, list[Posting]] = defaultdict(list)
    for (posting_id, date, bout_id, show, show_date, _, _), each in zip(rows, posted, strict=True):
        age = (
            len(recent) - bisect(oldest_first, (show_date or "", show or 0))
            if isinstance(each, Lasting)
            else 0
        )
        found[each.whose].append(Posting(posting_id, each, date, bout_id, age))
    return {person: tuple(own) for person, own in found.items()}
