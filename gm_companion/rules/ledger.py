"""What a bout leaves behind, in one form for every game.

A person as he stands today is his opening sheet plus his ledger. Nothing is ever added into the sheet, so
taking a bout's postings away takes back exactly what it did.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value

BY_HAND = "Set by hand"


class Kind(StrEnum):
    """What a consequence is, and so what its `subject` and `amount` mean."""

    RESULT = "result"
    """`subject` is the winning side. With none, `amount` is 1 (a draw), 0 (no contest) or −1 (all lost)."""
    CHANGE = "change"
    """`amount` is added to the account `subject`: a skill's XP, Cash, Rep, silver."""
    INJURY = "injury"
    """`subject` is the severity, `amount` the shows that it lasts and `text` where it hurts."""
    HEALED = "healed"
    """`amount` is the id of the injury's posting."""
    OVERUSE = "overuse"
    """`amount` is 1 when earned and −1 when spent."""
    MOVE_USE = "move_use"
    """The move `subject` was performed `amount` times."""
    FINISHED_WITH = "finished_with"
    """The move `subject` ended the match."""
    WORKED_TOGETHER = "worked_together"
    """`amount` matches worked with the players' characters named in `text`."""
    TITLE = "title"
    """The title at stake goes to, or stays with, the side `subject`. With none it falls vacant."""
    NOTE_MISSED = "note_missed"
    """`text` is the booker's note."""
    BURNED_TOWN = "burned_town"
    """`subject` is the town."""


FOR_THE_RECORD = (Kind.MOVE_USE, Kind.FINISHED_WITH)
"""Most of a long ledger, and no part of how a person stands."""


class Consequence(Value):
    kind: Kind
    person: PersonId = NOBODY
    subject: str = ""
    amount: int = 0
    text: str = ""


class Posting(Value):
    """A consequence that has been entered in the books."""

    id: int
    consequence: Consequence
    date: str = ""
    bout: BoutId | None = None
    shows_since: int = 0
    """For an injury: how many shows have come after the one in which it happened."""


Ledger = tuple[Posting, ...]
"""One person's postings, oldest first."""


def of_kind(ledger: Ledger, kind: Kind) -> Iterable[Consequence]:
    return (posting.consequence for posting in ledger if posting.consequence.kind is kind)


def balances(opening: Mapping[str, int], ledger: Ledger) -> dict[str, int]:
    """Each account today. One that runs out stops at 0, so no hidden debt eats the next award."""
    totals = dict(opening)
    for change in of_kind(ledger, Kind.CHANGE):
        totals[change.subject] = max(0, totals.get(change.subject, 0) + change.amount)
    return totals


def corrections(
    person: PersonId, opening: Mapping[str, int], ledger: Ledger, wanted: Mapping[str, int], reason: str
) -> tuple[Consequence, ...]:
    """The changes that bring the accounts to `wanted`. One that is left out is wanted at 0."""
    today = balances(opening, ledger)
    return tuple(
        Consequence(Kind.CHANGE, person, account, amount, reason)
        for account in {**today, **wanted}
        if (amount := wanted.get(account, 0) - today.get(account, 0))
    )
