"""Each kind of trouble with a file, met in the real window: a clear message, and a way on that works."""

import gc
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gm_companion import locations
from gm_companion.campaign.backup import backups, check
from gm_companion.campaign.bouts import log
from gm_companion.campaign.reports import dice_log
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from gm_companion.desktop import app as desktop
from gm_companion.desktop.shell.faults import FaultReporter
from gm_companion.desktop.shell.window import SCREENS
from tests.builders import contents
from tests.careers import smash, tamper
from tests.desktop.driving import click, command, notice, press, show
from tests.durability.length import IS_LONG
from tests.durability.obstacles import no_file_past, read_only, stop_growing

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow it.")


@pytest.fixture(autouse=True)
def no_backups_unasked(monkeypatch):
    """On a slow day one would start, and the offscreen platform would hand its warning the keyboard."""
    monkeypatch.setattr("gm_companion.desktop.dialogs.backups.commands.AFTER_OPENING_MS", 10**7)


@pytest.fixture
def window(launch, path):
    opened = launch()
    opened.files.open(path)
    return opened


@pytest.fixture
def choose(monkeypatch):
    """Run a command, and give its file dialog this path."""

    def run(window, text, path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path.parent))
        command(window, text)
        if text == "New Campaign":
            asked = QApplication.activeModalWidget()
            asked.ui.name.setText(path.name)
            click(asked, "Another folder")
            click(asked, "Create")

    return run


@pytest.fixture
def start(launch, monkeypatch):
    """Start the app as its command does, as far as the event loop."""

    def run(path=None):
        window = launch()
        with monkeypatch.context() as patch:
            patch.setattr(desktop, "MainWindow", lambda: window)
            patch.setattr(gc, "freeze", lambda: None)
            return desktop.open_window(path)

    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    return run


def rolls(window):
    """Press Space in tonight's match, and say whether a roll was stored."""
    bench = window.bench
    show(window, "wrestling").enter()
    before = len(bench.read(log.of_bout, bench.bout_id))
    press("Space")
    return len(bench.read(log.of_bout, bench.bout_id)) > before


def is_refused(window, *words):
    before = contents(window.bench.campaign)
    assert not rolls(window)
    assert contents(window.bench.campaign) == before
    assert window.top_bar.saved.text() == "Not saved"
    return all(each in notice(window) for each in ("Not saved", "Harbour.gmc", *words))


def goes_on_in_a_copy(window, choose, copy):
    before = contents(window.bench.campaign)
    choose(window, "Save a Copy", copy)
    assert notice(window) == f"Going on in the copy, {copy}."
    assert contents(window.bench.campaign) == before
    assert rolls(window)
    assert window.top_bar.saved.text() == "Saved"
    played = contents(window.bench.campaign)
    window.close()
    with Campaign(copy) as reopened:
        assert contents(reopened) == played
    assert not list(locations.campaigns_folder().glob("*rescued*"))
    return check.check(copy).ok


def test_a_full_disk_refuses_the_step_and_a_copy_goes_on(window, choose, path, tmp_path):
    stop_growing(window.bench.campaign)
    while window.bench.done_or_reported(journal.add, "Filling the last pages. " * 20):
        pass
    for _ in range(20):
        rolls(window)
    assert is_refused(window, "is full", "Save a Copy")
    assert goes_on_in_a_copy(window, choose, tmp_path / "Elsewhere.gmc")
    assert check.check(path).ok


@pytest.mark.parametrize("room", [0, 5_000, 150_000], ids=["none", "part of the journal", "part of the file"])
def test_a_disk_that_fills_during_a_step_loses_only_that_step(window, choose, path, tmp_path, room):
    assert rolls(window)
    before = contents(window.bench.campaign)
    with no_file_past(room):
        press("Space")
        said = notice(window)
        choose(window, "Save a Copy", tmp_path / "No room.gmc")
    assert "Not saved" in said
    assert "full" in said
    assert not list(tmp_path.glob("*No room*"))
    assert window.notice.is_problem
    assert contents(window.bench.campaign) == before
    assert rolls(window)
    assert (notice(window), window.top_bar.saved.text()) == ("", "Saved")
    assert check.check(path).ok


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_campaign_can_be_read_and_goes_on_in_a_copy(launch, choose, path, tmp_path, what):
    written, window = path.read_bytes(), launch()
    with read_only(path if what == "file" else path.parent):
        choose(window, "Open…", path)
        assert is_refused(window, "read-only", "Save a Copy")
        assert goes_on_in_a_copy(window, choose, tmp_path / "Elsewhere.gmc")
    assert path.read_bytes() == written


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_campaign_goes_on_once_writing_is_allowed(launch, choose, path, what):
    window = launch()
    with read_only(path if what == "file" else path.parent):
        choose(window, "Open…", path)
        assert is_refused(window, "Allow writing and open it again")
    choose(window, "Open…", path)
    assert rolls(window)


