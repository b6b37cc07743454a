"""A list of two-line rows, each known by a key, that keeps its place through a refresh."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.log import Tone

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_SPOKEN = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_HINT = Qt.ItemDataRole.ToolTipRole
_SELECTED = QStyle.StateFlag.State_Selected
_PAD = 10


@dataclass(frozen=True)
class Row:
    key: int
    title: str
    detail: str = ""
    tag: str = ""
    """A pill at the right."""
    tone: Tone = Tone.PLAIN
    ticked: bool | None = None
    """None for a row with no box to tick."""
    minor: bool = False
    """Whether it belongs to the row above or below, and is indented."""

    @property
    def words(self) -> str:
        return "\n".join(
            filter(None, (self.title, self.detail, self.tag, "Dropped" * (self.ticked is False)))
        )


class RowModel(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or (role not in _SPOKEN and role != _HINT):
            return None
        words = self.rows[index.row()].words
        return tip(words) if role == _HINT else words


class RowList(QListView):
    chosen = Signal()
    """The GM has selected another row."""
    opened = Signal(int)
    """Enter or a double click, on the row with this key."""
    toggled = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.placeholder = ""
        """Shown when there are no rows."""
        self.one_line = False
        """Whether each detail follows its title, rather than standing below it."""
        self._model, self._refreshing = RowModel(self), False
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubleClicked.connect(lambda index: self.opened.emit(self.rows[index.row()].key))

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    def key(self) -> int | None:
        """The selected row's."""
        selected = self.selectedIndexes()
        return self.rows[selected[0].row()].key if selected else None

    def show_rows(self, rows: Sequence[Row], key: int | None) -> None:
        """Show these, with the row of that key selected if there is one. Emits nothing."""
        moved, scrolled = key != self.key(), self.verticalScrollBar().value()
        self._refreshing = True
        if rows != self.rows:
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
            self.doItemsLayout()
        self.select(key)
        if not moved:
            self.verticalScrollBar().setValue(scrolled)
        self._refreshing = False

    def select(self, key: int | None) -> None:
        place = next((place for place, row in enumerate(self.rows) if row.key == key), None)
        if place is None:
            self.clearSelection()
        else:
            index = self._model.index(place)
            self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._refreshing:
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = self.key()
        if event.key() == Qt.Key.Key_Space:
            if key is not None:
                self.toggled.emit(key)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and key is not None:
            self.opened.emit(key)
        elif event.key() == Qt.Key.Key_Down and key is None and self.rows:
            self.select(self.rows[0].key)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        on_the_box = event.position().x() < 2 * _PAD + self.fontMetrics().height()
        if index.isValid() and on_the_box and self.rows[index.row()].ticked is not None:
            self.toggled.emit(self.rows[index.row()].key)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colours().muted)
                area = self.viewport().rect().adjusted(_PAD, 0, -_PAD, 0)
                painter.drawText(area, painting.CENTRE | Qt.TextFlag.TextWordWrap, self.placeholder)


def paint_card(painter: QPainter, area: QRectF, option: QStyleOptionViewItem, view: QWidget) -> None:
    """A row's background. The selected one is outlined, and in colour while its list has the keys."""
    colours = theme.colours()
    painter.setRenderHint(painting.SMOOTH)
    if option.state & _SELECTED:
        painting.rounded(painter, area, colours.hover, colours.notable if view.hasFocus() else colours.bar)
    else:
        painting.rounded(painter, area, colours.card)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, QFontMetrics(theme.font()).height() * (1 if self._view.one_line else 2) + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, colours = self._view.rows[index.row()], theme.colours()
        small, bold = theme.font(0.92), theme.font(bold=not row.minor and not self._view.one_line)
        line = QFontMetrics(bold).height()
        area = QRectF(option.rect).adjusted(2 * line * row.minor, 0, 0, -4)
        paint_card(painter, area, option, self._view)
        area.adjust(_PAD, 0, -_PAD, 0)
        if row.ticked is not None:
            _paint_box(painter, QRectF(area.left(), area.center().y() - line / 2, line, line), row.ticked)
            area.setLeft(area.left() + line + _PAD)
            bold.setStrikeOut(not row.ticked)
        stacked = bool(row.detail) and not self._view.one_line
        first = QRectF(area.left(), area.center().y() - (line if stacked else line / 2), area.width(), line)
        second = first.translated(0, line + 1)
        if row.tag:
            width = min(painting.pill_width(row.tag, small), area.width() / 2)
            pill = QRectF(first.right() - width, first.top() - 1, width, line + 2)
            painting.pill(painter, pill, row.tag, colours.tone(row.tone), small)
            first.setRight(pill.left() - 6)
        painting.line_of_text(
            painter, first, row.title, colours.muted if row.ticked is False else colours.text, bold
        )
        if not stacked:
            second = first.adjusted(painting.text_width(row.title, bold) + _PAD, 0, 0, 0)
        if second.width() > line:
            painting.line_of_text(painter, second, row.detail, colours.muted, small)


def _paint_box(painter: QPainter, area: QRectF, ticked: bool) -> None:
    colours = theme.colours()
    painting.rounded(
        painter,
        area,
        colours.accent if ticked else colours.field,
        colours.notable if ticked else colours.bar,
        4,
    )
    if ticked:
        painting.line_of_text(
            painter, area, "✓", colours.on_accent, theme.font(0.9, bold=True), painting.CENTRE
        )
