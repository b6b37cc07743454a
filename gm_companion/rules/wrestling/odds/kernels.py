"""One spot's chances in every mood, as arrays. They are kept, so an edit pays only for the spots it changed.

Axes have the same letters throughout: `s` on script before, `r` the roles that are rejected, `t` on script
after, `w` crowd won, `i` injured, and `p` and `q` the kinds of the performer's and the receiver's rolls.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.odds.paths import KINDS, PERFORMER, ROLE_SETS, UNBOTCHED, kind_of, paths
from gm_companion.rules.wrestling.odds.stages import ByMood, Workings
from gm_companion.rules.wrestling.odds.throws import readings
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.rolls import Reading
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
    nets = [_nets(roll, call.person) for roll, call in zip(rolls, calls, strict=False)]
    outcomes = _outcomes(workings, rules, nets[len(weights) :])
    perform = nets[0]
    # A solo spot is worked out as one whose receiver is sure to add nothing.
    receive = nets[1] if shape.receiver else _nets(((Reading(0),) * 2,) * len(rolls[0]), PERFORMER)
    lowest, scores = _scores(outcomes.sum(axis=4), perform, receive, weights[0], weights[-1])

    pairs = perform.kinds[..., :, None] * receive.kinds[..., None, :]
    ends = np.einsum("srtwipq,srpq->srtwi", outcomes, pairs)
    values, chances = np.arange(lowest, lowest + scores.shape[-1]), scores.sum(axis=(2, 3))
    forecast = np.stack([chances @ values, ends[..., 1].sum(axis=(2, 3))], axis=-1)
    moments = np.exp(TILTS[..., None] * values) @ chances.reshape(-1, len(values)).T
    return Kernel(lowest, scores, ends[..., 0], forecast, np.log(moments.max(axis=-1, initial=1.0)))


@lru_cache(maxsize=512)
def _nets(roll: ByMood, role: int) -> _Nets:
    nets = [reading.net for pair in roll for each in pair for reading in readings(each)]
    lowest = min(nets)
    chances = np.zeros((len(roll), 2, len(KINDS), max(nets) - lowest + 1))
    for script, pair in enumerate(roll):
        for rejected, each in enumerate(pair):
            for reading, chance in readings(each).items():
                chances[script, rejected, kind_of(reading), reading.net - lowest] += chance
    chances = chances[:, [int(bool(roles & role)) for roles in range(ROLE_SETS)]]
    return _Nets(lowest, chances, chances.sum(axis=-1))


def _outcomes(workings: Workings, rules: HouseRules, chain: list[_Nets]) -> Floats:
    """The chance of each outcome given the kinds of the scoring rolls, indexed `[s, r, t, w, i, p, q]`."""
    scripts = len(workings.rolls[0])
    cells, chain_kinds = _path_table(workings.shape, rules, scripts, workings.length)
    chances = np.ones(cells.shape)
    for nets, kinds in zip(chain, chain_kinds, strict=False):
        factors = np.ones((scripts, ROLE_SETS, UNBOTCHED + 1))
        factors[..., :UNBOTCHED] = nets.kinds[..., :UNBOTCHED] + nets.kinds[..., UNBOTCHED:]
        chances *= factors[..., kinds]
    outcomes = np.zeros(_outcome_axes(scripts))
    np.add.at(outcomes.reshape(-1), cells.ravel(), chances.ravel())
    return outcomes


def _outcome_axes(scripts: int) -> tuple[int, ...]:
    return scripts, ROLE_SETS, scripts, 2, 2, len(KINDS), len(KINDS)


@lru_cache(maxsize=128)
def _path_table(shape: Spot, rules: HouseRules, scripts: int, length: int | None) -> tuple[Indices, Indices]:
    """Where each path lands among the outcomes, `[s, r, path]`, and its kinds, `[chain roll, path]`."""
    chosen = [path for path in paths(shape, rules) if length in (None, len(path.kinds))]
    scoring, longest = len(scoring_calls(shape)), max(len(path.kinds) for path in chosen)
    # A roll that is not made takes one more kind, whose chance is 1.
    kinds = np.array([path.kinds + (UNBOTCHED,) * (longest - len(path.kinds)) for path in chosen]).T
    breaks, winners, injures = np.array([path[1:] for path in chosen]).T
    script, rejected = np.arange(scripts)[:, None, None], np.arange(ROLE_SETS)[:, None]
    receive = kinds[1] if shape.receiver else 0
    outcome = script, rejected, script * (1 - breaks), np.sign(winners & rejected), injures, kinds[0], receive
    return np.ravel_multi_index(outcome, _outcome_axes(scripts)), kinds[scoring:]


def _scores(
    outcomes: Floats, perform: _Nets, receive: _Nets, perform_weight: int, receive_weight: int
) -> tuple[int, Floats]:
    """The lowest score, and the chances `[s, r, t, w, score − lowest]`."""
    by_nets = perform.chances.mT[:, :, None, None] @ outcomes @ receive.chances[:, :, None, None]
    *moods, performs, receives = by_nets.shape
    width = receive_weight * (receives - 1) + 1
    scores = np.zeros((*moods, perform_weight * (performs - 1) + width))
    for net in range(performs):
        start = perform_weight * net
        scores[..., start : start + width : receive_weight] += by_nets[..., net, :]
    return perform_weight * perform.lowest + receive_weight * receive.lowest, scores
