"""What has been posted to one person's accounts and why, and posting more by hand."""

from sqlalchemy import select

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db, Place, from_json
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.schema import bouts, postings
from gm_companion.registry import presenter_for
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId, PostingId
from gm_companion.rules.ledger import (
    BY_HAND,
    Change,
    Posting,
)
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value


class ChangeLine(Value):
    id: PostingId
    date: str
    account: str
    """The name that the account has today."""
    amount: int
    reason: str
    bout_id: BoutId | None
    """The bout that posted the change, or None for one made by hand."""
    bout: str | None


def changes(db: Db, person_id: PersonId, page: Page = FIRST_PAGE) -> list[ChangeLine]:
    """List the changes to a person's accounts, latest first."""
    if (game := people.game_of(db, person_id)) is None:
        return []
    c, presenter, rules = postings.c, presenter_for(game), settings.house_rules(db, game)
    query = (
        select(c.id, c.date, c.data, c.bout_id, bouts.c.name)
        .outerjoin(bouts)
        .where(c.person_id == person_id, c.kind == Change.kind())
        .order_by(c.moment.desc(), c.id.desc())
    )
    lines = []
    for posting, date, data, bout_id, bout in db.execute(page.of(query)):
        change = from_json(data, Change)
        account = presenter.account_name(rules, change.account)
        lines.append(ChangeLine(posting, date, account, change.amount, change.text, bout_id, bout))
    return lines


def award(db: Db, game: AnyGame, person_id: PersonId, account: str, amount: int, reason: str) -> None:
    """Add to an account by hand, or take from it."""
    if not amount:
        raise Illegal("Give an amount other than 0. A negative one takes some away.")
    (sheet,), books = people.sheets(db, game, [person_id]), ledger.ledgers(db, [person_id])[person_id]

    def change_of(size: int) -> Change:
        return Change(person_id, account, size, text=reason.strip() or BY_HAND)

    name = presenter_for(game).account_name(settings.house_rules(db, game), account)
    after, after_one_more = (
        game.carry(sheet, (*books, Posting(PostingId(0), change_of(amount + n)))) for n in (0, 1)
    )
    if amount < 0 and after == after_one_more:
        # The account has stopped at 0, so the statement would show more taken than was there.
        raise Illegal(f"{sheet.name} has less than {-amount:,} in {name} to take away.")
    game.check_person(after)
    ledger.post(db, [change_of(amount)])
    db.describe(f"Change {sheet.name}’s {name}", Place(roster.ROSTER, person_id))
