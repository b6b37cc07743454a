"""Which of a wrestler's coming matches spends his overuse. Our ruling: the first in the running order."""

from itertools import takewhile

from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.shows import schedule
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import only
from gm_companion.rules.people import PersonId
from gm_companion.rules.wrestling.consequences import Overuse
from gm_companion.rules.wrestling.game import GAME


def is_spent_before(db: Db, head: bouts.Header, person: PersonId) -> bool:
    """Whether an earlier match, not yet finalised, will spend the overuse that this wrestler carries."""
    order = schedule.unfinalised_in_order(db, head.show_id, [person], competing=True)
    return any(_spends(db, earlier, person) for earlier in takewhile(lambda each: each != head.id, order))


def _spends(db: Db, bout_id: BoutId, person: PersonId) -> bool:
    match bouts.get_header(db, bout_id).status:
        case Status.BOOKED:
            return True
        case Status.LIVE:
            return person in bouts.state_of(db, GAME, bout_id).overused_before
        case _:
            kept = only(Overuse, consequences.review(db, bout_id).kept)
            return any(each.person == person and not each.earned for each in kept)
