"""The scorecard: a row for each round, a column for each judge, and the totals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from gm_companion.desktop import theme
from gm_companion.desktop.games.boxing.look import corner_colour
from gm_companion.desktop.games.boxing.score_lines import Line, lines_of
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import ENTER, pop_up
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.boxing.scoring import JUDGES, Score, figures, leader

_ROOT = QModelIndex()
_WORDS = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TIP = Qt.ItemDataRole.ToolTipRole
_TALLEST_IN_LINES = 2.7
_NAMES_IN_LINES = 12


class ScoreModel(QAbstractTableModel):
    lines: list[Line]
    can_change = False
    """Whether there are cards that the GM may still change."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self.lines = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + JUDGES

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _WORDS[0]) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return painting.CENTRE if section else painting.LEFT
        hint = " · double-click one to change its cards" * self.can_change
        return (f"Judge {section}" if section else f"Round{hint}") if role in _WORDS else None

    def data(self, index: Index, role: int = _WORDS[0]) -> str | None:
        if not index.isValid() or (role not in _WORDS and role != _TIP):
            return None
        line, judge = self.lines[index.row()], index.column() - 1
        words = line.words if judge < 0 else figures(line.scores[judge]) if line.scores else ""
        return tip(words) if role == _TIP else words

    def replace(self, lines: list[Line]) -> None:
        """Take new lines, and have only the rows that differ painted again."""
        if len(lines) != len(self.lines):
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()
            return
        old, self.lines = self.lines, lines
        for row in (row for row, line in enumerate(lines) if line != old[row]):
            self.dataChanged.emit(self.index(row, 0), self.index(row, JUDGES))


def _paint_line(painter: QPainter, area: QRectF, line: Line, judge_width: int, *, is_current: bool) -> None:
    colours, area = theme.colours(), area.adjusted(0, 1, 0, -1)
    if not line.number:
        painter.fillRect(QRectF(0, area.top(), area.width(), 1), colours.border)
    elif line.story or line.is_next or is_current:
        fill = colours.hover if is_current else colours.card
        painting.rounded(painter, area, fill, colours.notable if line.is_next else None)
    words = area.adjusted(0, 0, -JUDGES * judge_width, 0)
    _paint_round(painter, words, line)
    for judge in range(JUDGES):
        cell = QRectF(words.right() + judge * judge_width, area.top(), judge_width, area.height())
        if line.scores:
            _paint_score(painter, cell, line.scores[judge], 1.0 if line.number else 1.25)
        else:
            painting.line_of_text(painter, cell, "–", colours.border, theme.font(), painting.CENTRE)


def _paint_round(painter: QPainter, cell: QRectF, line: Line) -> None:
    colours, bold, small = theme.colours(), theme.font(bold=True), theme.font(0.88)
    size = min(cell.height() - 2, 26)
    if line.number:
        disc = QRectF(cell.left() + 19 - size / 2, cell.center().y() - size / 2, size, size)
        painting.rounded(painter, disc, colours.accent if line.is_next else None, colours.border, size / 2)
        ink = colours.on_accent if line.is_next else colours.muted
        painting.line_of_text(
            painter, disc, str(line.number), ink, theme.font(0.88, bold=True), painting.CENTRE
        )
    rest = cell.adjusted(42, 0, 0, 0)
    height = min(cell.height() - 3, 20)
    name = painting.text_width(line.lead, bold) + 4
    for text, tone in reversed(line.tags):
        width = min(painting.pill_width(text, small), rest.width() / 2, rest.width() - name)
        if width < height:
            break
        pill = QRectF(rest.right() - width, cell.center().y() - height / 2, width, height)
        painting.pill(painter, pill, text, colours.tone(tone), small)
        rest.setRight(pill.left() - 4)
    if line.lead:
        ink = colours.text if line.winner is None else corner_colour(line.winner)
        painting.line_of_text(painter, rest, line.lead, ink, bold)
        rest.setLeft(min(rest.right(), rest.left() + painting.text_width(line.lead, bold) + 8))
    painting.line_of_text(painter, rest, line.story, colours.muted, theme.font())


