"""A grappler: three stats, and what the booth has won or cost him."""

from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import (
    Change,
    Consequence,
    Ledger,
    of_kind,
)
from gm_companion.rules.people import Person
from gm_companion.rules.values import replace
from gm_companion.rules.words import number

MAX_STAT = 999
SILVER = "Silver"
"""The account to which stakes and takings are posted, in SP."""
GOLD = "Gold"
"""The account for awards that the GM makes in GP."""
NOT_A_WRESTLER = "Does not wrestle"

STATS = {"strength": "STR", "dexterity": "DEX", "constitution": "CON"}


class Grappler(Person):
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    winnings_sp: int = 0
    """The silver that the grappler has won at the booth less what he has lost, so it may be below 0."""
    winnings_gp: int = 0
    """The same for gold, which is kept apart because a house rule sets what it is worth."""
    wrestles: bool = True
    """False for a manager or a bettor, whose stats are then neither shown nor used."""

    @property
    def is_listed(self) -> bool:
        return self.wrestles and not self.retired

    def winnings(self, sp_per_gp: int) -> int:
        """Return all that he has won or lost, in silver."""
        return self.winnings_sp + self.winnings_gp * sp_per_gp


_PURSES = {SILVER: "winnings_sp", GOLD: "winnings_gp"}


def check_grappler(grappler: Grappler) -> None:
    for field in STATS:
        if not 1 <= (value := getattr(grappler, field)) <= MAX_STAT:
            raise Illegal(
                f"{grappler.name}’s {field.title()} is {number(value)}, but a stat runs from 1 to {MAX_STAT}."
            )


def stat_line(grappler: Grappler) -> str:
    return " · ".join(f"{short} {getattr(grappler, field)}" for field, short in STATS.items())


def summary(grappler: Grappler) -> str:
    return stat_line(grappler) if grappler.wrestles else NOT_A_WRESTLER


def when_rested(grappler: Grappler) -> dict[str, str]:
    """What a rested grappler brings to each formula."""
    strength, dexterity = grappler.strength, grappler.dexterity
    return {
        "Keeping a hold": f"2 STR + DEX = {2 * strength + dexterity}",
        "Taking a hold": f"2 DEX + STR = {2 * dexterity + strength}",
        "Pinned at": f"STR + CON = {strength + grappler.constitution}",
    }


def carry(sheet: Grappler, ledger: Ledger) -> Grappler:
    totals = {field: getattr(sheet, field) for field in _PURSES.values()}
    for change in of_kind(ledger, Change):
        if change.account in _PURSES:
            totals[_PURSES[change.account]] += change.amount
    return replace(sheet, **totals)


def reconcile(
    sheet: Grappler, ledger: Ledger, edited: Grappler, reason: str
) -> tuple[Grappler, tuple[Consequence, ...]]:
    today = carry(sheet, ledger)
    postings = tuple(
        Change(sheet.id, account, change, text=reason)
        for account, field in _PURSES.items()
        if (change := getattr(edited, field) - getattr(today, field))
    )
    return replace(edited, winnings_sp=sheet.winnings_sp, winnings_gp=sheet.winnings_gp), postings
