import errno
import os
import sys
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import pytest

from gm_companion.campaign.backup import archive, backups, retention
from gm_companion.campaign.backup.check import check
from gm_companion.campaign.storage import readers
from gm_companion.campaign.storage.errors import Damaged, FileProblem
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from tests.builders import contents
from tests.careers import hire, smash, tamper, wrestle

NOON = datetime(2031, 4, 25, 12, tzinfo=UTC)
DAMAGE = (
    "UPDATE people SET sheet = '{'",
    "UPDATE people SET sheet = '[]'",
    "UPDATE people SET name = CAST(x'41ff' AS TEXT)",
    "UPDATE people SET summary = x'41'",
    "UPDATE people SET game = 'wrestlinf'",
    "UPDATE history SET changes = x'00'",
    "INSERT INTO journal (date, text, search, public) VALUES ('2031-02-30', '', '', 0)",
    "INSERT INTO face_counts (sides, face, typed, times) VALUES (10, 1, 0, 1)",
)


class Stop(Exception):
    pass


def files_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def restored(backup, to):
    backups.restore(backup, to)
    with Campaign(to) as copy:
        return contents(copy)


@pytest.mark.parametrize(
    "name",
    [
        "#1 100%20 Peña.gmc",
        "no suffix",
        pytest.param(
            "Who?.gmc",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses such a name."),
        ),
    ],
)
def test_a_backup_restores_whole_to_a_new_file(tmp_path, home, name):
    with Campaign.create(tmp_path / name) as campaign:
        hire(campaign)
        wrestle(campaign, 1, 2)
        backup, before = backups.back_up(campaign.path), contents(campaign)
        campaign.undo()
    assert backup.path.is_relative_to(home / "backups")
    assert backups.of_campaign(tmp_path / name) == [backup]
    assert (backup.about.holds.brief, backup.about.last_step) == (
        "4 people, 1 bout",
        "Finalise Tommy Vale v Brick Mulligan",
    )
    to = backups.name_to_restore_to(backup)
    assert restored(backup, to) == before
    assert check(to).ok
    assert backups.name_to_restore_to(backup) != to
    with pytest.raises(FileProblem, match="already exists"):
        backups.restore(backup, tmp_path / name)


def test_only_a_change_makes_another(campaign):
    assert backups.back_up_if_changed(campaign.path)
    campaign.close()
    with Campaign(campaign.path) as again:
        assert backups.back_up_if_changed(again.path) is None
        again.run(journal.add)
        assert backups.back_up_if_changed(again.path)
    assert len(backups.of_campaign(campaign.path)) == 2


def test_campaigns_of_one_name_keep_their_own(campaign, tmp_path):
    with Campaign.create(tmp_path / "elsewhere" / campaign.path.name) as namesake:
        made = [backups.back_up(each.path) for each in (campaign, namesake)]
    assert backups.of_campaign(campaign.path) == made[:1]
    assert backups.of_every_campaign() == made[::-1]


