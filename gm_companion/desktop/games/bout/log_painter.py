"""Measuring and painting one entry of a dice log."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.rules.legible import legible
from gm_companion.rules.log import Drawn, Entry, Event, Heading, Mark, Note, Rolled, Ruling, Tone
from gm_companion.rules.people import PersonId

_INDENT = 12


def in_words(entry: Entry) -> str:
    """A log entry as plain text, for a tool tip, a screen reader or the clipboard."""
    if isinstance(entry, Rolled | Drawn):
        shown = " ".join(map(str, entry.faces)) if isinstance(entry, Rolled) else " ".join(entry.cards)
        reasons = f" ({_small_print(entry)})" if _small_print(entry) else ""
        return f"{_caption(entry, entry.who)}: {shown} → {entry.working}{reasons}"
    if isinstance(entry, Heading):
        return (
            f"{entry.turn}  {entry.text}"
            if entry.turn and not entry.text.endswith(f" {entry.turn}")
            else entry.text
        )
    return {Ruling: "GM: ", Note: "GM’s note: "}.get(type(entry), "") + entry.text


def _caption(entry: Rolled | Drawn, who: str) -> str:
    goal = entry.goal if isinstance(entry, Rolled) else ""
    return f"{who} · {entry.label} {goal}".strip()


def _small_print(entry: Rolled | Drawn) -> str:
    hidden = isinstance(entry, Rolled) and entry.hidden and entry.check
    return " · ".join(filter(None, ("typed" * entry.typed, "hidden" * bool(hidden), entry.reasons)))


class LogPainter:
    """A painter of log entries at one width and font.

    A roll is a caption, its dice and its arithmetic, over its reasons.
    """

    def __init__(self, width: int, names: Mapping[PersonId, str]) -> None:
        self.width = width
        self._names = names
        self._font, self._bold, self._small = theme.font(), theme.font(bold=True), theme.font(0.88)
        self._line = QFontMetricsF(self._font).height()
        self._die = round(max(22.0, self._line * 1.45))

    def height(self, entry: Entry) -> int:
        if isinstance(entry, Heading):
            return math.ceil(self._line + 10)
        if isinstance(entry, Rolled | Drawn):
            dice = self._dice_areas(entry)
            return math.ceil((dice[-1].bottom() if dice else self._die) + self._small_print_height(entry) + 5)
        font = self._bold if _is_banner(entry) else self._font
        return math.ceil(
            self._wrapped(in_words(entry), font, self.width - 16) + (16 if _is_banner(entry) else 4)
        )

    def paint(self, painter: QPainter, area: QRectF, entry: Entry, *, struck: bool) -> None:
        colours = theme.colours()
        painter.save()
        painter.setRenderHint(painting.SMOOTH)
        painter.translate(area.topLeft())
        painter.setOpacity(0.45 if struck else 1)
        own = QRectF(0, 0, self.width, area.height())
        if isinstance(entry, Heading):
            painting.line_of_text(
                painter, own.adjusted(0, 8, 0, 0), in_words(entry), colours.muted, self._bold
            )
        elif isinstance(entry, Rolled | Drawn):
            self._paint_roll(painter, own, entry)
        else:
            self._paint_words(painter, own, entry, struck=struck)
        if struck and isinstance(entry, Rolled | Drawn):
            painter.fillRect(QRectF(0, min(own.height(), self._die + 4) / 2, self.width, 1), colours.text)
        painter.restore()

    def _paint_words(
        self, painter: QPainter, area: QRectF, entry: Event | Ruling | Note, *, struck: bool
    ) -> None:
        colours = theme.colours()
        ink: QColor = colours.tone(entry.tone) if isinstance(entry, Event) else colours.notable
        if _is_banner(entry):
            wash = colours.bad_wash if isinstance(entry, Event) and entry.tone is Tone.BAD else colours.card
            painting.rounded(painter, area.adjusted(0, 2, 0, -2), wash)
            area, ink = area.adjusted(8, 8, -8, 0), colours.text
        else:
            area = area.adjusted(0, 1, -16, 0)
        font = QFont(self._bold if _is_banner(entry) else self._font)
        font.setStrikeOut(struck)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(area, painting.WRAPPED, legible(in_words(entry)))

    def _paint_roll(self, painter: QPainter, area: QRectF, entry: Rolled | Drawn) -> None:
        colours, left = theme.colours(), _INDENT * entry.follows
        if entry.follows:
            painter.fillRect(QRectF(3, 2, 1, self._die / 2), colours.bar)
            painter.fillRect(QRectF(3, 2 + self._die / 2, 6, 1), colours.bar)
        top_line = QRectF(left, 2, self._dice_left(entry) - left - 4, self._die)
        painting.line_of_text(painter, top_line, self._caption(entry), colours.text, self._font)
        top_line.setRight(area.right())
        top_line.setLeft(area.right() - self._working_width(entry))
        painting.line_of_text(
            painter, top_line, entry.working, colours.tone(entry.tone), self._font, painting.RIGHT
        )
        for index, place in enumerate(self._dice_areas(entry)):
            if isinstance(entry, Drawn):
                painting.card(painter, place, entry.cards[index])
                continue
            if index == entry.count:
                plus = QRectF(place.left() - 11, place.top(), 10, place.height())
                painting.line_of_text(painter, plus, "+", colours.muted, self._small, painting.CENTRE)
            painting.die(
                painter, place, entry.faces[index], entry.sides, entry.marks[index : index + 1] or Mark.PLAIN
            )
        painter.setFont(self._small)
        painter.setPen(colours.muted)
        below = QRectF(
            left, area.bottom() - self._small_print_height(entry) - 3, self.width - left, area.height()
        )
        painter.drawText(below, painting.WRAPPED, legible(_small_print(entry)))

    def _caption(self, entry: Rolled | Drawn) -> str:
        return _caption(entry, self._names.get(entry.person, entry.who))

    def _dice_left(self, entry: Rolled | Drawn) -> float:
        wanted = painting.text_width(self._caption(entry), self._font) + _INDENT * entry.follows + 8
        return max(self.width * 0.41, min(wanted, self.width * 0.58))

    def _working_width(self, entry: Rolled | Drawn) -> float:
        return min(painting.text_width(entry.working, self._font) + 2, self.width * 0.4)

    def _dice_areas(self, entry: Rolled | Drawn) -> list[QRectF]:
        """The area of each die.

        Bonus dice stand after a gap, and dice that do not fit by the caption go under it.
        """
        size, step = self._die, self._die + 2
        total = len(entry.faces) if isinstance(entry, Rolled) else len(entry.cards)
        first_bonus = entry.count if isinstance(entry, Rolled) else total
        x, y = self._dice_left(entry), 2.0
        if x + total * step + 10 * (first_bonus < total) > self.width - self._working_width(entry):
            x, y = _INDENT, y + size
        areas = []
        for index in range(total):
            x += 10 * (index == first_bonus)
            if x + size > self.width:
                x, y = _INDENT, y + step
            areas.append(QRectF(x, y, size, size))
            x += step
        return areas

    def _small_print_height(self, entry: Rolled | Drawn) -> float:
        text = _small_print(entry)
        return self._wrapped(text, self._small, self.width - _INDENT * entry.follows) if text else 0

    def _wrapped(self, text: str, font: QFont, width: float) -> float:
        return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), painting.WRAPPED, text).height()


def _is_banner(entry: Entry) -> bool:
    return isinstance(entry, Event) and (entry.tone is Tone.NOTABLE or entry.code == "injury")
