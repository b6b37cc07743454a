"""The columns of a `Table`, and the model that presents its values to Qt and to screen readers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItemModel

from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.cells import Cell
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.text import tip

T = TypeVar("T")

_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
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


class TableModel(QStandardItemModel, Generic[T]):
    """The model has a row for each value, and each column makes one cell from that value.

    Its base keeps the size, which Qt asks for too often to ask Python.
    """

    def __init__(self, columns: Sequence[Column[T]]) -> None:
        super().__init__()
        self.columns: Sequence[Column[T]] = ()
        self.rows: Sequence[T] = ()
        self.show_columns(columns)

    def show_columns(self, columns: Sequence[Column[T]]) -> None:
        self.setColumnCount(min(len(columns), len(self.columns)))
        self.columns = columns
        self.setColumnCount(len(columns))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns) - 1)
        self._announce_cells()

    def show_rows(self, rows: Sequence[T]) -> None:
        """Replace the rows. Equal ones are read again, as house rules may reword them."""
        self.setRowCount(min(len(rows), len(self.rows)))
        self.rows = rows
        self._announce_cells()
        self.setRowCount(len(rows))

    def extend(self, more: Sequence[T]) -> None:
        self.rows = [*self.rows, *more]
        self.setRowCount(len(self.rows))

    def cell(self, index: Index) -> Cell:
        return self.columns[index.column()].cell(self.rows[index.row()])

    def row_words(self, row: int) -> str:
        return " · ".join(filter(None, (str(column.cell(self.rows[row])) for column in self.columns)))

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _READ_ONLY if index.isValid() else Qt.ItemFlag.NoItemFlags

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

    def _announce_cells(self) -> None:
        if kept := self.rowCount():
            self.dataChanged.emit(self.index(0, 0), self.index(kept - 1, len(self.columns) - 1))
