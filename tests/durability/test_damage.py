"""Random damage to a campaign: it is reported as damage, and never becomes a backup."""

import gc
import random
import sys

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from gm_companion import locations
from gm_companion.campaign.backup import backups
from gm_companion.campaign.storage.errors import FileProblem
from gm_companion.cli import main
from gm_companion.desktop import app as desktop
from gm_companion.desktop.dialogs.backups import commands, restore
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.registry import GAME_NAMES
from tests.careers import tamper
from tests.desktop.driving import click
from tests.durability.length import IS_LONG


def damage_at_random(path, seed):
    """Flip a bit or overwrite a few bytes, in the header, the schema or anywhere that holds something."""
    chance, data = random.Random(seed), bytearray(path.read_bytes())
    in_schema = data.index(b"CREATE TABLE", chance.randrange(3000))
    start, end = chance.choice([(0, 100), (in_schema, in_schema + 300), *[(0, len(data))] * 4])
    at = next(at for at in iter(lambda: chance.randrange(start, end), None) if data[at])
    if chance.random() < 0.7:
        data[at] ^= 1 << chance.randrange(8)
    else:
        data[at : at + 8] = chance.randbytes(8)
    path.write_bytes(data)


def spoil_a_name(path):
    tamper(path, "UPDATE people SET name = CAST(x'41ff' AS TEXT)")


def spoil_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE people", b"CREATE \xd4ABLE people"))


def spoil_a_column_name(path):
    path.write_bytes(path.read_bytes().replace(b"summary VARCHAR", b"summ\xe1ry VARCHAR"))


def spoil_a_status(path):
    tamper(path, "UPDATE bouts SET status = 'lave' WHERE status IN ('live', 'booked')")


NAMED = (spoil_a_name, spoil_the_schema, spoil_a_column_name, spoil_a_status)


@pytest.mark.parametrize("seed", range(300 if IS_LONG else 16))
def test_check_export_and_backup_agree_about_random_damage(path, capsys, seed):
    damage_at_random(path, seed)
    damaged = path.read_bytes()
    status = main(["check", str(path)])
    what, game = ("roster", "results", "titles")[seed % 3], GAME_NAMES[seed // 3 % 3]
    assert main(["export", str(path), "--what", what, "--game", game]) == status
    if status:
        assert (status, capsys.readouterr().err.count("It was left untouched")) == (2, 2)
        with pytest.raises(FileProblem):
            backups.back_up(path)
    else:
        backups.back_up(path)
    assert (backups.last_good(path) is None) == bool(status)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("spoil", NAMED)
@pytest.mark.parametrize("command", ["check", "export"])
def test_the_command_line_calls_it_damage(path, capsys, command, spoil):
    spoil(path)
    assert main([command, str(path)]) == 2
    assert f"{path.name} is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("damage", [*NAMED, *range(100 if IS_LONG else 4)])
def test_a_launch_offers_a_backup_or_else_works(qtbot, launch, path, monkeypatch, damage):
    def offered():
        boxes = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
        return next((box for box in boxes if "is damaged" in box.text()), None)

    backups.back_up(path)
    damage(path) if callable(damage) else damage_at_random(path, damage)
    is_sound = main(["check", str(path)]) == 0
    window, dialogs = launch(), []
    monkeypatch.setattr(commands, "AFTER_OPENING_MS", 1)
    monkeypatch.setattr(restore.RestoreDialog, "exec", lambda dialog: dialogs.append(dialog))
    monkeypatch.setattr(desktop, "MainWindow", lambda: window)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    desktop.open_window(path)
    window.bench.runner.release()
    if is_sound:
        for screen in SCREENS:
            window.bench.go(screen)
            QApplication.processEvents()
        assert not list(locations.logs_folder().glob("*"))
    elif not dialogs:
        qtbot.waitUntil(lambda: offered() is not None, timeout=30_000)
        click(offered(), "Restore a backup")
        assert window.findChild(restore.RestoreDialog).table.value == backups.last_good(path)


@pytest.mark.parametrize("what", ["roster", "results"])
def test_a_large_campaign_is_checked_if_its_export_fails(path, capsys, monkeypatch, what):
    monkeypatch.setattr("gm_companion.campaign.backup.check.CHECKED_ON_OPENING", 0)
    tamper(path, "UPDATE bout_bodies SET state = '{'")
    tamper(path, "UPDATE people SET sheet = '[]'")
    assert main(["export", str(path), "--what", what]) == 2
    assert f"{path.name} is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("at", [18, 63, 70], ids=["write version", "format number", "application id"])
def test_a_damaged_header_fails_the_check_and_the_backup_alike(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 2
    path.write_bytes(data)
    assert main(["check", str(path)]) == 2
    with pytest.raises(FileProblem):
        backups.back_up(path)
