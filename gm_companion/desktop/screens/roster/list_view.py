"""The roster's list of people."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from gm_companion.campaign.people.people import Listed
from gm_companion.desktop import theme
from gm_companion.desktop.screens.roster.model import ABOUT, MARKS, NAME, Marks, RosterModel, about
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import Pictures

_PADDING = 6
"""The style sheet pads the header by as much."""
_ROWS_MEASURED = 30


class PeopleList(QTableView):
    """A table that paints each row at once. Qt would ask the model seven questions for every cell."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._pictures = Pictures(self)
        self._people: RosterModel | None = None
        self._fitted: object = None

    def show_model(self, people: RosterModel) -> None:
        self._people = people
        self.setModel(people)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.sortByColumn(NAME, Qt.SortOrder.AscendingOrder)
        people.reloaded.connect(self._fit_columns)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._people and (rows := self._people.rows)):
            return
        top, height, width = self.verticalOffset(), self.rowHeight(0), self.viewport().width()
        spans = [(self.columnViewportPosition(at), self.columnWidth(at)) for at in (NAME, ABOUT, MARKS)]
        current, has_keys, dirty = self.currentIndex().row(), self.hasFocus(), event.rect()
        with QPainter(self.viewport()) as painter:
            for row in range(
                (top + dirty.top()) // height, min((top + dirty.bottom()) // height + 1, len(rows))
            ):
                person, is_current = rows[row], row == current
                shown = person, self._people.marks.get(person.id), spans, is_current, is_current and has_keys
                area = QRect(0, row * height - top, width, height)
                self._pictures.paint(painter, area, person.id, shown, partial(_paint_row, *shown))

    def _fit_columns(self) -> None:
        """Give About the width of a grappler's three stats at most, and the names all that is left."""
        if self._people is None:
            return
        rows, has_marks = self._people.rows, bool(self._people.marks)
        longest = max(map(about, islice(rows, _ROWS_MEASURED)), key=len, default="")
        if (wanted := (longest, has_marks, self.font())) == self._fitted:
            return
        self._fitted, width = wanted, self.fontMetrics().horizontalAdvance
        needed = min(width(longest), width("STR 88 · DEX 88 · CON 88 ·…"))
        self.setColumnWidth(ABOUT, max(needed, width("About   ")) + 2 * _PADDING)
        self.setColumnWidth(MARKS, width("★✚") + 2 * _PADDING)
        self.setColumnHidden(MARKS, not has_marks)


def _paint_row(
    person: Listed,
    marks: Marks | None,
    spans: list[tuple[int, int]],
    is_current: bool,
    has_keys: bool,
    painter: QPainter,
    area: QRectF,
) -> None:
    colours, font = theme.colours(), theme.font()
    if is_current:
        painter.fillRect(area, colours.accent_wash if has_keys else colours.hover)
    cells = [(person.name, colours.text), (about(person), colours.text if is_current else colours.muted)]
    if marks:
        cells.append((marks.signs, colours.bad if marks.injury else colours.notable))
    for (text, colour), (left, width) in zip(cells, spans, strict=False):
        room = QRectF(left + _PADDING, area.top(), width - _PADDING, area.height())
        painting.line_of_text(painter, room, text, colour, font)
