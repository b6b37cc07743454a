"""Measuring and painting one entry of a dice log."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import stamp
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


class _RollLayout(NamedTuple):
    dice_left: int
    working_width: float
    dice: tuple[tuple[int, int], ...]
    small_print_height: float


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
        self._heights: dict[Entry, int] = {}
        self._layouts: dict[Entry, _RollLayout] = {}

    def height(self, entry: Entry) -> int:
        if (height := self._heights.get(entry)) is None:
            height = self._heights[entry] = math.ceil(self._measure(entry))
        return height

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
        colours, left, layout = theme.colours(), _INDENT * entry.follows, self._layout_of(entry)
        if entry.follows:
            painter.fillRect(QRectF(3, 2, 1, self._die / 2), colours.bar)
            painter.fillRect(QRectF(3, 2 + self._die / 2, 6, 1), colours.bar)
        caption = QRectF(left, 2, layout.dice_left - left - 4, self._die)
        painting.line_of_text(painter, caption, self._caption(entry), colours.text, self._font)
        working = QRectF(self.width - layout.working_width, 2, layout.working_width, self._die)
        painting.line_of_text(
            painter, working, entry.working, colours.tone(entry.tone), self._font, painting.RIGHT
        )
        for index, (x, y) in enumerate(layout.dice):
            place = QRectF(x, y, self._die, self._die)
            if isinstance(entry, Drawn):
                stamp(painter, place, painting.card, entry.cards[index])
                continue
            if index == entry.count:
                plus = QRectF(x - 11, y, 10, self._die)
                painting.line_of_text(painter, plus, "+", colours.muted, self._small, painting.CENTRE)
            mark = entry.marks[index : index + 1] or Mark.PLAIN
            stamp(painter, place, painting.die, entry.faces[index], entry.sides, mark)
        if layout.small_print_height:
            painter.setFont(self._small)
            painter.setPen(colours.muted)
            below = QRectF(
                left, area.bottom() - layout.small_print_height - 3, self.width - left, area.height()
            )
            painter.drawText(below, painting.WRAPPED, legible(_small_print(entry)))

    def _caption(self, entry: Rolled | Drawn) -> str:
        return _caption(entry, self._names.get(entry.person, entry.who))

    def _measure(self, entry: Entry) -> float:
        if isinstance(entry, Heading):
            return self._line + 10
        if isinstance(entry, Rolled | Drawn):
            layout = self._layout_of(entry)
            return (layout.dice[-1][1] if layout.dice else 0) + self._die + layout.small_print_height + 5
        font, margins = (self._bold, 16) if _is_banner(entry) else (self._font, 4)
        return self._wrapped(in_words(entry), font, self.width - 16) + margins

    def _layout_of(self, entry: Rolled | Drawn) -> _RollLayout:
        if (layout := self._layouts.get(entry)) is None:
            indent, small_print = _INDENT * entry.follows, _small_print(entry)
            wanted = painting.text_width(self._caption(entry), self._font) + indent + 8
            dice_left = round(max(self.width * 0.41, min(wanted, self.width * 0.58)))
            working_width = min(painting.text_width(entry.working, self._font) + 2, self.width * 0.4)
            layout = self._layouts[entry] = _RollLayout(
                dice_left,
                working_width,
                tuple(self._dice_corners(entry, dice_left, self.width - working_width)),
                self._wrapped(small_print, self._small, self.width - indent) if small_print else 0,
            )
        return layout

    def _dice_corners(self, entry: Rolled | Drawn, left: int, right: float) -> Iterator[tuple[int, int]]:
        """Yield the top left corner of each die.

        Bonus dice stand after a gap, and dice that do not fit by the caption go under it.
        """
        size, step = self._die, self._die + 2
        total = len(entry.faces) if isinstance(entry, Rolled) else len(entry.cards)
        first_bonus = entry.count if isinstance(entry, Rolled) else total
        fits = left + total * step + 10 * (first_bonus < total) <= right
        x, y = (left, 2) if fits else (_INDENT, 2 + size)
        for index in range(total):
            x += 10 * (index == first_bonus)
            if x + size > self.width:
                x, y = _INDENT, y + step
            yield x, y
            x += step

    def _wrapped(self, text: str, font: QFont, width: float) -> float:
        return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), painting.WRAPPED, text).height()


def _is_banner(entry: Entry) -> bool:
    return isinstance(entry, Event) and (entry.tone is Tone.NOTABLE or entry.code == "injury")
