"""A list whose rows are plain values, measured and painted by a subclass."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.legible import legible

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_DISPLAY, _SPOKEN, _TIP = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.ToolTipRole,
)
_USABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_INERT = Qt.ItemFlag.NoItemFlags
_MARGIN = 10


def paint_card(view: QAbstractItemView, painter: QPainter, area: QRectF, *, selected: bool) -> None:
    """Paint a row's background. The selected one is outlined, and in colour while the view has the keys."""
    colours = theme.colours()
    painter.setRenderHint(painting.SMOOTH)
    if selected:
        painting.rounded(painter, area, colours.hover, colours.notable if view.hasFocus() else colours.bar)
    else:
        painting.rounded(painter, area, colours.card)


def paint_placeholder(view: QAbstractItemView, text: str) -> None:
    """Paint the text that stands in the middle of a view with no rows."""
    with QPainter(view.viewport()) as painter:
        painter.setPen(theme.colours().muted)
        area = view.viewport().rect().adjusted(_MARGIN, 0, -_MARGIN, 0)
        painter.drawText(area, painting.CENTRE | Qt.TextFlag.TextWordWrap, legible(text))


class PaintedList(QListView, Generic[T]):
    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[T] = ()
        self.placeholder = ""
        """The text that is shown while there are no rows."""
        self._pictures = Pictures(self)
        self._model = _Model(self)
        # To wrap the viewport that Qt made, PySide would first set up every class of widget.
        self.setViewport(QWidget())
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)

    def row_height(self, row: int) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        raise NotImplementedError

    def row_contents(self, row: int) -> object:
        """Return all that `paint_row` depends on, to have the row's picture kept, or else None."""
        return None

    def row_words(self, row: int) -> str:
        """A row in words, for its tool tip and for a screen reader."""
        raise NotImplementedError

    def is_usable(self, row: int) -> bool:
        return True

    def font_changed(self) -> None:
        """Forget any measurements that were made in the old font."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.font_changed()
        super().changeEvent(event)

    @property
    def current(self) -> int:
        """The current row, or −1."""
        return self.currentIndex().row()

    def select(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(min(row, len(self.rows) - 1), 0))

    def show_rows(self, rows: Sequence[T]) -> None:
        """Show these rows, and keep the current row and the scroll position."""
        if rows != self.rows:
            current, scrolled = self.current, self.verticalScrollBar().value()
            self._model.beginResetModel()
            self.rows = rows
            self._model.endResetModel()
            self.select(current)
            self.executeDelayedItemsLayout()
            self.verticalScrollBar().setValue(scrolled)

    def area_of(self, row: int) -> QRectF:
        return QRectF(self.visualRect(self._model.index(row, 0)))

    def paint_card(self, painter: QPainter, area: QRectF, *, selected: bool) -> None:
        paint_card(self, painter, area, selected=selected)

    def keyboardSearch(self, search: str) -> None:
        """Ignore typing, since letters are commands here and not the start of a row's text."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the rows directly. Through the delegate, Qt would call back into Python four times a row."""
        if not self.rows:
            paint_placeholder(self, self.placeholder)
            return
        dirty, index_of = event.rect(), self._model.createIndex
        first = max(0, self.indexAt(QPoint(0, dirty.top())).row())
        with QPainter(self.viewport()) as painter:
            for row in range(first, len(self.rows)):
                if (area := self.visualRect(index_of(row, 0))).top() > dirty.bottom():
                    break
                if (contents := self.row_contents(row)) is None:
                    self.paint_row(painter, QRectF(area), row)
                else:
                    self._pictures.paint(painter, area, row, contents, partial(self.paint_row, row=row))


class _Model(QAbstractListModel):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._view.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _USABLE if index.isValid() and self._view.is_usable(index.row()) else _INERT

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, _SPOKEN, _TIP) or not index.isValid():
            return None
        words = self._view.row_words(index.row())
        return tip(words) if role == _TIP else words


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.row_height(index.row()))
