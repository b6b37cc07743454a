"""Unexpected errors: logged, and shown with a way to copy them. Any transaction has been rolled back."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from gm_companion import __version__, locations
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

_LARGEST_LOG = 2**20


class FaultReporter(QObject):
    """Qt hands an exception in a slot to `sys.excepthook`, and carries on."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._is_showing = False
        self.log = locations.logs_folder() / "errors.log"

    def install(self) -> None:
        sys.excepthook = self.report

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Refusal):
            self._bench.refuse(error)
            return
        system = f"GM Companion {__version__}, Qt {qVersion()}, {platform.platform()}"
        details = f"{datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{''.join(traceback.format_exception(error))}"
        self._write(details)
        # An error in painting comes back with every repaint, the message box's own included.
        if not self._is_showing:
            self._show(details)

    def _write(self, details: str) -> None:
        with suppress(OSError):
            self.log.parent.mkdir(parents=True, exist_ok=True)
            if self.log.exists() and self.log.stat().st_size > _LARGEST_LOG:
                self.log.replace(self.log.with_suffix(".old"))
            with self.log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(details, file=file)

    def _show(self, details: str) -> None:
        self._is_showing = True
        text = (
            "GM Companion met an error that it did not expect. Your campaign is whole, and you can go on.\n\n"
            f"To report it, copy the details. They are also in {self.log}."
        )
        box = message_box(
            QApplication.activeModalWidget() or self._bench.window, "Something went wrong", text
        )
        box.addButton(QMessageBox.StandardButton.Close)
        copy = box.addButton("Copy the details", QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        box.finished.connect(self._closed)
        box.open()

    def _closed(self) -> None:
        self._is_showing = False
