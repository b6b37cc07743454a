"""Reading and writing postings."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import bindparam, select

from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import postings, shows
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Consequence, Kind, Ledger, Posting
from gm_companion.rules.people import NOBODY, PersonId

_COLUMNS = postings.c
_CONSEQUENCE = (_COLUMNS.kind, _COLUMNS.person_id, _COLUMNS.subject, _COLUMNS.amount, _COLUMNS.text)
_KINDS = {kind.value: kind for kind in Kind}
_INJURY = Kind.INJURY.value
# The statements that every roll runs are built once: building one takes longer than running it.
_LEDGERS = (
    select(_COLUMNS.id, _COLUMNS.date, _COLUMNS.bout_id, _COLUMNS.show_id, shows.c.date, *_CONSEQUENCE)
    .outerjoin(shows, shows.c.id == _COLUMNS.show_id)
    .where(_COLUMNS.person_id.in_(bindparam("people")), _COLUMNS.kind.not_in(bindparam("without")))
    .order_by(_COLUMNS.moment, _COLUMNS.id)
)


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
    rows = [
        (each.person or None, each.kind.value, each.subject, each.amount, each.text) for each in consequences
    ]
    if rows:
        when = (
            bout_id,
            calendar.anchor(db, show_id),
            moment or settings.next_moment(db),
            date or calendar.date_of(db, show_id),
        )
        columns = "person_id", "kind", "subject", "amount", "text", "bout_id", "show_id", "moment", "date"
        db.insert_all(postings, columns, [row + when for row in rows])


def posted_by(db: Db, bout_id: BoutId) -> tuple[Consequence, ...]:
    rows = db.execute(select(*_CONSEQUENCE).where(_COLUMNS.bout_id == bout_id).order_by(_COLUMNS.id))
    return tuple(
        Consequence(_KINDS[kind], person or NOBODY, subject, amount, text)
        for kind, person, subject, amount, text in rows
    )


def ledgers(
    db: Db, people: Collection[PersonId], show_id: ShowId | None = None, *, without: Collection[Kind] = ()
) -> dict[PersonId, Ledger]:
    """Each person's postings, with injuries aged to that show or to the current one."""
    rows = db.execute(_LEDGERS, {"people": list(people), "without": list(without)}).all()
    longest = max((amount for *_, kind, _, _, amount, _ in rows if kind == _INJURY), default=None)
    # One show more than the longest injury lasts is enough to tell that any has healed.
    recent = [] if longest is None else calendar.shows_up_to(db, calendar.anchor(db, show_id), longest + 1)
    found: dict[PersonId, list[Posting]] = defaultdict(list)
    for posting_id, date, bout_id, show, show_date, kind, person, subject, amount, text in rows:
        age = sum(later > (show_date or "", show or 0) for later in recent) if kind == _INJURY else 0
        consequence = Consequence(_KINDS[kind], person or NOBODY, subject, amount, text)
        found[consequence.person].append(Posting(posting_id, consequence, date, bout_id, age))
    return {person: tuple(found[person]) for person in people}
