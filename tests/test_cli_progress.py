"""Sampled odds on the command line, against a clock that gains a fixed time whenever it is read."""

import itertools
import json
import re
import sys

import pytest

from gm_companion.cli import main
from gm_companion.exchange import progress

CROWD = {
    "game": "wrestling",
    "calling": "called",
    "minutes": 2,
    "star_factor": 1,
    "wrestlers": [{"name": f"Entrant {number}", "alignment": "face"} for number in range(60)],
}
STATS = {"strength": 10, "dexterity": 10, "constitution": 10}
PAIR = {"game": "grappling", "seed": 1, "wrestlers": [{"name": "Pip", **STATS}, {"name": "Pop", **STATS}]}


@pytest.fixture
def odds(tmp_path, monkeypatch, capsys):
    """Run `odds`, and return its output, its standard error and the seconds that passed on the clock."""

    def run(bout, *flags, tick, terminal=False):
        path, clock = tmp_path / "bout.json", itertools.count(0, tick)
        path.write_text(json.dumps(bout), encoding="utf-8")
        monkeypatch.setattr(progress, "monotonic", lambda: next(clock))
        monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
        assert main(["odds", str(path), *flags]) == 0
        return *capsys.readouterr(), next(clock)

    return run


def test_sixty_wrestlers_stop_in_time_with_the_margin_that_they_reached(odds):
    out, err, seconds = odds(CROWD, tick=1)
    assert 15 <= seconds < 20
    assert err == ""
    margin = json.loads(odds(CROWD, "--json", tick=1)[0])["margin"]
    assert margin > 0.1
    assert f"sampled from 15 matches, ±{margin:.1%}" in out


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_grappling_stops_in_time_with_the_margin_that_it_reached(odds, flags):
    out, err, seconds = odds(PAIR, *flags, tick=0.125)
    margin = json.loads(out)["margin"] if flags else float(re.search(r"±(.*)%", out)[1]) / 100
    assert 15 <= seconds < 20
    assert 0.01 < margin < 0.1
    assert err == ""


def test_sampling_that_has_time_reaches_one_point(odds):
    assert json.loads(odds(PAIR, "--json", tick=0.001)[0])["margin"] <= 0.01


def test_odds_never_come_from_no_runs(odds):
    report = json.loads(odds(PAIR, "--json", tick=60)[0])
    assert sum(report["wins"].values()) + report["draw"] == pytest.approx(1, abs=0.001)


def test_a_terminal_sees_progress_on_one_line_which_is_then_wiped(odds):
    out, err, _ = odds(CROWD, "--json", tick=1, terminal=True)
    *lines, wiped = filter(None, err.split("\r"))
    assert re.fullmatch(r"Sampling: ±[\d.]+% from 5 runs, at most 10 s to go +", lines[4])
    assert wiped == " " * max(map(len, lines))
    assert json.loads(out)["exact"] is False


def test_exact_odds_show_no_progress(odds):
    assert odds(CROWD | {"wrestlers": CROWD["wrestlers"][:2]}, tick=1, terminal=True)[1] == ""
