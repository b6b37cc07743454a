"""The painted parts of a corner: its falls, its stats and the pressure on it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.rules.grappling.readout import Stat
from gm_companion.rules.words import signed

_MOST_PIPS = 5


def font_to_fit(text: str, room: float, scale: float = 1.0, *, bold: bool = False) -> QFont:
    """Return the app's font at a scale, made up to a third smaller if the text needs more room."""
    needed = painting.text_width(text, theme.font(scale, bold=bold)) + 4
    return theme.font(scale * max(2 / 3, min(1, room / needed)), bold=bold)


class Gauge(QWidget):
    """A painted figure, which is also described in words for screen readers.

    Its height is in lines of text, so that it follows the font.
    """

    lines = 1.0

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._pictures = Pictures(self)
        self._contents: object = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def line(self) -> int:
        return self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        return QSize(12 * self.line, round(self.lines * self.line))

    def describe(self, words: str, *figures: object) -> None:
        """Say what is to be drawn, in `words` and as any `figures` on which `draw` also depends."""
        self.setAccessibleName(words)
        if (words, figures) != self._contents:
            self._contents = words, figures
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pictures.paint(painter, self.rect(), 0, self._contents, self.draw)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class FallPips(Gauge):
    lines = 1.2
    _won = _needed = 0

    def show_falls(self, won: int, needed: int) -> None:
        self._won, self._needed = won, needed
        self.describe(f"Falls: {won}, of {needed} to win")
        self.setToolTip(self.accessibleName())
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(
            round(self.line * (2.4 + 1.1 * min(self._needed, _MOST_PIPS))), super().sizeHint().height()
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, step = theme.colours(), self.line * 1.1
        if self._needed > _MOST_PIPS:
            painting.line_of_text(
                painter,
                area,
                f"Falls {self._won} of {self._needed}",
                colours.text,
                theme.font(),
                painting.RIGHT,
            )
            return
        painting.line_of_text(painter, area, "Falls", colours.muted, theme.font(0.9))
        for index in range(self._needed):
            is_won = index < self._won
            painter.setPen(QPen(colours.notable if is_won else colours.bar, 1.4))
            painter.setBrush(colours.accent if is_won else painting.NO_BRUSH)
            centre = QPointF(area.right() - step * (self._needed - index - 0.5), area.center().y())
            painter.drawEllipse(centre, step * 0.38, step * 0.38)


class StatTiles(Gauge):
    """Tiles that show each stat as the formulas use it, over its base and what has changed it."""

    lines = 3.7
    _stats: tuple[Stat, ...] = ()

    def show_stats(self, stats: tuple[Stat, ...]) -> None:
        self._stats = stats
        self.describe(
            "; ".join(f"{stat.label} {stat.effective}: " + ", ".join(_reasons(stat)) for stat in stats)
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, line = theme.colours(), self.line
        left = 0.0
        for stat, share in zip(self._stats, (0.44, 0.3, 0.26), strict=False):
            tile = QRectF(
                left, 0, area.width() * share - (4 if stat is not self._stats[-1] else 0), area.height()
            )
            left += area.width() * share
            painting.rounded(painter, tile, colours.panel)
            top = QRectF(tile.left() + 7, 2, tile.width() - 14, line * 1.7)
            ink = (
                colours.text
                if stat.effective == stat.base
                else colours.good
                if stat.effective > stat.base
                else colours.bad
            )
            _paint_heading(painter, top, stat, ink)
            base, *changes = _reasons(stat)
            for row, text in enumerate((base, " · ".join(changes))):
                below = QRectF(top.left(), top.bottom() + row * line * 0.88 - 2, top.width() + 5, line)
                font = theme.font(0.85) if row else font_to_fit(text, below.width(), 0.85)
                painting.line_of_text(painter, below, text, colours.muted, font)


def _paint_heading(painter: QPainter, area: QRectF, stat: Stat, ink: QColor) -> None:
    """Paint a stat's name and its figure side by side, both smaller if the tile is too narrow for them."""
    name, figure, gap = stat.label, str(stat.effective), 4
    name_font, figure_font = theme.font(0.9, bold=True), theme.font(1.6, bold=True)
    needed = painting.text_width(name, name_font) + painting.text_width(figure, figure_font)
    if needed + gap > area.width():
        share = max(0.4, (area.width() - gap) / needed)
        name_font, figure_font = theme.font(0.9 * share, bold=True), theme.font(1.6 * share, bold=True)
    painting.line_of_text(painter, area, figure, ink, figure_font, painting.RIGHT)
    rest = area.adjusted(0, 0, -painting.text_width(figure, figure_font), 0)
    painting.line_of_text(painter, rest, name, theme.colours().muted, name_font)


def _reasons(stat: Stat) -> list[str]:
    return [f"base {stat.base}", *(f"{part.label} {signed(part.amount)}" for part in stat.changes)]


class PressureBar(Gauge):
    lines = 2.0
    _pressure, _threshold, _reasons = 0, 1, ""

    def show_pressure(self, pressure: int, threshold: int, reasons: str) -> None:
        self._pressure, self._threshold, self._reasons = pressure, threshold, reasons
        self.describe(f"Pressure taken: {pressure}. Pinned at {threshold}: {reasons}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, bold = theme.colours(), theme.font(bold=True)
        words, taken = (
            QRectF(0, 0, area.width(), self.line),
            f"Pressure {self._pressure} of {self._threshold}",
        )
        painting.line_of_text(painter, words, taken, colours.text, bold)
        words.setLeft(painting.text_width(taken, bold) + 8)
        painting.line_of_text(
            painter, words, f"pin at {self._reasons}", colours.muted, theme.font(0.85), painting.RIGHT
        )
        track, share = (
            QRectF(0, self.line + 3, area.width(), area.height() - self.line - 4),
            self._pressure / self._threshold,
        )
        painting.rounded(painter, track, colours.panel, colours.border, 4)
        if share:
            track.setWidth(track.width() * min(1, share))
            painting.rounded(painter, track, colours.bad if share >= 2 / 3 else colours.accent, radius=4)
