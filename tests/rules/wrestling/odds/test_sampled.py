import subprocess
import sys
from random import Random

import pytest

from gm_companion.rules.play import advance_turn
from gm_companion.rules.words import percent
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.odds import improving_odds
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.odds.result import decimal
from gm_companion.rules.wrestling.odds.sampled import sampled_odds
from tests.rules.wrestling.odds import generated


def first_odds(match):
    return next(improving_odds(match, Random(0)))


def test_odds_are_exact_up_to_six_wrestlers_and_sampled_above():
    assert first_odds(generated.scripted(Random(0), 3, wrestlers=6)).exact
    assert first_odds(generated.scripted(Random(0), 3, wrestlers=7)).margin > 0


def test_a_crowded_match_is_exact_once_everyone_has_entered():
    match = generated.scripted(Random(0), 3, wrestlers=10)
    assert first_odds(advance_turn(GAME, match, Random(0)).state).exact


def test_estimates_narrow_on_the_exact_odds():
    match = generated.scripted(Random(4), 3, wrestlers=7)
    match = generated.replanned(match, spots=(*match.plan.spots, None))
    first, *_, last = sampled_odds(match, Random(0), margin=0.05)
    exact = exact_odds(match)
    assert last.margin <= 0.05 < first.margin
    assert last.stars == pytest.approx(exact.stars, abs=2 * last.margin)
    assert (last.injury, last.script_holds) == pytest.approx(
        (exact.injury, exact.script_holds), abs=last.margin
    )
    assert last.mean_total == pytest.approx(exact.mean_total, abs=0.6)
    assert last.minutes[3] is None
    for sampled, true in zip(last.minutes[:3], exact.minutes, strict=False):
        assert sampled.score == pytest.approx(true.score, abs=0.4)
        assert sampled.risk == pytest.approx(true.risk, abs=last.margin)


def test_outsiders_do_not_crowd_a_match_and_are_sampled_as_they_are_worked_out():
    match = generated.spectacle(Random(1), 3, wrestlers=7)
    exact = first_odds(match)
    *_, sampled = sampled_odds(match, Random(0), margin=0.05)
    assert exact.exact
    assert sampled.stars == pytest.approx(exact.stars, abs=2 * sampled.margin)
    assert sampled.injury == pytest.approx(exact.injury, abs=2 * sampled.margin)


def test_numpy_waits_until_odds_are_wanted():
    package = "gm_companion.rules.wrestling"
    modules = ", ".join(f"{package}.{name}" for name in ("odds", "assistant.fill", "assistant.warnings"))
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True
    )


def test_rounding_never_claims_certainty():
    assert [percent(each) for each in (0, 0.001, 0.336, 0.999, 1)] == ["0%", "<1%", "34%", ">99%", "100%"]
    assert [decimal(each) for each in (-0.01, -1.26, 2)] == ["0.0", "−1.3", "2.0"]
