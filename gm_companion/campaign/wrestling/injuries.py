"""Finding who is hurt, and correcting an injury in the books so that it stays one and keeps its bout."""

from sqlalchemy import bindparam, func, select

from gm_companion.campaign.bouts import pending_results
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Consequence, EndedEarly, Ledger
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.career import carried_injuries, corrected_injuries
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler

_POSTED, _SHOWS = schema.postings.c, schema.shows.c
_LONGEST = Prepared(select(func.max(schema.INJURY_LENGTH)).where(schema.IS_INJURY))
_IS_INJURY, _IS_ENDING = ledger.is_of_kind(Injured), ledger.is_of_kind(EndedEarly)
_EVER = Prepared(ledger.POSTINGS.where(_IS_INJURY | _IS_ENDING))
_SHOWS_SINCE = select(_SHOWS.id).where(_SHOWS.kind == calendar.SHOW, _SHOWS.date >= bindparam("day"))
# With `likely`, SQLite goes through the postings of these few shows, and not through every injury.
_LATE_INJURIES = select(_POSTED.id).where(_POSTED.show_id.in_(_SHOWS_SINCE), func.likely(_IS_INJURY))
_THEIR_ENDINGS = select(_POSTED.id).where(
    _POSTED.person_id.in_(_LATE_INJURIES.with_only_columns(_POSTED.person_id)), _IS_ENDING
)
_LATELY = Prepared(ledger.POSTINGS.where(_POSTED.id.in_(_LATE_INJURIES.union_all(_THEIR_ENDINGS))))


def carried(db: Db, show_id: ShowId | None = None) -> dict[PersonId, tuple[Injury, ...]]:
    """Return the injuries that are carried at this show or the current one, reading nothing else."""
    longest = db.value(_LONGEST) or 0
    recent = calendar.shows_up_to(db, calendar.anchor(db, show_id), longest + 1)
    rows = db.rows(_LATELY, day=recent[-1][0]) if len(recent) > longest else db.rows(_EVER)
    books = ledger.from_rows(db, rows, show_id)
    return {who: own for who, postings in books.items() if (own := carried_injuries(postings))}


def correct(db: Db, books: Ledger, edited: Wrestler) -> Ledger:
    """Rewrite the postings of any injuries that this edit to a sheet has changed. Gives the new ledger."""
    if not (corrected := corrected_injuries(books, edited)):
        return books
    for posting in books:
        if new := corrected.get(posting.id):
            db.update(schema.postings, posting.id, data=to_json(new))
            if posting.bout:
                _correct_the_bell(db, posting.bout, posting.consequence, new)
    return tuple(replace(each, consequence=corrected.get(each.id, each.consequence)) for each in books)


def _correct_the_bell(db: Db, bout_id: BoutId, old: Consequence, new: Consequence) -> None:
    """Correct an injury in a bout's list at the bell too, since what it posted must go on matching that."""
    pending = pending_results.of_bout(db, bout_id)
    lines = list(pending.lines)
    for at, line in enumerate(lines):
        if line.consequence == old and not line.dropped:
            lines[at] = replace(line, consequence=new)
            pending_results.store(db, bout_id, replace(pending, lines=tuple(lines)))
            return
