"""Measuring and painting a minute's card."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from gm_companion.desktop import theme
from gm_companion.desktop.games.wrestling.timeline.cards import Card
from gm_companion.desktop.widgets import painting
from gm_companion.rules.words import percent, signed
from gm_companion.rules.wrestling.odds.result import Forecast, decimal

GAP = 6
_PAD = 7


class CardPainter:
    """A painter of the timeline's cards, in the current font and theme."""

    def __init__(self) -> None:
        self._title, self._bold = theme.font(1.1), theme.font(1.1, bold=True)
        self._text, self._small = theme.font(), theme.font(0.9)
        self._strong, self._big = theme.font(bold=True), theme.font(1.55, bold=True)
        self._line = QFontMetricsF(self._text).height()
        self.rail = round(self._line * 2.3)
        """The width of the numbers at the left."""

    def height(self, card: Card) -> int:
        lines = (4.7 if card.pools else 2.15 if card.roles else 1.25) + len(card.cautions)
        return math.ceil(lines * self._line + 2 * _PAD + GAP)

    def face(self, area: QRectF) -> QRectF:
        return area.adjusted(self.rail, GAP / 2, -2, -GAP / 2)

    def paint(
        self, painter: QPainter, area: QRectF, card: Card, forecast: Forecast | None, *, selected: bool
    ) -> None:
        colours, face = theme.colours(), self.face(area)
        painter.save()
        painter.setRenderHint(painting.SMOOTH)
        self._paint_rail(painter, area, card)
        is_empty = card.colour is None
        fill = colours.hover if selected else None if is_empty else colours.card
        edge = colours.text if selected and not card.is_next else colours.notable if card.is_next else None
        painting.rounded(painter, face, fill, edge)
        if card.colour is not None:
            stripe = QRectF(face.left() + 1, face.top() + _PAD, 4, face.height() - 2 * _PAD)
            painting.rounded(painter, stripe, colours.person(card.colour), radius=1.5)
        elif not (selected or card.is_next):
            painter.setPen(QPen(colours.border, 1, Qt.PenStyle.DashLine))
            painter.setBrush(painting.NO_BRUSH)
            painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        inside = face.adjusted(14, _PAD, -10, -_PAD)
        self._paint_cautions(painter, inside, card)
        self._paint_words(painter, inside, card, forecast)
        painter.restore()

    def _paint_rail(self, painter: QPainter, area: QRectF, card: Card) -> None:
        colours, radius = theme.colours(), self._line * 0.78
        centre = QPointF(
            area.left() + radius + 1, area.top() + GAP / 2 + min(self._line * 1.5, (area.height() - GAP) / 2)
        )
        top = centre.y() if card.minute == 1 else area.top()
        painter.fillRect(QRectF(centre.x() - 1, top, 2, area.bottom() - top), colours.border)
        painter.setPen(QPen(colours.accent if card.is_next else colours.border, 1))
        painter.setBrush(
            colours.accent if card.is_next else colours.hover if card.is_fixed else colours.panel
        )
        painter.drawEllipse(centre, radius, radius)
        disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        ink = colours.on_accent if card.is_next else colours.muted
        painting.line_of_text(painter, disc, str(card.minute), ink, self._strong, painting.CENTRE)

    def _paint_cautions(self, painter: QPainter, inside: QRectF, card: Card) -> None:
        """Paint the cautions at the foot of the card, and shrink `inside` to the room above them."""
        for caution in reversed(card.cautions):
            line = QRectF(inside.left(), inside.bottom() - self._line, inside.width(), self._line)
            painting.line_of_text(painter, line, f"⚠ {caution}", theme.colours().notable, self._small)
            inside.setBottom(line.top())

    def _paint_words(self, painter: QPainter, inside: QRectF, card: Card, forecast: Forecast | None) -> None:
        colours = theme.colours()
        if card.colour is None:
            painting.line_of_text(painter, inside, card.title, colours.muted, self._text)
            return
        figures = QRectF(inside.right() - self._line * 4.4, inside.top(), self._line * 4.4, self._line * 2.15)
        self._paint_figures(painter, figures, card, forecast)
        top = QRectF(inside.left(), inside.top(), figures.left() - inside.left() - _PAD, self._line * 1.15)
        second = QRectF(top.left(), top.bottom(), top.width(), self._line)
        # Pills take the title's line as far as the title leaves room, and otherwise the line below.
        wanted = painting.text_width(card.title, self._bold if card.is_next else self._title)
        pills_width = sum(painting.pill_width(text, self._small) + 5 for text, _ in card.pills)
        if card.pools:
            self._paint_pills(painter, top, card, top.left() + min(wanted, top.width() * 0.55))
        elif wanted + pills_width < top.width():
            self._paint_pills(painter, QRectF(top.topLeft(), second.bottomRight()), card, top.left())
            second.setRight(second.right() - pills_width)
        else:
            self._paint_pills(painter, second, card, second.left() + second.width() * 0.35)
        painting.line_of_text(
            painter, top, card.title, colours.text, self._bold if card.is_next else self._title
        )
        if card.pools:
            self._paint_pools(painter, inside.adjusted(0, self._line * 1.3, 0, 0), card)
        else:
            painting.line_of_text(painter, second, card.roles, colours.muted, self._text)

    def _paint_pills(self, painter: QPainter, area: QRectF, card: Card, leftmost: float) -> None:
        """Paint the pills from the right, and shrink `area` to the room beside them."""
        height = self._line + 1
        for text, tone in card.pills:
            width = painting.pill_width(text, self._small)
            if area.right() - width < leftmost:
                break
            place = QRectF(area.right() - width, area.center().y() - height / 2, width, height)
            painting.pill(painter, place, text, theme.colours().tone(tone), self._small)
            area.setRight(place.left() - 5)

    def _paint_figures(self, painter: QPainter, area: QRectF, card: Card, forecast: Forecast | None) -> None:
        colours = theme.colours()
        if card.score is not None:
            ink = colours.good if card.score > 0 else colours.bad if card.score < 0 else colours.muted
            painting.line_of_text(painter, area, signed(card.score), ink, self._big, painting.RIGHT)
        elif forecast:
            half = area.height() / 2
            score, risk = f"expect {decimal(forecast.score)}", f"risk {percent(forecast.risk)}"
            painting.line_of_text(
                painter, area.adjusted(0, 0, 0, -half), score, colours.text, self._small, painting.RIGHT
            )
            painting.line_of_text(
                painter, area.adjusted(0, half, 0, 0), risk, colours.muted, self._small, painting.RIGHT
            )

    def _paint_pools(self, painter: QPainter, area: QRectF, card: Card) -> None:
        colours, count = theme.colours(), len(card.pools)
        edges = [*(area.left() + area.width() * at / count for at in range(count)), area.right()]
        if count == 2:
            # They share the width equally, unless one has long reasons and the other has room to spare.
            first, second = (painting.text_width(pool.reasons, self._small) + 16 for pool in card.pools)
            half = area.width() / 2
            share = sorted((first, area.width() - second, half))[1]
            edges[1] = area.left() + min(max(share, 0.7 * half), 1.3 * half)
        for pool, (left, right) in zip(card.pools, pairwise(edges), strict=True):
            line = QRectF(left, area.top(), right - left - 8, self._line)
            who = line.adjusted(0, 0, -self._line * 4 * (right == area.right()), 0)
            painting.line_of_text(painter, who, pool.who, colours.person(pool.colour), self._strong)
            line.translate(0, self._line * 1.2)
            painting.line_of_text(painter, line.adjusted(0, -6, 0, 6), pool.pool, colours.text, self._big)
            line.translate(0, self._line * 1.25)
            painting.line_of_text(painter, line, pool.reasons, colours.muted, self._small)