@pytest.mark.parametrize("text", ["New Campaign", "Save a Copy"])
def test_a_place_that_cannot_be_written_is_refused_and_play_goes_on(window, choose, tmp_path, text):
    (folder := tmp_path / "Locked").mkdir()
    with read_only(folder):
        for target in (folder / "New.gmc", tmp_path / ("long" * 80), tmp_path / f"{'long' * 80}.gmc"):
            window.notice.hide()
            choose(window, text, target)
            assert "cannot be written" in notice(window)
    assert list(folder.iterdir()) == []
    assert rolls(window)


def replace_by_a_copy(path):
    shutil.copy(path, path.with_name("synced")).replace(path)


LOSSES = {
    "moved": lambda path: path.rename(path.with_name("Moved.gmc")),
    "deleted": lambda path: path.unlink(),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
    "replaced": replace_by_a_copy,
}


@not_on_windows
@pytest.mark.parametrize("loss", LOSSES)
def test_a_file_lost_while_open_goes_on_in_a_copy(window, choose, path, tmp_path, loss):
    assert rolls(window)
    LOSSES[loss](path)
    assert is_refused(window, "moved, deleted or replaced", "Save a Copy")
    assert goes_on_in_a_copy(window, choose, path if "deleted" in loss else tmp_path / "Elsewhere.gmc")


@not_on_windows
def test_a_copy_takes_over_even_before_a_step_has_failed(window, choose, path, tmp_path):
    path.unlink()
    assert goes_on_in_a_copy(window, choose, tmp_path / "Elsewhere.gmc")


@not_on_windows
def test_opening_a_deleted_file_again_does_not_close_it(window, choose, path):
    path.unlink()
    choose(window, "Open…", path)
    assert "Save a Copy, which still has everything" in notice(window)
    assert window.bench.is_open


@not_on_windows
def test_a_file_that_is_put_back_goes_on(window, path):
    moved = path.rename(path.with_name("Moved.gmc"))
    assert is_refused(window, "Put it back")
    moved.rename(path)
    assert rolls(window)


@not_on_windows
def test_a_replaced_file_can_be_opened_and_what_it_replaced_is_kept(window, choose, path, sample_file):
    assert rolls(window)
    ours = contents(window.bench.campaign)
    shutil.copy(sample_file, path.with_name("synced")).replace(path)
    choose(window, "Open…", path)
    rescued = locations.campaigns_folder() / "Harbour (rescued).gmc"
    assert str(rescued) in notice(window)
    assert contents(window.bench.campaign) != ours
    assert rolls(window)
    with Campaign(rescued) as kept:
        assert contents(kept) == ours


@not_on_windows
def test_quitting_after_the_file_was_deleted_loses_nothing(window, start, path):
    assert rolls(window)
    played = contents(window.bench.campaign)
    path.unlink()
    window.close()
    again = start()
    assert again.windowTitle().startswith("Harbour (rescued)")
    assert contents(again.bench.campaign) == played


HOLD = """
import sys
from pathlib import Path
from gm_companion.campaign.storage.file import Campaign
with Campaign(Path(sys.argv[1])):
    print("open", flush=True)
    sys.stdin.read()
"""


