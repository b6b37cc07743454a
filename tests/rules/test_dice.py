import random
from collections import Counter

import pytest

from gm_companion import entropy
from gm_companion.rules.dice import Bonus, Dice
from gm_companion.rules.errors import Refusal
from gm_companion.rules.free_roll import free_roll
from gm_companion.rules.wrestling.free_pool import free_pool
from gm_companion.rules.wrestling.house_rules import HouseRules


def test_the_apps_dice_come_from_the_system_unless_seeded():
    assert isinstance(entropy.chance(), random.SystemRandom)
    assert Dice(20, 10).roll(entropy.chance(0)) == Dice(20, 10).roll(entropy.chance(0))


def test_faces_are_uniform():
    counts = Counter(Dice(50_000, 10).roll(entropy.chance(1)))
    chi_squared = sum((counts[face] - 5000) ** 2 / 5000 for face in range(1, 11))
    assert chi_squared < 27.9  # the 99.9th percentile for nine degrees of freedom


def test_every_ten_gets_its_bonus_die():
    faces = Dice(100, 10, Bonus.ALWAYS).roll(entropy.chance(1))
    assert len(faces) == 100 + faces.count(10) > 100


def test_a_free_roll_adds_up():
    roll = free_roll(" 3 D6 − 2", entropy.chance(1))
    assert (roll.label, roll.working) == ("3d6−2", f"{sum(roll.faces)} −2 = {sum(roll.faces) - 2}")


@pytest.mark.parametrize(
    "code", ["", "d", "0d6", "101d6", "2d1", "2d6+", "9" * 5000 + "d6"], ids=lambda code: code[:6]
)
def test_a_bad_free_roll_is_refused(code):
    with pytest.raises(Refusal):
        free_roll(code, entropy.chance(1))


@pytest.mark.parametrize("text", ["3d10 7+", "3 at 7", "3 dice, 7+", "3d10s7", "impressive"])
def test_ways_to_write_a_pool(text):
    roll = free_pool(text, HouseRules(), entropy.chance(1))
    assert (roll.count, roll.target) == (3, 7)


@pytest.mark.parametrize("text", ["3d10", "3d10+7", "37+"])
def test_what_is_not_a_pool(text):
    assert free_pool(text, HouseRules(), entropy.chance(1)) is None
