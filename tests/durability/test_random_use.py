"""Seeded random clicks and keys, from every screen and from every command that opens a window."""

import random
import sys
import traceback

import pytest
from PySide6.QtWidgets import QApplication

from gm_companion import locations
from gm_companion.campaign.backup import backups, check
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import schedule, shows
from gm_companion.campaign.storage.file import Campaign
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.desktop.shell import warm_up
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.careers import play_out
from tests.desktop.driving import command
from tests.durability.length import IS_LONG
from tests.durability.monkey import PASTES, Monkey, answer_the_system
from tests.segments import ALONE, OPPOSED, SECRET, promo

# The test library says this, not the app, when a key closes the widget that it was sent to.
pytestmark = pytest.mark.qt_log_ignore("Keyboard event not accepted", "Mouse event .* not accepted")

SEEDS, ACTS = (range(12), 400) if IS_LONG else (range(1), 60)
COMMANDS = (
    *("Restore a Backup", "Find Anything", "House Rules", "Paste Roster", "Manual", "Keyboard Shortcuts"),
    *("About", "Copy as a Post", "Print", "Player", "Hide the GM", "Story Date"),
)


@pytest.fixture
def let_loose(launch, path, tmp_path, monkeypatch, seed_the_dice):
    def run(seed, begin, acts):
        rng, faults = random.Random(seed), []
        seed_the_dice(seed)
        roster = tmp_path / "roster.csv"
        roster.write_text("Name,Aerial,Power\nAna,12,3\nJory Finch,many,4\n")
        answer_the_system(
            monkeypatch, rng, tmp_path, [roster, *sorted(locations.resource("bouts").iterdir())]
        )
        window = launch()
        monkey = Monkey(window, rng)

        def note(kind, error, trace):
            faults.append("\n".join((*monkey.trail, "".join(traceback.format_exception(error)))))
            monkey.stop()

        with monkeypatch.context() as patch:
            patch.setattr(sys, "excepthook", note)
            window.files.open(path)
            begin(window)
            monkey.play(acts)
            window.close()
        if faults:
            pytest.fail(faults[0], pytrace=False)
        with Campaign(path) as campaign:
            assert campaign.read(check.problems) == []

    return run


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_raised_from_a_screen(let_loose, screen, seed):
    let_loose(f"{screen} {seed}", lambda window: window.bench.go(screen), ACTS)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_raised_from_the_rosters_table(let_loose, seed):
    def begin(window):
        window.bench.go("roster")
        command(window, "Switch between the list and the table")

    let_loose(f"table {seed}", begin, ACTS)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("text", COMMANDS)
def test_nothing_is_raised_from_a_command(let_loose, path, text, seed):
    def begin(window):
        QApplication.clipboard().setText(PASTES[-2])
        command(window, text)

    backups.back_up(path)
    let_loose(f"{text} {seed}", begin, ACTS // 4)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GAME_NAMES)
def test_nothing_is_raised_at_the_bell(let_loose, name, seed):
    def begin(window):
        bench, game = window.bench, game_named(name)
        bout = bench.read(schedule.to_play, game)[0].id
        play_out(bench.campaign, bout, game)
        bench.go(name, bout)
        BellDialog(bench, bout, window).open()

    let_loose(f"bell {name} {seed}", begin, ACTS // 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_raised_in_an_empty_campaign(let_loose, path, seed):
    path.unlink()
    Campaign.create(path).close()
    let_loose(f"empty {seed}", lambda _: None, ACTS)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_raised_while_the_other_screens_are_made_ready(let_loose, monkeypatch, caplog, seed):
    monkeypatch.setattr(warm_up, "IDLE_MS", 0)
    monkeypatch.setattr(warm_up, "BETWEEN_STEPS_MS", 0)
    let_loose(f"warm-up {seed}", warm_up.WarmUp, ACTS)
    assert caplog.messages == []


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_raised_in_a_scene(let_loose, seed):
    def begin(window):
        bench = window.bench
        plan = promo(ALONE, OPPOSED, SECRET)
        bench.go(SEGMENTS.name, bench.run_or_raise(bouts.book, SEGMENTS, plan, bench.read(shows.due)))

    let_loose(f"scene {seed}", begin, ACTS)
