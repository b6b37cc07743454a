import pytest

from tests.desktop.driving import show, type_in
from tests.grapplers import HROLF, SURA, open_booth


@pytest.fixture
def screen(window, campaign):
    """At Tanzor's booth, with Hrolf about to wrestle, and then Sura, who is a player's."""
    _, first, _ = open_booth(campaign, HROLF, SURA)
    return show(window, "grappling", first)


@pytest.fixture
def choose(window, qtbot):
    """Takes a picker's first match. Offscreen, its pop-up leaves the window inactive."""

    def choose_from(picker, text):
        type_in(picker, text)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    return choose_from