def test_a_second_instance_is_turned_away_until_the_first_has_gone(start, choose, path):
    command_line = [sys.executable, "-c", HOLD, path]
    with subprocess.Popen(command_line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"open"
        window = start(path)
        assert "Harbour.gmc is open in another window" in notice(window)
        assert window.welcome.isVisible()
        first.kill()
    choose(window, "Open…", path)
    assert rolls(window)


def test_a_copy_is_never_saved_over_an_open_campaign(window, choose, campaign, path):
    for target, words in ((campaign.path, "is open in another window"), (path, "is the campaign itself")):
        written = target.read_bytes()
        choose(window, "Save a Copy", target)
        assert words in notice(window)
        assert target.read_bytes() == written


def test_another_program_that_holds_the_file_delays_play_and_no_more(window, path):
    window.bench.read(lambda db: db.connection.exec_driver_sql("PRAGMA busy_timeout = 1").all())
    assert rolls(window)
    before = contents(window.bench.campaign)
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM people")
        press("Space")
        assert "open in another window or program" in notice(window)
    assert contents(window.bench.campaign) == before
    assert rolls(window)


DAMAGE = {
    "a page overwritten": smash,
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "emptied": lambda path: path.write_bytes(b""),
    "missing": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_campaign_offers_the_last_good_backup(qtbot, start, path, damage):
    with Campaign(path) as campaign:
        backups.back_up(path)
        campaign.run(journal.add, "In the last good backup")
        backups.back_up(path)
        wanted = contents(campaign)
        campaign.run(journal.add, "In a backup that has rotted")
        rotten = backups.back_up(path).path
    packed = rotten.read_bytes()
    rotten.write_bytes(packed[:5000] + bytes(100) + packed[5100:])
    DAMAGE[damage](path)
    left, said = path.exists() and path.read_bytes(), []

    def accept_the_offer():
        dialog = QApplication.activeModalWidget()
        said.append(dialog.form.message.text())
        try:
            qtbot.waitUntil(lambda: dialog.table.current == 1)
            dialog.form.restore.click()
            qtbot.waitUntil(lambda: not dialog.isVisible())
        finally:
            dialog.close()

    backups_listed = QTimer(interval=10)
    backups_listed.timeout.connect(
        lambda: QApplication.activeModalWidget() and (backups_listed.stop(), accept_the_offer())
    )
    backups_listed.start()
    window = start(path)
    assert "Harbour.gmc" in said[0]
    assert contents(window.bench.campaign) == wanted
    assert rolls(window)
    assert (path.exists() and path.read_bytes()) == left


def test_a_damaged_campaign_with_no_backup_leaves_the_open_one_open(window, choose, path):
    smash(other := shutil.copy(path, path.with_name("Other.gmc")))
    choose(window, "Open…", other)
    assert "Other.gmc is damaged" in notice(window)
    assert rolls(window)


def test_a_record_that_cannot_be_read_is_reported_as_damage(start, path):
    tamper(path, "UPDATE bout_bodies SET state = '{', plan = '{'")
    window = start(path)
    for screen in ("shows", "wrestling", "grappling", "boxing"):
        window.notice.hide()
        command(window, screen.title())
        assert "Harbour.gmc is damaged" in notice(window), screen
        assert "restore a backup" in notice(window)
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize(
    "text", [b"", b'{"theme": "da', b"\xff\xfe\x00", b"[]", b'{"a":' + b"[" * 99_999], ids=range(5)
)
def test_settings_that_cannot_be_read_are_reported_once_and_start_afresh(start, path, text):
    locations.settings_folder().mkdir(parents=True)
    (locations.settings_folder() / "settings.json").write_bytes(text)
    window = start(path)
    assert "settings could not be read" in notice(window)
    window.close()
    window = start()
    assert (notice(window), window.bench.campaign.path) == ("", path)


def test_no_setting_of_the_wrong_kind_stops_the_app(start, path):
    def tour(window):
        for screen in SCREENS:
            show(window, screen)
        assert rolls(window)
        assert QApplication.activeModalWidget() is None
        window.close()

    tour(start(path))
    file = locations.settings_folder() / "settings.json"
    keys = [*json.loads(file.read_bytes()), "theme", "text size"]
    for wrong in (10**30, ["\0"], *[-7, "nonsense", [10**12, 0, 1]] * IS_LONG):
        file.write_text(json.dumps(dict.fromkeys(keys, wrong)))
        tour(start(path))
    assert not list(locations.logs_folder().glob("*"))


def test_settings_that_cannot_be_written_do_not_stop_play(start, path, home):
    home.mkdir()
    locations.settings_folder().write_text("A file where the folder should be")
    assert rolls(start(path))


@pytest.mark.parametrize(
    "name",
    [
        "La Peña’s 力道山 & <b>co" if sys.platform != "win32" else "La Peña’s 力道山 & co",
        "100% #1 %41 [a] {0};x=y",
        pytest.param("Who? file:a?mode=ro *", marks=not_on_windows),
    ],
)
def test_any_name_can_be_saved_played_backed_up_and_reopened(qtbot, window, start, choose, tmp_path, name):
    folder = tmp_path.resolve() / name
    choose(window, "New Campaign", folder / f"New {name}")
    # What Windows forbids is replaced on every system, so that the file can be taken anywhere.
    new = f"New {re.sub('[<>:?*]', '-', name)}"
    assert window.windowTitle().startswith(f"{new} – ")
    choose(window, "Open…", tmp_path / "campaigns" / "Harbour.gmc")
    choose(window, "Save a Copy", copy := folder / f"{name}.gmc")
    choose(window, "Open…", copy)
    assert rolls(window)
    played = contents(window.bench.campaign)
    command(window, "Back Up Now")
    qtbot.waitUntil(lambda: notice(window).startswith("Backed up"), timeout=30_000)
    window.close()
    assert {each.name for each in folder.iterdir()} == {copy.name, f"{new}.gmc"}
    assert check.check(copy).ok
    assert backups.last_good(copy)
    assert contents(start().bench.campaign) == played


def test_an_unexpected_error_is_logged_and_shown_and_the_campaign_stays_whole(
    qtbot, start, path, monkeypatch
):
    window, append = start(path), log.append
    show(window, "wrestling")
    before = contents(window.bench.campaign), window.bench.read(dice_log.rolls)

    def fail_half_way(*args):
        append(*args)
        raise ZeroDivisionError("<b>half way")

    with monkeypatch.context() as patch:
        patch.setattr(log, "append", fail_half_way)
        press("Space")
    box = QApplication.activeModalWidget()
    assert isinstance(box, QMessageBox)
    qtbot.waitUntil(lambda: "Your campaign is whole" in box.text(), timeout=30_000)
    assert "ZeroDivisionError" not in box.text()
    click(box, "Copy the details")
    logged = window.findChild(FaultReporter).log
    assert logged.parent == locations.logs_folder()
    assert "ZeroDivisionError: <b>half way" in QApplication.clipboard().text()
    assert QApplication.clipboard().text() in logged.read_text(encoding="utf-8")
    assert (contents(window.bench.campaign), window.bench.read(dice_log.rolls)) == before
    assert rolls(window)
    assert check.check(path).ok
