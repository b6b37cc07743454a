"""Exact odds, by carrying the chance of every mood and total through what is left of the match.

Totals are carried as their Fourier transform, where adding a spot's score is a product rather than a
convolution. Its first term is the plain chance of the mood, and one more column at the end holds the chance
of the mood with nobody hurt.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gm_companion.rules.people import PersonId
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds.kernels import TILTS, Floats, Indices, Kernel, kernel
from gm_companion.rules.wrestling.odds.paths import PARTNER, PERFORMER, RECEIVER, role_sets
from gm_companion.rules.wrestling.odds.result import Forecast, Odds, Totals
from gm_companion.rules.wrestling.odds.stages import Course, Entrance, Turn, courses
from gm_companion.rules.wrestling.odds.throws import prospects
from gm_companion.rules.wrestling.plan import Calling, Spot

Moods = NDArray[np.complex128]
"""The chances of every mood, indexed `[on script, crowd, column]`."""

OUTSIDE = 1e-10
"""The most chance that may lie beyond each end of the totals that are followed."""
_NOISE = 1e-13
_UNHURT = -1


class _Roles(NamedTuple):
    """Which of a spot's roles each crowd rejects."""

    of_crowd: Indices
    members: Floats
    """A matrix `[roles, crowd]` that is 1 where the crowd rejects just those roles."""


class _Crowds:
    """A numbering of each set of rejected wrestlers that can arise; 0 is the crowd that rejects nobody.

    Each wrestler still to enter has a bit. Those already rejected share one: they are won round together.
    """

    def __init__(self, match: Match) -> None:
        awaited = () if match.is_over else match.awaited
        rejected = [rejection.person for rejection in match.mood.rejections]
        self.bits = dict.fromkeys(rejected, 1 << len(awaited))
        self.bits |= {person: 1 << place for place, person in enumerate(awaited)}
        self.now = sum({self.bits[person] for person in rejected})
        self.numbers = np.arange(sum(set(self.bits.values())) + 1)
        self._roles: dict[tuple[PersonId, ...], _Roles] = {}

    def rejects(self, person: PersonId) -> Indices:
        return (self.numbers & self.bits.get(person, 0) > 0).astype(np.intp)

    def roles(self, spot: Spot) -> _Roles:
        people = spot.performer, spot.receiver, spot.partner
        if people not in self._roles:
            of_crowd = np.array([PERFORMER, RECEIVER, PARTNER]) @ np.array([*map(self.rejects, people)])
            self._roles[people] = _Roles(of_crowd, np.eye(role_sets(spot))[:, of_crowd])
        return self._roles[people]


def exact_odds(match: Match, check_cancelled: Callable[[], None] = lambda: None) -> Odds:
    crowds, ways = _Crowds(match), list(courses(match))
    kernels = [_kernels(course, match, check_cancelled) for course in ways]
    lowest, size = _window([list(each.values()) for each in kernels])
    forecasts: dict[int, Floats] = defaultdict(lambda: np.zeros(2))
    chances, on_script, injury = np.zeros(size), 0.0, 0.0
    for course, spots in zip(ways, kernels, strict=True):
        moods = np.zeros((1 + match.mood.on_script, len(crowds.numbers), size // 2 + 2), complex)
        moods[-1, crowds.now] = 1
        for stage in course:
            check_cancelled()
            if isinstance(stage, Entrance):
                moods = _enter(moods, stage, crowds)
                continue
            spot, roles = spots[stage.position], crowds.roles(stage.spot)
            moods, forecast = _play(moods, spot, roles, size)
            forecasts[stage.position] += forecast
        end = moods.sum(axis=(0, 1))
        # Each spot's scores were counted from its own lowest, and the transform is cyclic.
        shift = sum(spot.lowest for spot in spots.values()) - lowest
        chances += np.roll(np.fft.irfft(end[:_UNHURT], size), shift)
        on_script += moods[1:, :, 0].real.sum()
        injury += (end[0] - end[_UNHURT]).real

    totals = _totals(chances, match.total + lowest)
    minutes = {position: Forecast(*pair.tolist()) for position, pair in forecasts.items()}
    return Odds(
        totals,
        totals.stars(match.star_factor),
        mean_total=match.total + math.fsum(forecast.score for forecast in minutes.values()),
        script_holds=_chance(on_script) if match.plan.calling is Calling.SCRIPT else None,
        injury=_chance(injury),
        minutes=tuple(map(minutes.get, range(len(match.plan.timeline)))),
    )


def _kernels(course: Course, match: Match, check_cancelled: Callable[[], None]) -> dict[int, Kernel]:
    kernels = {}
    for stage in course:
        if isinstance(stage, Turn):
            check_cancelled()
            kernels[stage.position] = kernel(stage.workings, match.rules)
    return kernels


def _window(ways: list[list[Kernel]]) -> tuple[int, int]:
    """The lowest score to come that is worth following, and how many: Chernoff's bound on both tails."""
    spread = np.max([sum((spot.spread for spot in way), np.zeros(TILTS.shape)) for way in ways], axis=0)
    below, above = np.ceil((spread - math.log(OUTSIDE)) / abs(TILTS)).min(axis=1).astype(int).tolist()
    width = max([below + above + 1, *(spot.scores.shape[-1] for way in ways for spot in way)])
    # The transform is quickest at sizes with only small factors.
    return -below, min(odd << math.ceil(math.log2(width / odd)) for odd in (1, 3, 5))


def _play(moods: Moods, spot: Kernel, roles: _Roles, size: int) -> tuple[Moods, Floats]:
    """The moods after a spot, and its mean score and risk."""
    step = np.empty((*spot.unhurt.shape, moods.shape[-1]), complex)
    np.fft.rfft(spot.scores, size, out=step[..., :_UNHURT])
    step[..., _UNHURT] = spot.unhurt
    by_roles = (roles.members @ moods.view(float)).view(complex)

    # Unless the crowd is won it stays as it was, and a script can break but never mend.
    after = np.zeros_like(moods)
    for before, mood in enumerate(moods):
        for script in range(before + 1):
            after[script] += mood * step[before, :, script, 0][roles.of_crowd]
    after[:, 0] += (by_roles[:, 1:, None] * step[:, 1:, :, 1]).sum(axis=(0, 1))
    return after, by_roles[..., 0].real.ravel() @ spot.forecast.reshape(-1, 2)


def _enter(moods: Moods, entrance: Entrance, crowds: _Crowds) -> Moods:
    bit = crowds.bits[entrance.person]
    accepting = np.flatnonzero(crowds.numbers & bit == 0)
    fails = np.array([[prospects(roll).fails for roll in pair] for pair in entrance.roll])
    failed = moods * fails[:, crowds.rejects(entrance.person), None]
    after = np.empty_like(moods)
    for part, crowd in ((moods - failed, accepting), (failed, accepting | bit)):
        after[:, crowd] = part[:, accepting] + part[:, accepting | bit]
    return after


def _totals(chances: Floats, lowest: int) -> Totals:
    chances[chances < _NOISE] = 0
    first, last = np.flatnonzero(chances)[[0, -1]].tolist()
    return Totals(lowest + first, tuple((chances[first : last + 1] / chances.sum()).tolist()))


def _chance(rounded: float) -> float:
    """A computed chance held between 0 and 1, since rounding can carry it just past either."""
    return 0.0 if rounded < _NOISE else min(1.0, float(rounded))
