"""Advice on the brief: which calling, and which Star Factor."""

from collections.abc import Callable

from gm_companion.rules.dice import Chance
from gm_companion.rules.stars import MAX_STARS
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling import engine
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds import Odds, improving_odds
from gm_companion.rules.wrestling.odds.result import Totals
from gm_companion.rules.wrestling.plan import Calling

NEARLY_SURE = 0.95
_COMPARING_MARGIN = 0.05


class Suggestion(Value):
    star_factor: int
    """The Star Factor as the GM would set it, before any doubling for overuse."""
    chance: float


def with_calling(match: Match, calling: Calling) -> Match:
    """The same match before its first roll, booked with this calling."""
    return engine.start(replace(match.booking, plan=replace(match.plan, calling=calling)))


def callings(
    match: Match, chance: Chance, check_cancelled: Callable[[], None] = lambda: None
) -> dict[Calling, Odds]:
    """The odds of the same spots under each calling. They are from the bell, when the calling is chosen."""

    def odds_under(calling: Calling) -> Odds:
        estimates = improving_odds(with_calling(match, calling), chance, check_cancelled)
        return next(odds for odds in estimates if (odds.margin or 0) <= _COMPARING_MARGIN)

    return {calling: odds_under(calling) for calling in Calling}


def star_factor_for(stars: int, match: Match, totals: Totals) -> Suggestion:
    """The Star Factor at which a match with these totals is most likely to get just so many stars.

    A dud only grows likelier as the Star Factor rises, so for that it is the least that is nearly sure to
    give one, a disaster apart.
    """
    doubling = match.star_factor // match.base_star_factor
    at_least = [0.0]
    for total in range(totals.lowest + len(totals.chances) - 1, -1, -1):
        at_least.append(
            at_least[-1] + (totals.chances[total - totals.lowest] if total >= totals.lowest else 0)
        )
    at_least.reverse()

    def reaching(band: int, factor: int) -> float:
        return at_least[min(band * factor * doubling, len(at_least) - 1)] if band <= MAX_STARS else 0.0

    options = [
        Suggestion(factor, reaching(stars, factor) - reaching(stars + 1, factor))
        for factor in range(1, len(at_least) + 1)
    ]
    enough = NEARLY_SURE * at_least[0] if stars == 0 else max(option.chance for option in options)
    return next(option for option in options if option.chance >= enough)
