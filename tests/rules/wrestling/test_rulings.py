from functools import partial

import pytest

from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Event, Rolled, Ruling, standing
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.beats import Beat, checklist
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.match import Hurt, Reaction
from gm_companion.rules.wrestling.plan import Calling, Finish
from gm_companion.rules.wrestling.rulings import (
    AdjustTotal,
    ExtraDice,
    MarkBeat,
    OverrideRoll,
    Reroll,
    SetCrowd,
    SetInjury,
    SetScript,
    Stop,
)
from gm_companion.rules.wrestling.spots import Call, Check
from gm_companion.rules.wrestling.wrestler import Trait
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played

ACCEPTED = ("7 2", "7 2")
BOTCHED_SLAM = ("1 2 2", "7 7 2", "2 2 2", "1 1 1")
POWER = Call(Check.PERFORM, 2, "Power")


def checks(log):
    return [entry.check for entry in standing(log) if isinstance(entry, Rolled)]


def test_one_off_dice_wait_for_their_wrestler_and_are_spent_once():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, ExtraDice(1, 2, "home town"), "7 2 2")
    assert GAME.need(match).reasons == "Average 2 · scripted +1 · GM: home town +2"
    assert GAME.need(played(match, "7 2 2 2 2", "7 2 2")[0]).dice.count == 3


def test_a_reroll_takes_back_all_that_the_roll_caused_and_keeps_the_other_roll():
    match, log = played(match_of(SLAM, SLAM), *ACCEPTED, *BOTCHED_SLAM, Reroll(POWER), "7 2 2")
    assert (match.total, match.injuries, match.mood.on_script) == (3, (), True)
    assert checks(log) == ["alignment", "alignment", "receive", "perform"]
    assert [entry.code for entry in standing(log) if isinstance(entry, Event)] == ["score"]


def test_a_reroll_keeps_the_gms_dice():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, ExtraDice(2, 1), "2 2 2 2", Reroll(POWER))
    assert GAME.need(match).dice.count == 4


def test_an_override_that_adds_a_botch_calls_for_safety():
    match, _ = played(match_of(SLAM), *ACCEPTED, "7 2 2", "7 2 2", OverrideRoll(POWER, 2, botched=True))
    assert GAME.need(match).label == "Safety"


def test_an_override_that_keeps_the_botch_keeps_what_followed_it():
    match, log = played(match_of(SLAM, SLAM), *ACCEPTED, *BOTCHED_SLAM, OverrideRoll(POWER, 4, botched=True))
    assert (match.total, len(match.injuries)) == (5, 1)
    assert sorted(checks(log)[2:]) == ["perform", "receive", "safety", "toughness"]


def test_an_override_after_the_bell_rings_it_again():
    match, log = played(match_of(SLAM), *ACCEPTED, *BOTCHED_SLAM, OverrideRoll(POWER, 4))
    bells = [entry.text for entry in standing(log) if isinstance(entry, Event) and entry.code == "bell"]
    assert "safety" not in checks(log)
    assert (match.injuries, bells) == ((), ["The bell: 6 successes. 3 stars. Really good."])


def test_an_entrance_can_be_rerolled():
    match, _ = played(match_of(SLAM), "2 2", "7 2", Reroll(Call(Check.ALIGNMENT, 1, "Face")), "7 7")
    assert match.mood.rejections == ()


def test_an_earlier_spot_cannot_be_rerolled():
    with pytest.raises(Illegal, match="latest spot"):
        played(match_of(SLAM, TAUNT, SLAM), *ACCEPTED, "7 2 2", "7 2 2", "7 2 2", Reroll(POWER))


@pytest.mark.parametrize(
    ("ruling", "reasons"),
    [
        (SetScript(on_script=False), "Average 2 · off script −1"),
        (SetCrowd(2, Reaction.BORED), "Mediocre (rejected) 2 · scripted +1"),
    ],
)
def test_a_ruling_reaches_the_next_pool_and_the_log(ruling, reasons):
    match, log = played(match_of(SLAM), *ACCEPTED, ruling)
    assert GAME.need(match).reasons == reasons
    assert isinstance(log[-1], Ruling)


def test_an_injury_can_be_rewritten_or_removed():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, *BOTCHED_SLAM)
    (hurt,) = match.injuries
    milder = replace(hurt, severity=Severity.KNOCK, part="pride")
    assert played(match, SetInjury(hurt, milder))[0].injuries == (milder,)
    assert played(match, SetInjury(hurt, None))[0].injuries == ()


def test_a_stopped_match_scores_what_was_played_and_has_no_winner():
    match = match_of(TAUNT, SLAM, finish=Finish(1))
    match, log = played(match, *ACCEPTED, "7 7 2", AdjustTotal(2), "9 9 9", Stop("blood"))
    assert (match.total, GAME.outcome(match).winner, checks(log)[2:]) == (4, None, ["perform"])


