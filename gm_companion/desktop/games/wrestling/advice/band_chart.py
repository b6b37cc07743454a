"""The chance of each star band, as bars."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.painting import CENTRE, SMOOTH, line_of_text, rounded, text_width
from gm_companion.rules.stars import BANDS, NEGATIVE, stars_words
from gm_companion.rules.words import percent

_TYPE_SCALE = 0.9
_BAR_SHARE = 0.8
_THINNEST_BAR = 3.0


class BandChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stars: dict[int, float] = {}
        self._tallest = 1.0
        self._message = ""
        self.setAccessibleName("Chance of each rating")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_stars(self, stars: dict[int, float], tallest: float = 0.0) -> None:
        """Show the chance of each number of stars. Charts that are given the same `tallest` share a scale."""
        self.stars, self._tallest = stars, max(tallest, *stars.values())
        self._describe(", ".join(f"{stars_words(band)} {percent(chance)}" for band, chance in stars.items()))

    def show_message(self, message: str) -> None:
        self.stars, self._message = {}, message
        self._describe(message)

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSizeHint().width(), 7 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        column = text_width("99%", theme.font(_TYPE_SCALE)) + 6
        return QSize(round(len(BANDS) * column), 4 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, font = theme.colours(), theme.font(_TYPE_SCALE)
        width, line = self.width() / len(BANDS), QFontMetricsF(font).height() + 2
        floor = self.height() - line
        below = "below 0" if text_width("below 0", font) <= width else "<0"
        likeliest = max(self.stars, key=self.stars.__getitem__, default=None)
        with QPainter(self) as painter:
            painter.setRenderHint(SMOOTH)
            if not self.stars:
                area = QRectF(0, 0, self.width(), floor)
                line_of_text(painter, area, self._message, colours.muted, theme.font(), CENTRE)
            for place, band in enumerate(BANDS):
                left, chance = place * width, self.stars.get(band, 0.0)
                name = below if band == NEGATIVE else f"{band}★"
                line_of_text(painter, QRectF(left, floor, width, line), name, colours.muted, font, CENTRE)
                height = max(_THINNEST_BAR, (floor - line) * chance / self._tallest)
                bar = QRectF(left + width * (1 - _BAR_SHARE) / 2, floor - height, width * _BAR_SHARE, height)
                rounded(painter, bar, colours.accent if band == likeliest else colours.bar, radius=3)
                if self.stars:
                    # “>99%” may be wider than its column, and its neighbours then have low bars.
                    above = QRectF(left - width / 2, bar.top() - line, 2 * width, line)
                    line_of_text(painter, above, percent(chance), colours.text, font, CENTRE)

    def _describe(self, words: str) -> None:
        self.setAccessibleDescription(words)
        self.update()
