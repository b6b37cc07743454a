"""Ratings over time: a point a bout, oldest at the left."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Protocol

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.cells import Pens, rating_text
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.stars import MAX_STARS
from gm_companion.rules.words import date_words, number

_MOST_GRID_LINES = 6


class Rated(Protocol):
    """A bout, as far as the plot shows it."""

    @property
    def name(self) -> str: ...

    @property
    def date(self) -> str: ...

    @property
    def rating(self) -> float | None: ...


class RatingsPlot(QWidget):
    """A plot of match ratings.

    The history below says the same in words, for the keyboard and screen readers.
    """

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.bouts: Sequence[Rated] = ()
        self.ratings: Sequence[float] = ()
        self._levels = _grid(())
        self.setAccessibleName("Ratings over time")
        self.setMinimumHeight(110)

    def show_bouts(self, bouts: Sequence[Rated]) -> None:
        self.bouts = [bout for bout in bouts if bout.rating is not None]
        self.ratings = [bout.rating or 0 for bout in self.bouts]
        self._levels = _grid(self.ratings)
        self.setAccessibleDescription(", ".join(map(rating_text, self.ratings)))
        self.update()

    def points(self) -> list[QPointF]:
        area = self._area()
        slot = area.width() / max(1, len(self.ratings))
        return [
            QPointF(area.left() + (at + 0.5) * slot, self._y(each)) for at, each in enumerate(self.ratings)
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ratings:
            return
        pens, area, points = Pens(), self._area(), self.points()
        colours, line = pens.colours, pens.line
        with QPainter(self) as painter:
            # The lines are too close for each to have its number when the text is large.
            numbered = self._levels[
                :: math.ceil(0.8 * line * (len(self._levels) - 1) / max(1, area.height()))
            ]
            for level in self._levels:
                y = self._y(level)
                painter.setPen(colours.border if level else colours.bar)
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
                margin = QRectF(0, y - line / 2, area.left() - 6, line)
                if level in numbered:
                    painting.line_of_text(
                        painter, margin, number(level), colours.muted, pens.small, painting.RIGHT
                    )
            foot = QRectF(area.left(), self.height() - line, area.width(), line)
            mean = fmean(self.ratings)
            captions = [
                (f"- - -  mean {rating_text(mean)}", painting.CENTRE),
                (date_words(self.bouts[0].date), painting.LEFT),
                (date_words(self.bouts[-1].date), painting.RIGHT),
            ]
            needed = sum(painting.text_width(text, pens.small) + line for text, _ in captions)
            for text, align in captions if needed <= foot.width() else captions[:1]:
                painting.line_of_text(painter, foot, text, colours.muted, pens.small, align)
            painter.setRenderHint(painting.SMOOTH)
            painter.setPen(QPen(colours.muted, 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(area.left(), self._y(mean), area.right(), self._y(mean)))
            painter.setPen(QPen(colours.notable, 1))
            painter.drawPolyline(QPolygonF(points))
            radius = max(2.0, min(4.5, area.width() / len(points) / 3))
            for point, rating in zip(points, self.ratings, strict=True):
                painter.setBrush(colours.accent if rating >= 0 else colours.bad)
                painter.drawEllipse(point, radius, radius)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bout := self._nearest(event.x())):
            text = f"{bout.name}\n{date_words(bout.date)} · rated {rating_text(bout.rating)}"
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if bout := self._nearest(event.position().x()):
            self.opened.emit(bout)

    def _nearest(self, x: float) -> Rated | None:
        distances = [abs(point.x() - x) for point in self.points()]
        return self.bouts[distances.index(min(distances))] if distances else None

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(2.2 * line, line / 2, -2, -1.5 * line)

    def _y(self, rating: float) -> float:
        area, lowest, highest = self._area(), self._levels[0], self._levels[-1]
        return area.bottom() - area.height() * (rating - lowest) / (highest - lowest)


def _grid(ratings: Sequence[float]) -> range:
    """The stars at which grid lines go: whole ones from 0 to 5, and further wherever a rating does."""
    lowest, highest = min([0, *ratings]), max([MAX_STARS, *ratings])
    step = math.ceil((highest - lowest) / _MOST_GRID_LINES)
    return range(math.floor(lowest / step) * step, math.ceil(highest / step) * step + 1, step)
