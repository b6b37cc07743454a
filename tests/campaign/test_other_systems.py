"""The campaign's files, given the behaviour of systems that the tests may not be running on."""

import os
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import Connection

from gm_companion import atomic
from gm_companion.campaign.backup import archive, backups
from gm_companion.campaign.storage import readers
from gm_companion.campaign.storage.connection import connect, driver_of
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from tests.builders import contents


@pytest.mark.skipif(sys.platform == "win32", reason="The first folder stands in for a server.")
def test_a_campaign_on_a_windows_share_opens_and_backs_up(tmp_path, monkeypatch):
    local_uri = Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda path: local_uri(path).replace("file:///", "file://"))
    path = tmp_path / "Who? #1.gmc"
    Campaign.create(path).close()
    with Campaign(path) as campaign:
        assert backups.back_up(campaign.path).path.exists()


def test_a_cancelled_backup_lets_go_of_its_file_at_once(campaign, monkeypatch):
    packed, opened = backups.back_up(campaign.path).path, []

    class Watched(zipfile.ZipFile):
        def __enter__(self):
            opened.append(self.fp)
            return self

    def cancel_once_open():
        if opened:
            raise InterruptedError

    monkeypatch.setattr(zipfile, "ZipFile", Watched)
    with pytest.raises(InterruptedError) as still_being_handled:
        archive.unpack(packed, None, cancel_once_open)
    assert still_being_handled.traceback
    assert [file.closed for file in opened] == [True]


@pytest.mark.parametrize(
    "ask",
    [Connection.exec_driver_sql, lambda connection, sql: driver_of(connection).execute(sql)],
    ids=["through SQLAlchemy", "through the driver"],
)
def test_a_reader_that_stops_half_way_lets_go_of_the_file_at_once(campaign, ask):
    with readers.reading(campaign.path) as db:
        half_read = ask(db.connection, "SELECT name FROM sqlite_master")
        assert half_read.fetchone()
    campaign.run(journal.add, "The reader's lock would refuse this")
    campaign.close()
    campaign.path.unlink()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_campaign_whose_path_is_not_in_the_systems_encoding_is_backed_up_and_restored(tmp_path):
    name = os.fsdecode(b"Pe\xf1a")
    with Campaign.create(tmp_path / name / f"{name}.gmc") as campaign:
        made = backups.back_up(campaign.path)
        assert backups.of_campaign(campaign.path) == [made]
        backups.restore(made, to := backups.name_to_restore_to(made))
        with Campaign(to) as restored:
            assert (to.parent, contents(restored)) == (campaign.path.parent, contents(campaign))


def test_commits_ask_for_a_full_flush(campaign):
    with connect(campaign.path, "rw") as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize("is_refused", [False, True], ids=["a local drive", "a network drive"])
def test_a_mac_flushes_backups_and_whole_files_to_the_drive(campaign, tmp_path, monkeypatch, is_refused):
    flushed = set()

    def control(handle, request):
        flushed.add((os.fstat(handle).st_ino, request))
        if is_refused:
            raise OSError("Operation not supported")

    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
    atomic.write_bytes(sheet := tmp_path / "sheet.txt", b"Ding")
    assert {(path.stat().st_ino, 51) for path in (sheet, backups.back_up(campaign.path).path)} <= flushed
