"""The small shapes that lists and panels paint: text, pills, dice, cards and stars."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF, QStaticText, QTransform

from gm_companion.desktop import theme
from gm_companion.rules.cards import BLACK_JOKER, RED_JOKER, Card, is_red
from gm_companion.rules.legible import legible
from gm_companion.rules.log import Mark

# Looking up a Qt enum is slow enough to matter in a delegate.
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
ELIDE = Qt.TextElideMode.ElideRight
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
SMOOTH = QPainter.RenderHint.Antialiasing

_PLAIN = Qt.TextFormat.PlainText
_SHARE_OF_SLACK = {LEFT: 0.0, CENTRE: 0.5, RIGHT: 1.0}
_LINES_KEPT = 600
_D10 = ((0.5, 0.0), (1.0, 0.38), (1.0, 0.62), (0.5, 1.0), (0.0, 0.62), (0.0, 0.38))
_D20 = ((0.5, 0.0), (0.97, 0.25), (0.97, 0.75), (0.5, 1.0), (0.03, 0.75), (0.03, 0.25))
_CARD_WORDS = {RED_JOKER: "★", BLACK_JOKER: "☆", "red": "R", "black": "B"}


def line_of_text(
    painter: QPainter, area: QRectF, text: str, colour: QColor, font: QFont, align: Qt.AlignmentFlag = LEFT
) -> None:
    """Paint one line of text, cut short with an ellipsis if it does not fit."""
    room = area.width()
    line = _set_in_type(text, QFont(font), room)
    painter.setFont(font)
    painter.setPen(colour)
    left = area.left() + _SHARE_OF_SLACK[align] * (room - line.width)
    painter.drawStaticText(QPointF(left, area.top() + (area.height() - line.height) / 2), line.text)


class _Line(NamedTuple):
    text: QStaticText
    width: float
    height: float


@lru_cache(maxsize=_LINES_KEPT)
def _set_in_type(text: str, font: QFont, room: float) -> _Line:
    """Lay a line out. That takes longer than painting it, and most lines are painted many times."""
    line = " ".join(legible(text).splitlines()).replace("\t", " ")
    static = QStaticText(QFontMetricsF(font).elidedText(line, ELIDE, room + 1))
    static.setTextFormat(_PLAIN)
    static.prepare(QTransform(), font)
    # Letters that are borrowed from another font can make the line taller than this font is.
    size = static.size()
    return _Line(static, size.width(), size.height())


def text_width(text: str, font: QFont) -> float:
    return _width_in_type(text, QFont(font))


@lru_cache(maxsize=_LINES_KEPT)
def _width_in_type(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def rounded(
    painter: QPainter, area: QRectF, fill: QColor | None, edge: QColor | None = None, radius: float = 6
) -> None:
    painter.setPen(NO_PEN if edge is None else QPen(edge, 1.2))
    painter.setBrush(NO_BRUSH if fill is None else fill)
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def pill_width(text: str, font: QFont) -> float:
    return text_width(text, font) + QFontMetricsF(font).height() + 2


def pill(painter: QPainter, area: QRectF, text: str, colour: QColor, font: QFont) -> None:
    rounded(painter, area, None, colour, area.height() / 2)
    line_of_text(painter, area.adjusted(6, 0, -6, 0), text, colour, font, CENTRE)


def die(painter: QPainter, area: QRectF, face: int, sides: int, mark: str = Mark.PLAIN) -> None:
    """Paint a die.

    A success is filled, one that earns a bonus die is also ringed, and a botch is outlined heavily.
    """
    colours = theme.colours()
    fill = {Mark.SUCCESS: colours.good, Mark.BONUS: colours.accent}.get(Mark(mark))
    if mark == Mark.BOTCH:
        ink, edge = colours.bad, QPen(colours.bad, area.width() / 11)
    elif mark == Mark.BONUS:
        ink, edge = colours.on_accent, QPen(colours.text, area.width() / 16)
    else:
        ink, edge = (colours.panel, QPen(fill, 1)) if fill else (colours.text, QPen(colours.bar, 1))
    painter.setPen(edge)
    painter.setBrush(fill or NO_BRUSH)
    if corners := {10: _D10, 20: _D20}.get(sides):
        left, top, width, height = area.x(), area.y(), area.width(), area.height()
        painter.drawPolygon(QPolygonF([QPointF(left + x * width, top + y * height) for x, y in corners]))
    else:
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), area.width() / 6, area.width() / 6)
    _centred(painter, area, str(face), ink, 0.48 if face < 100 else 0.34)


def card(painter: QPainter, area: QRectF, shown: Card) -> None:
    """Paint a playing card. A red one, which is a success, is filled."""
    colours = theme.colours()
    red = is_red(shown)
    rounded(painter, area, colours.bad if red else None, colours.bad if red else colours.bar, 3)
    text = _CARD_WORDS.get(shown, shown)
    _centred(painter, area, text, colours.panel if red else colours.text, 0.44 if len(text) < 3 else 0.36)


def star_outline(centre: QPointF, radius: float, waist: float) -> QPolygonF:
    """Return a five-pointed star, whose inner corners lie at `waist` times its radius."""
    spokes = [(radius * (waist if step % 2 else 1), math.pi * step / 5) for step in range(10)]
    return QPolygonF([centre + QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in spokes])


def star(painter: QPainter, area: QRectF, filled: bool) -> None:
    colours = theme.colours()
    painter.setPen(QPen(colours.notable if filled else colours.bar, 1.2))
    painter.setBrush(colours.accent if filled else NO_BRUSH)
    painter.drawPolygon(star_outline(area.center(), area.width() / 2, 0.42))


def _centred(painter: QPainter, area: QRectF, text: str, colour: QColor, share: float) -> None:
    font = theme.font(bold=True)
    font.setPixelSize(max(1, round(area.height() * share)))
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, CENTRE, text)
