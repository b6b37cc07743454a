from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFileOpenEvent

from gm_companion.campaign.storage.file import Campaign
from gm_companion.desktop.shell import file_events
from tests.desktop.driving import command


@pytest.fixture
def other(tmp_path):
    with Campaign.create(tmp_path / "Peña 100%.gmc") as campaign:
        return campaign.path


@pytest.fixture
def launch_on(launch, monkeypatch):
    def launch_on(platform):
        monkeypatch.setattr(file_events, "sys", SimpleNamespace(platform=platform))
        return launch()

    return launch_on


def test_a_mac_opens_the_campaign_that_finder_sends(app, launch_on, other):
    window = launch_on("darwin")
    app.sendEvent(app, QFileOpenEvent(str(other)))
    assert window.bench.campaign.path == other


def test_the_campaign_is_not_switched_under_a_dialog(app, launch_on, other):
    window = launch_on("darwin")
    command(window, "About")
    app.sendEvent(app, QFileOpenEvent(str(other)))
    assert not window.bench.is_open
    assert other.name in app.activeModalWidget().text()


def test_other_systems_do_not_watch_for_it(app, launch_on, other):
    window = launch_on("linux")
    app.sendEvent(app, QFileOpenEvent(str(other)))
    assert not window.bench.is_open
