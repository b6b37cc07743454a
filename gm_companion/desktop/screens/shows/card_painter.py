"""One bout or scene of a card: its number, the names with what stands beside them, and how it went."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from gm_companion.campaign.shows.cards import Card, Slot
from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.registry import rules_of
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.stars import MAX_STARS

PAD = 10
_SMALL = 0.92
_SPACE = 6
_BEST = "Match of the night"
_ROWS_BESIDE_STARS = 2
_MOST_OF_A_TEXT = 200


@dataclass(frozen=True)
class _Piece:
    text: str
    font: QFont
    colour: QColor
    is_pill: bool = False

    @property
    def width(self) -> float:
        return (painting.pill_width if self.is_pill else painting.text_width)(self.text, self.font)


def honour_of(card: Card) -> str:
    """What the card's best match is called."""
    return "Best so far" if card.next_up else _BEST


def spoken(slot: Slot) -> str:
    """All that a row shows, in words and with the reasons, for its tool tip and for a screen reader."""
    flags = (f"{slot.names[flag.person]}: {flag.text}. {flag.reason}".strip() for flag in slot.flags)
    return "\n".join(
        filter(None, (slot.name, *flags, _terms(slot), _finish(slot), _standing(slot, False)[0]))
    )


def height(slot: Slot, width: float) -> int:
    return round(max(area.bottom() for area, _ in _laid_out(slot, width))) + PAD - 2


def gutter() -> int:
    """The room at the left for the number."""
    return 2 * _line()


def paint(
    painter: QPainter, area: QRectF, slot: Slot, number: int, *, is_next: bool, honour: str, remark: str
) -> None:
    """Paint one bout. `area` is the row's card, to the right of the gutter."""
    colours, line = theme.colours(), _line()
    for place, piece in _laid_out(slot, area.width()):
        draw = painting.pill if piece.is_pill else painting.line_of_text
        inset = 1 if piece.is_pill else 0
        draw(
            painter,
            place.translated(area.topLeft()).adjusted(0, inset, 0, -inset),
            piece.text,
            piece.colour,
            piece.font,
        )
    size = 1.3 * line
    badge = QRectF(area.left() - gutter() + 2, area.center().y() - size / 2, size, size)
    painting.rounded(
        painter,
        badge,
        colours.accent if is_next else colours.card,
        None if is_next else colours.border,
        size / 2,
    )
    ink = colours.on_accent if is_next else colours.muted
    painting.line_of_text(painter, badge, str(number), ink, theme.font(bold=True), painting.CENTRE)
    margin = QRectF(area.right() - _margin() - PAD, area.top() + PAD - 2, _margin(), line)
    if slot.stars is not None:
        _paint_stars(painter, margin, slot.stars)
        margin.translate(0, line + 2)
    text, tone = (
        (honour, Tone.NOTABLE) if honour and slot.status is Status.FINAL else _standing(slot, is_next)
    )
    painting.line_of_text(
        painter,
        margin,
        text,
        colours.tone(tone),
        theme.font(_SMALL, bold=tone is not Tone.PLAIN),
        painting.RIGHT,
    )
    if remark:
        below = margin.translated(0, line)
        painting.line_of_text(painter, below, remark, colours.muted, theme.font(_SMALL), painting.RIGHT)


def _paint_stars(painter: QPainter, area: QRectF, stars: int) -> None:
    if stars < 0:
        painting.line_of_text(
            painter, area, "Below zero", theme.colours().bad, theme.font(bold=True), painting.RIGHT
        )
        return
    size = area.height() - 2
    for index in range(MAX_STARS):
        place = QRectF(area.right() - (MAX_STARS - index) * (size + 2) + 2, area.top() + 1, size, size)
        painting.star(painter, place, filled=index < stars)


