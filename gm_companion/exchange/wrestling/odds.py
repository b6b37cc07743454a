"""A match's odds, as the command line prints them."""

from typing import Any

from gm_companion.entropy import chance
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.stars import stars_words
from gm_companion.rules.words import percent
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds import Odds, final_odds
from gm_companion.rules.wrestling.odds.result import decimal

_PLACES = 9
_BAR = 40
"""The length of a bar that stands for certainty."""


def report(match: Match, should_stop: ShouldStop = never) -> dict[str, Any]:
    odds = _odds(match, should_stop)
    return {
        "stars": {str(band): _rounded(share) for band, share in odds.stars.items()},
        "mean_total": _rounded(odds.mean_total),
        "script_holds": None if odds.script_holds is None else _rounded(odds.script_holds),
        "injury": _rounded(odds.injury),
        "exact": odds.exact,
    } | ({} if odds.margin is None else {"margin": _rounded(odds.margin)})


def describe(match: Match, should_stop: ShouldStop = never) -> str:
    odds = _odds(match, should_stop)
    method = "exact" if odds.margin is None else f"sampled from {odds.runs:,} matches, ±{odds.margin:.1%}"
    lines = [f"Star Factor {match.star_factor}; {method}"]
    lines += (
        f"  {stars_words(band):<15}{percent(share):>5}  {'#' * round(share * _BAR)}".rstrip()
        for band, share in odds.stars.items()
    )
    lines.append(f"Expected total: {decimal(odds.mean_total)}")
    if odds.script_holds is not None:
        lines.append(f"The script holds: {percent(odds.script_holds)}")
    lines.append(f"An injury, knocks included: {percent(odds.injury)}")
    spots = [
        f"{minute:>6}{decimal(forecast.score):>10}{percent(forecast.risk):>8}  "
        + " ".join(spot.headline(match.booking).split())
        for minute, (spot, forecast) in enumerate(zip(match.plan.timeline, odds.minutes, strict=True), 1)
        if spot and forecast
    ]
    return "\n".join([*lines, "", "Minute  Expected  Injury  Spot", *spots] if spots else lines)


def _odds(match: Match, should_stop: ShouldStop) -> Odds:
    # A fixed stream, so that one file prints the same sampled odds every time, unless time runs out.
    return final_odds(match, chance(0), should_stop=should_stop)


def _rounded(figure: float) -> float:
    return round(figure, _PLACES) + 0.0
