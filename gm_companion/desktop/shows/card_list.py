"""A show's bouts in running order, which a drag or Alt with an arrow key changes."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gm_companion.campaign.cards import Card
from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.shows import card_painter
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.row_list import Index, Row, RowList, paint_card

_GAP = 6


class CardList(RowList):
    moved = Signal(int, int)
    """A bout, and the place wanted for it, from 0."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.card, self.is_a_show = Card(), False
        self._pressed_at: QPoint | None = None
        self._gap: int | None = None
        """During a drag, the row above which the bout would land."""
        self.setAccessibleName("The card")
        self.setUniformItemSizes(False)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setItemDelegate(_SlotDelegate(self))
        action(self, "Move the bout up the card", lambda: self.nudge(-1), "Alt+Up")
        action(self, "Move the bout down the card", lambda: self.nudge(1), "Alt+Down")

    def show_card(self, card: Card, selected: int | None, *, is_a_show: bool) -> None:
        self.card, self.is_a_show = card, is_a_show
        self.show_rows([Row(slot.id, card_painter.spoken(slot)) for slot in card.slots], selected)
        self.viewport().update()

    def nudge(self, by: int) -> None:
        if (key := self.key()) is not None and self.is_a_show:
            self.moved.emit(key, self.currentIndex().row() + by)
            self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at = event.position().toPoint()
        can_drag = (
            self.is_a_show and event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid()
        )
        self._pressed_at = at if can_drag else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed_at is None:
            return
        if (
            self._gap is not None
            or (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + min(0, at.y()) + max(0, at.y() - self.viewport().height()))
            self._show_gap(sum(self._area(row).center().y() < at.y() for row in range(len(self.rows))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, key = self._gap, self.key()
        self._end_drag()
        if gap is None or key is None:
            super().mouseReleaseEvent(event)
        else:
            self.moved.emit(key, gap - (gap > self.currentIndex().row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._gap is not None:
            self._end_drag()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None and self.rows:
            above = (
                self._area(min(self._gap, len(self.rows)) - 1).bottom()
                if self._gap
                else self._area(0).top() + _GAP - 1
            )
            mark = QRectF(
                card_painter.gutter(),
                above - _GAP + 1,
                self.viewport().width() - card_painter.gutter(),
                _GAP - 2,
            )
            with QPainter(self.viewport()) as painter:
                painting.rounded(painter, mark, theme.colours().accent, radius=1)

    def _area(self, row: int) -> QRectF:
        return QRectF(self.visualRect(self.model().index(row, 0)))

    def _show_gap(self, gap: int | None) -> None:
        self._gap = gap
        self.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if gap is None else Qt.CursorShape.ClosedHandCursor
        )
        self.viewport().update()

    def _end_drag(self) -> None:
        self._pressed_at = None
        self._show_gap(None)


class _SlotDelegate(QStyledItemDelegate):
    def __init__(self, view: CardList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.viewport().width() - card_painter.gutter()
        return QSize(1, card_painter.height(self._view.card.slots[index.row()], width) + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, card = self._view, self._view.card
        slot, area = card.slots[index.row()], QRectF(option.rect).adjusted(card_painter.gutter(), 0, 0, -_GAP)
        paint_card(painter, area, option, view)
        is_next = view.is_a_show and slot is card.next_up
        is_best = view.is_a_show and slot is card.best and len(card.rated) > 1
        honour = card_painter.honour_of(card) if is_best else ""
        card_painter.paint(painter, area, slot, index.row() + 1, is_next=is_next, honour=honour)
