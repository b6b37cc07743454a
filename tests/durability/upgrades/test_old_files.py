"""A campaign of every released format is upgraded safely, or read without being changed."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count

import pytest

from gm_companion.campaign.backup import backups, check
from gm_companion.campaign.storage import errors, old_files, schema
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from gm_companion.cli import main
from tests.builders import contents
from tests.careers import smash, tamper
from tests.durability.length import IS_LONG
from tests.durability.obstacles import no_file_past, read_only
from tests.durability.upgrades.releases import ROOT


def dump(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone(), list(file.iterdump())


def beside(path):
    return sorted(each.name for each in path.parent.iterdir())


def test_opening_keeps_the_old_file_and_upgrades_once(old):
    old.chmod(0o640)
    before, mode = dump(old), old.stat().st_mode
    with Campaign(old) as campaign:
        kept = campaign.kept_before_upgrade
        assert str(kept) in campaign.news_of_upgrade
    assert (dump(kept), dump(old)[0]) == (before, (schema.FORMAT,))
    assert kept.stat().st_mode == old.stat().st_mode == mode
    with Campaign(old) as campaign:
        assert campaign.news_of_upgrade == ""
    assert beside(old) == ["Harbour (before upgrade).gmc", "Harbour.gmc"]


def test_the_kept_copy_outlasts_the_thinning_of_backups(old):
    with Campaign(old) as campaign:
        kept, written = campaign.kept_before_upgrade, campaign.kept_before_upgrade.read_bytes()
    for years in range(3):
        backups.back_up(old, now=datetime.now().astimezone() + timedelta(days=1000 * years))
    assert kept.read_bytes() == written


@pytest.mark.parametrize("stem", ["Harbour", "力" * 60])
def test_a_kept_copy_replaces_no_other_file_even_when_it_is_itself_upgraded(old, stem):
    path = old.rename(old.with_stem(stem))
    bystander = path.with_stem(f"{stem[:40]} (before upgrade)")
    bystander.write_text("Mine")
    before = dump(path)
    for _ in range(2):
        with Campaign(path) as campaign:
            assert campaign.kept_before_upgrade != path
            path = campaign.kept_before_upgrade
        assert dump(path) == before
    assert bystander.read_text() == "Mine"


def test_a_kill_at_any_point_leaves_the_old_file_or_the_new_one(old, tmp_path):
    written, before = old.read_bytes(), dump(old)
    with Campaign(old, lock=False) as campaign:
        upgraded = contents(campaign)
    left = set()
    for fatal in count(step=1 if IS_LONG else 4):
        path = tmp_path / str(fatal) / old.name
        path.parent.mkdir()
        shutil.copy(old, path)
        command = [sys.executable, "-m", "tests.durability.upgrades.victim", path, str(fatal)]
        status = subprocess.run(command, cwd=ROOT, check=False).returncode
        left.add((status, path.read_bytes() == written))
        with Campaign(path) as campaign:
            assert contents(campaign) == upgraded
        assert beside(path) == ["Harbour (before upgrade).gmc", "Harbour.gmc"]
        assert dump(path.with_stem("Harbour (before upgrade)")) == before
        if status != 9:
            break
    assert left == {(9, True), (9, False), (0, False)}


def test_a_disk_that_fills_at_any_point_leaves_the_old_file_as_it_was(old):
    # Without its indexes it is smaller than its upgrade, so the disk fills in each of the two files in turn.
    with closing(sqlite3.connect(old)) as file:
        indexes = file.execute(
            "SELECT name FROM sqlite_master WHERE type = 'index' AND sql NOTNULL"
        ).fetchall()
        file.executescript("".join(f"DROP INDEX {name};" for (name,) in indexes) + "VACUUM")
    written, failures = old.read_bytes(), set()
    for room in count(40_000, 30_000):
        try:
            with no_file_past(room):
                Campaign(old).close()
        except errors.FileProblem as problem:
            failures.add((type(problem), "could not be upgraded" in str(problem)))
            assert (old.read_bytes(), beside(old)) == (written, [old.name])
        else:
            break
    assert failures == {(errors.FileProblem, False), (errors.FileProblem, True)}
    assert not old_files.is_old(old)
    assert check.check(old).ok


@pytest.mark.parametrize(
    "harm",
    [
        smash,
        lambda path: tamper(path, "DROP TABLE journal"),
        lambda path: tamper(path, "ALTER TABLE shows RENAME town TO gown"),
        lambda path: tamper(path, "UPDATE history SET changes = x'00' WHERE id = 3"),
        lambda path: tamper(path, "UPDATE people SET name = CAST(x'ff' AS TEXT) WHERE id = 1"),
    ],
)
def test_a_damaged_old_file_is_called_so_and_left_alone(old, harm):
    harm(old)
    written = old.read_bytes()
    with pytest.raises(errors.Damaged, match=r"Harbour\.gmc is damaged"):
        Campaign(old)
    assert (old.read_bytes(), beside(old)) == (written, [old.name])


@pytest.mark.parametrize("locked", [lambda path: path, lambda path: path.parent], ids=["file", "folder"])
def test_a_read_only_old_file_is_read_and_left_alone(old, locked):
    written = old.read_bytes()
    with read_only(locked(old)), Campaign(old) as campaign:
        assert campaign.read(journal.notes)
        with pytest.raises(errors.WriteFailed, match=r"Harbour\.gmc or its folder is read-only"):
            campaign.run(journal.add, "Lost")
    assert (old.read_bytes(), beside(old)) == (written, [old.name])
    assert not campaign.path_to_read.exists()


def test_check_and_export_leave_it_as_it_is_and_import_upgrades_it(old, tmp_path, capsys):
    written = old.read_bytes()
    assert main(["check", str(old)]) == 0
    assert "is sound" in capsys.readouterr().out
    assert main(["export", str(old), "--format", "json"]) == 0
    roster = capsys.readouterr().out
    assert "Tommy Vale" in roster
    assert (old.read_bytes(), beside(old)) == (written, [old.name])

    (tmp_path / "roster.csv").write_text("Name\nNew Face\n")
    assert main(["import", str(old), str(tmp_path / "roster.csv")]) == 0
    assert "Harbour (before upgrade).gmc" in capsys.readouterr().err
    assert not old_files.is_old(old)


def test_a_backup_that_the_release_made_is_listed_verified_and_restored(written_by_release, tmp_path):
    path, restored = tmp_path / "Old.gmc", tmp_path / "Restored.gmc"
    written_by_release("evening", path)
    written_by_release("backup", path)
    (backup,) = backups.of_campaign(path)
    assert backups.last_good(path) == backup
    assert backup.about.holds.lines == check.check(path).holds.lines
    backups.restore(backup, restored)
    with Campaign(path) as original, Campaign(restored) as campaign:
        assert contents(campaign) == contents(original)
