"""A real process is killed while it works. The file must hold every acknowledged step, and no half of one."""

import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gm_companion.campaign.backup import backups, check
from gm_companion.campaign.storage import undo
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from tests.builders import contents
from tests.durability.length import IS_LONG
from tests.durability.victim import KINDS, digest

ROOT = Path(__file__).parents[2]


def killed_during(kind, path, rng):
    """All that the victim said. It dies within about as long as its last step of that kind took."""
    command = [sys.executable, "-m", "tests.durability.victim", path, str(rng.random())]
    # A commit is a small part of a step, so half of the kills are aimed at it.
    cue = "begin" if kind == "backup" else rng.choice(("begin", "commit"))
    said, doing, since, took = [], "", None, None
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as victim:
        try:
            for line in victim.stdout:
                said.append(line)
                word, *rest = line.split()
                doing = rest[0] if word == "begin" else doing
                if doing == kind and word == cue:
                    if took is not None:
                        time.sleep(rng.uniform(0, took))
                        break
                    since = time.perf_counter()
                elif doing == kind and word == "done":
                    took = time.perf_counter() - since
            else:
                pytest.fail("The victim ended by itself.")
        finally:
            victim.kill()
        said += victim.stdout
    return [line.strip().partition(" ")[::2] for line in said if line.endswith("\n")]


@pytest.mark.parametrize("seed", range(50 if IS_LONG else 1))
def test_a_kill_loses_nothing_that_was_acknowledged(path, tmp_path, seed, record_property):
    """Four kills of one campaign, each followed by the recovery from the last."""
    rng = random.Random(seed)
    with Campaign(path) as campaign:
        start = held = campaign.read(digest)
    for kind in rng.sample(KINDS, len(KINDS)):
        pending, backup = held, None
        for word, detail in killed_during(kind, path, rng):
            if word == "commit":
                pending = detail
            elif word == "done" and detail:
                backup = detail, held
            elif word == "done":
                held = pending
        left_a_journal = path.with_name(f"{path.name}-journal").exists()
        with Campaign(path) as campaign:
            found = campaign.read(digest)
        assert found in (held, pending)
        record_property(
            "kill", f"{kind}, journal: {left_a_journal}, unacknowledged step kept: {found != held}"
        )
        held = found
        assert check.check(path).problems == ()
        if backup:
            assert backup_holds(path, tmp_path / f"{kind}.gmc", *backup)
    with Campaign(path) as campaign:
        while campaign.undo():
            pass
        assert campaign.read(digest) == start


def backup_holds(path, to, name, wanted):
    """Whether the acknowledged backup restores to that data. No broken one may stand beside it."""
    listed = {each.path.name: each for each in backups.of_campaign(path)}
    assert listed.keys() == {each.name for each in backups.folder_for(path).glob("*.zip")}
    assert backups.last_good(path) == next(iter(listed.values()))
    backups.restore(listed[name], to)
    with Campaign(to) as restored:
        return restored.read(digest) == wanted


@pytest.fixture
def crashed(path, tmp_path):
    """A campaign as a crash leaves it in the middle of writing: half changed, with a journal beside it."""
    to = tmp_path / "Crashed.gmc"

    def write_and_be_copied(db):
        db.connection.exec_driver_sql("PRAGMA cache_size = 1")
        db.connection.exec_driver_sql("DELETE FROM bouts")
        journal.add(db, "A long note. " * 20_000)
        for ending in ("", "-journal"):
            shutil.copy(f"{path}{ending}", f"{to}{ending}")

    with Campaign(path) as campaign:
        campaign.read(write_and_be_copied)
    assert to.read_bytes() != path.read_bytes()
    return to


def test_the_journal_of_a_crash_puts_the_campaign_back(crashed, path):
    with Campaign(crashed) as recovered, Campaign(path) as original:
        assert contents(recovered) == contents(original)
    assert list(crashed.parent.glob("*Crashed*")) == [crashed]


@pytest.mark.parametrize("way", ["create", "copy", "restore"])
def test_the_journal_of_a_crash_is_not_rolled_into_a_new_file_of_that_name(crashed, campaign, way):
    campaign.run(journal.add, "The other campaign")
    if way == "copy":
        campaign.save_copy(crashed)
    else:
        crashed.unlink()
    if way == "create":
        Campaign.create(crashed, lambda db: journal.add(db, "The other campaign")).close()
    elif way == "restore":
        backups.restore(backups.back_up(campaign.path), crashed)
    with Campaign(crashed) as new:
        assert contents(new) == contents(campaign)
        assert new.read(undo.labels)[1] is None
    assert check.check(crashed).ok
