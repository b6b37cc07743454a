"""Side bets, which are ours: their odds in words, and what they pay."""

import re
from collections import Counter
from collections.abc import Iterator

from gm_companion.rules.errors import Malformed
from gm_companion.rules.grappling.grappler import SILVER
from gm_companion.rules.grappling.plan import EVENS, Bet, ContestBooking, ContestPlan
from gm_companion.rules.ledger import Change
from gm_companion.rules.people import PersonId

WAGERED, COVERED = SOURCES = ("side bet", "side bets covered")
"""The `source` of a bettor's posting and of the booth's, which keeps both out of the day's takings."""

_ODDS = re.compile(r"([0-9]{1,9})(?:\s*(?:to|[:/–-])\s*([0-9]{1,9}))?")


def read_odds(text: str) -> tuple[int, int]:
    """Read odds such as `evens`, `3 to 1`, `5:2` or `3`."""
    written = text.strip().casefold()
    if written in ("", "even", "evens"):
        return EVENS
    if found := _ODDS.fullmatch(written):
        return int(found[1]), int(found[2] or 1)
    raise Malformed(f"“{text.strip()}” is not odds. Write them like 3 to 1, 1:2 or evens.")


def odds_words(odds: tuple[int, int]) -> str:
    return "evens" if odds == EVENS else f"{odds[0]} to {odds[1]}"


def bet_words(booking: ContestBooking, bet: Bet) -> str:
    """Describe a bet without its bettor: `20 SP on Tanzor at evens`."""
    backed = booking.plan.corners[bet.side].person
    name = booking.person(backed).name if backed else ("the champion", "the challenger")[bet.side]
    return f"{bet.stake_sp:,} SP on {name} at {odds_words(bet.odds)}"


def gain(bet: Bet, winner: int | None) -> int:
    """Return what a bettor gains or loses, rounded down to whole silver. With no winner he is refunded."""
    if winner is None:
        return 0
    return bet.stake_sp * bet.odds[0] // bet.odds[1] if winner == bet.side else -bet.stake_sp


def booths_gain(plan: ContestPlan, winner: int | None) -> int:
    return -sum(gain(bet, winner) for bet in plan.bets)


def settlement(plan: ContestPlan, winner: int | None) -> Iterator[Change]:
    """Yield one line for each bettor who is up or down, and one for the booth."""
    gains: Counter[PersonId] = Counter()
    for bet in plan.bets:
        gains[bet.person] += gain(bet, winner)
    yield from (Change(who, SILVER, sp, WAGERED, text="Side bet") for who, sp in gains.items() if sp)
    if covered := booths_gain(plan, winner):
        yield Change(plan.manager, SILVER, covered, COVERED, text="Side bets covered")