def test_the_gm_can_write_at_every_step_of_a_backup(campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(readers, "PAGES_A_STEP", 4)
    monkeypatch.setattr(readers, "_REST_AFTER_A_WRITE", 0)
    steps = count()

    def write_now_and_then():
        if next(steps) in (1, 3, 9):
            campaign.run(journal.add, "Written meanwhile")

    backup = backups.back_up(campaign.path, write_now_and_then)
    assert len(campaign.read(journal.notes)) == 3
    assert restored(backup, tmp_path / "Restored.gmc") == contents(campaign)


def test_cancelling_at_any_point_leaves_nothing(campaign, home, monkeypatch):
    for allowed in (int(1.5**n) - 1 for n in count()):
        left = count(allowed, -1)

        def check_cancelled(left=left):
            if next(left) <= 0:
                raise Stop

        try:
            backups.back_up(campaign.path, check_cancelled)
            break
        except Stop:
            assert files_in(home) == []
    assert allowed > 3


@pytest.mark.parametrize("damage", [smash, *(partial(tamper, sql=sql) for sql in DAMAGE)])
def test_a_damaged_campaign_never_displaces_a_good_backup(campaign, home, tmp_path, damage):
    hire(campaign)
    good, before = backups.back_up(campaign.path), contents(campaign)
    damage(campaign.path)
    with pytest.raises(Damaged, match=r"Test\.gmc is damaged"):
        backups.back_up(campaign.path)
    assert files_in(home) == [good.path.name]
    campaign.close()
    campaign.path.write_bytes(b"rubbish")
    assert restored(backups.last_good(campaign.path), tmp_path / "Restored.gmc") == before


def test_a_backup_that_has_rotted_is_passed_over(campaign, tmp_path):
    older, newer, newest = (backups.back_up(campaign.path, now=NOON + timedelta(hours=n)) for n in range(3))
    newest.path.write_bytes(newest.path.read_bytes()[:100])
    rotten = bytearray(newer.path.read_bytes())
    rotten[len(rotten) // 2] ^= 0xFF
    newer.path.write_bytes(rotten)
    assert backups.last_good(campaign.path) == older
    with pytest.raises(FileProblem, match="Choose an earlier one"):
        backups.restore(newer, tmp_path / "out" / "Restored.gmc")
    assert files_in(tmp_path / "out") == []


def test_a_full_disk_is_explained_and_costs_no_backup(campaign, home, monkeypatch):
    good = backups.back_up(campaign.path)

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileProblem, match=r"cannot be written in .*No space left"):
        backups.back_up(campaign.path)
    assert files_in(home) == [good.path.name]


def test_what_a_crash_left_is_cleared(campaign, home):
    scratch = backups.folder_for(campaign.path) / ".scratch-abc"
    scratch.mkdir(parents=True)
    (scratch / "packed").write_bytes(b"half")
    backup = backups.back_up(campaign.path)
    assert files_in(home) == [backup.path.name]


def test_thinning_removes_files_but_never_the_one_just_made(campaign):
    times = [NOON + timedelta(minutes=20 * n) for n in range(9)]
    for time in [*times, NOON - timedelta(days=900)]:
        backups.back_up(campaign.path, now=time)
    left = [backup.about.made for backup in backups.of_campaign(campaign.path)]
    assert left[::-1] == [NOON, *times[-retention.LATEST :], NOON - timedelta(days=900)]


def test_after_years_of_daily_play_last_weeks_mistake_can_be_recovered():
    kept = set()
    for day in range(500):
        for backup in range(10):
            now = NOON + timedelta(days=day, minutes=20 * backup)
            kept = retention.to_keep({*kept, now})
        assert len(kept) <= 54
    today = NOON + timedelta(days=499)
    assert all(today - timedelta(days=ago) in kept for ago in range(14))
    assert today - min(kept) > timedelta(days=330)
    assert len(retention.to_keep({*kept, today + timedelta(days=400)})) >= len(kept) - 4


def test_a_backup_that_an_earlier_release_wrongly_passed_is_not_the_last_good_one(campaign, tmp_path):
    hire(campaign)
    good, bad = (backups.back_up(campaign.path, now=NOON + timedelta(hours=n)) for n in range(2))
    campaign.close()
    tamper(campaign.path, "UPDATE people SET sheet = '[]'")
    archive.pack(campaign.path, archive.note_in(bad.path), bad.path, readers.never)
    assert backups.last_good(campaign.path) == good
    with pytest.raises(FileProblem, match="Choose an earlier one"):
        backups.restore(bad, tmp_path / "Restored.gmc")


@pytest.mark.parametrize("year", [1970, 1979, 2200])
def test_a_backup_is_made_whatever_the_clock_says(campaign, tmp_path, monkeypatch, year):
    now = NOON.replace(year=year)
    monkeypatch.setattr("time.time", now.timestamp)
    backup = backups.back_up(campaign.path, now=now)
    assert restored(backup, tmp_path / "Restored.gmc") == contents(campaign)


@pytest.mark.parametrize("year", [1970, 2099])
def test_backups_stay_in_the_order_of_their_making_when_the_clock_jumps(campaign, year):
    times = NOON, NOON.replace(year=year), NOON.replace(year=year, hour=13), NOON + timedelta(hours=1)
    made = []
    for time in times:
        made.insert(0, backups.back_up(campaign.path, now=time))
        assert backups.last_good(campaign.path) == made[0]
    assert backups.of_campaign(campaign.path) == backups.of_every_campaign() == made
