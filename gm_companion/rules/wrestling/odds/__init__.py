"""How a match will end from where it stands. Importing this does not import numpy; asking for odds does."""

from collections.abc import Callable, Iterator

from gm_companion.rules.dice import Chance
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds.result import Forecast, Odds

__all__ = ["Forecast", "Odds", "can_be_exact", "final_odds", "improving_odds"]

MOST_EXACT_ENTRANCES = 6
"""Each alignment roll still to come doubles the crowds that must be followed."""


def can_be_exact(match: Match) -> bool:
    return match.is_over or len(match.awaited) <= MOST_EXACT_ENTRANCES


def improving_odds(
    match: Match,
    chance: Chance,
    check_cancelled: Callable[[], None] = lambda: None,
    should_stop: ShouldStop = never,
) -> Iterator[Odds]:
    """Yield the exact odds, or else ever finer estimates.

    `check_cancelled` is called often, and may raise.
    """
    if can_be_exact(match):
        from gm_companion.rules.wrestling.odds.exact import exact_odds

        yield exact_odds(match, check_cancelled)
    else:
        from gm_companion.rules.wrestling.odds.sampled import sampled_odds

        yield from sampled_odds(match, chance, check_cancelled, should_stop=should_stop)


def final_odds(
    match: Match,
    chance: Chance,
    check_cancelled: Callable[[], None] = lambda: None,
    should_stop: ShouldStop = never,
) -> Odds:
    *_, odds = improving_odds(match, chance, check_cancelled, should_stop)
    return odds