def test_the_gm_has_the_last_word_on_a_beat():
    match = match_of(replace(TAUNT, beats=("Gloat",)), notes=("Gloat",))
    assert checklist(played(match, *ACCEPTED, "7 2 2", MarkBeat("note:Gloat", hit=False))[0]) == (
        Beat("note:Gloat", "Gloat", False),
    )


@pytest.mark.parametrize("change", [{"spots": (DIVE, SLAM)}, {"calling": Calling.CALLED}])
def test_what_is_under_way_cannot_be_replanned(change):
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, "7 2 2")
    with pytest.raises(Illegal, match="fixed"):
        played(match, Replan(replace(match.plan, **change)))


def test_a_substitute_enters_and_takes_over_the_spots_and_the_win():
    match, _ = played(
        match_of(TAUNT, replace(SLAM, text="Brick’s slam, no Bricks"), finish=Finish(2)), *ACCEPTED, "7 2 2"
    )
    ace = replace(BRICK, id=3, name="Ace")
    match, _ = played(match, Replan(editing.substitute(match.booking, match.fixed_minutes, 2, ace), (ace,)))
    assert (GAME.need(match).who, GAME.need(match).label) == ("Ace", "Heel")
    match, _ = played(match, "7 2", "7 2 2", "7 2 2")
    assert [(spot.performer, spot.text) for spot in match.plan.spots] == [
        (2, "Taunt"),
        (3, "Ace’s slam, no Bricks"),
    ]
    assert GAME.outcome(match).winner.members == (3,)


@pytest.mark.parametrize("amendment", [Reroll, partial(OverrideRoll, successes=1)])
def test_amending_a_spot_says_so_if_it_takes_back_a_later_ruling_on_the_crowd(amendment):
    match, _ = played(match_of(TAUNT, TAUNT), "7 7", "7 7", "7 7 7")
    amend = amendment(match.played[0].rolls[0].call)
    after, log = played(match, SetCrowd(1, Reaction.BORED), amend)
    assert after.mood.rejections == ()
    assert log[1].told.endswith("The script and the crowd go back to how they stood before this spot.")
    assert "go back" not in played(match, amend)[1][0].text


AMENDMENTS = [Reroll(POWER), OverrideRoll(POWER, 2)]


@pytest.mark.parametrize("amendment", AMENDMENTS)
def test_an_injury_by_ruling_outlasts_a_change_to_the_rolls_of_its_spot(amendment):
    hurt = Hurt(1, 2, Severity.MINOR, "wrist")
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, *BOTCHED_SLAM, SetInjury(None, hurt), amendment)
    assert match.injuries == (hurt,)


@pytest.mark.parametrize("instead", [None, Hurt(1, 1, Severity.KNOCK, "pride")])
def test_a_ruling_on_a_rolled_injury_lasts_as_long_as_the_roll(instead):
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, *BOTCHED_SLAM)
    match, _ = played(match, SetInjury(match.injuries[0], instead), OverrideRoll(POWER, 4, botched=True))
    assert match.injuries == ((instead,) if instead else ())
    assert played(match, OverrideRoll(POWER, 4))[0].injuries == ()


def test_dice_for_the_next_roll_wait_through_a_reroll_of_the_last():
    match, _ = played(
        match_of(TAUNT, TAUNT), *ACCEPTED, ExtraDice(2, 1), "7 2 2 2", ExtraDice(2, 3, "fired up")
    )
    match, _ = played(match, Reroll(match.played[0].rolls[0].call))
    assert GAME.need(match).reasons == "Average 2 · scripted +1 · GM +1"
    assert GAME.need(played(match, "7 2 2 2")[0]).reasons == "Average 2 · scripted +1 · GM: fired up +3"


def test_dice_given_after_ordering_a_reroll_go_on_the_reroll():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, "7 2 2", Reroll(POWER), ExtraDice(2, 2))
    assert GAME.need(match).dice.count == 5


@pytest.mark.parametrize("amendment", AMENDMENTS)
def test_dice_spent_on_a_roll_that_is_taken_back_wait_again(amendment):
    botch = "1 2 2", "7 7 2", ExtraDice(2, 1), "7 2 2 2"
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, *botch, amendment)
    assert [part.amount for part in match.dice_waiting(2)] == [1]


def test_a_trait_called_gm_is_not_taken_for_the_gms_dice():
    brick = replace(BRICK, traits=(Trait("GM", 1, ("Power",)),))
    match, _ = played(match_of(SLAM, people=(TOMMY, brick)), *ACCEPTED, "2 2 2 2", Reroll(POWER))
    assert GAME.need(match).dice.count == 4


def test_after_a_substitutes_entrance_it_can_be_rerolled_and_the_spot_before_cannot():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, "7 2 2", "7 2 2")
    ace = replace(BRICK, id=3, name="Ace")
    match, _ = played(match, Replan(editing.substitute(match.booking, 1, 2, ace), (ace,)), "2 2")
    with pytest.raises(Illegal, match="latest spot"):
        played(match, Reroll(POWER))
    match, _ = played(match, Reroll(Call(Check.ALIGNMENT, 3, "Heel")), "7 2")
    assert (match.mood.rejections, len(match.entrances)) == ((), 3)
