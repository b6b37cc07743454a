"""Connecting to a campaign file, with SQLite's errors turned into the GM's."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from gm_companion import atomic
from gm_companion.campaign.storage import errors, splices
from gm_companion.campaign.storage.driver import Driver

# The rollback journal stays: a GM's copy of an open WAL database would lack the latest rolls.
_PRAGMAS = (
    "foreign_keys = ON",
    # Deleting the journal is what commits. Below EXTRA a power cut could bring it back, and undo the roll.
    "synchronous = EXTRA",
    # Without this a Mac's drive may keep writes in its cache, or reorder them. Other systems ignore it.
    "fullfsync = ON",
    "temp_store = MEMORY",
)


def connect(path: Path, mode: str) -> Connection:
    def open_raw() -> sqlite3.Connection:
        # With no isolation level the driver opens no transaction of its own, which would leave DDL and
        # pragmas outside it.
        raw = sqlite3.connect(f"{_uri_of(path)}?mode={mode}", uri=True, isolation_level=None, factory=Driver)
        try:
            for pragma in _PRAGMAS:
                raw.execute(f"PRAGMA {pragma}")
        except BaseException:
            raw.close()
            raise
        return raw

    engine = create_engine("sqlite://", creator=open_raw, poolclass=NullPool)
    event.listen(engine, "begin", lambda connection: driver_of(connection).run("BEGIN"))
    return engine.connect()


def _uri_of(path: Path) -> str:
    """Return the file's URI, in which the ?, # and % of its name are quoted.

    SQLite refuses a URI with a host, so the server of a Windows share goes into the path.
    """
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def driver_of(connection: Connection) -> Driver:
    driver = connection.connection.driver_connection
    assert isinstance(driver, Driver)
    return driver


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise a `FileProblem` in place of any error that is the fault of the file or its disk."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.Error) and (problem := errors.explain(path, cause)):
            raise problem from error
        raise
    except UnicodeDecodeError as error:
        # The driver raises this when SQLite's own message quotes a damaged schema.
        raise errors.Damaged(path, errors.NOT_TEXT) from error
    except (msgspec.DecodeError, zlib.error, splices.Mismatch) as error:
        raise errors.Damaged(path, "a stored record cannot be read") from error


@contextmanager
def written_whole(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield the name of a draft database, which takes the place of `path` only if all goes well."""
    try:
        target = path.resolve()
        if not replace and target.exists():
            raise errors.FileProblem(f"{path} already exists. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with atomic.replacing(target) as draft:
            # SQLite would roll a journal that a crash left under either name into the new file.
            _journal_of(draft).unlink(missing_ok=True)
            try:
                yield draft
            finally:
                _journal_of(draft).unlink(missing_ok=True)
            _journal_of(target).unlink(missing_ok=True)
    except OSError as error:
        raise errors.FileProblem(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise errors.FileProblem(f"{path} cannot be written: {cause}. Choose another place.") from error


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
