"""The columns of a `Table`, and the model that presents its values to Qt and to screen readers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.cells import Cell
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.text import tip

T = TypeVar("T")

_ROOT = QModelIndex()
_DISPLAY, _SPOKEN, _TIP, _ALIGNMENT = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.TextAlignmentRole,
)


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    cell: Callable[[T], Cell]
    width: float = 0
    """The width in lines of text, so that it follows the font. Columns without one share what is left."""
    right: bool = False
    spoken: str = ""
    """A screen reader calls the column this when it shows no title."""
    spare: bool = False
    """Whether the column is left out where it would squeeze the others. Tool tips keep its words."""


class TableModel(QAbstractTableModel, Generic[T]):
    """The model has a row for each value, and each column makes one cell from that value."""

    def __init__(self, columns: Sequence[Column[T]]) -> None:
        super().__init__()
        self.columns = columns
        self.rows: Sequence[T] = ()

    def show(self, rows: Sequence[T], columns: Sequence[Column[T]]) -> None:
        """Replace the rows and columns. Equal rows are read again, as house rules may reword them."""
        if rows != self.rows or len(columns) != len(self.columns):
            self.beginResetModel()
            self.rows, self.columns = rows, columns
            self.endResetModel()
            return
        self.rows, self.columns = rows, columns
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns) - 1)
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(columns) - 1))

    def extend(self, more: Sequence[T]) -> None:
        if more:
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(more) - 1)
            self.rows = [*self.rows, *more]
            self.endInsertRows()

    def cell(self, index: Index) -> Cell:
        return self.columns[index.column()].cell(self.rows[index.row()])

    def row_words(self, row: int) -> str:
        return " · ".join(filter(None, (str(column.cell(self.rows[row])) for column in self.columns)))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, _SPOKEN, _TIP) or not index.isValid():
            return None
        return tip(self.row_words(index.row())) if role == _TIP else str(self.cell(index))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _ALIGNMENT:
            return painting.RIGHT if column.right else painting.LEFT
        if role == _SPOKEN:
            return column.title or column.spoken
        return column.title if role == _DISPLAY else None
