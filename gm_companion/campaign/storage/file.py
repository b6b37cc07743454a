"""Creating and opening a campaign, and the one path by which it is written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection

from gm_companion.campaign.storage import errors, old_files, schema, settings, undo
from gm_companion.campaign.storage.connection import connect, driver_of, explained, written_whole
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.lock import Lock
from gm_companion.campaign.storage.memory import Memory
from gm_companion.campaign.storage.undo import Change
from gm_companion.campaign.storage.upgrades.rows import Report
from gm_companion.registry import GAME_NAMES, game_named, storage_for
from gm_companion.rules.switches import usual_rules

SUFFIX = ".gmc"
CHECKED_ON_OPENING = 8 * 2**20
"""The largest file that is checked as it opens.

A larger one would hold up the launch, so it is verified in the background when it is backed up.
"""

P = ParamSpec("P")
T = TypeVar("T")


class Campaign:
    """An open campaign file. Use it from the thread that opened it."""

    def __init__(self, path: Path, *, lock: bool = True, report: Report = old_files.unwatched) -> None:
        """Open an existing file. Without `lock` it may be open elsewhere too, and must only be read.

        A file of an earlier format is upgraded, and `report` is told how that goes. Without `lock`, or if the
        file is read-only, it is left as it is and an upgraded copy is read in its place.
        """
        self.path = path.resolve()
        self.path_to_read = self.path
        """The file that other threads read. It differs from `path` only for an old file that was left."""
        self.kept_before_upgrade: Path | None = None
        """The copy of the old file, if this opening upgraded it."""
        self.listeners: list[Callable[[Change], None]] = []
        stated_format = _check_header(self.path)
        with ExitStack() as stack, explained(self.path):
            if lock:
                stack.callback(Lock(self.path).release)
            if stated_format != schema.FORMAT and old_files.is_old(self.path):
                if lock and old_files.can_be_written(self.path):
                    self.kept_before_upgrade = old_files.upgrade(self.path, report)
                else:
                    self.path_to_read = stack.enter_context(old_files.in_todays_format(self.path, report))
            mode = "rw" if self.path_to_read == self.path else "ro"
            self._connection = stack.enter_context(connect(self.path_to_read, mode))
            with self._connection.begin():
                _check_contents(self.path, self._connection)
            self.memory = Memory(self._connection)
            self._is_watching, self._is_writing, self._readings = False, False, 0
            self._identity = self.path.stat()
            self._open = stack.pop_all()

    @classmethod
    def create(cls, path: Path, fill: Callable[[Db], object] | None = None) -> Self:
        """Create a campaign with each game’s starting rules and whatever `fill` adds, whole or not at all."""
        with (
            written_whole(path, replace=False) as draft,
            connect(draft, "rwc") as connection,
            connection.begin(),
        ):
            connection.exec_driver_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {schema.FORMAT}")
            schema.metadata.create_all(connection, checkfirst=False)
            db = Db(connection)
            settings.note_first_day(db)
            for game in map(game_named, GAME_NAMES):
                settings.set_house_rules(db, game, usual_rules(game.rules_type(), game.switches))
                storage_for(game.name).begin(db)
            if fill:
                fill(db)
        return cls(path)

    @property
    def news_of_upgrade(self) -> str:
        """What to tell the GM on opening a file of an earlier format. It is empty for any other."""
        if self.kept_before_upgrade:
            return (
                f"{self.path.name} has been upgraded for this release, with its undo history. "
                "Earlier releases cannot open it now, so a copy from before is kept as "
                f"{self.kept_before_upgrade}."
            )
        if self.path_to_read != self.path:
            return (
                f"{self.path.name} cannot be written, so it is not upgraded. You can read and print it. "
                "To play on, allow writing and open it again, or use File ▸ Save a Copy."
            )
        return ""

    def close(self) -> None:
        self._open.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def read(self, query: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        # A transaction may be open already: that of `reading`, or of a long operation that shows progress.
        with explained(self.path):
            try:
                if not self._connection.in_transaction():
                    self._connection.begin()
                    self.memory.catch_up()
                return query(Db(self._connection, self.memory), *args, **kwargs)
            finally:
                self._stop_reading()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Have the reads in this block share a transaction, so that the file is locked and checked once."""
        self._readings += 1
        try:
            yield
        finally:
            self._readings -= 1
            self._stop_reading()

    def run(self, operation: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Do an operation as one transaction and one undo step, then tell the listeners."""
        with self._writing() as db:
            result = operation(db, *args, **kwargs)
            change = undo.record(db)
        self._announce(change)
        return result

    def undo(self) -> Change | None:
        return self._travel(back=True)

    def redo(self) -> Change | None:
        return self._travel(back=False)

    def save_copy(self, path: Path) -> None:
        """Copy through the open connection, which works even once the file has been moved or deleted."""
        if path.resolve() == self.path and self.is_in_place():
            raise errors.FileProblem(f"{path} is the campaign itself. Choose another name for the copy.")
        with ExitStack() as stack:
            if path.resolve() != self.path:
                stack.callback(Lock(path.resolve()).release)
            with written_whole(path) as draft, closing(sqlite3.connect(draft)) as copy:
                driver_of(self._connection).backup(copy)

    def is_in_place(self) -> bool:
        """Whether the file is still at its path, and has not been moved, deleted or replaced by another."""
        try:
            now = self.path.stat()
        except OSError:
            return False
        return (now.st_dev, now.st_ino) == (self._identity.st_dev, self._identity.st_ino)

    def _travel(self, *, back: bool) -> Change | None:
        with self._writing() as db:
            change = undo.travel(db, back=back)
        self._announce(change)
        return change

    @contextmanager
    def _writing(self) -> Iterator[Db]:
        if not self.is_in_place():
            raise errors.moved(self.path)
        assert not self._is_writing, "An operation calls another directly, so that both are one step."
        self._connection.rollback()
        self._is_writing = True
        try:
            if not self._is_watching:
                # Not on opening, which would slow the launch and every command that only reads.
                with explained(self.path), self._connection.begin():
                    undo.watch(self._connection)
                self._is_watching = True
            with explained(self.path), self._connection.begin():
                self.memory.catch_up()
                yield Db(self._connection, self.memory)
        finally:
            self._is_writing = False
            # When a commit finds the file busy, SQLite keeps the transaction and SQLAlchemy forgets it.
            driver_of(self._connection).rollback()

    def _stop_reading(self) -> None:
        if not (self._readings or self._is_writing):
            self._connection.rollback()

    def _announce(self, change: Change | None) -> None:
        if change:
            with self.reading():
                for listener in self.listeners:
                    listener(change)


def _check_header(path: Path) -> int:
    """Turn away other programs' files before SQLite can touch them. Return the format that it states."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise errors.Missing(path) from None
    except OSError as error:
        raise errors.FileProblem(f"{path} cannot be opened: {error.strerror}.") from None
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != schema.APPLICATION_ID.to_bytes(4):
        raise errors.NotACampaign(path)
    return int.from_bytes(header[60:64])


def _check_contents(path: Path, connection: Connection) -> None:
    run = connection.exec_driver_sql
    if run("PRAGMA user_version").scalar_one() > schema.FORMAT:
        raise errors.TooNew(path)
    if missing := set(schema.metadata.tables) - set(run("SELECT name FROM sqlite_master").scalars()):
        raise errors.Damaged(path, f"its {min(missing).replace('_', ' ')} table is missing")
    if path.stat().st_size <= CHECKED_ON_OPENING and run("PRAGMA quick_check(1)").scalar() != "ok":
        raise errors.Damaged(path, errors.UNREADABLE_PAGES)
