"""The batch wrestles the very bouts that the engine does, round by round, when both get the same dice."""

import itertools
from collections import Counter
from functools import cache
from random import Random

import pytest

from gm_companion.rules.grappling import rounds
from gm_companion.rules.grappling.batch import CHECKS, LOTS, Batch
from gm_companion.rules.grappling.contest import Footing, Reason
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules, PinStrength, Recovery, SavingRoll
from gm_companion.rules.grappling.plan import SIDES, Corner, Earlier, Stance
from gm_companion.rules.grappling.rulings import OverrideRoll, Reroll, SetFooting, UseRing
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from tests.grapplers import HROLF, PIP_HOLDS, STALEMATED, TANZOR, TWINS, contest_of, grappler, wrestled

GRASP, DEFEND = Stance


@cache
def throws(dice):
    return sorted(itertools.product(range(1, dice.sides + 1), repeat=dice.count), key=sum)


def after_a_round(contest, luck):
    number = contest.now.number
    while contest.now.number == number:
        if call := rounds.upcoming(contest):
            possible = throws(GAME.need(contest).dice)
            answer = Faces(possible[luck[CHECKS.index(call.check)][call.side] * len(possible) // LOTS])
        else:
            answer = GAME.decide(contest, None)
        contest = GAME.answer(contest, answer).state
    return contest


def compared(start, size=12, seed=0):
    """Wrestle on from `start` both ways, compare them after every round, and return the engine's endings."""
    batch, live, ended = Batch(start, size, Random(seed)), [start] * size, []
    while live:
        luck = batch.draw_lots()
        batch.wrestle_round(luck)
        played = [after_a_round(contest, luck[..., column].tolist()) for column, contest in enumerate(live)]
        live = [contest for contest in played if not contest.ending]
        ended += [contest for contest in played if contest.ending]
        assert batch.winners == Counter(contest.ending.winner for contest in ended)
        assert batch.in_fall.tolist() == [contest.now.in_fall for contest in live]
        assert batch.falls_won.tolist() == [[each.now.falls_won(side) for each in live] for side in SIDES]
        for name in ("held", "pressure", "fatigue"):
            expected = [[getattr(each.now.footing[side], name) for each in live] for side in SIDES]
            assert getattr(batch, name).tolist() == expected
    return ended


@pytest.mark.parametrize("recovery", Recovery)
@pytest.mark.parametrize("pin_strength", PinStrength)
@pytest.mark.parametrize("saving_roll", SavingRoll)
def test_every_switch(saving_roll, pin_strength, recovery):
    rules = HouseRules(saving_roll, pin_strength, recovery)
    compared(contest_of((TANZOR, HROLF), rules, earlier=Earlier(fatigue=(1, 3))), size=6)


@pytest.mark.parametrize("lead", range(-2, 14))
def test_every_row_of_the_pressure_table(lead):
    compared(contest_of((grappler("A", 1, 6 + lead, 10, 20), grappler("B", 2, 6, 12, 20)), best_of=1), size=6)


@pytest.mark.parametrize("pin_strength", PinStrength)
@pytest.mark.parametrize("ring_rounds", [1, 4, 360])
def test_the_ring_before_and_during_a_bout_and_wearing_off(ring_rounds, pin_strength):
    people, rules = (TANZOR, HROLF), HouseRules(pin_strength=pin_strength, ring_rounds=ring_rounds)
    compared(contest_of(people, rules, ring=True), size=4)
    for rolls in (PIP_HOLDS, (*PIP_HOLDS, "1")):
        compared(wrestled(contest_of(people, rules), *rolls, UseRing()).state, size=4)


@pytest.mark.parametrize(
    "choices", [((), (DEFEND,)), ((DEFEND, GRASP), ()), ((GRASP, DEFEND), (DEFEND, DEFEND, GRASP))]
)
def test_planned_choices(choices):
    people = grappler("A", 1, 10, 12, 3), grappler("B", 2, 14, 9, 3)
    compared(contest_of(people, corners=(Corner(1, True, choices[0]), Corner(2, False, choices[1]))))


def test_double_pins_and_an_even_number_of_falls():
    frail = [replace(each, strength=1, constitution=1) for each in TWINS]
    ended = compared(contest_of(frail, best_of=2), size=40)
    assert any(fall.winner is None for contest in ended for fall in contest.now.falls)
    assert {contest.ending.winner for contest in ended} == {0, 1, None}


def test_a_stalemate():
    assert compared(contest_of(STALEMATED), size=1)[0].ending.reason is Reason.STALEMATE


def test_a_pin_in_the_last_round_of_a_fall_is_no_stalemate():
    start = wrestled(contest_of(best_of=1), SetFooting(1, Footing(held=True, pressure=5))).state
    ended = compared(replace(start, now=replace(start.now, in_fall=200)))
    assert {contest.ending.reason for contest in ended} == {Reason.FALLS, Reason.STALEMATE}


def test_a_round_that_has_begun_keeps_choices_that_were_not_planned():
    start = contest_of(corners=(Corner(1, True), Corner(2, True)))
    compared(wrestled(start, Declare(0, DEFEND), Declare(1, GRASP)).state)


@pytest.mark.parametrize("seed", range(4))
def test_from_every_point_of_a_bout_with_rolls_changed_by_the_gm(seed):
    random = Random(seed)
    contest = contest_of(corners=(Corner(1), Corner(2, False, (GRASP, DEFEND))), best_of=2)
    while not contest.ending:
        compared(contest, size=2, seed=random.random())
        answer = app_answer(GAME, contest, GAME.need(contest), random)
        if contest.now.rolls and random.random() < 0.3:
            call = random.choice(contest.now.rolls).call
            result = random.randrange(9 if call.check is Check.PRESSURE else 2)
            answer = random.choice([Reroll(call), OverrideRoll(call, result)])
        contest = GAME.answer(contest, answer).state


@pytest.mark.parametrize("pressure", [0, 1, 3])
def test_pressure_that_was_ruled_stands_and_only_new_pressure_pins(pressure):
    both_held = SetFooting(0, Footing(held=True)), SetFooting(1, Footing(held=True, pressure=9))
    contest = wrestled(contest_of(), *both_held, "1", "2").state
    compared(wrestled(contest, OverrideRoll(contest.now.rolls[-1].call, pressure)).state)
