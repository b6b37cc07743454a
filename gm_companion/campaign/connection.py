"""Connecting to a campaign file, with SQLite's errors turned into the GM's."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from gm_companion.campaign import errors


def connect(path: Path, mode: str) -> Connection:
    def open_raw() -> sqlite3.Connection:
        # `as_uri` quotes the ?, # and % of a file name. With no isolation level the driver opens no
        # transaction of its own, which would leave DDL and pragmas outside it.
        raw = sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True, isolation_level=None)
        try:
            # The rollback journal stays: a GM's copy of an open WAL database would lack the latest rolls.
            for pragma in ("foreign_keys = ON", "synchronous = FULL", "temp_store = MEMORY"):
                raw.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            raw.close()
            raise
        return raw

    engine = create_engine("sqlite://", creator=open_raw, poolclass=NullPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine.connect()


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
def written_whole(path: Path) -> Iterator[Path]:
    """A draft beside `path` that takes its place only if all goes well."""
    draft = path.resolve().with_name(f".{path.name}.draft")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise errors.FileProblem(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise errors.FileProblem(f"{path} cannot be written: {cause}. Choose another place.") from error
