"""Verified backups, in a folder for each campaign.

A backup takes its name only once it has passed `check` and is on the disk, so whatever is listed was good
when it was made.
"""

import hashlib
import json
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gm_companion import locations
from gm_companion.campaign.backup import archive, check, retention
from gm_companion.campaign.backup.inventory import Inventory
from gm_companion.campaign.storage import readers, undo
from gm_companion.campaign.storage.connection import written_whole
from gm_companion.campaign.storage.errors import FileProblem
from gm_companion.campaign.storage.file import SUFFIX
from gm_companion.campaign.storage.readers import CancelCheck, never
from gm_companion.rules.values import Value
from gm_companion.rules.words import numbered

_SCRATCH = ".scratch-"
_FREED_AT_ONCE = 2**22
_ONE_AT_A_TIME = threading.Lock()
"""A backup clears away all other scratch folders, so it must wait for a cancelled one to unwind."""


class About(Value):
    campaign: str
    """The path that the campaign had when it was backed up."""
    made: datetime
    stamp: tuple[int, int]
    """The campaign's size and time of writing, by which a later change is noticed."""
    last_step: str
    holds: Inventory
    counts_as: datetime | None = None
    """If the clock was behind the last backup's, the time just after that one, which keeps them in order."""

    @property
    def order(self) -> datetime:
        return self.counts_as or self.made


class Backup(Value):
    path: Path
    about: About


def folder_for(campaign: Path) -> Path:
    """Return the folder of a campaign's backups, named for its whole path, as two may share a name."""
    place = hashlib.sha256(os.fsencode(os.path.normcase(campaign.resolve()))).hexdigest()[:8]
    return locations.backups_folder() / f"{campaign.resolve().stem[:40]}-{place}"


def of_campaign(campaign: Path) -> list[Backup]:
    """List a campaign's backups, latest first. It is not touched, so it may be damaged or gone."""
    return _listed(folder_for(campaign), "*.zip")


def of_every_campaign() -> list[Backup]:
    """List all backups, latest first, with those of campaigns that were moved or deleted."""
    return _listed(locations.backups_folder(), "*/*.zip")


def back_up_if_changed(campaign: Path, check_cancelled: CancelCheck = never) -> Backup | None:
    stamp = _stamp(campaign)
    if any(backup.about.stamp == stamp for backup in of_campaign(campaign)):
        return None
    return back_up(campaign, check_cancelled)


def back_up(campaign: Path, check_cancelled: CancelCheck = never, now: datetime | None = None) -> Backup:
    """Copy, verify, pack, and only then thin the others. Raises `Damaged` if the campaign is."""
    campaign, stamp = campaign.resolve(), _stamp(campaign)
    folder = folder_for(campaign)
    with _ONE_AT_A_TIME, _scratch_in(folder) as scratch:
        copy, packed = scratch / "copy", scratch / "packed"
        readers.copy(campaign, copy, check_cancelled)
        holds = check.examine(copy, campaign, check_cancelled).require_ok()
        with readers.reading(copy, check_cancelled) as db:
            made = now or datetime.now().astimezone()
            about = About(
                str(campaign), made, stamp, undo.labels(db)[0] or "", holds, _in_order(campaign, made)
            )
        archive.pack(copy, _note_of(about), packed, check_cancelled)
        _empty(copy, check_cancelled)
        if not archive.unpack(packed, None, check_cancelled):
            raise FileProblem(f"A backup written in {folder} could not be read back. Check that disk.")
        backup = Backup(packed.replace(_unused(folder, f"{made:%Y-%m-%d %H.%M.%S}", ".zip")), about)
    _thin(campaign, backup)
    return backup


def restore(backup: Backup, to: Path, check_cancelled: CancelCheck = never) -> None:
    """Unpack to a new file, which appears whole and verified or not at all."""
    if to.exists():
        raise FileProblem(f"{to} already exists. A backup is restored to a new file: choose another name.")
    with written_whole(to) as draft:
        if not _unpacks_sound(backup, draft, check_cancelled):
            raise _spoilt(backup)


def last_good(campaign: Path, check_cancelled: CancelCheck = never) -> Backup | None:
    """Return the latest backup that passes `check` today."""
    for backup in of_campaign(campaign):
        with check.scratch_file(backup.path) as copy:
            if _unpacks_sound(backup, copy, check_cancelled):
                return backup
    return None


def name_to_restore_to(backup: Backup) -> Path:
    """Return a free name beside the campaign, or in the usual folder if that place is gone."""
    original = Path(backup.about.campaign)
    folder = original.parent if original.parent.is_dir() else locations.campaigns_folder()
    return _unused(folder, f"{original.stem} (restored from {backup.about.made:%Y-%m-%d})", SUFFIX)


def _unpacks_sound(backup: Backup, to: Path, check_cancelled: CancelCheck) -> bool:
    with to.open("wb") as file:
        is_whole = archive.unpack(backup.path, file, check_cancelled)
    return is_whole and check.examine(to, backup.path, check_cancelled).ok


def _listed(folder: Path, pattern: str) -> list[Backup]:
    found = []
    for path in folder.glob(pattern):
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            found.append(Backup(path, _about_in(archive.note_in(path))))
    return sorted(found, key=lambda backup: backup.about.order, reverse=True)


def _in_order(campaign: Path, made: datetime) -> datetime | None:
    last = max((backup.about.order for backup in of_campaign(campaign)), default=None)
    return last + timedelta(microseconds=1) if last and last >= made else None


def _note_of(about: About) -> bytes:
    """Encode with `json`, since msgspec refuses the surrogates of a path outside the system's encoding."""
    return json.dumps(msgspec.to_builtins(about)).encode()


def _about_in(note: bytes) -> About:
    return msgspec.convert(json.loads(note), About, str_keys=True)


def _stamp(campaign: Path) -> tuple[int, int]:
    try:
        status = campaign.stat()
    except OSError as error:
        raise FileProblem(f"{campaign} cannot be backed up: {error.strerror}.") from error
    return status.st_size, status.st_mtime_ns


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for left_by_a_crash in folder.glob(f"{_SCRATCH}*"):
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=folder, ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise FileProblem(f"A backup cannot be written in {folder}: {error.strerror}.") from error


def _empty(scratch: Path, check_cancelled: CancelCheck) -> None:
    """Empty a scratch file gradually.

    Deleting a large file in one go stalls the disk, and the GM's next commit.
    """
    for size in reversed(range(0, scratch.stat().st_size, _FREED_AT_ONCE)):
        check_cancelled()
        os.truncate(scratch, size)


def _thin(campaign: Path, newest: Backup) -> None:
    # Any that seem later were made under a clock that was wrong, or is now. They cannot be judged by age.
    every = of_campaign(campaign)
    earlier = [backup for backup in every if backup.about.made <= newest.about.made]
    kept = retention.to_keep(backup.about.made for backup in earlier)
    kept |= {backup.about.made for backup in every[: retention.LATEST]}
    for backup in earlier:
        if backup.about.made not in kept:
            with suppress(OSError):
                backup.path.unlink()


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / (name + suffix) for name in numbered(stem))
    return next(path for path in paths if not path.exists())


def _spoilt(backup: Backup) -> FileProblem:
    return FileProblem(f"The backup {backup.path} is damaged or missing. Choose an earlier one.")