def _standing(slot: Slot, is_next: bool) -> tuple[str, Tone]:
    if slot.status is Status.LIVE:
        return (f"In {rules_of(slot).turn_noun} {slot.turn}" if slot.turn else "Under way"), Tone.NOTABLE
    if slot.status is Status.OVER:
        return "To finalise", Tone.BAD
    if slot.status is Status.FINAL:
        return "Finalised", Tone.PLAIN
    return ("Up next", Tone.NOTABLE) if is_next else ("Booked", Tone.PLAIN)


def _terms(slot: Slot) -> str:
    sort = rules_of(slot).bout_noun if slot.kind is BoutKind.SCENE else slot.game
    stake, text = slot.title and f"for the {slot.title}", shorten(slot.text, _MOST_OF_A_TEXT, placeholder="…")
    return " · ".join(filter(None, (sort.title(), *slot.brief, stake, text)))


def _finish(slot: Slot) -> str:
    booked = slot.booked_finish
    if not slot.result:
        return booked and f"Finish: {booked}"
    return slot.result if booked in ("", slot.result) else f"{slot.result} (booked: {booked})"


def _laid_out(slot: Slot, width: float) -> Iterator[tuple[QRectF, _Piece]]:
    """Yield the area of each piece of text. Each paragraph starts a line, and wraps between its pieces."""
    line, margin, row = _line(), _margin(), 0

    def room() -> float:
        return max(1, width - 2 * PAD - (margin if row < _ROWS_BESIDE_STARS else 0))

    for paragraph in filter(None, _paragraphs(slot)):
        x = 0.0
        for piece in paragraph:
            if x and x + piece.width > room():
                x, row = 0, row + 1
            wide = min(piece.width, room())
            yield QRectF(PAD + x, PAD - 2 + row * line, wide, line), piece
            x += wide + _SPACE
        row += 1


def _paragraphs(slot: Slot) -> Iterator[list[_Piece]]:
    colours, small, bold = theme.colours(), theme.font(_SMALL), theme.font(1.05, bold=True)
    in_the_ring = slot.cast
    if slot.kind is BoutKind.SCENE:
        yield from _scene_heading(slot, bold)
    elif " v ".join(slot.names[person] for person in in_the_ring) == slot.name:
        yield list(_names(slot, bold))
    else:
        yield [_Piece(slot.name, bold, colours.text)]
        yield list(_names(slot, theme.font()))
    outside = dict.fromkeys(flag.person for flag in slot.flags if flag.person not in in_the_ring)
    yield [piece for person in outside for piece in _name(slot, person, theme.font())]
    yield [_Piece(_terms(slot), small, colours.muted)]
    if finish := _finish(slot):
        yield [_Piece(finish, small, colours.text if slot.result else colours.muted)]


def _scene_heading(slot: Slot, bold: QFont) -> Iterator[list[_Piece]]:
    """The people get a line of their own only if the scene's name lacks them, or they have flags."""
    colours = theme.colours()
    yield [_Piece(slot.name, bold, colours.text)]
    if slot.flags or any(slot.names[person] not in slot.name for person in slot.cast):
        comma = _Piece("·", theme.font(), colours.muted)
        yield [piece for person in slot.cast for piece in (comma, *_name(slot, person, theme.font()))][1:]


def _names(slot: Slot, font: QFont) -> Iterator[_Piece]:
    for index, side in enumerate(slot.sides):
        for place, person in enumerate(side.members):
            if index or place:
                yield _Piece("&" if place else "v", theme.font(), theme.colours().muted)
            yield from _name(slot, person, font)


def _name(slot: Slot, person: PersonId, font: QFont) -> Iterator[_Piece]:
    colours = theme.colours()
    yield _Piece(slot.names[person], font, colours.text)
    for flag in slot.flags:
        if flag.person == person:
            yield _Piece(flag.text, theme.font(_SMALL), colours.tone(flag.tone), is_pill=True)


def _line() -> int:
    return QFontMetrics(theme.font()).height() + 5


def _margin() -> float:
    """The room at the right for the stars."""
    return painting.text_width(_BEST, theme.font(_SMALL, bold=True)) + _SPACE
