import random
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules, PinStrength, Recovery, SavingRoll
from gm_companion.rules.grappling.odds import Advice, Forecast, Unnarrated, forecasts, odds
from gm_companion.rules.grappling.plan import Corner, Stance
from gm_companion.rules.play import advance
from gm_companion.rules.sampling import Estimate
from tests.grapplers import HROLF, STALEMATED, TANZOR, contest_of, grappler, wrestled

RULES = st.builds(
    HouseRules,
    saving_roll=st.sampled_from(SavingRoll),
    pin_strength=st.sampled_from(PinStrength),
    recovery=st.sampled_from(Recovery),
    ring_rounds=st.integers(1, 20),
)
CHOICES = st.lists(st.sampled_from(Stance), max_size=3).map(tuple)


def last(stream):
    return deque(stream, maxlen=1)[0]


@given(st.lists(st.integers(6, 18), min_size=6, max_size=6), RULES, CHOICES, st.booleans(), st.integers())
def test_the_odds_wrestle_the_very_bout_that_the_gm_would(stats, rules, choices, ring, seed):
    people = grappler("A", 1, *stats[:3]), grappler("B", 2, *stats[3:])
    start = contest_of(people, rules, corners=(Corner(1), Corner(2, True, choices)), ring=ring)
    narrated, quiet = (
        advance(game, start, random.Random(seed), unattended=True) for game in (GAME, Unnarrated())
    )
    assert quiet.state == narrated.state


def test_the_ring_is_advised_only_for_a_champion_who_is_likely_to_lose():
    feared = last(forecasts(contest_of((TANZOR, HROLF)), random.Random(1), ring=True, margin=0.05))
    assert feared.advice is Advice.USE
    assert feared.margin <= 0.05
    assert feared.as_it_stands.chance("champion") < 0.3 < 0.95 < feared.with_ring.chance("champion")


@pytest.mark.parametrize(
    ("fair", "rigged", "advice"),
    [
        (75, 99, "SAVE"),
        (74, 99, "RISKY"),
        (54, 99, "RISKY"),
        (50, 99, "RISKY"),
        (49, 99, "USE"),
        (9, 10, "FUTILE"),
    ],
)
def test_the_advice_turns_at_three_quarters_and_at_a_half(fair, rigged, advice):
    assert Forecast(*(Estimate(100, {"champion": wins}) for wins in (fair, rigged))).advice is Advice[advice]


def test_a_stalemate_is_a_sure_draw():
    assert last(odds(contest_of(STALEMATED), random.Random(1), 0.1)).chance("draw") == 1


def test_a_hidden_choice_does_not_move_the_odds():
    start = contest_of(corners=(Corner(1, True), Corner(2, True)))
    grasp, defend = (
        last(odds(wrestled(start, Declare(0, each)).state, random.Random(1), 0.1)) for each in Stance
    )
    assert grasp == defend
