"""What can go wrong with the file, in words that give the GM a way on."""

import sqlite3
from pathlib import Path

from gm_companion.rules.errors import Refusal

UNREADABLE_PAGES = "some of its pages cannot be read"
NOT_TEXT = "some of its text cannot be read"


class FileProblem(Refusal):
    """The file cannot be opened, read or written."""


class Missing(FileProblem):
    def __init__(self, path: Path) -> None:
        super().__init__(f"There is no campaign at {path}. It may have been moved or renamed.")


class NotACampaign(FileProblem):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a GM Companion campaign. It was left untouched.")


class Damaged(FileProblem):
    def __init__(self, path: Path, detail: str) -> None:
        super().__init__(f"{path} is damaged ({detail}). It was left untouched: restore a backup to go on.")
        self.detail = detail


class TooNew(FileProblem):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was saved by a newer GM Companion. Install the latest version to open it. "
            "It was left untouched."
        )


class InUse(FileProblem):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is open in another window or program. Close it there, then try again.")


class WriteFailed(FileProblem):
    """The last action was not saved. Everything before it was."""


class Gone(Refusal):
    """The person, bout or show has been deleted, or its creation undone."""

    def __init__(self, noun: str) -> None:
        super().__init__(f"That {noun} is no longer in the campaign.")


def explain(path: Path, error: sqlite3.Error) -> FileProblem | None:
    """Return the GM's version of an error from SQLite, or None if it may be a fault in the app instead."""
    # Neither of these has an error code of its own.
    if str(error).startswith("Could not decode to UTF-8"):
        return Damaged(path, NOT_TEXT)
    if str(error) == "unsupported file format":
        return Damaged(path, "its header cannot be read")
    code = getattr(error, "sqlite_errorcode", 0)
    elsewhere = "use File ▸ Save a Copy to go on in another place"
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return moved(path)
    match code & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Damaged(path, UNREADABLE_PAGES)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return InUse(path)
        case sqlite3.SQLITE_FULL:
            return WriteFailed(
                f"Not saved: the disk that holds {path} is full. Free some space, or {elsewhere}."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return WriteFailed(
                f"Not saved: {path} or its folder is read-only. "
                f"Allow writing and open it again, or {elsewhere}."
            )
        case sqlite3.SQLITE_IOERR:
            return WriteFailed(
                f"Not saved: the disk that holds {path} failed or is full. Check it, or {elsewhere}."
            )
    return None


def moved(path: Path) -> WriteFailed:
    return WriteFailed(
        f"Not saved: {path} was moved, deleted or replaced while it was open. "
        "Put it back, or use File ▸ Save a Copy, which still has everything."
    )
