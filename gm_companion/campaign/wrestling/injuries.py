"""Finding who is hurt, and correcting an injury in the books so that it stays one and keeps its bout."""

from sqlalchemy import select

from gm_companion.campaign.bouts import pending_results
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, to_json
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import SHARED_KINDS, Consequence, EndedEarly, Ledger
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.career import carried_injuries, corrected_injuries
from gm_companion.rules.wrestling.consequences import KINDS, Injured
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler


def carried(db: Db, show_id: ShowId | None = None) -> dict[PersonId, tuple[Injury, ...]]:
    """Return the injuries that are carried at this show or the current one, reading nothing else."""
    c = schema.postings.c
    ever_hurt = [
        each for each in db.scalars(select(c.person_id).where(c.kind == Injured.kind()).distinct()) if each
    ]
    others = [kind for kind in (*SHARED_KINDS, *KINDS) if kind not in (Injured, EndedEarly)]
    books = ledger.ledgers(db, ever_hurt, show_id, without=others)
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
