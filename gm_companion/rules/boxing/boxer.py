"""A boxer, and how he carries what his fights leave behind."""

from enum import StrEnum

from gm_companion.rules import ledger as books
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Consequence, Ledger
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import number


class Stat(StrEnum):
    """A boxer's standing outside the ring. Each value is also the name of its account in the ledger."""

    CASH = "Cash"
    REP = "Rep"
    HOPE = "Hope"
    PAIN = "Pain"


class Trait(StrEnum):
    """A boxer's ability in the ring, and its account. Of two equal Traits, the earlier takes a penalty."""

    TECHNIQUE = "Technique"
    POWER = "Power"
    COVER = "Cover"
    CONDITIONING = "Conditioning"


STATS = tuple(Stat)
TRAITS = tuple(Trait)
RATINGS: tuple[Stat | Trait, ...] = (*STATS, *TRAITS)


class Connection(Value):
    name: str
    tie: str = ""
    """What this person is to the boxer, such as `his trainer`."""
    hope: str = ""
    """What the boxer hopes for this person."""
    fear: str = ""
    """What the boxer fears for this person."""


class Boxer(Person):
    """A boxer is a Contender if `player` is set, and otherwise an NPC."""

    cash: int = 0
    rep: int = 0
    hope: int = 0
    pain: int = 0
    technique: int = 0
    power: int = 0
    cover: int = 0
    conditioning: int = 0
    connections: tuple[Connection, ...] = ()

    def rating(self, name: Stat | Trait) -> int:
        value: int = getattr(self, name.lower())
        return value

    @property
    def role(self) -> str:
        return "Contender" if self.player else "NPC"


def check_boxer(boxer: Boxer) -> None:
    for name in RATINGS:
        if not 0 <= (value := boxer.rating(name)) <= MAX_NUMBER:
            raise Illegal(f"{boxer.name}’s {name} runs from 0 to {MAX_NUMBER:,}, not {number(value)}.")
    if not all(connection.name.strip() for connection in boxer.connections):
        raise Illegal(f"Each of {boxer.name}’s Connections needs a name.")


def carry(sheet: Boxer, ledger: Ledger) -> Boxer:
    return _with_accounts(sheet, books.balances(_accounts(sheet), ledger))


def reconcile(
    sheet: Boxer, ledger: Ledger, edited: Boxer, reason: str
) -> tuple[Boxer, tuple[Consequence, ...]]:
    opening = _accounts(sheet)
    postings = books.corrections(edited.id, opening, ledger, _accounts(edited), reason)
    return _with_accounts(edited, opening), postings


def _accounts(boxer: Boxer) -> dict[str, int]:
    return {rating.value: boxer.rating(rating) for rating in RATINGS}


def _with_accounts(boxer: Boxer, accounts: dict[str, int]) -> Boxer:
    return replace(boxer, **{rating.lower(): accounts[rating] for rating in RATINGS})
