"""A read-only table of values, which fetches more as it is scrolled.

It is a list whose rows are painted whole: one call into Python a row, where a table view makes many a cell.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.campaign.paging import FIRST_PAGE, Page
from gm_companion.desktop import theme
from gm_companion.desktop.records.cells import Cell, Pens, Text
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.log import Tone

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_SPOKEN = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.DisplayRole)
_TOOL_TIP = Qt.ItemDataRole.ToolTipRole
_SELECTED, _FOCUSED = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus
_PADDING = 10


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    cell: Callable[[T], Cell]
    width: float = 0
    """In lines of text, so that it follows the font. Columns without one share what is left."""
    right: bool = False


class _Rows(QAbstractListModel, Generic[T]):
    def __init__(self, table: "Table[T]") -> None:
        super().__init__(table)
        self._table = table
        self.values: list[T] = []
        self.fetch: Callable[[Page], Sequence[T]] = lambda page: ()
        self._has_more = False

    def load(self, size: int) -> None:
        values = list(self.fetch(Page(0, size)))
        self.beginResetModel()
        self.values, self._has_more = values, len(values) == size
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.values)

    def data(self, index: Index, role: int = _SPOKEN[1]) -> str | None:
        if not index.isValid() or (role not in _SPOKEN and role != _TOOL_TIP):
            return None
        texts = filter(None, (str(column.cell(self.values[index.row()])) for column in self._table.columns))
        return tip("\n".join(texts)) if role == _TOOL_TIP else " · ".join(texts)

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if not self.canFetchMore(parent):
            return
        page = Page(len(self.values))
        more = self.fetch(page)
        self._has_more = False
        if more:
            self.beginInsertRows(_ROOT, page.start, page.start + len(more) - 1)
            self.values += more
            self.endInsertRows()
        self._has_more = len(more) == page.size


class _Painter(QStyledItemDelegate):
    def __init__(self, table: "Table[T]") -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._table.row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._table.paint_row(painter, QRectF(option.rect), index.row(), option.state)


class _Header(QWidget):
    def __init__(self, table: "Table[T]") -> None:
        super().__init__(table)
        self._table = table

    def paintEvent(self, event: QPaintEvent) -> None:
        pens = Pens()
        with QPainter(self) as painter:
            for column, left, width in self._table.spans(pens):
                title = Text(column.title, tone=Tone.PLAIN, right=column.right)
                title.paint(painter, QRectF(left, 0, width, self.height()), pens)


class Table(QListView, Generic[T]):
    chosen = Signal()
    """The GM has moved to another row."""
    opened = Signal(object)
    """Enter or a double click, with that row's value."""

    def __init__(
        self, name: str, columns: Sequence[Column[T]], key: Callable[[T], Hashable], *, lines: int = 2
    ) -> None:
        """`key` tells which row is which, so that a refresh keeps the GM's place."""
        super().__init__()
        self.columns = columns
        self.empty_text = ""
        self._key, self._lines, self._placing = key, lines, False
        self._rows, self._header, self._pens = _Rows(self), _Header(self), Pens()
        self._spans: list[tuple[Column[T], float, float]] = []
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Painter(self))
        self.setModel(self._rows)
        self.doubleClicked.connect(self._open)

    @property
    def values(self) -> Sequence[T]:
        """Those fetched so far."""
        return self._rows.values

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.values[index.row()] if index.isValid() else None

    def show_pages(self, fetch: Callable[[Page], Sequence[T]], *, afresh: bool = False) -> None:
        """The scroll position and the current row are kept, unless this is another list altogether."""
        before, scrolled = self.current, self.verticalScrollBar().value()
        self._rows.fetch = fetch
        self._rows.load(max(FIRST_PAGE.size, 0 if afresh else len(self.values)))
        if afresh:
            self.scrollToTop()
            return
        if before is not None:
            self.select(self._key(before))
        if scrolled:
            self.executeDelayedItemsLayout()
            self.verticalScrollBar().setValue(scrolled)

    def show_values(self, values: Sequence[T], *, afresh: bool = False) -> None:
        self.show_pages(lambda page: values[page.start : page.start + page.size], afresh=afresh)

    def select(self, key: Hashable, *, fetching: bool = False) -> bool:
        """Make this row current, without `chosen`. Says whether it was found."""
        row = 0
        while row < len(self.values):
            if self._key(self.values[row]) == key:
                self.select_row(row)
                return True
            row += 1
            if fetching and row == len(self.values):
                self._rows.fetchMore(_ROOT)
        return False

    def select_row(self, row: int) -> None:
        """Or the nearest that there is, without `chosen`."""
        self._placing = True
        self.setCurrentIndex(self._rows.index(max(0, min(row, len(self.values) - 1))))
        self._placing = False

    def row_height(self) -> int:
        return QFontMetrics(theme.font()).height() * self._lines + 16

    def spans(self, pens: Pens) -> list[tuple[Column[T], float, float]]:
        """Each column's left edge and width."""
        fixed = sum(column.width * pens.line + _PADDING for column in self.columns) + _PADDING
        share = max(0.0, self.viewport().width() - fixed) / max(
            1, sum(not each.width for each in self.columns)
        )
        spans, left = [], float(_PADDING)
        for column in self.columns:
            spans.append((column, left, width := column.width * pens.line or share))
            left += width + _PADDING
        return spans

    def paint_row(self, painter: QPainter, area: QRectF, row: int, state: QStyle.StateFlag) -> None:
        colours, selected = self._pens.colours, bool(state & _SELECTED)
        area = area.adjusted(0, 2, 0, -2)
        painter.setRenderHint(painting.SMOOTH)
        edge = (colours.notable if state & _FOCUSED else colours.bar) if selected else None
        painting.rounded(painter, area, colours.hover if selected else colours.card, edge)
        for column, left, width in self._spans:
            column.cell(self.values[row]).paint(
                painter, QRectF(left, area.y(), width, area.height()), self._pens
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._pens = Pens()
        self._spans = self.spans(self._pens)
        super().paintEvent(event)
        if not self.values:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self._pens.colours.muted)
                area = self.viewport().rect().adjusted(20, 0, -20, 0)
                painter.drawText(area, painting.CENTRE | Qt.TextFlag.TextWordWrap, self.empty_text)

    def updateGeometries(self) -> None:
        height = self.fontMetrics().height() + 6 if any(column.title for column in self.columns) else 0
        if height != self.viewportMargins().top():
            self.setViewportMargins(0, height, 0, 0)
        self._header.setGeometry(0, 0, self.viewport().width(), height)
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.row_height() // 2)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._placing:
            self.selectionModel().select(current, self.selectionModel().SelectionFlag.ClearAndSelect)
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if (value := self.current) is not None:
            self.opened.emit(value)
