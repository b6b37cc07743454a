"""Campaigns that an earlier release saved: reading one as it is, and upgrading one."""

import filecmp
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gm_companion import atomic
from gm_companion.campaign.storage import errors, readers, schema
from gm_companion.campaign.storage.connection import connect, explained
from gm_companion.campaign.storage.driver import Driver
from gm_companion.campaign.storage.upgrades.rows import Report
from gm_companion.rules.words import numbered

_COPYING = 0.2
"""This share of the work is done once the old file has been copied and verified."""
_LONGEST_STEM = 40
_DISK_TROUBLE = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN
_SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    msgspec.MsgspecError,
    zlib.error,
    sqlite3.Error,
)
"""The errors that a converter may raise on a damaged record, since it trusts the old format."""


def unwatched(share: float) -> None:
    """Take the report of work whose progress nobody is shown."""


def is_old(path: Path) -> bool:
    with readers.reading(path.resolve()) as db:
        return 0 < int(db.connection.exec_driver_sql("PRAGMA user_version").scalar_one()) < schema.FORMAT


@contextmanager
def in_todays_format(path: Path, report: Report = unwatched) -> Iterator[Path]:
    """Give a file to read in place of a campaign of any released format, which is never changed.

    That is the campaign itself if its format is today's, and otherwise an upgraded copy that is then deleted.
    """
    if not is_old(path):
        yield path
        return
    with TemporaryDirectory(prefix="gm-companion-", ignore_cleanup_errors=True) as scratch:
        copy, upgraded = Path(scratch, "old"), Path(scratch, "upgraded")
        try:
            _convert(path.resolve(), copy, upgraded, report)
        except sqlite3.Error as error:
            raise errors.FileProblem(
                f"{path} cannot be read without room for a temporary copy: {error}."
            ) from error
        copy.unlink()
        yield upgraded


def can_be_written(path: Path) -> bool:
    """Try a write and take it back, since only SQLite knows all that it needs of a file and its folder."""
    try:
        with explained(path), connect(path, "rw") as connection, connection.begin() as transaction:
            connection.exec_driver_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            transaction.rollback()
    except errors.WriteFailed:
        return False
    return True


def upgrade(path: Path, report: Report = unwatched) -> Path:
    """Put an upgraded file in the place of an old campaign, and return where the old one is kept.

    The caller holds the campaign's lock. The campaign is only read until the last act, which is a rename.
    """
    copy = path.with_name(f".{path.stem[:_LONGEST_STEM]}.old")
    try:
        copy.unlink(missing_ok=True)
        with atomic.replacing(path) as upgraded:
            try:
                _convert(path, copy, upgraded, report)
                for each in copy, upgraded:
                    shutil.copymode(path, each)
                kept = _name_to_keep(path, copy)
                with atomic.replacing(kept) as draft:
                    copy.replace(draft)
            finally:
                copy.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise errors.FileProblem(
            f"{path} is from an earlier release, and could not be upgraded ({error}). It was left untouched. "
            "Make room on its disk for two more copies of it, then open it again."
        ) from error
    return kept


def _name_to_keep(path: Path, copy: Path) -> Path:
    """Return a free name beside the campaign, or the one that an interrupted upgrade gave this copy."""
    stems = numbered(f"{path.stem[:_LONGEST_STEM]} (before upgrade)")
    names = (name for stem in stems if (name := path.with_name(stem + path.suffix)) != path)
    return next(name for name in names if not name.exists() or filecmp.cmp(name, copy, shallow=False))


def _convert(path: Path, copy: Path, upgraded: Path, report: Report) -> None:
    """Copy the campaign, verify the copy, and upgrade from the copy, which proves that all of it reads."""
    from gm_companion.campaign.storage.upgrades import ladder

    readers.copy(path, copy, lambda: report(0))
    try:
        with closing(sqlite3.connect(copy, factory=Driver)) as old:
            if old.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise errors.Damaged(path, errors.UNREADABLE_PAGES)
            ladder.climb(old, upgraded, lambda share: report(_COPYING + share * (1 - _COPYING)))
    except _SIGNS_OF_DAMAGE as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
            raise
        raise errors.Damaged(path, "a stored record cannot be read") from error
