"""One spot's chances in every mood, as arrays. They are kept, so an edit pays only for the spots it changed.

Axes have the same letters throughout: `s` on script before, `r` the roles that are rejected, `t` on script
after, `w` crowd won, `i` injured, and `k` the kinds of all the scoring rolls, the first varying slowest.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.odds.paths import KINDS, UNBOTCHED, kind_of, paths, role_sets
from gm_companion.rules.wrestling.odds.stages import ByMood, Workings
from gm_companion.rules.wrestling.odds.throws import readings
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.spots import chain_calls, scoring_calls

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

TILTS = np.array([[-1.0], [1.0]]) * 0.6 / 2.0 ** np.arange(8)
"""Where the score's moment-generating function is taken, to bound the total from below and from above."""


class Kernel(NamedTuple):
    lowest: int
    scores: Floats
    """The chance of each outcome and score, indexed `[s, r, t, w, score − lowest]`."""
    unhurt: Floats
    """The chance of each outcome with no injury, indexed `[s, r, t, w]`."""
    forecast: Floats
    """The mean score and the chance of an injury, indexed `[s, r, 2]`."""
    spread: Floats
    """At each of `TILTS`, the logarithm of the moment-generating function in the most extreme mood."""


class _Nets(NamedTuple):
    lowest: int
    chances: Floats
    """The chance of each kind of reading with each net, indexed `[s, r, kind, net − lowest]`."""
    kinds: Floats
    """The chance of each kind of reading, indexed `[s, r, kind]`."""


@lru_cache(maxsize=1024)
def kernel(workings: Workings, rules: HouseRules) -> Kernel:
    shape, rolls, weights, _ = workings
    calls = scoring_calls(shape) + chain_calls(shape, rules)
    nets = [_nets(roll, call.person, role_sets(shape)) for roll, call in zip(rolls, calls, strict=False)]
    outcomes = _outcomes(workings, rules, nets[len(weights) :])
    scoring = nets[: len(weights)]
    lowest, scores = _scores(outcomes.sum(axis=4), scoring, weights)

    together = scoring[0].kinds
    for each in scoring[1:]:
        together = (together[..., :, None] * each.kinds[..., None, :]).reshape(*together.shape[:2], -1)
    ends = np.einsum("srtwik,srk->srtwi", outcomes, together)
    values, chances = np.arange(lowest, lowest + scores.shape[-1]), scores.sum(axis=(2, 3))
    forecast = np.stack([chances @ values, ends[..., 1].sum(axis=(2, 3))], axis=-1)
    moments = np.exp(TILTS[..., None] * values) @ chances.reshape(-1, len(values)).T
    return Kernel(lowest, scores, ends[..., 0], forecast, np.log(moments.max(axis=-1, initial=1.0)))


@lru_cache(maxsize=512)
def _nets(roll: ByMood, role: int, sets: int) -> _Nets:
    nets = [reading.net for pair in roll for each in pair for reading in readings(each)]
    lowest = min(nets)
    chances = np.zeros((len(roll), 2, len(KINDS), max(nets) - lowest + 1))
    for script, pair in enumerate(roll):
        for rejected, each in enumerate(pair):
            for reading, chance in readings(each).items():
                chances[script, rejected, kind_of(reading), reading.net - lowest] += chance
    chances = chances[:, [int(bool(roles & role)) for roles in range(sets)]]
    return _Nets(lowest, chances, chances.sum(axis=-1))


def _outcomes(workings: Workings, rules: HouseRules, chain: list[_Nets]) -> Floats:
    """The chance of each outcome given the kinds of the scoring rolls, indexed `[s, r, t, w, i, k]`."""
    scripts = len(workings.rolls[0])
    cells, chain_kinds = _path_table(workings.shape, rules, scripts, workings.length)
    chances = np.ones(cells.shape)
    for nets, kinds in zip(chain, chain_kinds, strict=False):
        factors = np.ones((scripts, role_sets(workings.shape), UNBOTCHED + 1))
        factors[..., :UNBOTCHED] = nets.kinds[..., :UNBOTCHED] + nets.kinds[..., UNBOTCHED:]
        chances *= factors[..., kinds]
    outcomes = np.zeros(_outcome_axes(workings.shape, scripts))
    np.add.at(outcomes.reshape(-1), cells.ravel(), chances.ravel())
    return outcomes


def _outcome_axes(shape: Spot, scripts: int) -> tuple[int, ...]:
    return scripts, role_sets(shape), scripts, 2, 2, len(KINDS) ** len(shape.people)


@lru_cache(maxsize=128)
def _path_table(shape: Spot, rules: HouseRules, scripts: int, length: int | None) -> tuple[Indices, Indices]:
    """Where each path lands among the outcomes, `[s, r, path]`, and its kinds, `[chain roll, path]`."""
    chosen = [path for path in paths(shape, rules) if length in (None, len(path.kinds))]
    scoring, longest = len(scoring_calls(shape)), max(len(path.kinds) for path in chosen)
    # A roll that is not made takes one more kind, whose chance is 1.
    kinds = np.array([path.kinds + (UNBOTCHED,) * (longest - len(path.kinds)) for path in chosen]).T
    breaks, winners, injures = np.array([path[1:] for path in chosen]).T
    script, rejected = np.arange(scripts)[:, None, None], np.arange(role_sets(shape))[:, None]
    together = np.ravel_multi_index(tuple(kinds[:scoring]), (len(KINDS),) * scoring)
    outcome = script, rejected, script * (1 - breaks), np.sign(winners & rejected), injures, together
    return np.ravel_multi_index(outcome, _outcome_axes(shape, scripts)), kinds[scoring:]


def _scores(outcomes: Floats, scoring: list[_Nets], weights: tuple[int, ...]) -> tuple[int, Floats]:
    """The lowest score, and the chances `[s, r, t, w, score − lowest]`.

    Each roll in turn, from the last, trades the axis of its kinds for its share of the score.
    """
    moods, scores, lowest = outcomes.shape[:2], outcomes[..., None], 0
    for roll, weight in zip(reversed(scoring), reversed(weights), strict=True):
        by_net = roll.chances.mT[:, :, None] @ scores.reshape(*moods, -1, len(KINDS), scores.shape[-1])
        *rest, nets, so_far = by_net.shape
        width = weight * (nets - 1) + 1
        scores = np.zeros((*rest, so_far + width - 1))
        for start in range(so_far):
            scores[..., start : start + width : weight] += by_net[..., start]
        lowest += weight * roll.lowest
    return lowest, scores.reshape(*outcomes.shape[:4], -1)
