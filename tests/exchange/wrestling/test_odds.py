import json
from random import Random

import pytest

from gm_companion.exchange.wrestling import odds
from gm_companion.rules.wrestling.plan import Calling, Spot
from gm_companion.rules.wrestling.wrestler import Wrestler
from tests.rules.wrestling.odds import generated

# One untrained die a roll: a 10 is the only success, and a 1 at the end of any run of 10s is a botch.
NOVICE = generated.started(
    [Wrestler("Ana", 1)], calling=Calling.PLANNED, star_factor=1, spots=(None, Spot(1, "Power", "A\nslam"))
)


def test_the_report_has_the_public_keys():
    report = json.loads(json.dumps(odds.report(NOVICE)))
    assert list(report.pop("stars").items())[:3] == [("-1", 0.1), ("0", 0.81), ("1", 0.081)]
    injury = pytest.approx(0.9 * 0.9 / 9)
    assert report == {"mean_total": 0, "script_holds": None, "injury": injury, "exact": True}


def test_the_description_gives_the_bands_and_each_spot():
    lines = [" ".join(line.split()) for line in odds.describe(NOVICE).splitlines()]
    assert lines[:2] == ["Star Factor 1; exact", "Negative stars 10% ####"]
    assert lines[-1] == "2 0.0 9% A slam"


def test_sampled_odds_give_their_margin():
    report = odds.report(generated.replanned(generated.scripted(Random(0), 0, wrestlers=7), minutes=1))
    assert (report["exact"], report["stars"]["0"]) == (False, 1)
    assert 0 < report["margin"] <= 0.02
