"""A read-only table of values, which fetches more as it is scrolled.

It is a list whose rows are painted whole: one call into Python a row, where a table view makes many a cell.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.desktop.widgets.cells import Cell, Pens, Text
from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.painted_list import Index, PaintedList
from gm_companion.rules.log import Tone

T = TypeVar("T")

_PADDING = 10
_ROWS_AHEAD = 10


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    cell: Callable[[T], Cell]
    width: float = 0
    """The width in lines of text, so that it follows the font. Columns without one share what is left."""
    right: bool = False


class Table(PaintedList[T]):
    chosen = Signal()
    """The GM has moved to another row."""
    opened = Signal(object)
    """The GM has pressed Enter on, or double-clicked, the row with this value."""

    def __init__(
        self, name: str, columns: Sequence[Column[T]], key: Callable[[T], Hashable], *, lines: int = 2
    ) -> None:
        """`key` tells which row is which, so that a refresh keeps the GM's place."""
        self.columns = columns
        self._key, self._lines = key, lines
        self._fetch: Callable[[Page], Sequence[T]] = lambda page: ()
        self._has_more = self._is_placing = False
        self._pens = Pens()
        self._spans: list[tuple[Column[T], float, float]] = []
        self._header = _Header(self)
        super().__init__(name)
        self._header.setParent(self)
        self.setUniformItemSizes(True)
        self.doubleClicked.connect(self._open)

    @property
    def value(self) -> T | None:
        """The value of the current row, or None if there is none."""
        return self.rows[self.current] if self.current >= 0 else None

    def show_pages(self, fetch: Callable[[Page], Sequence[T]], *, afresh: bool = False) -> None:
        """Show the rows from `fetch`, keeping the scroll position and the current row unless `afresh`."""
        before, scrolled = self.value, self.verticalScrollBar().value()
        page = Page(0, max(FIRST_PAGE.size, 0 if afresh else len(self.rows)))
        rows = list(fetch(page))
        self._fetch, self._has_more = fetch, len(rows) == page.size
        with self._placing():
            self.select(-1)
            self.show_rows(rows)
        if before is not None and not afresh:
            self.place_at(self._key(before))
        self.verticalScrollBar().setValue(0 if afresh else scrolled)
        # The same rows may read differently now: other columns, or other house rules.
        self.updateGeometries()
        self.viewport().update()
        self._header.update()

    def show_values(self, values: Sequence[T], *, afresh: bool = False) -> None:
        self.show_pages(lambda page: values[page.start : page.start + page.size], afresh=afresh)

    def place_at(self, key: Hashable, *, fetching: bool = False) -> bool:
        """Make the row with this key current, without emitting `chosen`, and say whether it was found."""
        while key not in (keys := list(map(self._key, self.rows))):
            if not (fetching and self._has_more):
                return False
            self._fetch_more(len(keys))
        self.place_at_row(keys.index(key))
        return True

    def place_at_row(self, row: int) -> None:
        """Make this row current, or the nearest that there is, without emitting `chosen`."""
        with self._placing():
            self.select(max(0, row))

    def spans(self, pens: Pens) -> list[tuple[Column[T], float, float]]:
        """Each column's left edge and width."""
        fixed = sum(column.width * pens.line + _PADDING for column in self.columns) + _PADDING
        sharing = sum(not column.width for column in self.columns)
        share = max(0.0, self.viewport().width() - fixed) / max(1, sharing)
        spans, left = [], float(_PADDING)
        for column in self.columns:
            spans.append((column, left, width := column.width * pens.line or share))
            left += width + _PADDING
        return spans

    def row_height(self, row: int) -> int:
        return self.fontMetrics().height() * self._lines + 16

    def row_words(self, row: int) -> str:
        return " · ".join(filter(None, (str(column.cell(self.rows[row])) for column in self.columns)))

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        pens, area = self._pens, area.adjusted(0, 2, 0, -2)
        self.paint_card(painter, area, selected=row == self.current)
        for column, left, width in self._spans:
            column.cell(self.rows[row]).paint(painter, QRectF(left, area.y(), width, area.height()), pens)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._pens = Pens()
        self._spans = self.spans(self._pens)
        super().paintEvent(event)
        last_seen = (self.verticalScrollBar().value() + self.viewport().height()) // self.row_height(0)
        if self._has_more and last_seen + _ROWS_AHEAD > len(self.rows):
            QTimer.singleShot(0, self, self._fetch_more)

    def updateGeometries(self) -> None:
        height = self.fontMetrics().height() + 10 if any(column.title for column in self.columns) else 0
        if height != self.viewportMargins().top():
            self.setViewportMargins(0, height, 0, 0)
        self._header.setGeometry(0, 0, self.viewport().width(), height)
        super().updateGeometries()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_placing:
            self.chosen.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.current < 0 and event.reason() != Qt.FocusReason.MouseFocusReason:
            # Only the current row shows where the focus is.
            self.select(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open()
        else:
            super().keyPressEvent(event)

    def _fetch_more(self, size: int = FIRST_PAGE.size) -> None:
        if self._has_more:
            more = self._fetch(Page(len(self.rows), size))
            self._has_more = len(more) == size
            with self._placing():
                self.show_rows([*self.rows, *more])

    @contextmanager
    def _placing(self) -> Iterator[None]:
        self._is_placing = True
        try:
            yield
        finally:
            self._is_placing = False

    def _open(self) -> None:
        if (value := self.value) is not None:
            self.opened.emit(value)


class _Header(QWidget):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__()
        self._table = table

    def paintEvent(self, event: QPaintEvent) -> None:
        pens = Pens()
        with QPainter(self) as painter:
            for column, left, width in self._table.spans(pens):
                title = Text(column.title, tone=Tone.PLAIN, right=column.right)
                title.paint(painter, QRectF(left, 0, width, self.height()), pens)
