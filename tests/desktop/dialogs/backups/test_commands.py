import os
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from gm_companion.campaign.backup import backups
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from gm_companion.desktop.dialogs.backups import commands
from gm_companion.desktop.dialogs.backups.commands import BackupKeeper
from tests.builders import contents
from tests.careers import hire, smash, tamper
from tests.desktop.driving import click, command, notice, press, type_in
from tests.desktop.screens.records.tables import choose, rows


@pytest.fixture
def time_passes(qtbot, window):
    def until_the_next_backup():
        keeper = window.findChild(BackupKeeper)
        with qtbot.waitSignal(keeper.timer.timeout):
            keeper.timer.start(0)
        qtbot.waitUntil(lambda: not window.bench.runner.is_busy(keeper))

    return until_the_next_backup


def warnings(window):
    return [box for box in window.findChildren(QMessageBox) if box.isVisible()]


def restore_dialog(qtbot, window):
    command(window, "Restore a Backup")
    dialog = QApplication.activeModalWidget()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def test_opening_backs_up_by_itself_but_not_before_the_window_is_up(qtbot, launch, campaign, monkeypatch):
    monkeypatch.setattr(commands, "AFTER_OPENING_MS", 1)
    window = launch()
    window.bench.adopt(campaign)
    assert backups.of_campaign(campaign.path) == []
    qtbot.waitUntil(lambda: len(backups.of_campaign(campaign.path)) == 1)
    assert window.findChild(BackupKeeper).timer.interval() == commands.DURING_PLAY_MS


def test_long_play_is_backed_up_only_after_a_change(campaign, time_passes):
    time_passes()
    time_passes()
    assert len(backups.of_campaign(campaign.path)) == 1
    campaign.run(journal.add)
    time_passes()
    assert len(backups.of_campaign(campaign.path)) == 2


def test_back_up_now_says_where(qtbot, window, campaign):
    command(window, "Back Up Now")
    qtbot.waitUntil(lambda: notice(window).startswith("Backed up"))
    assert str(backups.of_campaign(campaign.path)[0].path) in notice(window)


def test_a_failure_is_shown_once_outlasts_play_and_goes_when_mended(window, campaign, home, time_passes):
    home.mkdir(exist_ok=True)
    (home / "backups").write_text("A file where the folder should be")
    time_passes()
    campaign.run(journal.add)
    time_passes()
    (box,) = warnings(window)
    assert box.text().startswith("No backup was made. A backup cannot be written in")
    assert QApplication.activeModalWidget() is None
    (home / "backups").unlink()
    time_passes()
    assert warnings(window) == []


def test_damage_found_by_a_backup_leads_to_the_restore_dialog(window, campaign, time_passes):
    time_passes()
    smash(campaign.path, "portraits")
    time_passes()
    (box,) = warnings(window)
    assert "is damaged" in box.text()
    click(box, "Restore a backup")
    assert len(rows(QApplication.activeModalWidget().table)) == 1


def test_an_earlier_backup_is_restored_to_a_new_file_and_opened(qtbot, window, campaign):
    hire(campaign)
    backups.back_up(campaign.path)
    before = contents(campaign)
    campaign.run(journal.add, "The mistake")
    backups.back_up(campaign.path)
    original = campaign.path.read_bytes()
    dialog = restore_dialog(qtbot, window)
    assert rows(dialog.table)[1].endswith("Add 4 wrestlers, 4 people, 0 bouts")
    press("Down")
    type_in(dialog.form.target, str(campaign.path))
    qtbot.waitUntil(lambda: "already exists" in dialog.form.problem.text())
    type_in(dialog.form.target, "Before the mistake")
    qtbot.waitUntil(lambda: window.bench.campaign is not campaign)
    assert window.bench.campaign.path == campaign.path.with_name("Before the mistake.gmc")
    assert (contents(window.bench.campaign), campaign.path.read_bytes()) == (before, original)