def _paint_score(painter: QPainter, cell: QRectF, score: Score, scale: float) -> None:
    """Paint one score, with the higher figure bold and in its corner's colour."""
    colours, half = theme.colours(), cell.width() / 2 + 8
    widest = max(painting.text_width(str(each), theme.font(scale, bold=True)) for each in score)
    if widest > cell.width() - half:
        scale = 1.0
    painting.line_of_text(painter, cell, "–", colours.muted, theme.font(scale), painting.CENTRE)
    halves = (cell.adjusted(0, 0, -half, 0), painting.RIGHT), (cell.adjusted(half, 0, 0, 0), painting.LEFT)
    for corner, (area, align) in zip(CORNERS, halves, strict=True):
        ahead = leader(score) is corner
        ink = corner_colour(corner) if ahead else colours.text
        painting.line_of_text(painter, area, str(score[corner]), ink, theme.font(scale, bold=ahead), align)


class Scorecard(QTableView):
    """The table of the judges' cards.

    Its rows share the height, so that fifteen rounds are in view together.
    """

    def __init__(self) -> None:
        super().__init__()
        self.scores = ScoreModel(self)
        self._pictures = Pictures(self)
        self.round_menu: Callable[[QMenu, int], object] = lambda menu, number: None
        """A function that adds to a menu what the GM can do to a scored round."""
        self.setAccessibleName("Scorecard")
        self.setModel(self.scores)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setTextElideMode(painting.ELIDE)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._menu_at)
        self.activated.connect(self.open_menu)

    def show_fight(self, fight: Fight, *, is_final: bool) -> None:
        lines = lines_of(fight)
        if (can_change := not is_final and any(line.scores for line in lines)) != self.scores.can_change:
            self.scores.can_change = can_change
            self.scores.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, 0)
        if lines != self.scores.lines:
            self.scores.replace(lines)
            self._fit()
            latest = self.scores.index(min(len(fight.rounds), len(lines) - 1), 0)
            self.setCurrentIndex(latest)
            # One row further, since the totals may cover the last one in view.
            self.scrollTo(self.scores.index(min(latest.row() + 1, len(lines) - 1), 0))
            self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a Mac, Qt does not take Enter to activate a row.
        if event.key() in ENTER:
            self.open_menu(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def open_menu(self, index: QModelIndex) -> None:
        line = self.scores.lines[index.row()] if index.isValid() else Line()
        if line.number and line.scores and self.scores.can_change:
            at = self.visualRect(index).center()
            pop_up(self.viewport(), at, lambda menu: self.round_menu(menu, line.number))

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Repaint the whole row that is highlighted, not only the cell that Qt would."""
        super().currentChanged(current, previous)
        for index in (current, previous):
            self.viewport().update(self.visualRect(index).adjusted(-self.width(), 0, self.width(), 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint whole rows, keeping the totals at the foot when the rounds do not all fit."""
        whole, height, judge_width = self.viewport().rect(), self.rowHeight(0), self.columnWidth(1)
        current = self.currentIndex().row() if self.hasFocus() else -1
        with QPainter(self.viewport()) as painter:
            for row, line in enumerate(self.scores.lines):
                top = self.rowViewportPosition(row)
                area = QRect(
                    0, top if line.number else min(top, whole.height() - height), whole.width(), height
                )
                if area.intersects(event.rect()):
                    draw = partial(_paint_line, line=line, judge_width=judge_width, is_current=row == current)
                    self._pictures.paint(painter, area, row, draw.keywords, draw)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _menu_at(self, point: QPoint) -> None:
        self.open_menu(self.indexAt(point) if self.indexAt(point).isValid() else self.currentIndex())

    def _fit(self) -> None:
        line = self.fontMetrics().height()
        share = self.viewport().height() // max(1, len(self.scores.lines))
        self.verticalHeader().setDefaultSectionSize(
            max(line + 3, min(share, round(line * _TALLEST_IN_LINES)))
        )
        # The judges' columns give up their margins before the names beside them are cut short.
        least = painting.text_width("000", theme.font(bold=True)) * 2 + 18
        spare = (self.viewport().width() - line * _NAMES_IN_LINES) / JUDGES
        for judge in range(JUDGES):
            self.setColumnWidth(1 + judge, round(max(least, min(spare, line * 5.6))))
