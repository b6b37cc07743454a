"""A search field that steers the table below it."""

from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.table import Table

_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_PAUSE_MS = 50


class SearchBox(QLineEdit):
    """A search field in which the arrows move through the results and Enter opens one."""

    paused = Signal()
    """Typing has stopped for a moment: the time to finish a search that is too long for every keystroke."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table: Table[Any] | None = None
        self.setClearButtonEnabled(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.settle)
        self.textChanged.connect(lambda: self._pause.start())

    def settle(self) -> None:
        self._pause.stop()
        self.paused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        table = self.table
        if table is None or event.key() not in _MOVES + ENTER:
            super().keyPressEvent(event)
            return
        if self._pause.isActive():
            self.settle()
        if event.key() in ENTER and table.value is None:
            table.place_at_row(0)
        table.keyPressEvent(event)
        event.accept()


def search_box(name: str, placeholder: str, table: Table[Any]) -> SearchBox:
    box = SearchBox()
    box.table = table
    box.setAccessibleName(name)
    box.setPlaceholderText(placeholder)
    return box
