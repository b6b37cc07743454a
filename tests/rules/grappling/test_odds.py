import random
import subprocess
import sys
from collections import deque
from itertools import islice

import pytest

from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.odds import Advice, Forecast, forecasts, odds
from gm_companion.rules.grappling.plan import Corner, Stance
from gm_companion.rules.sampling import Estimate, estimates
from tests.grapplers import HROLF, PIP_PINS, STALEMATED, TANZOR, contest_of, wrestled


def last(stream):
    return deque(stream, maxlen=1)[0]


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


def test_the_odds_are_those_of_the_engine_within_their_margins():
    start = contest_of(best_of=2)
    sampled = last(odds(start, random.Random(1)))
    names = {0: "champion", 1: "challenger", None: "draw"}
    played = last(estimates(GAME, start, random.Random(1), lambda end: [names[end.ending.winner]], 0.05))
    assert sampled.margin <= 0.01
    assert sum(sampled.counts.values()) == sampled.runs
    assert sampled.chance("champion") == pytest.approx(sampled.chance("challenger"), abs=0.02)
    for name in names.values():
        assert sampled.chance(name) == pytest.approx(played.chance(name), abs=0.06)


def test_a_bout_that_is_over_is_a_sure_thing():
    over = wrestled(contest_of(best_of=1), *PIP_PINS).state
    assert last(odds(over, random.Random(1))).chance("champion") == 1


def test_a_caller_can_stop_after_any_round_and_never_sees_half_a_batch():
    seen = list(islice(odds(contest_of(best_of=99), random.Random(1)), 50))
    assert seen == [Estimate(0, {})] * 50


def test_numpy_waits_until_odds_are_wanted():
    code = "import sys, gm_companion.rules.grappling.watching; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_hidden_choice_does_not_move_the_odds():
    start = contest_of(corners=(Corner(1, True), Corner(2, True)))
    grasp, defend = (
        last(odds(wrestled(start, Declare(0, each)).state, random.Random(1), 0.1)) for each in Stance
    )
    assert grasp == defend
