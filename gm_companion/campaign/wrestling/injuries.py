"""Correcting an injury that is already in the books, so that it stays one injury and keeps its bout."""

from gm_companion.campaign.bouts import pending_results
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, to_json
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Consequence, Ledger
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.career import corrected_injuries
from gm_companion.rules.wrestling.wrestler import Wrestler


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
