"""Playing a segment, and the GM's rulings on its checks."""

import random

import pytest

from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import billing
from gm_companion.rules.log import Event, Rolled, standing
from gm_companion.rules.play import advance
from gm_companion.rules.scenes.engine import Reroll, SetVerdict
from gm_companion.rules.scenes.scene import Attempt, SkillCheck
from gm_companion.rules.steps import Choice, InputNeed, Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.rules.wrestling.wrestler import Injury
from tests.builders import BRICK, TOMMY
from tests.segments import AGAINST_TWO, ALONE, BEGIN, OPPOSED, SECRET, TOMMYS_FACE, promo, segment


def said(bout):
    return [each.text for each in standing(bout.entries) if isinstance(each, Event)]


def test_with_no_checks_it_is_over_once_it_is_played_and_has_no_sides_or_stars():
    assert isinstance(SEGMENTS.need(segment(promo(cast=())).state), InputNeed)
    assert SEGMENTS.outcome(segment(promo()).state) is None
    played = segment(promo(), BEGIN)
    assert said(played) == ["Tommy calls Brick out."]
    assert (SEGMENTS.outcome(played.state).rating, SEGMENTS.sides(played.state.booking)) == (None, ())
    assert billing(SEGMENTS, played.state.booking) == "Promo: Tommy Vale and Brick Mulligan"


def test_its_checks_are_rolled_in_order_and_its_outcome_leaves_out_the_secret_ones():
    played = segment(promo(ALONE, AGAINST_TWO, SECRET, OPPOSED), BEGIN, "7 2", "7 2", "9 9", "7 2", "8 8")
    assert SEGMENTS.outcome(played.state).text == (
        "Tommy Vale succeeds at Face; Tommy Vale fails at Face; Brick Mulligan gets the better of Tommy Vale"
    )
    assert "Brick Mulligan succeeds at Heel." in said(played)


def test_a_tie_waits_for_the_gm():
    tied = BEGIN, "7 2", "3 8"
    need = SEGMENTS.need(segment(promo(OPPOSED), *tied).state)
    assert ([each.label for each in need.options], need.automatic) == (
        ["Tommy Vale", "Brick Mulligan"],
        False,
    )
    with pytest.raises(Illegal, match="comes out on top"):
        segment(promo(OPPOSED), *tied, "7 7")
    settled = segment(promo(OPPOSED), *tied, Choice(need.options[1].key))
    assert said(settled)[-1] == "Brick Mulligan gets the better of Tommy Vale."


def test_a_pool_has_the_injury_and_the_gms_dice():
    hurt = replace(TOMMY, injuries=(Injury(Severity.MINOR),))
    need = SEGMENTS.need(
        segment(promo(SkillCheck(Attempt(1, "Power", 3))), BEGIN, people=(hurt, BRICK)).state
    )
    assert (need.dice.count, need.reasons) == (4, "Average 2 · minor injury −1 · GM +3")


def test_an_earlier_check_can_be_rerolled_or_overruled_and_the_later_one_stands():
    rolled = BEGIN, "2 3", "7 8"
    again = segment(promo(ALONE, AGAINST_TWO), *rolled, Reroll(0), "9 4")
    assert sorted(each.faces for each in standing(again.entries) if isinstance(each, Rolled)) == [
        (7, 8),
        (9, 4),
    ]
    ruled = segment(promo(ALONE, AGAINST_TWO), *rolled, SetVerdict(0, True))
    for bout in (again, ruled):
        assert said(bout)[1:] == ["Tommy Vale succeeds at Face."] * 2
        assert SEGMENTS.outcome(bout.state).text == "Tommy Vale succeeds at Face; Tommy Vale succeeds at Face"
    with pytest.raises(Illegal, match="Check 2 has not been rolled"):
        segment(promo(ALONE, AGAINST_TWO), BEGIN, "2 3", Reroll(1))


def test_once_it_is_played_its_text_can_change_and_checks_be_added_but_rolls_stay():
    longer = segment(promo(ALONE), BEGIN, "7 2", Replan(promo(ALONE, OPPOSED, text="He gloats.")))
    assert said(longer) == ["Tommy Vale succeeds at Face.", "He gloats."]
    assert advance(SEGMENTS, longer.state, random.Random(1), unattended=True).state.is_over
    with pytest.raises(Illegal, match="has been rolled stays"):
        segment(promo(ALONE), BEGIN, "7 2", Replan(promo()))


def test_someone_who_is_taken_out_takes_his_checks_with_him():
    assert SEGMENTS.recast(promo(ALONE, OPPOSED, SECRET), {2: 0}) == promo(ALONE, cast=(1,))


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (promo(type="wedding"), "Choose promo, interview, attack, "),
        (promo(cast=(1, 1)), "twice"),
        (promo(ALONE, OPPOSED, cast=(1,)), "Check 2 is rolled by someone who is not in"),
        (promo(SkillCheck(TOMMYS_FACE, TOMMYS_FACE)), "against himself"),
        (promo(SkillCheck(TOMMYS_FACE, 0)), "from 1 to 100"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(plan, cause):
    with pytest.raises(Illegal, match=cause):
        segment(plan)
