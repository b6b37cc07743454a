"""What has been posted to one person's accounts, and why."""

from sqlalchemy import select

from gm_companion.campaign.db import Db
from gm_companion.campaign.paging import FIRST_PAGE, Page
from gm_companion.campaign.schema import bouts, postings
from gm_companion.rules.ledger import Kind
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value


class ChangeLine(Value):
    id: int
    date: str
    account: str
    amount: int
    reason: str
    bout_id: int | None
    """None for a change made by hand."""
    bout: str | None


def changes(db: Db, person_id: PersonId, page: Page = FIRST_PAGE) -> list[ChangeLine]:
    """Latest first."""
    c = postings.c
    query = (
        select(c.id, c.date, c.subject, c.amount, c.text, c.bout_id, bouts.c.name)
        .outerjoin(bouts)
        .where(c.person_id == person_id, c.kind == Kind.CHANGE)
        .order_by(c.moment.desc(), c.id.desc())
    )
    return [ChangeLine(*row) for row in db.execute(page.of(query))]
