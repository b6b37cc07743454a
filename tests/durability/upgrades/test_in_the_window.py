"""A GM opens a campaign of an earlier release in the real window."""

import json

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people
from gm_companion.campaign.reports import standings
from gm_companion.campaign.storage import settings, undo
from gm_companion.desktop.dialogs.sharing.print_dialog import PrintDialog
from gm_companion.rules.game import Status
from gm_companion.rules.wrestling.game import GAME
from tests.builders import contents
from tests.desktop.driving import cancel_when_shown, command, notice, press, show
from tests.durability.obstacles import read_only


def opened(launch, path):
    """Return the window, and what it said of the upgrade."""
    window = launch()
    window.files.open(path)
    box = window.findChild(QMessageBox)
    said = box.text()
    box.accept()
    QApplication.processEvents()
    return window, said


@pytest.fixture
def printed(qtbot, tmp_path):
    """Print what is on the screen to a PDF, and return its text."""

    def print_sheet(window):
        command(window, "Print")
        dialog = window.findChild(PrintDialog)
        qtbot.waitUntil(dialog.ui.pdf_button.isEnabled, timeout=30_000)
        dialog.save_as(str(tmp_path / "sheet.pdf"))
        qtbot.waitUntil((tmp_path / "sheet.pdf").exists, timeout=30_000)
        dialog.close()
        return " ".join(
            " ".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages).split()
        )

    return print_sheet


def test_an_evening_left_in_the_release_is_undone_redone_finished_and_printed(
    written_by_release, launch, printed, tmp_path, seed_the_dice
):
    path = tmp_path.resolve() / "Saltby.gmc"
    ids = json.loads(written_by_release("evening", path))
    window, said = opened(launch, path)
    bench, match = window.bench, ids["half played"]
    assert str(path.with_stem("Saltby (before upgrade)")) in said

    upgraded = contents(bench.campaign)
    assert names(bench) == (True, True)
    press("Ctrl+Z", "Ctrl+Z")
    assert names(bench) == (False, False)
    steps = 2
    while bench.read(undo.labels)[0]:
        press("Ctrl+Z")
        steps += 1
    assert (steps, bench.read(people.everyone, GAME)) == (14, ())
    press(*["Ctrl+Shift+Z"] * steps)
    assert contents(bench.campaign) == upgraded

    day = bench.read(booth.load, ids["day"])
    assert [(each.challenger, each.status) for each in day.queue] == [("Eel", Status.FINAL)]
    assert bench.read(bouts.load_any, ids["at the bell"]).overruling.text == "Brick steals it"
    bench.run_or_raise(finalising.finalise, ids["at the bell"])
    assert bench.read(standings.record_of, 2).won == 1

    # Seeded, since a botch would stop to ask the GM.
    seed_the_dice(3)
    screen = show(window, "wrestling", match)
    assert screen.bout.status is Status.LIVE
    for _ in range(20):
        if screen.bout.status is Status.LIVE:
            press("Space")
    assert screen.bout.status is Status.OVER
    sheet = printed(window)
    assert "Tommy Vale v Brick Mulligan" in sheet
    assert GAME.outcome(screen.bout.state).text in sheet
    assert check.check(path).problems == ()


def names(bench):
    """Say whether the renamed skill and the renamed move go by their new names."""
    skills, tommy = bench.read(settings.house_rules, GAME).skills, bench.read(people.get, GAME, 1)
    return skills[0].name == "Flying", tommy.moves[1].name == "Shooting Star"


def test_a_read_only_one_is_read_printed_and_played_on_in_a_copy(old, launch, printed, tmp_path, monkeypatch):
    written = old.read_bytes()
    with read_only(old):
        window, said = opened(launch, old)
        assert "read and print" in said
        show(window, "wrestling", 1)
        assert "Tommy Vale" in printed(window)
        command(window, "Undo")
        assert "read-only" in notice(window)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "Copy.gmc"), ""))
        command(window, "Save a Copy")
    assert window.bench.campaign.path.name == "Copy.gmc"
    assert window.bench.campaign.undo()
    assert old.read_bytes() == written


def test_a_long_upgrade_shows_progress_and_can_be_cancelled(old, launch, campaign, monkeypatch):
    monkeypatch.setattr("gm_companion.desktop.widgets.progress.PATIENCE_MS", 0)
    written, window = old.read_bytes(), launch()
    window.bench.adopt(campaign)
    cancel_when_shown(window)
    window.files.open(old)
    assert notice(window) == "Harbour.gmc was not opened. It is as it was."
    assert window.bench.campaign is campaign
    assert (old.read_bytes(), list(old.parent.iterdir())) == (written, [old])
