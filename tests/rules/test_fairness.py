import random

import pytest

from gm_companion.rules.fairness import chance_of_straying


@pytest.mark.parametrize(
    ("counts", "chance"),
    [
        ([60, 40], 0.0455),  # a statistic of 4 on 1 degree of freedom: two standard deviations
        ([15, 10, 5], 0.0821),  # 5 on 2: exp(-2.5)
        ([5, 8, 9, 8, 10, 20], 0.0199),  # 13.4 on 5
        ([50] * 10, 1.0),
        ([10**6, 0] * 50, 0.0),
    ],
)
def test_known_values(counts, chance):
    assert chance_of_straying(counts) == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize("counts", [[], [99], [4] * 10, [0] * 6])
def test_too_few_rolls_say_nothing(counts):
    assert chance_of_straying(counts) is None


def test_a_fair_die_is_doubted_about_as_often_as_claimed():
    chance = random.Random(1)
    tallies = (
        [rolls.count(face) for face in range(10)]
        for rolls in (chance.choices(range(10), k=200) for _ in range(1000))
    )
    assert 70 < sum(chance_of_straying(tally) < 0.1 for tally in tallies) < 130
