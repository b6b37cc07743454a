"""The wait for a last backup, which the GM may skip."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from gm_companion.desktop.runner import Cancelled
from gm_companion.desktop.widgets.progress import PATIENCE_MS

_BETWEEN_PAINTS = 0.03


@contextmanager
def skippable(window: QWidget, text: str) -> Iterator[Callable[[], None]]:
    """Yield a function for work of unknown length to call often. It raises `Cancelled` once the GM skips."""
    dialog = QProgressDialog(text, "Skip", 0, 0, window)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    due = time.monotonic() + PATIENCE_MS / 1000

    def check() -> None:
        nonlocal due
        if dialog.wasCanceled():
            raise Cancelled
        if time.monotonic() >= due:
            dialog.show()
            QApplication.processEvents()
            due = time.monotonic() + _BETWEEN_PAINTS

    try:
        yield check
    finally:
        dialog.reset()
        dialog.deleteLater()
