"""The other screens are made ready in idle time, and the GM must not be able to tell."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog

from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.shows import schedule, shows
from gm_companion.desktop.games.bout.bookmark import Bookmark
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.shell import warm_up
from gm_companion.desktop.shell.warm_up import WarmUp
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.registry import game_named
from tests.builders import contents
from tests.careers import play_out, tamper


@pytest.fixture
def warm(qtbot, monkeypatch):
    monkeypatch.setattr(warm_up, "IDLE_MS", 0)

    def run(window):
        warming = WarmUp(window)
        qtbot.waitUntil(lambda: not warming.steps, timeout=60_000)

    return run


def test_every_screen_is_made_and_nothing_that_the_gm_or_the_players_see_changes(sample_window, warm, home):
    window, bench, told = sample_window, sample_window.bench, []
    search = bench.screen.moves.search
    search.setFocus()
    search.setText("half typed")

    def seen():
        kept = contents(bench.campaign), next(home.rglob("settings.json")).read_text()
        return bench.screen, bench.bout_id, bench.interlude, window.size(), kept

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


@pytest.mark.parametrize("asks_for_it", [False, True])
def test_a_bout_that_was_only_rehearsed_is_not_where_a_first_visit_starts(sample_window, warm, asks_for_it):
    bench, game = sample_window.bench, game_named("grappling")
    warm(sample_window)
    first, second = (each.id for each in bench.read(schedule.to_play, game, 2))
    play_out(bench.campaign, first, game)
    bench.run_or_raise(finalising.finalise, first)
    bench.go(game.name, first if asks_for_it else 0)
    assert bench.screen.bout.id == (first if asks_for_it else second)
    bench.go("records")
    assert bench.screen.show_tab(Bouts).table.value.id == first


def test_the_bout_of_a_first_visit_is_kept_for_the_next_launch(sample_window, warm):
    bench = sample_window.bench
    warm(sample_window)
    bench.go("boxing")
    assert Bookmark(bench, game_named("boxing")).wanted == bench.screen.bout.id


@pytest.mark.parametrize("sheet", ["{", '{"name": 3}'])
def test_damage_on_another_screen_is_reported_only_when_the_gm_goes_there(
    sample_window, warm, monkeypatch, sheet
):
    bench, reported = sample_window.bench, []
    tamper(bench.campaign.path, "UPDATE people SET sheet = ? WHERE game = 'grappling'", sheet)
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: reported.append(error))
    warm(sample_window)
    assert reported == []
    assert "boxing" in sample_window.screens
    bench.go("grappling")
    assert reported


def test_it_waits_while_the_gm_types(sample_window, qtbot, monkeypatch):
    search = sample_window.bench.screen.moves.search
    search.setFocus()
    monkeypatch.setattr(warm_up, "IDLE_MS", 0)
    warming = WarmUp(sample_window)
    monkeypatch.setattr(warm_up, "IDLE_MS", 60_000)
    qtbot.keyClicks(search, "drop")
    qtbot.wait(20)
    assert list(sample_window.screens) == ["wrestling"]
    assert warming.findChild(QTimer).isActive()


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
