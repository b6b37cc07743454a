"""The live dice log."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.games.bout.log_painter import LogPainter, in_words
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import ENTER, add_item, pop_up
from gm_companion.desktop.widgets.painted_list import SCROLL_BAR, PaintedList
from gm_companion.rules.log import Entry, Heading, struck
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace


class DiceLog(PaintedList[Entry]):
    """A list that shows any game's log entries, and follows the newest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        self._names: Mapping[PersonId, str] = {}
        super().__init__("Dice log", parent)
        self.placeholder = "Every roll appears here, with its reasons."
        self.entry_menu: Callable[[QMenu, Entry], object] = lambda menu, entry: None
        """A function that adds to a menu what the GM can do to an entry that still stands."""
        self.struck: set[int] = set()
        self._painter = LogPainter(0, {})
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._menu_at)
        self.activated.connect(lambda index: self._open_menu(index.row()))

    def show_entries(self, entries: Sequence[Entry], names: Mapping[PersonId, str] | None = None) -> None:
        """Show these entries, with the short `names` in place of the logged ones."""
        if (names or {}) != self._names or entries[:1] != self.rows[:1]:
            self._names = names or {}
            self._measure_afresh()
        if entries != self.rows:
            self.struck = struck(entries)
            self.show_rows(entries)
            self.scrollToBottom()

    def lines(self) -> list[str]:
        return [in_words(entry) for entry in self.rows]

    def row_height(self, row: int) -> int:
        return self._painter.height(self.rows[row])

    def row_contents(self, row: int) -> object:
        return self.rows[row], self._painter, row in self.struck, self.hasFocus() and row == self.current

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        if self.hasFocus() and row == self.current:
            painting.rounded(painter, area, theme.colours().hover, radius=4)
        self._painter.paint(painter, area, self.rows[row], struck=row in self.struck)

    def row_words(self, row: int) -> str:
        return in_words(self.rows[row]) + " (struck out)" * (row in self.struck)

    def font_changed(self) -> None:
        self._measure_afresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() == bar.maximum()
        if self.row_width() != self._painter.width:
            self._measure_afresh()
        super().resizeEvent(event)
        if was_at_the_end:
            self.scrollToBottom()

    def row_width(self) -> int:
        """Always leave room for the scroll bar, or its coming and going would rewrap the text."""
        return max(200, self.width() - SCROLL_BAR - 4)

    def _measure_afresh(self) -> None:
        self._painter = LogPainter(self.row_width(), self._names)
        self.scheduleDelayedItemsLayout()

    def _menu_at(self, point: QPoint) -> None:
        index = self.indexAt(point)
        self._open_menu(index.row() if index.isValid() else self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a Mac, Qt does not take Enter to activate a row.
        if event.key() in ENTER:
            self._open_menu(self.current)
        else:
            super().keyPressEvent(event)

    def _open_menu(self, row: int) -> None:
        if row >= 0:
            pop_up(self.viewport(), self.area_of(row).center().toPoint(), partial(self._fill_menu, row))

    def _fill_menu(self, row: int, menu: QMenu) -> None:
        entry = self.rows[row]
        if row not in self.struck:
            self.entry_menu(menu, entry)
        add_item(menu, "Copy this line", lambda: QApplication.clipboard().setText(in_words(entry)))


def of_a_scene(entries: Sequence[Entry]) -> list[Entry]:
    """Return a scene's log as it is shown. A check that stands alone needs no number."""
    if sum(isinstance(each, Heading) for each in entries) > 1:
        return list(entries)
    return [replace(each, turn=0) if isinstance(each, Heading) else each for each in entries]
