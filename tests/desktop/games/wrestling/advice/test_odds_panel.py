from random import Random

import pytest

from gm_companion.desktop.games.wrestling.advice.odds_panel import NO_SPOTS, WORKING, OddsPanel
from gm_companion.rules.words import percent
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.odds.result import decimal
from tests.builders import DIVE, SLAM, TAUNT, match_of, played
from tests.rules.wrestling.odds import generated


@pytest.fixture
def panel(qtbot, bench):
    panel = OddsPanel(bench)
    qtbot.addWidget(panel)
    panel.forecasts = []
    panel.forecast.connect(panel.forecasts.append)
    panel.show()
    return panel


@pytest.fixture
def show(qtbot, bench, panel):
    def show_and_wait(match):
        panel.show_match(match)
        qtbot.waitUntil(lambda: not bench.runner.is_busy(panel), timeout=20_000)

    return show_and_wait


def test_it_shows_the_odds_and_hands_on_each_minutes_forecast(panel, show):
    match = match_of(SLAM, None, DIVE)
    show(match)
    odds = exact_odds(match)
    assert panel.chart.stars == odds.stars
    assert f"2 stars {percent(odds.stars[2])}" in panel.chart.accessibleDescription()
    assert panel.summary.text() == (
        f"Expected total {decimal(odds.mean_total)} · script holds {percent(odds.script_holds)}"
    )
    assert (panel.injury.text(), panel.method.text()) == (f"Injury {percent(odds.injury)}", "exact")
    assert panel.heading.text() == "With 1 minute left empty"
    assert panel.forecasts[-1] == odds.minutes


def test_an_edit_returns_before_its_odds_and_each_spot_keeps_its_forecast_meanwhile(panel, show):
    show(match_of(SLAM, TAUNT))
    (slam, taunt), stars = panel.forecasts[-1], panel.chart.stars
    panel.show_match(match_of(TAUNT, DIVE, SLAM))
    assert (panel.forecasts[-1], panel.chart.stars) == ((taunt, None, slam), stars)


def test_only_the_latest_match_is_shown(panel, show):
    panel.show_match(generated.scripted(Random(0), 20, wrestlers=8))
    show(match_of(SLAM))
    assert panel.chart.stars == exact_odds(match_of(SLAM)).stars


def test_after_an_injury_it_speaks_of_another(panel, show):
    hurt, _ = played(match_of(SLAM, DIVE), "7 7", "7 7", "1 2 2", "7 2 2", "2 2 2", "2 2 2")
    show(hurt)
    assert panel.heading.text() == "How it will end from here"
    assert panel.injury.text().startswith("Another injury")
    assert "script" not in panel.summary.text()
    assert panel.forecasts[-1][0] is None


def test_a_crowded_match_shows_its_margin(qtbot, panel):
    panel.show_match(generated.scripted(Random(0), 2, wrestlers=7))
    qtbot.waitUntil(lambda: panel.method.text().startswith("sampled ±"), timeout=20_000)
    assert sum(panel.chart.stars.values()) == pytest.approx(1)


def test_with_no_spots_it_says_what_to_do(panel, show):
    show(match_of(SLAM))
    show(match_of(minutes=2))
    assert (panel.chart.accessibleDescription(), panel.summary.text()) == (NO_SPOTS, "")
    assert panel.forecasts[-1] == (None, None)


def test_a_match_with_spots_is_never_told_to_add_one(panel):
    panel.show_match(match_of(SLAM))
    assert panel.chart.accessibleDescription() == WORKING
