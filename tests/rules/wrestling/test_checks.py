"""One skill check, which a match, a segment and a free pool share."""

import pytest

from gm_companion.rules.dice import Unfinished
from gm_companion.rules.errors import Illegal
from gm_companion.rules.scenes.scene import Verdict
from gm_companion.rules.steps import Choice, ChoiceNeed, Faces
from gm_companion.rules.wrestling import checks
from gm_companion.rules.wrestling.checks import Roller
from gm_companion.rules.wrestling.house_rules import BonusDice, HouseRules
from gm_companion.rules.wrestling.rolls import pool_for
from tests.builders import TOMMY


def roller(**switches):
    """Tommy is Average: 2 dice at 7+."""
    rules = HouseRules(**switches)
    return Roller("Tommy", "Face", pool_for(TOMMY, "Face", rules), rules)


@pytest.mark.parametrize(
    ("faces", "needed", "verdict"),
    [
        ((7, 2), None, Verdict.SUCCESS),
        ((7, 1), None, Verdict.SUCCESS),
        ((6, 2), None, Verdict.FAILURE),
        ((7, 1), 1, Verdict.FAILURE),
        ((7, 8), 2, Verdict.SUCCESS),
        ((7, 8), 3, Verdict.FAILURE),
        ((7, 10, 9), 3, Verdict.SUCCESS),
    ],
)
def test_alone_it_needs_a_success_and_against_a_number_that_many_net(faces, needed, verdict):
    assert checks.verdict(roller().answer(None, Faces(faces)).reading, needed) is verdict


def test_opposed_the_higher_net_wins_and_a_tie_is_left_open():
    assert [checks.opposed(0, net) for net in (-1, 0, 1)] == [Verdict.SUCCESS, Verdict.TIE, Verdict.FAILURE]


def test_a_ten_asks_for_its_bonus_die():
    so_far = roller().answer(None, Faces((10, 3), typed=True))
    assert (so_far, roller().need(so_far).dice.count) == (Unfinished((10, 3), typed=True), 1)
    entry = roller().logged(1, roller().answer(so_far, Faces((1,))))
    assert (entry.faces, entry.working, entry.net, entry.typed) == ((10, 3, 1), "1 − botch = 0", 0, True)


def test_by_house_rule_the_roller_may_stand():
    asking = roller(bonus_dice=BonusDice.ASK)
    so_far = asking.answer(None, Faces((10, 3)))
    assert isinstance(asking.need(so_far), ChoiceNeed)
    with pytest.raises(Illegal, match="or stand"):
        asking.answer(so_far, Faces((7,)))
    assert asking.answer(so_far, Choice(checks.STAND)).reading.net == 1
    assert asking.answer(asking.answer(so_far, Choice(checks.TAKE_BONUS)), Faces((7,))).reading.net == 2
