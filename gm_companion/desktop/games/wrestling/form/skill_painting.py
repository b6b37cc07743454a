"""Where each skill lies in the sheet's table of skills, and how it is painted."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from gm_companion.desktop import theme
from gm_companion.desktop.games.wrestling.form.skill_model import Part, SkillLine
from gm_companion.desktop.widgets import painting
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.skills import STANDARD_SKILLS

_GUTTER, _GAP, _PADDING, _ARROW = 24, 5, 8, 22
_BAR = 4


class Arrangement:
    """The skills lie two abreast, and read across, where there is room. Otherwise each has its own line."""

    def __init__(self, metrics: QFontMetrics, width: int) -> None:
        advance = metrics.horizontalAdvance
        widths = [
            max(advance(skill.name) for skill in STANDARD_SKILLS) + 2,
            max(advance(level.name) for level in LEVELS) + 2 * _PADDING + _ARROW,
            advance("88888 XP") + 2 * _PADDING,
            ceil(painting.text_width("8888 to go", theme.font(0.9))),
            ceil(painting.text_width("8 dice, 10+", theme.font(bold=True))) + 2,
        ]
        least = sum(widths) + _GAP * (len(widths) - 1)
        self.abreast = 2 if width >= 2 * least + _GUTTER else 1
        self._width = max(least, (width + _GUTTER) // self.abreast - _GUTTER)
        self._line, self._height = metrics.height(), metrics.height() + 12
        widths[Part.PROGRESS] += self._width - least
        self._parts = [QRect(sum(widths[:at]) + at * _GAP, 0, widths[at], self._height) for at in Part]

    def height_of(self, count: int) -> int:
        return self.area(count - 1).bottom() + 1 if count else 0

    def area(self, row: int) -> QRect:
        down, across = divmod(row, self.abreast)
        return QRect(
            across * (self._width + _GUTTER), down * (self._height + _GAP), self._width, self._height
        )

    def cell(self, row: int, part: int) -> QRect:
        return self._parts[part].translated(self.area(row).topLeft())

    def paint(self, line: SkillLine, painter: QPainter, area: QRectF) -> None:
        colours, font, words = theme.colours(), theme.font(), line.words
        name, level, xp, progress, pool = (QRectF(part).translated(area.topLeft()) for part in self._parts)
        painting.line_of_text(painter, name, words[Part.NAME], colours.text, font)
        for field, text in ((level, words[Part.LEVEL]), (xp, words[Part.XP])):
            painting.rounded(painter, field, colours.field, colours.border)
            painting.line_of_text(painter, field.adjusted(_PADDING, 0, -2, 0), text, colours.text, font)
        point = QPointF(level.right() - _ARROW / 2, level.center().y() + 2)
        painter.setPen(QPen(colours.muted, 1.3))
        painter.drawPolyline([point + QPointF(-3.5, -3.5), point, point + QPointF(3.5, -3.5)])
        self._paint_progress(painter, progress, words[Part.PROGRESS], line.share)
        painting.line_of_text(
            painter, pool, words[Part.POOL], colours.text, theme.font(bold=True), painting.RIGHT
        )

    def _paint_progress(self, painter: QPainter, area: QRectF, text: str, share: float) -> None:
        colours = theme.colours()
        above = QRectF(
            area.x(), area.y() + (area.height() - self._line - _BAR) // 2, area.width(), self._line
        )
        painting.line_of_text(painter, above, text, colours.muted, theme.font(0.9))
        bar = QRectF(area.x(), above.bottom(), area.width(), _BAR + 1)
        painting.rounded(painter, bar, colours.hover, radius=2)
        if share:
            bar.setWidth(max(_BAR, bar.width() * share))
            painting.rounded(painter, bar, colours.accent, radius=2)
