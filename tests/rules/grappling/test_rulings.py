import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.contest import Call, Footing
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.plan import Corner, Stance
from gm_companion.rules.grappling.rulings import (
    AwardFall,
    CallDraw,
    Concede,
    OverrideRoll,
    Reroll,
    SetFooting,
    UseRing,
)
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Event, Rolled, standing
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from tests.grapplers import HROLF, PIP_HOLDS, PIP_PINS, TANZOR, contest_of, wrestled


def told(bout):
    return [entry.told for entry in standing(bout.entries) if isinstance(entry, Event)]


def checks(bout):
    return [(roll.who, roll.check) for roll in standing(bout.entries) if isinstance(roll, Rolled)]


def test_the_ring_waits_for_a_round_that_is_under_way():
    contest = wrestled(contest_of((TANZOR, HROLF)), "20", UseRing()).state
    assert GAME.need(contest).target == 16
    assert GAME.need(wrestled(contest, "20").state).target == 30
    with pytest.raises(Illegal, match="spent"):
        wrestled(contest, UseRing())


def test_the_ring_works_at_once_between_rounds():
    assert GAME.need(wrestled(contest_of((TANZOR, HROLF)), "20", "20", UseRing()).state).target == 30


def test_overriding_a_save_takes_back_the_pin_that_followed_and_keeps_the_other_roll():
    bout = wrestled(contest_of(best_of=1), *PIP_PINS, OverrideRoll(Call(0, Check.MAINTAIN), 0))
    assert (bout.state.ending, bout.state.now.falls) == (None, ())
    assert bout.state.now.footing[1] == Footing(fatigue=1)
    assert checks(bout)[-2:] == [("Pop", "hold"), ("Pip", "maintain")]
    assert told(bout)[2:] == ["Pop wriggles free of Pip. Pop drives in, and Pip sprawls."]


def test_overriding_a_failure_calls_for_the_pressure():
    bout = wrestled(contest_of(), *PIP_HOLDS, "20", "20", OverrideRoll(Call(0, Check.MAINTAIN), 1))
    assert GAME.need(bout.state).label == "Pressure"


def test_a_reroll_asks_again():
    again = wrestled(contest_of(), *PIP_HOLDS, Reroll(Call(0, Check.HOLD)))
    assert (GAME.need(again.state).who, checks(again), told(again)) == ("Pip", [("Pop", "hold")], [])
    assert not wrestled(again.state, "20").state.now.holds(0)


def test_only_the_latest_round_can_be_changed():
    with pytest.raises(Illegal, match="latest round"):
        wrestled(contest_of(), *PIP_PINS, Reroll(Call(0, Check.HOLD)))


def test_the_gm_can_set_a_hold_between_rounds():
    contest = wrestled(contest_of(), SetFooting(1, Footing(True, 6, 1))).state
    assert (GAME.need(contest).label, contest.pressure_on(1), contest.stats(1).strength) == (
        "Keep the hold",
        6,
        3,
    )
    with pytest.raises(Illegal, match="Finish this round"):
        wrestled(contest, "1", SetFooting(1, Footing()))
    with pytest.raises(Illegal, match="only while held"):
        wrestled(contest, SetFooting(1, Footing(pressure=2)))


@pytest.mark.parametrize(
    ("ruling", "text"),
    [
        (Concede(0), "Pop wins: Pip concedes"),
        (CallDraw(), "The bout is called a draw"),
        (AwardFall(1), "Pop wins by 1 fall to 0"),
    ],
)
def test_a_bout_can_be_ended_in_the_middle_of_a_round(ruling, text):
    bout = wrestled(contest_of(best_of=1), "1", ruling)
    assert (GAME.outcome(bout.state).text, GAME.need(bout.state), checks(bout)) == (text, None, [])
    with pytest.raises(Illegal, match="over"):
        wrestled(bout.state, ruling)


def test_the_length_can_change_until_the_falls_have_decided_it():
    contest = wrestled(contest_of(), *PIP_PINS).state
    assert wrestled(contest, Replan(replace(contest.plan, best_of=5))).state.plan.best_of == 5
    with pytest.raises(Illegal, match="Too many falls"):
        wrestled(contest, Replan(replace(contest.plan, best_of=1)))
    with pytest.raises(Illegal, match="fixed"):
        wrestled(contest, Replan(replace(contest.plan, ring=True)))


SIDE = st.integers(0, 1)
CALL = st.builds(Call, SIDE, st.sampled_from(Check))
MEDDLING = st.one_of(
    st.builds(Reroll, CALL),
    st.builds(OverrideRoll, CALL, st.integers(0, 2)),
    st.builds(SetFooting, SIDE, st.builds(Footing, st.booleans(), st.integers(0, 6), st.integers(0, 3))),
    st.builds(Declare, SIDE, st.sampled_from(Stance)),
    st.builds(AwardFall, SIDE),
    st.builds(UseRing),
)


@given(st.lists(st.tuples(st.integers(0, 4), MEDDLING), min_size=15, max_size=40), st.integers())
def test_however_the_gm_meddles_the_log_holds_just_the_rolls_that_count(steps, seed):
    contest = contest_of(corners=(Corner(1, asked=True), Corner(2)), best_of=99)
    chance, log = random.Random(seed), []
    for rolls, ruling in steps:
        for answer in (*[None] * rolls, ruling):
            with suppress(Illegal):
                step = GAME.answer(contest, answer or app_answer(GAME, contest, GAME.need(contest), chance))
                contest = step.state
                log += step.entries
        ahead = [entry for entry in standing(log) if entry.turn > contest.rounds]
        logged = [entry.faces for entry in ahead if isinstance(entry, Rolled)]
        assert sorted(logged) == sorted(roll.faces for roll in contest.now.rolls)
        assert not any(entry.told for entry in ahead if isinstance(entry, Event))
