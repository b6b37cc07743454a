"""Campaigns that an earlier release saved: reading one as it is, and upgrading one."""

import filecmp
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gm_companion.campaign.storage import errors, readers, schema
from gm_companion.campaign.storage.connection import connect, driver_of, explained, written_whole
from gm_companion.campaign.storage.upgrades.rows import Report
from gm_companion.rules.words import numbered

_SHARE_FOR_COPYING = 0.1
_SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    msgspec.MsgspecError,
    zlib.error,
)
"""A converter trusts the old format, so it may raise any of these on a damaged record."""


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
    with written_whole(path) as upgraded:
        copy = path.with_name(f".{path.name}.old")
        try:
            copy.unlink(missing_ok=True)
            _convert(path, copy, upgraded, report)
            # An upgrade that was cut short may have kept this very copy already.
            kept = next(
                name
                for name in _names_to_keep(path)
                if not name.exists() or filecmp.cmp(name, copy, shallow=False)
            )
            for each in (copy, upgraded):
                _flush(each)
                shutil.copymode(path, each)
            with written_whole(kept) as draft:
                copy.replace(draft)
        finally:
            copy.unlink(missing_ok=True)
    return kept


def _names_to_keep(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{stem}{path.suffix}") for stem in numbered(f"{path.stem[:50]} (before upgrade)"))


def _convert(path: Path, copy: Path, upgraded: Path, report: Report) -> None:
    """Copy the campaign, verify the copy, and upgrade from the copy, which proves that all of it reads."""
    from gm_companion.campaign.storage.upgrades import ladder

    readers.copy(path, copy, lambda: report(0))
    with connect(copy, "ro") as connection:
        old = driver_of(connection)
        try:
            if old.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise errors.Damaged(path, "some of its pages cannot be read")
            ladder.climb(
                old, upgraded, lambda share: report(_SHARE_FOR_COPYING + share * (1 - _SHARE_FOR_COPYING))
            )
        except (*_SIGNS_OF_DAMAGE, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_FULL,
                sqlite3.SQLITE_IOERR,
                sqlite3.SQLITE_CANTOPEN,
            ):
                raise
            raise errors.Damaged(path, "a stored record cannot be read") from error


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
