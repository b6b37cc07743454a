"""Painting the roster list's cells."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from gm_companion.desktop.screens.roster.model import MARKS, RosterModel
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.pictures import Pictures


class RosterDelegate(QStyledItemDelegate):
    """A delegate that keeps pictures of Qt's own painting, which asks the model seven questions a cell."""

    def __init__(self, table: QTableView, model: RosterModel) -> None:
        super().__init__(table)
        self._model, self._pictures = model, Pictures(table)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        def draw(on: QPainter, area: QRectF) -> None:
            moved = QStyleOptionViewItem(option)
            moved.rect = area.toRect()
            QStyledItemDelegate.paint(self, on, moved, index)

        row, person = index.row(), self._model.rows[index.row()]
        contents = person, self._model.marks.get(person.id), option.state
        self._pictures.paint(painter, option.rect, row * (MARKS + 1) + index.column(), contents, draw)
