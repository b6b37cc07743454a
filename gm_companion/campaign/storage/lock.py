"""Keeping a campaign to one window at a time."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from gm_companion.campaign.storage.errors import InUse


class Lock:
    """An open transaction on an empty database beside the campaign.

    The operating system holds it, so it ends with the process and is never stale. Locking the campaign
    itself would shut out backups and the command line's readers too.
    """

    def __init__(self, campaign: Path) -> None:
        self._path = campaign.with_name(f".{campaign.name}.lock")
        self._holder: sqlite3.Connection | None = None
        try:
            self._holder = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._holder.execute("PRAGMA journal_mode = OFF")
            self._holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._let_go()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(campaign) from None
            # Otherwise the folder cannot be written, so there is no writer to keep out.

    def release(self) -> None:
        if self._holder:
            self._let_go()
            with suppress(OSError):
                self._path.unlink()

    def _let_go(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None
