"""The middle of the player screen: the latest spot or round in words, and its dice as they land."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gm_companion.desktop.player_screen import mat
from gm_companion.desktop.player_screen.canvas import (
    FAINT,
    GOLD,
    GREEN,
    MARGIN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    TONES,
    WHITE,
    Canvas,
    across,
    colour_of,
    eased,
    grid,
    mirrored,
)
from gm_companion.documents.account import Remark, Throw
from gm_companion.documents.screen.model import Action, Board
from gm_companion.rules.cards import BLACK_JOKER, RED_JOKER, Card, is_red
from gm_companion.rules.log import Mark, Tone

LANDING = 900
"""The milliseconds from a throw until all its dice lie still and its result is up."""
_TUMBLE, _SPREAD = 420, 260
_FILLS = {Mark.SUCCESS: GREEN, Mark.BONUS: GOLD}
_CARD_WORDS = {RED_JOKER: "★", BLACK_JOKER: "★", "red": "R", "black": "B"}
_CARD_RED = QColor("#d92f2a")
_BOTTOM, _REMARK, _MOST_LINES, _MOST_REMARKS, _MOST_THROWS = 612, 34, 4, 5, 4


def table_of(board: Board) -> QRectF:
    """Return the area on which the dice land, which is all that moves while they do."""
    assert board.action is not None
    top = 378 if board.seats else 322 if board.action.headline else 250
    bottom = _BOTTOM + 80 * (not board.strip)
    return across(top, bottom - top - max(20, _remarks_height(board.action)))


def _remarks_height(action: Action) -> float:
    return _REMARK * min(_MOST_LINES, sum(1 + len(remark.text) // 90 for remark in action.remarks))


def paint_words(canvas: Canvas, board: Board, action: Action, *, has_landed: bool) -> None:
    table = table_of(board)
    canvas.label(across(196, 32), action.kicker, GOLD, 24)
    headline = across(312, 62) if board.seats else across(228, 88, 1120)
    canvas.words(headline, action.headline, WHITE, 40 if board.seats or action.stances else 54, bold=True)
    if action.stances:
        mat.paint(canvas, table, action.stances)
    if not has_landed:
        return
    if action.throws or action.stances or action.score:
        _remarks(canvas, across(table.bottom(), _remarks_height(action)), action.remarks, 27)
    else:
        _remarks(
            canvas,
            across(table.top(), _BOTTOM + 60 * (not board.strip) - table.top(), 1080),
            action.remarks,
            38,
        )


def _remarks(canvas: Canvas, area: QRectF, remarks: Sequence[Remark], size: int) -> None:
    """Share an area among the last few remarks, each with room for its length."""
    remarks = remarks[-_MOST_REMARKS:]
    lines = [min(8, 1 + int(len(remark.text) * size / 2 / area.width())) for remark in remarks]
    step = min(size * 1.5, area.height() / max(1, sum(lines)))
    top = area.top() + (area.height() - step * sum(lines)) / 3
    for remark, count in zip(remarks, lines, strict=True):
        place = QRectF(area.left(), top, area.width(), step * count)
        canvas.words(place, remark.text, TONES[remark.tone], size, bold=remark.tone is not Tone.PLAIN)
        top += step * count


def paint_dice(canvas: Canvas, board: Board, action: Action, lying: Sequence[Throw], now: float) -> None:
    """Paint the throws `now` milliseconds after they were made. Those in `lying` were there before."""
    table = table_of(board)
    for area, throw in _places(board, action, table):
        _throw(
            canvas, area, throw, colour_of(board.corner_of(throw.person)), LANDING if throw in lying else now
        )
    if score := action.score:
        colour = TONES[score.tone] if score.corner is None else colour_of(score.corner)
        shown, top = eased(now, LANDING - 260, 260), table.center().y() - 84
        with canvas.layer(shown):
            canvas.shout(across(top + 24 * (1 - shown), 130, 200), score.figure, colour, 118)
            canvas.label(across(top + 132, 28, 200), score.label, colour, 22)


def _places(board: Board, action: Action, table: QRectF) -> list[tuple[QRectF, Throw]]:
    """Put each throw under its own corner if there are two. Otherwise throwers go left and right in turn."""
    throws = action.throws[-2 * _MOST_THROWS :]
    if len(throws) == 1 and not (board.is_contest or len(board.corners) == 2):
        return [(across(table.top(), table.height(), 700), throws[0])]
    throwers = list(dict.fromkeys(throw.who for throw in throws))
    columns: tuple[list[Throw], list[Throw]] = [], []
    for throw in throws:
        side = board.corner_of(throw.person) if len(board.corners) == 2 else None
        columns[throwers.index(throw.who) % 2 if side is None else side].append(throw)
    places = []
    for side, column in enumerate(columns):
        shown = column[-_MOST_THROWS:]
        height = table.height() / max(1, len(shown))
        for row, throw in enumerate(shown):
            places.append(
                (mirrored(QRectF(MARGIN + 10, table.top() + row * height, 480, height), side), throw)
            )
    return places


def _throw(canvas: Canvas, area: QRectF, throw: Throw, colour: QColor, now: float) -> None:
    count, is_roomy = len(throw.faces) + len(throw.cards), area.height() > 170
    caption = min(32, area.height() * 0.32)
    height = min(
        92, area.height() - caption * (1 + is_roomy) - 16, area.width() / max(1, min(count, 10)) * 1.15
    )
    top = area.center().y() - (height + 6 + caption * (1 + is_roomy)) / 2
    row = QRectF(area.left(), top, area.width(), height)
    below = QRectF(area.left(), row.bottom() + 6, area.width(), caption)
    who = f"{throw.who}, {throw.test}"
    if count and not is_roomy:
        who += f" · {throw.result}" * (now >= LANDING)
    canvas.words(below, who, colour, caption * 0.8, bold=True)
    with canvas.layer(eased(now, LANDING - 260 if count else 0, 260)):
        if not count:
            canvas.shout(row, throw.result, TONES[throw.tone], height * 0.7)
        elif is_roomy:
            canvas.words(below.translated(0, caption), throw.result, MUTED, 24)
    if not count:
        return
    for index, place in enumerate(grid(row, count, 0.72 if throw.cards else 1, height / 9)):
        flight = eased(now, _SPREAD * index / count, _TUMBLE)
        with canvas.layer(min(1, flight * 3)) as painter:
            painter.translate(place.center())
            place.translate(-place.center())
            if throw.cards:
                painter.scale(max(0.02, abs(math.cos(math.pi * flight))), 1)
                _card(canvas, place, throw.cards[index] if flight > 0.5 else None)
                continue
            painter.rotate((1 - flight) * (200 if index % 2 else -260))
            painter.scale(0.5 + flight / 2, 0.5 + flight / 2)
            face, mark = throw.faces[index], Mark(throw.marks[index : index + 1] or Mark.PLAIN)
            if flight < 0.98:
                face, mark = (face + 3 * int(now / 70)) % throw.sides + 1, Mark.PLAIN
            _die(canvas, place, face, mark)


def _die(canvas: Canvas, area: QRectF, face: int, mark: Mark) -> None:
    """Paint a die. A success is filled, one that earns a bonus die is gold and ringed, and a botch is red."""
    fill, size = _FILLS.get(mark), area.width()
    edge = {Mark.BOTCH: RED, Mark.BONUS: WHITE, Mark.PLAIN: FAINT}.get(mark)
    canvas.box(area, fill or PANEL, edge, size / 6, size / (14 if mark is Mark.BOTCH else 30))
    canvas.shout(area, str(face), NIGHT if fill else RED if mark is Mark.BOTCH else WHITE, size * 0.56)


def _card(canvas: Canvas, area: QRectF, card: Card | None) -> None:
    """Paint a card, or its back. A red one, which is a success, is the bright one."""
    red = card is not None and is_red(card)
    canvas.box(area, WHITE if red else PANEL, None if red else FAINT, area.width() / 9)
    if card:
        words = _CARD_WORDS.get(card, card)
        canvas.shout(area.adjusted(3, 0, -3, 0), words, _CARD_RED if red else MUTED, area.width() * 0.52)