def test_a_deleted_campaign_can_be_restored(qtbot, window, campaign, tmp_path):
    with Campaign.create(tmp_path / "Lost.gmc") as lost:
        backups.back_up(lost.path)
    lost.path.unlink()
    dialog = restore_dialog(qtbot, window)
    assert not dialog.form.restore.isEnabled()
    choose(dialog.form.campaign, "Lost")
    click(dialog, "Restore and open")
    qtbot.waitUntil(lambda: window.bench.campaign.path.name.startswith("Lost (restored"))


@pytest.mark.parametrize("answer", ["Restore and open", "Cancel"])
def test_opening_a_damaged_campaign_offers_the_last_good_backup(launch, campaign, answer):
    hire(campaign)
    backups.back_up(campaign.path)
    before = contents(campaign)
    campaign.run(journal.add)
    rotten = backups.back_up(campaign.path).path
    data = rotten.read_bytes()
    rotten.write_bytes(data[:1000] + bytes(500) + data[1500:])
    campaign.close()
    smash(campaign.path)
    window, said = launch(), []

    def answer_once_it_has_looked():
        dialog = QApplication.activeModalWidget()
        if dialog and not window.bench.runner.is_busy(dialog):
            watch.stop()
            said.append(dialog.form.message.text())
            click(dialog, answer)

    watch = QTimer(window, interval=5)
    watch.timeout.connect(answer_once_it_has_looked)
    watch.start()
    window.files.open(campaign.path)
    assert "is damaged" in said[0]
    assert window.bench.is_open == (answer != "Cancel")
    assert answer == "Cancel" or contents(window.bench.campaign) == before


@pytest.mark.parametrize("is_edited", [True, False])
def test_quitting_backs_up_only_after_changes(window, campaign, is_edited):
    if is_edited:
        hire(campaign)
    window.close()
    assert [each.about.last_step for each in backups.of_campaign(campaign.path)] == [
        "Add 4 wrestlers"
    ] * is_edited


def test_a_slow_backup_on_quitting_can_be_skipped(window, campaign, monkeypatch):
    monkeypatch.setattr("gm_companion.desktop.widgets.progress.PATIENCE_MS", 0)
    hire(campaign)
    QTimer.singleShot(0, window, lambda: click(QApplication.activeModalWidget(), "Skip"))
    assert window.close()
    assert backups.of_campaign(campaign.path) == []


def test_damage_that_left_the_files_date_alone_is_found_on_opening(window, campaign, time_passes):
    hire(campaign)
    backups.back_up(campaign.path)
    was = campaign.path.stat()
    tamper(campaign.path, "UPDATE people SET sheet = '[]' WHERE id = 4")
    os.utime(campaign.path, ns=(was.st_atime_ns, was.st_mtime_ns))
    time_passes()
    (box,) = warnings(window)
    assert "is damaged" in box.text()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
@pytest.mark.parametrize("ending", ["", " again"], ids=["as suggested", "with the name edited"])
def test_a_campaign_whose_path_is_not_in_the_systems_encoding_is_restored_beside_itself(
    qtbot, window, campaign, tmp_path, ending
):
    name = os.fsdecode(b"Pe\xf1a")
    with Campaign.create(tmp_path / name / f"{name}.gmc") as lost:
        hire(lost)
        before = contents(lost)
        suggested = backups.name_to_restore_to(backups.back_up(lost.path))
    dialog = restore_dialog(qtbot, window)
    choose(dialog.form.campaign, "Pe")
    if ending:
        type_in(dialog.form.target, dialog.form.target.text().removesuffix(".gmc") + ending)
    else:
        click(dialog, "Restore and open")
    qtbot.waitUntil(lambda: window.bench.campaign is not campaign)
    restored = window.bench.campaign
    assert (restored.path.parent, contents(restored)) == (lost.path.parent, before)
    assert restored.path.name == (f"Pe\ufffda{suggested.stem[4:]} again.gmc" if ending else suggested.name)
