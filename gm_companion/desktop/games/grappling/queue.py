"""The day's queue of challengers."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.running_order import RunningOrder
from gm_companion.rules.game import Status
from gm_companion.rules.grappling.day import Challenge, Day
from gm_companion.rules.grappling.plan import CHALLENGER
from gm_companion.rules.grappling.result import coins, fate
from gm_companion.rules.ids import BoutId


class Queued(NamedTuple):
    bout_id: BoutId
    name: str
    state: str


class Queue(RunningOrder[Queued]):
    removed = Signal(int)

    def __init__(self) -> None:
        super().__init__("Queue of challengers", "Move a challenger {} the queue")
        self._shown = 0
        self.clicked.connect(lambda index: self.opened.emit(self.row_key(index.row())))
        action(self, "Take a challenger out of the queue", self._remove, "Del")

    def show_day(self, day: Day, shown: int) -> None:
        """Show a day's queue.

        `shown` is the bout on the screen, which the selection follows when it changes.
        """
        rows = [
            Queued(each.id, each.challenger or "No challenger yet", _state(each, day)) for each in day.queue
        ]
        kept = self.key()
        key = kept if kept is not None and shown == self._shown else shown
        if rows and all(each.bout_id != key for each in rows):
            key = rows[min(self.current, len(rows) - 1)].bout_id
        if shown != self._shown:
            self._shown = shown
            self.viewport().update()
        self.show_keyed(rows, key)

    def row_key(self, row: int) -> int:
        return self.rows[row].bout_id

    def row_words(self, row: int) -> str:
        return f"{self.rows[row].name}\n{self.rows[row].state}"

    def row_height(self, row: int) -> int:
        return 2 * self.fontMetrics().height() + 18

    def card_in(self, area: QRectF) -> QRectF:
        return area.adjusted(0, 2, 0, -2)

    def row_contents(self, row: int) -> object:
        queued = self.rows[row]
        return queued, queued.bout_id == self._shown, self.hasFocus() and row == self.current

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        colours, queued, card = theme.colours(), self.rows[row], self.card_in(area)
        is_shown, is_focused = queued.bout_id == self._shown, self.hasFocus() and row == self.current
        painter.setRenderHint(painting.SMOOTH)
        painting.rounded(
            painter,
            card,
            colours.hover if is_focused else colours.card,
            colours.notable if is_shown else None,
        )
        line = QRectF(card.left() + 9, card.top() + 6, card.width() - 16, card.height() / 2 - 6)
        painting.line_of_text(painter, line, queued.name, colours.text, theme.font(bold=is_shown))
        painting.line_of_text(
            painter, line.translated(0, line.height()), queued.state, colours.muted, theme.font(0.88)
        )

    def _remove(self) -> None:
        if (key := self.key()) is not None:
            self.removed.emit(key)


def _state(challenge: Challenge, day: Day) -> str:
    if challenge.contest is None:
        return "Waiting for tomorrow" if day.ring_spent else "Waiting"
    if challenge.contest.ending is None:
        return f"Under way: round {challenge.contest.now.number}"
    money = f"booth {coins(challenge.takings_sp, day.rules, signed=True)}"
    went = fate(challenge.contest, CHALLENGER, challenge.overruling)
    return f"{went} · {'to finalise' if challenge.status is Status.OVER else money}"
