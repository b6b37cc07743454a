import pytest

from gm_companion.campaign.shows import shows
from tests.desktop.driving import show


@pytest.fixture
def page(sample_window):
    """On the empty card of a new show in the sample campaign."""
    page = show(sample_window, "shows", sample_window.bench.campaign.run(shows.add_next)).shows
    page.enter()
    return page


@pytest.fixture
def tools(page):
    return page.card.tools[0]
