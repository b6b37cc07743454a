"""Watching the champion's chance, and the rolls that could give the ring away."""

import random
from functools import partial

import pytest

from gm_companion.documents.model import Audience
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.giveaways import latest_giveaways
from gm_companion.rules.grappling.plan import Corner, Stance
from gm_companion.rules.grappling.watching import is_losing, run_until_losing
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from tests.documents.leaks import output_for, player_output
from tests.grapplers import HROLF, SURA, TANZOR, TWINS, contest_of, wrestled

losing = partial(is_losing, sampler=random.Random(1), check=lambda: None)
GRASP = Declare(1, Stance.GRASP)


def test_a_run_pauses_before_any_roll_for_a_champion_who_is_already_losing():
    start = contest_of((TANZOR, HROLF))
    step = run_until_losing(start, random.Random(1), losing, lambda contest: False)
    assert (step.state, step.entries, step.pause) == (start, (), True)


def test_a_run_goes_to_the_bell_for_a_champion_who_is_never_in_danger():
    start = contest_of((replace(HROLF, strength=30), TANZOR))
    step = run_until_losing(start, random.Random(1), losing, lambda contest: False)
    assert (step.state.ending.winner, step.pause) == (0, False)


@pytest.mark.parametrize("seed", range(4))
def test_a_run_pauses_after_the_first_round_that_leaves_him_losing(seed):
    def is_held(contest):
        return contest.now.holds(1)

    step = run_until_losing(contest_of(TWINS, best_of=9), random.Random(seed), is_held, lambda contest: False)
    holds = [each.turn for each in step.entries if getattr(each, "told", "").count("Pop catches")]
    assert (step.pause, holds) == (True, [step.state.rounds])


def suras_hold(face, *, ring=True, typed=True, sura=SURA):
    """Her target is 18 in a fair bout, and −6 under the ring."""
    corners = Corner(TANZOR.id), Corner(sura.id, asked=True)
    return wrestled(
        contest_of((TANZOR, sura), corners=corners, ring=ring), GRASP, "20", Faces((face,), typed)
    )


def test_the_gm_alone_is_told_that_the_ring_changed_her_own_roll():
    bout = suras_hold(12)
    assert latest_giveaways(bout.state) == [
        "The ring changed Sura’s own roll: 12 on “Take a hold” failed, but would have made ≤ 18."
    ]
    assert "by the ring" in output_for(bout, Audience.GM)
    assert player_output(bout) == player_output(suras_hold(12, typed=False))


@pytest.mark.parametrize(
    "bout",
    [
        suras_hold(19),
        suras_hold(12, ring=False),
        suras_hold(12, typed=False),
        suras_hold(12, sura=replace(SURA, player=False)),
    ],
    ids=["fails anyway", "no ring", "the app's dice", "no player"],
)
def test_no_other_roll_is_a_giveaway(bout):
    assert latest_giveaways(bout.state) == []
    assert "by the ring" not in output_for(bout, Audience.GM)


def test_smaller_pressure_dice_are_a_giveaway_too():
    start = contest_of((TANZOR, replace(SURA, strength=40, dexterity=30)), ring=True)
    bout = wrestled(start, GRASP, "20", "1", "20", "1", Faces((3, 3), typed=True))
    assert latest_giveaways(bout.state) == [
        "The ring changed Sura’s own roll: the pressure was 2d4, not 2d10."
    ]
