"""The chance of each reading of one roll."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import comb
from typing import NamedTuple

from gm_companion.rules.dice import Bonus, Dice
from gm_companion.rules.wrestling.house_rules import Botch
from gm_companion.rules.wrestling.rolls import SIDES, Pool, Reading, judge, read

NEGLIGIBLE = 1e-13
"""The chance below which a run of bonus dice is left out, since such runs never end."""


class Throw(NamedTuple):
    """A roll that is still to be made, or to be finished."""

    dice: int
    target: int
    botch: Botch
    faces: tuple[int, ...] = ()
    """The faces that are already on the table, which `dice` does not count."""


AnyRoll = Throw | Reading
"""A roll to come, or the reading of one that has been made."""


def throw_of(pool: Pool, botch: Botch, faces: tuple[int, ...] = ()) -> Throw:
    dice = Dice(pool.dice, SIDES, Bonus.ALWAYS).owed(faces) if faces else pool.dice
    return Throw(dice, pool.target, botch, faces)


@lru_cache(maxsize=512)
def readings(roll: AnyRoll) -> Mapping[Reading, float]:
    """The chance of each reading of a roll.

    Each die runs through some 10s and ends on another face; those two things are independent.
    """
    if isinstance(roll, Reading):
        return {roll: 1.0}
    dice, target, botch, faces = roll
    had_successes, had_ones = read(faces, target, botch).successes, faces.count(1)
    hit, tens = (SIDES - target) / (SIDES - 2), _tens(dice)
    chances: dict[Reading, float] = defaultdict(float)
    for ones, of_ones in _binomial(dice, 1 / (SIDES - 1)):
        successes: dict[int, float] = defaultdict(float)
        for hits, of_hits in _binomial(dice - ones, hit):
            for count, of_tens in enumerate(tens, hits):
                successes[count] += of_hits * of_tens
        for count, chance in successes.items():
            if of_ones * chance > NEGLIGIBLE:
                chances[judge(had_successes + count, had_ones + ones, botch)] += of_ones * chance
    return dict(chances)


class Prospects(NamedTuple):
    net: float
    fails: float
    botches: float


@lru_cache(maxsize=512)
def prospects(roll: AnyRoll) -> Prospects:
    """A roll's mean net, and its chances of failing and of botching."""
    chances = readings(roll).items()
    return Prospects(
        sum(chance * reading.net for reading, chance in chances),
        sum(chance for reading, chance in chances if reading.failed),
        sum(chance for reading, chance in chances if reading.botched),
    )


def _binomial(trials: int, chance: float) -> list[tuple[int, float]]:
    terms = (
        comb(trials, count) * chance**count * (1 - chance) ** (trials - count) for count in range(trials + 1)
    )
    return [(count, term) for count, term in enumerate(terms) if term > NEGLIGIBLE]


def _tens(dice: int) -> list[float]:
    """The chance of each number of 10s, bonus dice included: a negative binomial."""
    chances = [(1 - 1 / SIDES) ** dice]
    while chances[-1] > NEGLIGIBLE:
        count = len(chances)
        chances.append(chances[-1] * (dice + count - 1) / count / SIDES)
    return chances
