"""Advice on a whole card: how each match is likely to go, and the Star Factor that suits the night.

The standards, and the stars that each aims at, are ours.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from statistics import fmean

from gm_companion.rules.dice import Chance
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling import engine
from gm_companion.rules.wrestling.assistant.request import Style, empty_minutes
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds import improving_odds
from gm_companion.rules.wrestling.odds.result import Totals
from gm_companion.rules.wrestling.plan import MatchBooking

_CLOSE_ENOUGH = 0.05


class Standard(StrEnum):
    POOR = "a poor night"
    AVERAGE = "an average night"
    GOOD = "a good night"
    GREAT = "a great night"

    @property
    def stars(self) -> float:
        """The mean rating of the matches on such a night."""
        return {self.POOR: 1.5, self.AVERAGE: 2.5, self.GOOD: 3.25, self.GREAT: 4.0}[self]


class Prospect(Value):
    """How one match is likely to go, from the bell."""

    totals: Totals
    own_factor: int | None
    """The Star Factor that the match has in place of its show's."""
    doubling: int
    is_exact: bool

    def stars(self, show_factor: int) -> dict[int, float]:
        return self.totals.stars((self.own_factor or show_factor) * self.doubling)

    def likeliest(self, show_factor: int) -> tuple[int, float]:
        """The likeliest rating under a show's Star Factor, and its chance."""
        return max(self.stars(show_factor).items(), key=lambda band: band[1])

    def mean_stars(self, show_factor: int) -> float:
        return sum(stars * chance for stars, chance in self.stars(show_factor).items())


def prospect(
    booking: MatchBooking,
    library: Library,
    chance: Chance,
    check_cancelled: Callable[[], None] = lambda: None,
) -> Prospect:
    """Work out a match's odds from the bell, as if its empty minutes were filled in the balanced style."""
    match: Match = engine.start(booking)
    if empty_minutes(match):
        # Its patterns take a fifth of a second to compile, for which a worker can wait and the window cannot.
        from gm_companion.rules.wrestling.assistant.fill import fill

        match = engine.start(replace(booking, plan=fill(match, library, Style.BALANCED, chance)))
    estimates = improving_odds(match, chance, check_cancelled)
    odds = next(each for each in estimates if (each.margin or 0) <= _CLOSE_ENOUGH)
    doubling = match.star_factor // match.base_star_factor
    return Prospect(odds.totals, match.plan.star_factor, doubling, odds.exact)


def star_factor_for(standard: Standard, card: Sequence[Prospect]) -> int:
    """The show's Star Factor that brings the card's expected mean rating nearest to the standard.

    Matches with a Star Factor of their own are left out, since the show's does not touch them. There must be
    at least one other.
    """
    affected = [each for each in card if each.own_factor is None]

    def excess(factor: int) -> float:
        return fmean(each.mean_stars(factor) for each in affected) - standard.stars

    # Ratings only fall as the Star Factor rises, and end at nothing, which is below every standard.
    factor = 1
    while excess(factor) > 0:
        factor += 1
    return min(range(max(1, factor - 1), factor + 1), key=lambda each: abs(excess(each)))
