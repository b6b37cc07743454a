"""The other screens are made ready in idle time, and the GM must not be able to tell."""

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from gm_companion.campaign.shows import shows
from gm_companion.desktop.shell import warm_up
from gm_companion.desktop.shell.warm_up import WarmUp
from gm_companion.desktop.shell.window import SCREENS
from tests.builders import contents


@pytest.fixture
def warm(qtbot, monkeypatch):
    monkeypatch.setattr(warm_up, "IDLE_MS", 0)

    def run(window):
        warming = WarmUp(window)
        qtbot.waitUntil(lambda: not warming.steps, timeout=60_000)

    return run


def test_every_screen_is_made_and_nothing_that_the_gm_or_the_players_see_changes(sample_window, warm):
    window, bench, told = sample_window, sample_window.bench, []
    search = bench.screen.moves.search
    search.setFocus()
    search.setText("half typed")

    def seen():
        return bench.screen, bench.bout_id, bench.interlude, window.size(), contents(bench.campaign)

    before = seen()
    bench.bout_changed.connect(lambda: told.append("the player screen"))
    QApplication.instance().focusChanged.connect(note := lambda *_: told.append("the focus"))
    warm(window)
    QApplication.instance().focusChanged.disconnect(note)
    assert set(window.screens) == {*SCREENS, "wrestling scenes", "boxing scenes"}
    assert [each for each in window.screens.values() if each.isVisible()] == [bench.screen]
    assert (seen(), told, search.text()) == (before, [], "half typed")


def test_a_first_visit_still_starts_from_what_the_gm_has_been_doing(sample_window, warm):
    bench = sample_window.bench
    warm(sample_window)
    later = bench.run_or_raise(shows.start_next)
    bench.go("boxing")
    assert bench.bout_id == bench.screen.bout.id
    bench.go("roster")
    assert bench.screen.game.name == "boxing"
    assert bench.screen.isAncestorOf(QApplication.focusWidget())
    bench.go("shows")
    assert bench.screen.shows.chosen.id == later


def test_it_waits_while_a_dialog_is_open(sample_window, qtbot, monkeypatch):
    monkeypatch.setattr(warm_up, "IDLE_MS", 0)
    dialog = QDialog(sample_window)
    dialog.open()
    WarmUp(sample_window)
    qtbot.wait(50)
    assert list(sample_window.screens) == ["wrestling"]
    dialog.close()
    qtbot.waitUntil(lambda: "shows" in sample_window.screens, timeout=60_000)


def test_it_begins_again_for_another_campaign(sample_window, campaign, warm, qtbot):
    warm(sample_window)
    sample_window.bench.adopt(campaign)
    assert len(sample_window.screens) == 1
    qtbot.waitUntil(lambda: not sample_window.findChild(WarmUp).steps, timeout=60_000)
    assert set(SCREENS) <= set(sample_window.screens)
