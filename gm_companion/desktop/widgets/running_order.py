"""A list that a drag, or Alt with an arrow key, reorders. It only asks: its owner makes the change."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.keyed_list import KeyedList

T = TypeVar("T")

_MARK = 4


class RunningOrder(KeyedList[T]):
    moved = Signal(int, int)
    """The GM has moved a row. The signal carries its key and the place wanted for it, from 0."""
    _gap: int | None = None
    """During a drag, the row above which the dragged one would land."""

    def __init__(self, name: str, moving: str, parent: QWidget | None = None) -> None:
        """`moving` names the keys in the list of shortcuts, with `{}` for “up” or “down”."""
        super().__init__(name, parent)
        self.can_reorder = True
        self._pressed_at: QPoint | None = None
        action(self, moving.format("up"), lambda: self.nudge(-1), "Alt+Up")
        action(self, moving.format("down"), lambda: self.nudge(1), "Alt+Down")

    def card_in(self, area: QRectF) -> QRectF:
        """The part of a row that its card fills. The landing place is marked between two cards."""
        raise NotImplementedError

    def nudge(self, by: int) -> None:
        if (key := self.key()) is not None and self.can_reorder and 0 <= self.current + by < len(self.rows):
            self.moved.emit(key, self.current + by)
            self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at = event.position().toPoint()
        is_grasped = event.button() == Qt.MouseButton.LeftButton and self.indexAt(at).isValid()
        self._pressed_at = at if is_grasped and self.can_reorder else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        at = event.position().toPoint()
        has_left = (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if has_left or self._gap is not None:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + min(0, at.y()) + max(0, at.y() - self.viewport().height()))
            self._show_gap(sum(self.area_of(row).center().y() < at.y() for row in range(len(self.rows))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, key = self._gap, self.key()
        self._end_drag()
        if gap is None or key is None:
            super().mouseReleaseEvent(event)
        else:
            self.moved.emit(key, gap - (gap > self.current))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._gap is not None:
            self._end_drag()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._gap is not None:
            # The screen has its own use for Esc, which would leave the drag running.
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None and self.rows:
            card = self.card_in(self.area_of(max(0, min(self._gap, len(self.rows)) - 1)))
            mark = QRectF(card.left(), card.bottom() + 1 if self._gap else card.top(), card.width(), _MARK)
            with QPainter(self.viewport()) as painter:
                painting.rounded(painter, mark, theme.colours().accent, radius=1)

    def _show_gap(self, gap: int | None) -> None:
        self._gap = gap
        self.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if gap is None else Qt.CursorShape.ClosedHandCursor
        )
        self.viewport().update()

    def _end_drag(self) -> None:
        self._pressed_at = None
        self._show_gap(None)
