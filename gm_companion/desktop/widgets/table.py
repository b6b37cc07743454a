"""A read-only table of values, which shows each row as a card and fetches more as it is scrolled."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetricsF,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.cells import Cell, Pens
from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.painted_list import Index, paint_card, paint_placeholder
from gm_companion.desktop.widgets.pictures import Pictures, backdrop
from gm_companion.desktop.widgets.table_model import Column, TableModel
from gm_companion.desktop.widgets.text import set_role

__all__ = ["Column", "Table"]

T = TypeVar("T")

_PADDING = 10
"""This space is left of every cell and right of the last. The style sheet pads the header to match."""
_ROWS_AHEAD = 10
_LEAST_LINES = 8
"""A column without a width needs this much, in lines of text, before spare columns are shown."""


class _Row(NamedTuple):
    """All that the picture of one row depends on."""

    cells: list[Cell]
    spans: list[tuple[int, int]]
    """The left edge and the width of each column."""
    is_current: bool = False
    has_keys: bool = False
    keyed_column: int | None = None


class Table(QTableView, Generic[T]):
    chosen = Signal()
    """The GM has moved to another row."""
    opened = Signal(object)
    """The GM has pressed Enter on, or double-clicked, the row with this value."""

    def __init__(
        self, name: str, columns: Sequence[Column[T]], key: Callable[[T], Hashable], *, lines: int = 2
    ) -> None:
        """`key` tells which row is which, so that a refresh keeps the GM's place."""
        super().__init__()
        self.placeholder = ""
        """The text that is shown while there are no rows."""
        self._key, self._lines = key, lines
        self._fetch: Callable[[Page], Sequence[T]] = lambda page: ()
        self._has_more = self._is_placing = self._is_keyed = False
        self._column = 0
        self._model = TableModel(columns)
        self._model.setParent(self)
        self._pictures = Pictures(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        set_role(self, "cards")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(0)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self._measure()
        self.doubleClicked.connect(self._open)

    @property
    def rows(self) -> Sequence[T]:
        """The values that have been fetched so far."""
        return self._model.rows

    @property
    def columns(self) -> Sequence[Column[T]]:
        return self._model.columns

    @columns.setter
    def columns(self, columns: Sequence[Column[T]]) -> None:
        current, scrolled = self.current, self.verticalScrollBar().value()
        with self._placing():
            self._model.show_columns(columns)
            self._measure()
            self.select(current)
        self.verticalScrollBar().setValue(scrolled)

    @property
    def current(self) -> int:
        """The current row, or −1."""
        return self.currentIndex().row()

    @property
    def value(self) -> T | None:
        """The value of the current row, or None if there is none."""
        return self.rows[self.current] if self.current >= 0 else None

    def select(self, row: int) -> None:
        """Make this row current, or none for −1, and stay in the same column."""
        column = min(self._column, len(self.columns) - 1)
        self.setCurrentIndex(self._model.index(min(row, len(self.rows) - 1), column))

    def show_pages(self, fetch: Callable[[Page], Sequence[T]], *, afresh: bool = False) -> None:
        """Show the rows from `fetch`, keeping the scroll position and the current row unless `afresh`."""
        before, had, scrolled = self.value, len(self.rows), self.verticalScrollBar().value()
        page = Page(0, max(FIRST_PAGE.size, 0 if afresh else had))
        rows = list(fetch(page))
        self._fetch, self._has_more = fetch, len(rows) == page.size
        current = -1
        if before is not None and not afresh:
            key = self._key(before)
            current = next((row for row, each in enumerate(rows) if self._key(each) == key), -1)
        with self._placing():
            self._model.show_rows(rows)
            self.select(current)
        if len(rows) != had:
            self.updateGeometries()
        self.verticalScrollBar().setValue(0 if afresh else scrolled)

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

    def row_words(self, row: int) -> str:
        """A whole row in words, for its tool tip and for the clipboard."""
        return self._model.row_words(row)

    def area_of(self, row: int) -> QRectF:
        return QRectF(0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row))

    def paintEvent(self, event: QPaintEvent) -> None:
        top, height = self.verticalOffset(), self.verticalHeader().defaultSectionSize()
        last_seen = (top + self.viewport().height()) // height
        spans = [(self.columnViewportPosition(at), self.columnWidth(at)) for at in range(len(self.columns))]
        current, has_keys, width = self.current, self.hasFocus(), self.viewport().width()
        keyed = self._column if self._is_keyed and has_keys and len(self.columns) > 1 else None
        with QPainter(self.viewport()) as painter:
            for row in range(top // height, min(last_seen + 1, len(self.rows))):
                cells = [column.cell(self.rows[row]) for column in self.columns]
                shown = _Row(cells, spans, *((True, has_keys, keyed) if row == current else ()))
                area = QRect(0, row * height - top, width, height)
                self._pictures.paint(painter, area, row, shown, partial(self._paint_row, shown))
            # The viewport is opaque, so that the panels behind it need no painting.
            painter.fillRect(0, len(self.rows) * height - top, width, self.height(), backdrop(self))
        if not self.rows:
            paint_placeholder(self, self.placeholder)
        elif self._has_more and last_seen + _ROWS_AHEAD > len(self.rows):
            QTimer.singleShot(0, self, self._fetch_more)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hide_spare_columns()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_keyed = False
        super().mousePressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and self.model():
            self._measure()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        # The outline goes round the whole row, but Qt repaints only the two cells.
        self.viewport().update()
        if current.isValid():
            self._column = current.column()
            if current.row() != previous.row() and not self._is_placing:
                self.chosen.emit()

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Take Home and End to the first and last rows, as in a list, and mark the cell from now on."""
        self._is_keyed = True
        self.viewport().update()
        if action is QTableView.CursorAction.MoveHome:
            return self._model.index(0, 0)
        if action is QTableView.CursorAction.MoveEnd:
            return self._model.index(len(self.rows) - 1, 0)
        return super().moveCursor(action, modifiers)

    def keyboardSearch(self, search: str) -> None:
        """Ignore typing, since letters are commands here and not the start of a row's text."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_keyed = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if self.current < 0 and event.reason() != Qt.FocusReason.MouseFocusReason:
            # Only the current row shows where the focus is.
            self.select(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open()
        elif event.matches(QKeySequence.StandardKey.Copy) and self.current >= 0:
            QGuiApplication.clipboard().setText(self.row_words(self.current))
        else:
            super().keyPressEvent(event)

    def _paint_row(self, row: _Row, painter: QPainter, area: QRectF) -> None:
        card, pens = area.adjusted(0, 2, 0, -2), Pens()
        paint_card(self, painter, card, selected=row.is_current)
        for at, (cell, (left, width)) in enumerate(zip(row.cells, row.spans, strict=True)):
            place, is_last = QRectF(left, card.top(), width, card.height()), at == len(row.cells) - 1
            if at == row.keyed_column:
                ring = place.adjusted(4, 3, -4 if is_last else 4, -3)
                painting.rounded(painter, ring, pens.colours.accent_wash, pens.colours.notable, 4)
            place.adjust(_PADDING, 0, -_PADDING * is_last, 0)
            if place.width() > 0:
                cell.paint(painter, place, pens)

    def _measure(self) -> None:
        """Size the rows and columns for the font, and hide a header that has no titles."""
        header, line = self.horizontalHeader(), QFontMetricsF(self.font()).height()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * self._lines + 16)
        header.setHidden(not any(column.title for column in self.columns))
        for at, column in enumerate(self.columns):
            if column.width:
                padding = _PADDING * (2 if at == len(self.columns) - 1 else 1)
                header.setSectionResizeMode(at, QHeaderView.ResizeMode.Fixed)
                header.resizeSection(at, round(column.width * line) + padding)
            else:
                header.setSectionResizeMode(at, QHeaderView.ResizeMode.Stretch)
        self._hide_spare_columns()

    def _hide_spare_columns(self) -> None:
        line = self.fontMetrics().height()
        wanted = sum((column.width or _LEAST_LINES) * line + _PADDING for column in self.columns)
        for at, column in enumerate(self.columns):
            self.setColumnHidden(at, column.spare and wanted > self.width())

    def _fetch_more(self, size: int = FIRST_PAGE.size) -> None:
        if self._has_more:
            more = self._fetch(Page(len(self.rows), size))
            self._has_more = len(more) == size
            self._model.extend(more)
            self.updateGeometries()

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
