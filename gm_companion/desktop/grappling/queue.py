"""The day's queue of challengers, reordered by drag or keys."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.game import Status
from gm_companion.rules.grappling.day import Challenge, Day
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION
from gm_companion.rules.grappling.result import coins

_ID = Qt.ItemDataRole.UserRole
_RESULTS = {CHAMPION: "Lost", CHALLENGER: "Won", None: "Drew"}


class _Cards(QStyledItemDelegate):
    def __init__(self, queue: "Queue") -> None:
        super().__init__(queue)
        self._queue = queue

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, 2 * self._queue.fontMetrics().height() + 18)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, queue = theme.colours(), self._queue
        card, is_shown = QRectF(option.rect).adjusted(0, 2, 0, -2), index.data(_ID) == queue.shown
        is_focused = queue.hasFocus() and index.row() == queue.currentRow()
        painter.setRenderHint(painting.SMOOTH)
        painting.rounded(
            painter,
            card,
            colours.hover if is_focused else colours.card,
            colours.notable if is_shown else None,
        )
        name, _, state = index.data().rpartition("\n")
        line = QRectF(card.left() + 9, card.top() + 6, card.width() - 16, card.height() / 2 - 6)
        painting.line_of_text(painter, line, name, colours.text, theme.font(bold=is_shown))
        painting.line_of_text(
            painter, line.translated(0, line.height()), state, colours.muted, theme.font(0.88)
        )


class Queue(QListWidget):
    opened = Signal(int)
    moved = Signal(int, int)
    """A bout, and its new place from 0."""
    removed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.shown = 0
        self.setAccessibleName("Queue of challengers")
        self.setItemDelegate(_Cards(self))
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._open)
        self.itemActivated.connect(self._open)
        action(self, "Move a challenger up the queue", lambda: self._nudge(-1), "Alt+Up")
        action(self, "Move a challenger down the queue", lambda: self._nudge(1), "Alt+Down")
        action(self, "Take a challenger out of the queue", self._remove, "Del")

    def show_day(self, day: Day, shown: int) -> None:
        """Items are reused, since a drop ends in a refresh while Qt still holds the dragged one."""
        current = self.currentItem().data(_ID) if self.currentItem() and shown == self.shown else shown
        self.shown = shown
        with QSignalBlocker(self):
            while self.count() > len(day.queue):
                self.takeItem(self.count() - 1)
            for place, challenge in enumerate(day.queue):
                item = self.item(place) or QListWidgetItem(self)
                item.setText(f"{challenge.challenger or 'No challenger yet'}\n{_state(challenge, day)}")
                item.setToolTip(tip(item.text()))
                item.setData(_ID, challenge.id)
                if challenge.id == current:
                    self.setCurrentRow(place)
        self.viewport().update()

    def dropEvent(self, event: QDropEvent) -> None:
        dragged = self.currentItem()
        super().dropEvent(event)
        self.moved.emit(dragged.data(_ID), self.row(dragged))

    def _open(self, item: QListWidgetItem) -> None:
        self.opened.emit(item.data(_ID))

    def _nudge(self, by: int) -> None:
        if self.currentItem() and 0 <= self.currentRow() + by < self.count():
            self.moved.emit(self.currentItem().data(_ID), self.currentRow() + by)

    def _remove(self) -> None:
        if self.currentItem():
            self.removed.emit(self.currentItem().data(_ID))


def _state(challenge: Challenge, day: Day) -> str:
    if challenge.contest is None:
        return "Waiting for tomorrow" if day.ring_spent else "Waiting"
    if (ending := challenge.contest.ending) is None:
        return f"Under way: round {challenge.contest.now.number}"
    money = f"booth {coins(challenge.takings_sp, day.rules, signed=True)}"
    return f"{_RESULTS[ending.winner]} · {'to finalise' if challenge.status is Status.OVER else money}"
