import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.booking import Booking
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling import saves
from gm_companion.rules.grappling.contest import Contest, Fall, Footing, Reason
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules, PinStrength, Recovery, SavingRoll
from gm_companion.rules.grappling.plan import Corner, Earlier, Stance
from gm_companion.rules.grappling.saves import Stats
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.steps import Choice, ChoiceNeed, InputNeed
from tests.grapplers import (
    HROLF,
    PIP_HOLDS,
    PIP_PINS,
    STALEMATED,
    TANZOR,
    TWINS,
    contest_of,
    grappler,
    wrestled,
)

ASKED = Corner(1, asked=True), Corner(2, asked=True)
POP_PINS = ("20", "1", "20", "1", "4", "20", "1", "4")


def test_an_empty_plan_asks_for_wrestlers():
    contest = GAME.start(Booking(GAME.plan_type(), (), GAME.rules_type()))
    assert isinstance(GAME.need(contest), InputNeed)
    with pytest.raises(Illegal, match="Choose who"):
        wrestled(contest, "1")


def test_a_target_shows_its_formula():
    need = GAME.need(contest_of((TANZOR, HROLF)))
    assert (need.who, need.label, need.goal) == ("Tanzor", "Take a hold", "≤ 10")
    assert need.reasons == "13 + (2×DEX 14 + STR 17) − (2×DEX 15 + STR 18)"


@pytest.mark.parametrize(
    ("leads", "dice", "tiring"),
    [
        ((-5, 0), "1d4", 3),
        ((1,), "1d6", 4),
        ((2, 3), "2d4", 5),
        ((4, 6), "2d6", 7),
        ((7, 10), "2d8", 9),
        ((11, 40), "2d10", 11),
    ],
)
def test_the_pressure_table(leads, dice, tiring):
    for lead in leads:
        found = saves.pressure_dice(Stats(10 + lead, 1), Stats(10, 1))
        assert (str(found), saves.tiring_pressure(found)) == (dice, tiring)


def test_the_chance_of_a_save():
    assert [saves.chance_of(roll.dice, 10) for roll in SavingRoll] == [0.5, 0.5, 45 / 144]


def test_choices_come_in_either_order_and_are_not_logged_until_both_are_in():
    half = wrestled(contest_of(corners=ASKED), Declare(1, Stance.DEFEND))
    assert half.entries == ()
    assert GAME.need(half.state).prompt == "Does Pip grasp or defend?"
    with pytest.raises(Illegal, match="waiting for a choice"):
        wrestled(half.state, "1")
    whole = wrestled(half.state, Choice("grasp"))
    assert whole.entries[0].text == "Pip grasps, Pop defends"
    assert GAME.need(whole.state).label == "Get a grip"


def test_a_holder_does_not_choose():
    both = Choice("grasp"), Choice("grasp")
    contest = wrestled(contest_of(corners=ASKED), *both, *PIP_HOLDS).state
    assert GAME.need(contest).person == 2
    with pytest.raises(Illegal, match="Pip has a hold"):
        wrestled(contest, Declare(0, Stance.DEFEND))


def test_the_gm_chooses_for_a_players_character_only():
    need = GAME.need(contest_of((TWINS[0], grappler("Ana", 2, 9, 9, 9, player=True))))
    assert isinstance(need, ChoiceNeed)
    assert (need.person, need.automatic) == (2, False)


def test_two_who_defend_pass_one_round_at_a_time():
    corners = tuple(Corner(person, choices=(Stance.DEFEND,)) for person in (1, 2))
    assert advance_turn(GAME, contest_of(corners=corners), random.Random(0)).state.rounds == 1


def test_least_pressure_allows_a_break():
    held = wrestled(contest_of(), *PIP_HOLDS, "1", "1", "20").state
    assert GAME.need(held).label == "Break free"
    assert wrestled(held, "13").state.now.footing[1] == Footing()
    assert wrestled(held, "14").state.now.footing[1] == Footing(True, 1)


@pytest.mark.parametrize(("rule", "pinned"), [(PinStrength.EFFECTIVE, True), (PinStrength.RESTED, False)])
def test_fatigue_lowers_the_pin_unless_the_house_says_not(rule, pinned):
    contest = contest_of(rules=HouseRules(pin_strength=rule))
    assert bool(wrestled(contest, *PIP_HOLDS, "1", "4", "20", "1", "2", "20").state.now.falls) is pinned


@pytest.mark.parametrize(("recovery", "fatigue"), [(Recovery.BOUT, 2), (Recovery.FALL, 0), (Recovery.DAY, 3)])
def test_when_strength_returns(recovery, fatigue):
    contest = contest_of(
        (grappler("Pip", 1, 2, 10, 3), TWINS[1]),
        HouseRules(recovery=recovery),
        earlier=Earlier(fatigue=(0, 1)),
    )
    now = wrestled(contest, *PIP_PINS).state.now
    assert (now.falls, now.footing[1]) == ((Fall(0, 3),), Footing(fatigue=fatigue))


def test_level_after_an_even_number_of_falls_is_a_draw():
    contest = contest_of(rules=HouseRules(recovery=Recovery.FALL), best_of=2)
    outcome = GAME.outcome(wrestled(contest, *PIP_PINS, *POP_PINS).state)
    assert (outcome.text, outcome.drawn) == ("A draw, at 1 fall each", True)


def test_a_pair_who_can_never_pin_each_other_draw():
    contest = advance(GAME, contest_of(STALEMATED), random.Random(0)).state
    assert (contest.ending.reason, contest.rounds, contest.now.falls) == (Reason.STALEMATE, 200, ())


def test_the_ring_covers_its_last_round_and_no_more():
    contest = contest_of((TANZOR, HROLF), HouseRules(ring_rounds=2), ring=True)
    second = wrestled(contest, "1", "1").state
    assert (second.stats(0), second.stats(1)) == (Stats(21, 17), Stats(14, 12))
    third = wrestled(second, "1", "8 8", "1")
    assert (third.state.stats(0), third.state.stats(1)) == (Stats(17, 14), Stats(17, 15))
    assert "hour is up" in third.entries[-1].text


def test_a_closed_booth_takes_no_more_bouts():
    contest = contest_of(ring=True, earlier=Earlier(ring_spent=True))
    assert contest.ring_from is None
    with pytest.raises(Illegal, match="closed for the day"):
        wrestled(contest, "1")


def test_impossible_input_is_named():
    with pytest.raises(Illegal, match="Pop’s Dexterity is 0"):
        contest_of((TWINS[0], grappler("Pop", 2, 4, 0, 3)))
    with pytest.raises(Illegal, match="both sides"):
        contest_of(corners=(Corner(1), Corner(1)))
    with pytest.raises(Illegal, match="A d20 has no 21"):
        wrestled(contest_of(), "21")


@given(st.lists(st.integers(1, 20), min_size=6, max_size=6), st.integers(0, 30), st.integers())
def test_a_bout_can_be_stored_at_any_round(stats, stop, seed):
    start = contest_of((grappler("A", 1, *stats[:3]), grappler("B", 2, *stats[3:])), ring=bool(seed % 2))
    contest = advance(GAME, start, random.Random(seed), until=lambda state: state.rounds >= stop).state
    assert msgspec.json.decode(msgspec.json.encode(contest), type=Contest) == contest
