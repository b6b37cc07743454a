"""What has been posted to one person's accounts and why, and posting more by hand."""

from sqlalchemy import select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.schema import bouts, postings
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import BY_HAND, Consequence, Kind, Posting
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value


class ChangeLine(Value):
    id: int
    date: str
    account: str
    amount: int
    reason: str
    bout_id: BoutId | None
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


def award(db: Db, game: AnyGame, person_id: PersonId, account: str, amount: int, reason: str) -> None:
    """Add to an account by hand, or take from it."""
    if not amount:
        raise Illegal("Give an amount other than 0. A negative one takes some away.")
    (sheet,), books = people.sheets(db, game, [person_id]), ledger.ledgers(db, [person_id])[person_id]

    def change_of(size: int) -> Consequence:
        return Consequence(Kind.CHANGE, person_id, account, size, reason.strip() or BY_HAND)

    after, after_one_more = (game.carry(sheet, (*books, Posting(0, change_of(amount + n)))) for n in (0, 1))
    if amount < 0 and after == after_one_more:
        # The account has stopped at 0, so the statement would show more taken than was there.
        raise Illegal(f"{sheet.name} has less than {-amount:,} in {account} to take away.")
    game.check_person(after)
    roster.post_change(db, game, change_of(amount))
