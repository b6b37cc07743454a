"""A painted list whose rows are known by key, so that the selection outlasts a refresh."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QWidget

from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.painted_list import PaintedList

T = TypeVar("T")


class KeyedList(PaintedList[T]):
    """A list whose rows are known by keys. It may have no selection, even while it has the focus."""

    chosen = Signal()
    """The GM has selected another row."""
    opened = Signal(int)
    """The GM has pressed Enter on, or double-clicked, the row with this key."""
    _is_refreshing = False

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(name, parent)
        self.doubleClicked.connect(lambda index: self.opened.emit(self.row_key(index.row())))

    def row_key(self, row: int) -> int:
        raise NotImplementedError

    def key(self) -> int | None:
        """The key of the selected row, or None if there is no selection."""
        selected = self.selectedIndexes()
        return self.row_key(selected[0].row()) if selected else None

    def is_selected(self, row: int) -> bool:
        return self.selectionModel().isRowSelected(row)

    def highlight(self, row: int) -> tuple[bool, bool]:
        """Say whether a row is selected, and if so whether it also has the keys."""
        is_selected = self.is_selected(row)
        return is_selected, is_selected and self.hasFocus()

    def show_keyed(self, rows: Sequence[T], key: int | None) -> None:
        """Show these rows, with the one that has `key` selected if there is one. No signal is emitted."""
        has_moved, scrolled = key != self.key(), self.verticalScrollBar().value()
        self._is_refreshing = True
        if rows != self.rows:
            # Otherwise whichever row takes the place of the current one would be selected.
            self.selectionModel().clear()
            self.show_rows(rows)
        self.select_key(key)
        if not has_moved:
            self.verticalScrollBar().setValue(scrolled)
        self._is_refreshing = False

    def select_key(self, key: int | None) -> None:
        row = next((row for row in range(len(self.rows)) if self.row_key(row) == key), None)
        if row is None:
            self.clearSelection()
        else:
            index = self.model().index(row, 0)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._is_refreshing:
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = self.key()
        if event.key() in ENTER and key is not None:
            self.opened.emit(key)
        elif event.key() == Qt.Key.Key_Down and key is None and self.rows:
            self.select_key(self.row_key(0))
        elif event.key() == Qt.Key.Key_End and key is None and self.rows:
            self.select_key(self.row_key(len(self.rows) - 1))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Go to the row that starts with what was typed, since these rows start with names."""
        QListView.keyboardSearch(self, search)
