"""Progress and a Cancel button for the few long jobs that must stay on the GUI thread."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget

from gm_companion.desktop.runner import Cancelled

PATIENCE_MS = 400
"""How long work must look set to take before its progress is shown."""
_STEPS = 1000
_BETWEEN_PAINTS = 0.03


@contextmanager
def cancellable(window: QWidget, text: str) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share that is done. It raises `Cancelled` once the GM has asked."""
    with ExitStack() as stack:
        # Most work reports nothing, and so needs no dialog.
        dialog = cache(lambda: stack.enter_context(_progress_dialog(window, text)))

        def report(share: float) -> None:
            # Being modal, it handles the waiting clicks and keys here.
            dialog().setValue(round(share * _STEPS))
            if dialog().wasCanceled():
                raise Cancelled

        yield report


@contextmanager
def _progress_dialog(window: QWidget, text: str) -> Iterator[QProgressDialog]:
    dialog = QProgressDialog(text, "Cancel", 0, _STEPS, window, minimumDuration=PATIENCE_MS, autoReset=False)
    dialog.setBar(QProgressBar(dialog, maximum=_STEPS, textVisible=False))
    dialog.setMinimumWidth(50 * dialog.fontMetrics().averageCharWidth())
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    try:
        yield dialog
    finally:
        dialog.reset()
        dialog.hide()
        dialog.deleteLater()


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
