"""What stays on the player screen around the action: the corners above it, the strip and the stars below."""

from PySide6.QtCore import QPointF, QRectF

from gm_companion.desktop.player_screen.canvas import (
    FAINT,
    GOLD,
    INNER,
    LEFT,
    MARGIN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    RIGHT,
    RULE,
    WHITE,
    WIDTH,
    Canvas,
    across,
    colour_of,
    faded,
    grid,
    mirrored,
)
from gm_companion.documents.account import Panel
from gm_companion.documents.formats import plain
from gm_companion.documents.screen.model import Board, Cell, Corner
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import MAX_STARS

_HEAD = QRectF(MARGIN, 48, INNER, 124)
_FOOT = QRectF(MARGIN, 630, INNER, 56)
_STAR, _CELL, _NARROWEST_CELL = 56, 70, 50
_OUT = 0.35
"""The opacity of a side that has been eliminated."""


def masthead(canvas: Canvas, board: Board) -> None:
    words = board.title * board.is_contest, board.stake, board.subtitle
    canvas.label(across(12, 26), " · ".join(filter(None, words)), MUTED if board.stake else FAINT, 16)


def corners(canvas: Canvas, board: Board) -> None:
    if len(board.corners) == 2:
        for side, corner in enumerate(board.corners):
            _facing(canvas, corner, side)
    elif board.corners:
        aspect = 3.1 if len(board.corners) <= 4 else 4.7 if len(board.corners) <= 8 else 3.8
        for place, area in enumerate(grid(_HEAD.adjusted(0, 0, 0, 8), len(board.corners), aspect, 10)):
            _in_a_row(canvas, area, board.corners[place], place)


def standing_of(corner: Corner) -> str:
    return " · ".join(filter(None, (corner.record, corner.note)))


def _facing(canvas: Canvas, corner: Corner, side: int) -> None:
    colour, align = colour_of(side), RIGHT if side else LEFT
    width = _HEAD.height() if len(corner.portraits) == 1 else 204
    left = MARGIN + width + 20
    with canvas.layer(_OUT if corner.is_out else 1):
        canvas.portraits(
            mirrored(QRectF(MARGIN, _HEAD.top(), width, _HEAD.height()), side), corner.portraits, colour
        )
        canvas.shout(mirrored(QRectF(left, 54, 616 - left, 76), side), corner.name, colour, 56, align)
        canvas.words(mirrored(QRectF(left, 130, 616 - left, 34), side), standing_of(corner), MUTED, 26, align)


def _in_a_row(canvas: Canvas, area: QRectF, corner: Corner, place: int) -> None:
    size, colour = area.height(), colour_of(place)
    note = standing_of(corner) if size > 50 else ""
    text = area.adjusted(size * 1.14, 0, 0, 0)
    name = text.adjusted(0, 0, 0, -size * 0.34 * bool(note))
    with canvas.layer(_OUT if corner.is_out else 1):
        canvas.portraits(QRectF(area.left(), area.top(), size, size), corner.portraits, colour)
        canvas.shout(name, corner.name, colour, max(20, size * 0.4), LEFT)
        canvas.words(text.adjusted(0, name.height(), 0, 0), note, MUTED, max(16, size * 0.22), LEFT)


def seats(canvas: Canvas, board: Board) -> None:
    """Paint everyone at the table, who takes the middle of the screen until there is a scene to show."""
    canvas.shout(QRectF(MARGIN, 22, 640, 60), board.title, WHITE, 48, LEFT)
    canvas.words(QRectF(700, 22, WIDTH - MARGIN - 700, 60), board.subtitle, MUTED, 24, RIGHT)
    area = across(96, 206) if board.action else across(110, 560)
    aspect = 2.2 if len(board.seats) < 3 else 1.5
    for place, card in enumerate(grid(area, len(board.seats), aspect, 14)):
        with canvas.layer() as painter:
            painter.translate(card.topLeft())
            painter.scale(card.height() / 200, card.height() / 200)
            _seat(canvas, QRectF(0, 0, 200 * aspect, 200), board.seats[place], place)


def _seat(canvas: Canvas, card: QRectF, seat: Panel, place: int) -> None:
    canvas.box(card, PANEL, GOLD if seat.is_up else RULE, line=3 if seat.is_up else 1)
    width = card.width() - 28
    canvas.shout(QRectF(14, 12, width - 50 * seat.is_up, 44), seat.title, colour_of(place), 34, LEFT)
    if seat.is_up:
        canvas.box(tag := QRectF(card.right() - 56, 20, 42, 26), GOLD, radius=6)
        canvas.label(tag, "Up", NIGHT, 17)
    each = width / max(1, len(seat.figures))
    for index, fact in enumerate(seat.figures):
        canvas.shout(QRectF(14 + index * each, 64, each - 4, 54), plain.text(fact.text), WHITE, 48)
        canvas.words(QRectF(14 + index * each, 118, each - 4, 36), fact.label, MUTED, 18)
    canvas.words(QRectF(14, 158, width, 34), seat.note, MUTED, 18)


def foot(canvas: Canvas, board: Board) -> None:
    area = QRectF(_FOOT)
    if board.stars is not None:
        for index in range(MAX_STARS):
            centre = QPointF(area.right() - (MAX_STARS - index - 0.5) * _STAR, area.center().y() + 2)
            canvas.star(centre, _STAR / 2 - 1, GOLD if index < board.stars else None)
        area.setRight(area.right() - MAX_STARS * _STAR - 14)
    if board.standing:
        canvas.words(area.adjusted(area.width() - 230, -4, 0, 4), board.standing, MUTED, 22, RIGHT)
        area.setRight(area.right() - 240)
    _strip(canvas, area, board.strip, is_centred=area == _FOOT)


def _strip(canvas: Canvas, area: QRectF, cells: tuple[Cell, ...], *, is_centred: bool) -> None:
    """Paint as many spots or rounds as fit, which end a little after the current one."""
    room = int(area.width() // _NARROWEST_CELL)
    current = next((at for at, cell in enumerate(cells) if cell.is_current), 0)
    first = max(0, min(current + 3, len(cells)) - room)
    shown = cells[first : first + room]
    step = min(_CELL, area.width() / max(1, len(shown)))
    left = area.center().x() - step * len(shown) / 2 if is_centred else area.left()
    for index, cell in enumerate(shown):
        is_cut = (index == 0 and first > 0) or (index == room - 1 and first + room < len(cells))
        with canvas.layer(0.45 if is_cut else 1):
            _cell(canvas, QRectF(left + index * step, area.top(), step - 7, area.height()), cell)


def _cell(canvas: Canvas, area: QRectF, cell: Cell) -> None:
    fill, ink = (PANEL, RED if cell.tone is Tone.BAD else WHITE) if cell.is_played else (None, FAINT)
    if cell.corner is not None:
        fill, ink = faded(colour_of(cell.corner), 0.85), NIGHT
    canvas.box(area, fill, GOLD if cell.is_current else RULE, 8, 3.5 if cell.is_current else 1.5)
    canvas.shout(area.adjusted(5, 0, -5, 0), cell.text, ink, 22 if cell.text.isalpha() else 28)
