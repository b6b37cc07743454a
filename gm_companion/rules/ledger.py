"""What a bout or a scene leaves behind, and how a person's accounts are read off it.

A person as he stands today is his opening sheet plus his ledger. Nothing is ever added into the sheet, so
taking a bout's postings away takes back exactly what it did.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import ClassVar, NewType, Self, TypeVar

import msgspec

from gm_companion.rules.booking import SideId, Undecided
from gm_companion.rules.ids import BoutId, PostingId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace

BY_HAND = "Set by hand"

ConsequenceKey = NewType("ConsequenceKey", bytes)


class Consequence(Value, tag_field="kind", kw_only=True):
    """One line at the bell, or in the books. Each kind is a tagged subclass with a `bell.Handler`."""

    text: str = ""
    """The words that go with it, such as a reason. Nothing is ever looked up by them."""

    is_only_for_the_record: ClassVar[bool] = False
    """Whether it has no bearing on how a person stands, so that reading him can skip it."""
    changes_the_summary: ClassVar[bool] = False
    """Whether it changes the few words that lists show beside a person's name."""

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def whose(self) -> PersonId:
        """The person in whose ledger it goes, or `NOBODY`."""
        return NOBODY

    @property
    def key(self) -> ConsequenceKey:
        """What identifies a proposal: its kind and its facts, however it is worded."""
        return ConsequenceKey(msgspec.json.encode(self.without_words()))

    @property
    def figures(self) -> tuple[str | int, ...]:
        """Its kind and its numbers, without its person or anything that it names."""
        fields = msgspec.structs.asdict(self)
        return self.kind(), *(
            each for name, each in fields.items() if name != "person" and isinstance(each, int)
        )

    def without_words(self) -> Self:
        return replace(self, text="")


class Result(Consequence, tag="result"):
    """How the bout goes into the records. Its text says how it ended."""

    decision: SideId | Undecided
    """The side that won, or why none did."""


class Unclaimed(StrEnum):
    """What becomes of a title that none of the bout's sides takes."""

    KEPT = "kept"
    """It stays with a champion who was not one of the sides."""
    VACANT = "vacant"


class TitleDecided(Consequence, tag="title"):
    """Who holds the title that was at stake. Its text is the title's name."""

    holder: SideId | Unclaimed
    holder_name: str = ""

    def without_words(self) -> Self:
        return replace(self, text="", holder_name="")


class BurnedTown(Consequence, tag="burned_town"):
    """A town that will not want the bout's people back."""

    town: str


class Personal(Consequence):
    """A consequence that goes in one person's ledger."""

    person: PersonId

    @property
    def whose(self) -> PersonId:
        return self.person


class Change(Personal, tag="change"):
    """An amount added to one of a person's accounts: a skill's XP, Cash, Rep, silver."""

    account: str
    """The key of one of the game's `accounts`."""
    amount: int
    source: str = ""
    """The game's code for the rule that proposed it, where several may pay into one account."""


class Lasting(Personal):
    """Something that a person carries for a number of shows, such as an injury."""

    shows: int
    """How many shows it lasts after the one in which it happened."""


class EndedEarly(Personal, tag="ended_early"):
    """The GM's ending of something `Lasting` before its time."""

    posting: PostingId


SHARED_KINDS: tuple[type[Consequence], ...] = (Result, TitleDecided, BurnedTown, Change, EndedEarly)
"""The kinds that any game can post."""


class Posting(Value):
    """A consequence that has been entered in the books."""

    id: PostingId
    consequence: Consequence
    date: str = ""
    bout: BoutId | None = None
    shows_since: int = 0
    """For something `Lasting`: how many shows have come after the one in which it happened."""


Ledger = tuple[Posting, ...]
"""One person's postings, oldest first."""

AccountT = TypeVar("AccountT", bound=str)
ConsequenceT = TypeVar("ConsequenceT", bound=Consequence)


def only(kind: type[ConsequenceT], consequences: Iterable[Consequence]) -> Iterator[ConsequenceT]:
    return (each for each in consequences if isinstance(each, kind))


def of_kind(ledger: Ledger, kind: type[ConsequenceT]) -> Iterator[ConsequenceT]:
    return (posting.consequence for posting in ledger if isinstance(posting.consequence, kind))


def balances(opening: Mapping[AccountT, int], ledger: Ledger) -> dict[str, int]:
    """Return each account as it stands. One that runs out stops at 0, so no hidden debt eats an award."""
    totals: dict[str, int] = dict(opening.items())
    for change in of_kind(ledger, Change):
        totals[change.account] = max(0, totals.get(change.account, 0) + change.amount)
    return totals


def corrections(
    person: PersonId,
    opening: Mapping[AccountT, int],
    ledger: Ledger,
    wanted: Mapping[AccountT, int],
    reason: str,
) -> tuple[Consequence, ...]:
    """Return the changes that bring the accounts to `wanted`. One that is left out is wanted at 0."""
    today, then = balances(opening, ledger), balances(wanted, ())
    return tuple(
        Change(person, account, amount, text=reason)
        for account in {**today, **then}
        if (amount := then.get(account, 0) - today.get(account, 0))
    )
