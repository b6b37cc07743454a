"""Odds that are estimated by playing a bout many times."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Game, StateT
from gm_companion.rules.play import advance
from gm_companion.rules.values import Value

FINE_MARGIN = 0.01
_Z = 1.96


class Estimate(Value):
    """How often each thing happened in `runs` bouts."""

    runs: int
    counts: dict[str, int]

    def chance(self, happening: str) -> float:
        return self.counts.get(happening, 0) / max(1, self.runs)

    @property
    def margin(self) -> float:
        """The widest 95% half-width among the chances (Agresti–Coull, so never 0 for a sure thing)."""
        runs = self.runs + _Z**2
        shares = [(count + _Z**2 / 2) / runs for count in (0, *self.counts.values())]
        return max(_Z * math.sqrt(share * (1 - share) / runs) for share in shares)

    def accuracy(self, bouts: str) -> str:
        """The margin and the number of runs in words: `±1.0% from 9,600 fights`."""
        return f"±{self.margin:.1%} from {self.runs:,} {bouts}"


ShouldStop = Callable[[Estimate], bool]
"""A sampler shows this function each estimate, and settles for the first to which it answers True."""


def never(estimate: Estimate) -> bool:
    return False


def estimates(
    game: Game[Any, Any, Any, StateT],
    state: StateT,
    chance: Chance,
    happenings: Callable[[StateT], Iterable[str]],
    margin: float = FINE_MARGIN,
) -> Iterator[Estimate]:
    """Yield a better estimate after every bout played on from `state`, until it is within `margin`."""
    counts: Counter[str] = Counter()
    runs = 0
    while True:
        counts.update(happenings(advance(game, state, chance, unattended=True).state))
        runs += 1
        estimate = Estimate(runs, dict(counts))
        yield estimate
        if estimate.margin <= margin:
            return


def finest(improving: Iterable[Estimate], should_stop: ShouldStop = never) -> Estimate:
    """Return the last estimate, or the one that `should_stop` settles for."""
    for estimate in improving:
        if should_stop(estimate):
            break
    return estimate
