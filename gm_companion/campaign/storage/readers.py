"""Reading a campaign from another thread or process, while the GM goes on writing to it.

With a rollback journal a reader holds up every commit. So a short read gets a connection of its own, and a
long one gets a copy.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import event

from gm_companion.campaign.storage.connection import connect, driver_of, explained
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import FileProblem, InUse, Missing

PAGES_A_STEP = 128
"""The pages that are copied at once. Half a megabyte is the longest that a commit should wait for."""
_REST_AFTER_A_WRITE = 0.25
_TIMES_TO_WAIT_FOR_A_LOCK = 3
_INSTRUCTIONS_BETWEEN_CHECKS = 10_000

CancelCheck = Callable[[], object]
"""A function that slow work calls often. It cancels the work by raising, and the exception is passed on."""


def never() -> None:
    """This is the `CancelCheck` of work that cannot be cancelled."""


@contextmanager
def reading(path: Path, check_cancelled: CancelCheck = never) -> Iterator[Db]:
    """Yield one read-only transaction, which calls `check_cancelled` before and during every statement.

    It opens no other handle on the file, whose closing would drop the window's locks.
    """
    stop: list[Exception] = []

    def should_stop() -> bool:
        try:
            check_cancelled()
        except Exception as reason:
            # The driver would swallow it, and raise its own "interrupted".
            stop.append(reason)
        return bool(stop)

    _require(path)
    try:
        # Opened for writing all the same, or it could not roll back what a crash left half done.
        with explained(path), connect(path, "rw") as connection, connection.begin():
            db = Db(connection, check=check_cancelled)
            driver_of(connection).execute("PRAGMA query_only = ON")
            driver_of(connection).set_progress_handler(should_stop, _INSTRUCTIONS_BETWEEN_CHECKS)
            event.listen(connection, "before_cursor_execute", lambda *_: check_cancelled())
            yield db
    except Exception:
        if stop:
            raise stop[0] from None
        raise
    if stop:
        raise stop[0]


def copy(path: Path, to: Path, check_cancelled: CancelCheck = never) -> None:
    """Make a scratch copy of one committed state, in short steps.

    SQLite starts again whenever the GM writes, so the copy finishes in the first pause that is long enough.
    """
    copied, waits = 0, 0

    def after_step(status: int, remaining: int, total: int) -> None:
        nonlocal copied, waits
        check_cancelled()
        waits = waits + 1 if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) else 0
        if waits >= _TIMES_TO_WAIT_FOR_A_LOCK:
            raise InUse(path)
        if remaining and total - remaining <= copied:
            time.sleep(_REST_AFTER_A_WRITE)
        copied = total - remaining

    _require(path)
    with explained(path), connect(path, "rw") as source:
        try:
            with closing(sqlite3.connect(to)) as target:
                # The last step commits the copy with the campaign locked, so it must not wait on the disk.
                target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                driver_of(source).backup(target, pages=PAGES_A_STEP, progress=after_step)
        except sqlite3.OperationalError as error:
            raise FileProblem(f"{path} cannot be copied into {to.parent}: {error}.") from error


def _require(path: Path) -> None:
    if not path.is_file():
        raise Missing(path)
