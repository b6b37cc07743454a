"""The File menu's imports and exports, and files dropped on the window. The rest loads on first use."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench

if TYPE_CHECKING:
    from gm_companion.desktop.dialogs.importing.transfers import Transfers

_DRAGS = frozenset({QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop})


def install(bench: Workbench) -> None:
    commands, section = bench.commands, Section.EXCHANGE
    commands.add(section, "&Import Roster or History…", lambda: transfers(bench).choose_roster(), "Ctrl+I")
    commands.add(section, "Paste Roster Ce&lls…", lambda: transfers(bench).paste_roster(), "Ctrl+Shift+V")
    commands.add(section, "&Export Roster…", lambda: transfers(bench).export_roster())
    commands.add(section, "Export Res&ults or Titles…", lambda: transfers(bench).export_history())
    commands.add(section, "Import Bou&t File…", lambda: transfers(bench).choose_bout())
    commands.add(section, "E&xport Bout File…", lambda: transfers(bench).export_bout())
    bench.window.setAcceptDrops(True)
    bench.window.installEventFilter(_Drops(bench))


def transfers(bench: Workbench) -> "Transfers":
    from gm_companion.desktop.dialogs.importing.transfers import Transfers

    return Transfers(bench)


class _Drops(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench = bench

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGS or not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        # Accepting a move would let the file manager delete the GM's file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() is QEvent.Type.Drop:
            # The program that the files came from waits until this returns.
            QTimer.singleShot(0, self, lambda: transfers(self._bench).take(paths))
        return True
