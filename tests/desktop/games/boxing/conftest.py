import pytest

from gm_companion.campaign.people import roster
from gm_companion.rules.boxing.game import GAME
from tests.desktop.driving import press, show
from tests.rules.boxing.fights import MAE, SAL


@pytest.fixture
def table(window, campaign):
    """Open the Contenders' table, with Sal and Mae seated at it."""
    campaign.run(roster.add_all, GAME, (SAL, MAE))
    show(window, "boxing")
    press("Y")
    return window.bench.screen
