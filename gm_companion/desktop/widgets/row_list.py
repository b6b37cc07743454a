"""A list of rows with a title and a detail, and perhaps a tag or a box to tick."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.keyed_list import KeyedList
from gm_companion.rules.log import Tone
from gm_companion.rules.values import Value

_PAD = 10


class Row(Value):
    key: int
    title: str
    detail: str = ""
    tag: str = ""
    """The text of a pill at the right of the row."""
    tone: Tone = Tone.PLAIN
    ticked: bool | None = None
    """Whether the row's box is ticked, or None for a row with no box."""
    minor: bool = False
    """Whether the row belongs to the one above or below, and is indented."""

    @property
    def words(self) -> str:
        return "\n".join(
            filter(None, (self.title, self.detail, self.tag, "Dropped" * (self.ticked is False)))
        )


class RowList(KeyedList[Row]):
    toggled = Signal(int)
    """The GM has pressed Space on, or clicked the box of, the row with this key."""

    def __init__(self, parent: QWidget | None = None, name: str = "") -> None:
        super().__init__(name, parent)
        self.one_line = False
        """Whether each detail follows its title, rather than standing below it."""
        self.setUniformItemSizes(True)

    def row_key(self, row: int) -> int:
        return self.rows[row].key

    def row_words(self, row: int) -> str:
        return self.rows[row].words

    def row_height(self, row: int) -> int:
        return QFontMetrics(theme.font()).height() * (1 if self.one_line else 2) + 18

    def row_contents(self, row: int) -> object:
        return self.rows[row], self.one_line, self.highlight(row)

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        shown, colours = self.rows[row], theme.colours()
        small, bold = theme.font(0.92), theme.font(bold=not shown.minor and not self.one_line)
        line = QFontMetrics(bold).height()
        area = area.adjusted(2 * line * shown.minor, 0, 0, -4)
        self.paint_card(painter, area, selected=self.is_selected(row))
        area.adjust(_PAD, 0, -_PAD, 0)
        if shown.ticked is not None:
            _paint_box(painter, QRectF(area.left(), area.center().y() - line / 2, line, line), shown.ticked)
            area.setLeft(area.left() + line + _PAD)
            bold.setStrikeOut(not shown.ticked)
        stacked = bool(shown.detail) and not self.one_line
        first = QRectF(area.left(), area.center().y() - (line if stacked else line / 2), area.width(), line)
        second = first.translated(0, line + 1)
        if shown.tag:
            width = min(painting.pill_width(shown.tag, small), area.width() / 2)
            pill = QRectF(first.right() - width, first.top() - 1, width, line + 2)
            painting.pill(painter, pill, shown.tag, colours.tone(shown.tone), small)
            first.setRight(pill.left() - 6)
        painting.line_of_text(
            painter, first, shown.title, colours.muted if shown.ticked is False else colours.text, bold
        )
        if not stacked:
            second = first.adjusted(painting.text_width(shown.title, bold) + _PAD, 0, 0, 0)
        if second.width() > line:
            painting.line_of_text(painter, second, shown.detail, colours.muted, small)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif (key := self.key()) is not None:
            self.toggled.emit(key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        on_the_box = event.position().x() < 2 * _PAD + self.fontMetrics().height()
        if index.isValid() and on_the_box and self.rows[index.row()].ticked is not None:
            self.toggled.emit(self.row_key(index.row()))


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
