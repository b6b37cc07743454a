"""Connecting to a campaign file, with SQLite's errors turned into the GM's."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from gm_companion.campaign.storage import errors

# The rollback journal stays: a GM's copy of an open WAL database would lack the latest rolls.
_PRAGMAS = (
    "foreign_keys = ON",
    # Deleting the journal is what commits. Below EXTRA a power cut could bring it back, and undo the roll.
    "synchronous = EXTRA",
    "temp_store = MEMORY",
    # In KiB. The usual 2,000 cannot hold the index by which a long campaign's bouts are searched.
    "cache_size = -16000",
)


def connect(path: Path, mode: str) -> Connection:
    def open_raw() -> sqlite3.Connection:
        # `as_uri` quotes the ?, # and % of a file name. With no isolation level the driver opens no
        # transaction of its own, which would leave DDL and pragmas outside it.
        raw = sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True, isolation_level=None)
        try:
            for pragma in _PRAGMAS:
                raw.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            raw.close()
            raise
        return raw

    engine = create_engine("sqlite://", creator=open_raw, poolclass=NullPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine.connect()


def driver_of(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.Error) and (problem := errors.explain(path, cause)):
            raise problem from error
        raise
    except (msgspec.DecodeError, zlib.error) as error:
        raise errors.Damaged(path, "a stored record cannot be read") from error


@contextmanager
def written_whole(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """A draft beside `path` that takes its place only if all goes well."""
    try:
        target = path.resolve()
        if not replace and target.exists():
            raise errors.FileProblem(f"{path} already exists. Choose another name.")
        draft = target.with_name(f".{target.name}.draft")
        draft.parent.mkdir(parents=True, exist_ok=True)
        _remove(draft)
        try:
            yield draft
            # SQLite would roll what a crash left of an earlier file of this name into the new one.
            _journal_of(target).unlink(missing_ok=True)
            draft.replace(target)
        finally:
            _remove(draft)
        _sync_folder(target.parent)
    except OSError as error:
        raise errors.FileProblem(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise errors.FileProblem(f"{path} cannot be written: {cause}. Choose another place.") from error


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _remove(database: Path) -> None:
    database.unlink(missing_ok=True)
    _journal_of(database).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut, on the systems that allow it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
