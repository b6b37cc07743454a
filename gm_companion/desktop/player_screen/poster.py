"""The show's poster, which the player screen shows between bouts."""

from PySide6.QtCore import QRectF

from gm_companion.desktop.player_screen.canvas import (
    GOLD,
    LEFT,
    MARGIN,
    MUTED,
    NIGHT,
    PANEL,
    RULE,
    WHITE,
    WIDTH,
    Canvas,
    across,
    colour_of,
    faded,
    grid,
)
from gm_companion.documents.screen.model import Bill, Billed

_TOP, _HEIGHT, _MAIN = 190, 470, 660
_MOST_ROWS = 7


def paint(canvas: Canvas, bill: Bill) -> None:
    canvas.label(across(20, 28), " · ".join(filter(None, (bill.lead, bill.subtitle))), GOLD, 21)
    canvas.shout(across(54, 118), bill.title, WHITE, 108)
    main, *under = bill.bouts
    _main_event(canvas, QRectF(MARGIN, _TOP, _MAIN, _HEIGHT) if under else across(_TOP, _HEIGHT, 820), main)
    coming = next((at for at, bout in enumerate(under) if bout.is_next), 0)
    first = max(0, min(coming - _MOST_ROWS // 2, len(under) - _MOST_ROWS))
    rows, left = under[first : first + _MOST_ROWS], MARGIN + _MAIN + 20
    step = min(160, (_HEIGHT + 10) / max(1, len(rows)))
    for index, bout in enumerate(rows):
        _row(canvas, QRectF(left, _TOP + index * step, WIDTH - MARGIN - left, step - 10), bout)
    more = [f"{len(under) - len(rows)} more on the card"] * (len(under) > len(rows))
    if also := " · ".join((*more, *bill.also)):
        canvas.words(across(670, 34), f"Also: {also}", MUTED, 22)


def _main_event(canvas: Canvas, area: QRectF, bout: Billed) -> None:
    canvas.box(area, faded(PANEL, 0.7), GOLD if bout.is_next else RULE, line=3 if bout.is_next else 1)
    inside, sides = area.adjusted(20, 16, -20, -12), bout.billing.sides
    label = " · ".join(filter(None, ("Up next" * bout.is_next, bout.billing.label)))
    canvas.label(QRectF(inside.left(), inside.top(), inside.width(), 48), label, GOLD, 22)
    places = grid(inside.adjusted(0, 56, 0, -54), len(sides), 0.82, 60 if len(sides) == 2 else 10)
    for place, (cell, side) in enumerate(zip(places, sides, strict=True)):
        height = cell.height()
        canvas.portraits(cell.adjusted(0, 0, 0, -0.36 * height), side.portraits, colour_of(place))
        canvas.shout(cell.adjusted(0, 0.67 * height, 0, -0.1 * height), side.name, colour_of(place), 52)
        canvas.words(cell.adjusted(0, 0.9 * height, 0, 0), side.note, MUTED, height * 0.075)
    if len(sides) == 2:
        canvas.shout(QRectF(area.center().x() - 36, places[0].top() + 70, 72, 70), "vs", WHITE, 54)
    foot = QRectF(inside.left(), inside.bottom() - 50, inside.width(), 50)
    canvas.words(foot, bout.result or bout.billing.note, WHITE if bout.result else MUTED, 24)


def _row(canvas: Canvas, area: QRectF, bout: Billed) -> None:
    canvas.box(area, faded(PANEL, 0.7), GOLD if bout.is_next else RULE, line=3 if bout.is_next else 1)
    note, height = bout.result or bout.billing.label or bout.billing.note, min(96, area.height() - 8)
    text = QRectF(
        area.left() + 18, area.center().y() - height / 2, area.width() - 36 - 96 * bout.is_next, height
    )
    names = text.adjusted(0, 0, 0, -0.42 * height * bool(note))
    versus = " v ".join(side.name for side in bout.billing.sides)
    canvas.shout(names, versus, MUTED if bout.result else WHITE, 36, LEFT)
    canvas.words(text.adjusted(0, names.height(), 0, 0), note, MUTED if bout.result else GOLD, 21, LEFT)
    if bout.is_next:
        canvas.box(tag := QRectF(area.right() - 104, area.center().y() - 15, 90, 30), GOLD, radius=6)
        canvas.label(tag, "Up next", NIGHT, 16)
