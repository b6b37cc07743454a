import pytest

from gm_companion.rules.wrestling.odds.exact import exact_odds
from tests.builders import SLAM, book
from tests.desktop.driving import click, press, show


@pytest.fixture
def screen(window, campaign):
    return show(window, "wrestling", book(campaign, SLAM, minutes=6))


def test_a_fill_is_undone_in_one_step(screen):
    click(screen, "Fill empty minutes")
    assert all(screen.match.plan.timeline)
    press("Ctrl+Z")
    assert screen.match.plan.timeline == (SLAM, *[None] * 5)


def test_space_after_a_fill_rolls_rather_than_fills_again(screen):
    click(screen, "Fill empty minutes")
    spots = screen.match.plan.spots
    press("Space")
    assert screen.match.entrances
    assert screen.match.plan.spots == spots


def test_the_odds_follow_every_edit_and_roll(qtbot, screen):
    for key in ("F", "Space", "Space", "Ctrl+Z"):
        before = screen.match
        press(key)
        assert screen.match != before
        qtbot.waitUntil(
            lambda: screen.crowd.odds.chart.stars == exact_odds(screen.match).stars, timeout=20_000
        )
