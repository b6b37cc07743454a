"""Odds for a crowded match, by playing it many times."""

from collections import Counter
from collections.abc import Callable, Iterator

from gm_companion.rules.dice import Chance
from gm_companion.rules.sampling import Estimate, ShouldStop, estimates, never
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds.result import Forecast, Odds, Totals
from gm_companion.rules.wrestling.plan import Calling

MARGIN = 0.02
_FIRST_REPORT = 40
_GROWTH = 1.5


class _Cancellable:
    """A source of chance that checks for cancellation at every die.

    One whole match can take longer than a frame.
    """

    def __init__(self, chance: Chance, check_cancelled: Callable[[], None]) -> None:
        self._chance, self._check_cancelled = chance, check_cancelled

    def randrange(self, stop: int, /) -> int:
        self._check_cancelled()
        return self._chance.randrange(stop)


class _Tally:
    """The sums that are not chances, kept beside the sampler's own counts."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._totals: Counter[int] = Counter()
        self._scores: Counter[int] = Counter()
        self._injuries: Counter[int] = Counter()

    def happenings(self, ended: Match) -> list[str]:
        injuries = ended.injuries[len(self._match.injuries) :]
        self._totals[ended.total] += 1
        self._scores.update({number: minute.score for number, minute in enumerate(ended.played, 1)})
        self._injuries.update(hurt.minute for hurt in injuries)
        return [str(ended.stars), *["injury"] * bool(injuries), *["script"] * ended.mood.on_script]

    def odds(self, estimate: Estimate) -> Odds:
        match, runs, lowest = self._match, estimate.runs, min(self._totals)
        chances = (self._totals[total] / runs for total in range(lowest, max(self._totals) + 1))
        totals = Totals(lowest, tuple(chances))
        return Odds(
            totals,
            totals.stars(match.star_factor),
            mean_total=sum(total * count for total, count in self._totals.items()) / runs,
            script_holds=estimate.chance("script") if match.plan.calling is Calling.SCRIPT else None,
            injury=estimate.chance("injury"),
            minutes=tuple(
                Forecast(self._scores[minute] / runs, self._injuries[minute] / runs)
                if spot and minute >= match.minute
                else None
                for minute, spot in enumerate(match.plan.timeline, 1)
            ),
            margin=estimate.margin,
            runs=runs,
        )


def sampled_odds(
    match: Match,
    chance: Chance,
    check_cancelled: Callable[[], None] = lambda: None,
    margin: float = MARGIN,
    should_stop: ShouldStop = never,
) -> Iterator[Odds]:
    """Yield a rough estimate soon, then finer ones ever more seldom, down to `margin` or `should_stop`."""
    tally, due = _Tally(match), float(_FIRST_REPORT)
    for estimate in estimates(GAME, match, _Cancellable(chance, check_cancelled), tally.happenings, margin):
        is_last = estimate.margin <= margin or should_stop(estimate)
        if is_last or estimate.runs >= due:
            due *= _GROWTH
            yield tally.odds(estimate)
        if is_last:
            return
