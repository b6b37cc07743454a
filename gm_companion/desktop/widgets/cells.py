"""What a table's cell can show, and how each kind is painted."""

import math
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.rules.log import Drawn, Mark, Rolled, Tone
from gm_companion.rules.stars import MAX_STARS, stars_words
from gm_companion.rules.values import Value


class Pens:
    """The theme, looked up once for a whole repaint."""

    def __init__(self) -> None:
        self.colours = theme.colours()
        self.plain, self.bold, self.small = theme.font(), theme.font(bold=True), theme.font(0.9)
        self.line = QFontMetricsF(self.plain).height()


class Cell(Protocol):
    """One painted cell of a table. Its `str` is what a screen reader says."""

    def paint(self, painter: QPainter, area: QRectF, pens: Pens) -> None: ...


class Text(Value):
    text: str
    under: str = ""
    """A quieter second line."""
    tone: Tone | None = None
    """The tone that colours the text. `PLAIN` is muted, and None is the colour of ordinary text."""
    bold: bool = False
    right: bool = False

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.text, self.under)))

    def paint(self, painter: QPainter, area: QRectF, pens: Pens) -> None:
        def write(line: QRectF, text: str, colour: QColor, font: QFont) -> None:
            painting.line_of_text(
                painter, line, text, colour, font, painting.RIGHT if self.right else painting.LEFT
            )

        if self.under:
            area = QRectF(area.x(), area.center().y() - pens.line, area.width(), pens.line)
            write(area.translated(0, pens.line + 1), self.under, pens.colours.muted, pens.small)
        if self.text:
            colour = pens.colours.tone(self.tone) if self.tone else pens.colours.text
            write(area, self.text, colour, pens.bold if self.bold else pens.plain)


BLANK = Text("")


class Pill(Value):
    text: str
    tone: Tone = Tone.PLAIN

    def __str__(self) -> str:
        return self.text

    def paint(self, painter: QPainter, area: QRectF, pens: Pens) -> None:
        width, height = min(area.width(), painting.pill_width(self.text, pens.small)), pens.line + 4
        shape = QRectF(area.x(), area.center().y() - height / 2, width, height)
        painting.pill(painter, shape, self.text, pens.colours.tone(self.tone), pens.small)


class Stars(Value):
    """A cell of whole stars, with the exact rating beside them."""

    stars: int
    rating: float

    def __str__(self) -> str:
        return f"{stars_words(self.stars)}, rated {rating_text(self.rating)}"

    def paint(self, painter: QPainter, area: QRectF, pens: Pens) -> None:
        stars = QRectF(area.x(), area.y(), pens.line * MAX_STARS, area.height())
        if self.stars < 0:
            Pill("Negative", Tone.BAD).paint(painter, stars, pens)
        else:
            painting.line_of_text(
                painter,
                stars,
                "★" * self.stars + "☆" * (MAX_STARS - self.stars),
                pens.colours.notable,
                pens.plain,
            )
        Text(rating_text(self.rating), tone=Tone.PLAIN, right=True).paint(painter, area, pens)


class Thrown(Value):
    """The faces of a roll, or the cards of a hand."""

    entry: Rolled | Drawn

    def __str__(self) -> str:
        return " ".join(map(str, self.entry.faces if isinstance(self.entry, Rolled) else self.entry.cards))

    def paint(self, painter: QPainter, area: QRectF, pens: Pens) -> None:
        entry = self.entry
        count = len(entry.faces if isinstance(entry, Rolled) else entry.cards)
        size = min(pens.line * 1.45, area.width() / max(1, count) - 3)
        if size < pens.line:
            Text(str(self)).paint(painter, area, pens)
            return
        for at in range(count):
            shape = QRectF(area.x() + at * (size + 3), area.center().y() - size / 2, size, size)
            if isinstance(entry, Rolled):
                painting.die(
                    painter, shape, entry.faces[at], entry.sides, entry.marks[at : at + 1] or Mark.PLAIN
                )
            else:
                painting.card(painter, shape, entry.cards[at])


def rating_text(rating: float | None) -> str:
    """A rating to two places, rounded down like the stars, so that 2.999 never reads as a 3."""
    return "–" if rating is None else f"{math.floor(round(rating * 100, 6)) / 100:.2f}".replace("-", "−")
