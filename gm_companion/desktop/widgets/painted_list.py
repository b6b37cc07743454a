"""A list whose rows are plain values, measured and painted by a subclass."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import Pictures, backdrop
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.legible import legible

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_DISPLAY, _SPOKEN, _TIP = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.ToolTipRole,
)
_USABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_INERT = Qt.ItemFlag.NoItemFlags
_MARGIN = 10
SCROLL_BAR = 10
"""The width of a scroll bar, as the style sheet has it."""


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
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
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

    def row_width(self) -> int:
        """Return the rows' width, which by default follows the scroll bar's coming and going."""
        return self.viewport().width()

    def row_contents(self, row: int) -> object:
        """Return all that `paint_row` depends on. The row's picture is kept for as long as that is equal."""
        raise NotImplementedError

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
            self._model.replace(rows)
            self.doItemsLayout()

    def area_of(self, row: int) -> QRectF:
        area = QRectF(self.visualRect(self._model.index(row, 0)))
        area.setWidth(self.row_width())
        return area

    def paint_card(self, painter: QPainter, area: QRectF, *, selected: bool) -> None:
        paint_card(self, painter, area, selected=selected)

    def keyboardSearch(self, search: str) -> None:
        """Ignore typing, since letters are commands here and not the start of a row's text."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the rows directly. Through the delegate, Qt would call back into Python four times a row."""
        dirty = event.rect()
        first = max(0, self.indexAt(QPoint(0, dirty.top())).row())
        area = self.visualRect(self._model.index(first, 0))
        top, width, bottom = area.top(), self.row_width(), dirty.bottom()
        with QPainter(self.viewport()) as painter:
            for row in range(first, len(self.rows)):
                if top > bottom:
                    break
                area = QRect(0, top, width, self.row_height(row))
                self._pictures.paint(
                    painter, area, row, self.row_contents(row), partial(self.paint_row, row=row)
                )
                top += area.height()
            # The viewport is opaque, so that the panels behind it need no painting.
            painter.setClipRegion(QRegion(dirty) - QRegion(0, 0, width, top))
            painter.fillRect(dirty, backdrop(self))
        if not self.rows:
            paint_placeholder(self, self.placeholder)


class _Model(QStandardItemModel):
    """A model of the view's rows. Its base keeps their number, which Qt asks for too often to ask Python."""

    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(0, 1, view)
        self._view = view

    def replace(self, rows: Sequence[Any]) -> None:
        """Add or remove rows at the end, and change the rest in place, so that the view keeps its state."""
        kept = min(len(rows), len(self._view.rows))
        self.setRowCount(kept)
        self._view.rows = rows
        self.setRowCount(len(rows))
        if kept:
            self.dataChanged.emit(self.index(0, 0), self.index(kept - 1, 0))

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
