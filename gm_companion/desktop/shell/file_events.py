"""Opening a campaign that is double-clicked on macOS, which sends an event rather than an argument."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gm_companion.desktop.workbench import Workbench


def install(bench: Workbench) -> None:
    # A filter on the app sees every event of every object, so the other systems are spared it.
    if sys.platform == "darwin" and (app := QApplication.instance()):
        app.installEventFilter(_FileOpener(bench))


class _FileOpener(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return False
        path = Path(event.file())
        if QApplication.activeModalWidget():
            # The dialog would go on to act on the wrong campaign.
            self._bench.complain(f"Close the dialog, then open {path.name} again.")
        else:
            self._bench.file_wanted.emit(path)
        return True
