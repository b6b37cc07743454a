"""Logging and showing unexpected errors. Any transaction has been rolled back by then."""

import logging
import platform
import sys
import traceback
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

import shiboken6
from PySide6.QtCore import QObject, Qt, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from gm_companion import __version__, locations
from gm_companion.campaign.storage.errors import Damaged
from gm_companion.desktop.dialogs.backups.commands import offer_to_restore
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

_LARGEST_LOG = 2**20
_LOG = logging.getLogger("gm_companion")
_UNEXPECTED = "GM Companion met an error that it did not expect."


class _LogFile(logging.Handler):
    """A handler that opens the log only to write a record, since most runs have none to write."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(
            self._path,
            maxBytes=_LARGEST_LOG,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        with closing(file):
            file.emit(record)


class FaultReporter(QObject):
    """Qt hands an exception in a slot to `sys.excepthook`, and carries on. This reports it to the GM."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._box: QMessageBox | None = None
        self._details = ""
        self.log = locations.logs_folder() / "errors.log"

    def install(self) -> None:
        handler = _LogFile(self.log)
        _LOG.addHandler(handler)
        self.destroyed.connect(lambda: _LOG.removeHandler(handler))
        sys.excepthook = self.report

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Refusal):
            self._bench.refuse(error)
            return
        system = f"GM Companion {__version__}, Qt {qVersion()}, {platform.platform()}"
        details = f"{system}\n{''.join(traceback.format_exception(error))}"
        _LOG.error("%s", details)
        # An error in painting comes back with every repaint, the message box's own included.
        if self._box is None:
            self._show(details)

    def _show(self, details: str) -> None:
        bench, self._details = self._bench, details
        parent = QApplication.activeModalWidget() or bench.window
        self._box = box = message_box(parent, "Something went wrong", "")
        box.addButton(QMessageBox.StandardButton.Close)
        copy = box.addButton("Copy the details", QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        box.finished.connect(self._closed)
        box.destroyed.connect(self._show_if_unread, Qt.ConnectionType.QueuedConnection)
        if bench.is_open:
            # A damaged record can cause any error at all, so only a check can say which is to blame.
            self._say(f"{_UNEXPECTED} Checking your campaign…")
            bench.runner.submit(self, partial(_verify, bench.campaign.path), self._reassure, self._warn)
        else:
            self._say(_UNEXPECTED)
        box.open()

    def _reassure(self, _: None) -> None:
        self._say(f"{_UNEXPECTED} Your campaign is whole, and you can go on.")

    def _warn(self, refusal: Refusal) -> None:
        if self._box is None:
            self._bench.complain(str(refusal))
        elif isinstance(refusal, Damaged):
            self._box.setText(str(refusal))
            offer_to_restore(self._bench, self._box)
        else:
            self._say(f"{_UNEXPECTED} {refusal}")

    def _say(self, text: str) -> None:
        if self._box:
            self._box.setText(f"{text}\n\nTo report it, copy the details. They are also in {self.log}.")

    def _closed(self) -> None:
        self._box = None

    def _show_if_unread(self) -> None:
        """Show the error again if its dialog closed, and took the box with it, before it was read."""
        if self._box and not shiboken6.isValid(self._box):
            self._show(self._details)


def _verify(campaign: Path, job: Job) -> None:
    from gm_companion.campaign.backup import check

    check.require_sound(campaign, job.check)
