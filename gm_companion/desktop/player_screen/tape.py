"""The tale of the tape, which is shown before the bell, and the card that announces a scene."""

from PySide6.QtCore import QRectF

from gm_companion.desktop.player_screen.canvas import (
    FAINT,
    GOLD,
    INNER,
    MARGIN,
    MIDDLE,
    MUTED,
    PANEL,
    RULE,
    WHITE,
    Canvas,
    across,
    colour_of,
    faded,
    grid,
    mirrored,
)
from gm_companion.desktop.player_screen.frame import standing_of
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Fact
from gm_companion.documents.screen.model import UNKNOWN, Board, Corner, Measure

_TERMS = across(606, 88)


def paint(canvas: Canvas, board: Board) -> None:
    stake = board.stake and f"For the {board.stake.removeprefix('The ')}"
    if not board.corners:
        canvas.shout(across(250, 150), board.title, WHITE, 110)
        canvas.words(across(410, 40), board.subtitle, MUTED, 28)
    else:
        canvas.label(
            across(20, 28), " · ".join(filter(None, (board.title and stake, board.subtitle))), MUTED, 18
        )
        canvas.shout(across(52, 68), board.title or stake or "Tale of the tape", GOLD if stake else WHITE, 56)
    if len(board.corners) == 2 and board.is_contest:
        for side, corner in enumerate(board.corners):
            _facing(canvas, corner, side)
        _measures(canvas, board.tape)
    elif board.corners:
        aspect = 0.8 if len(board.corners) <= 5 else 1
        for place, area in enumerate(grid(across(142, 440), len(board.corners), aspect, 14)):
            _card(canvas, area, board.corners[place], place)
    if terms := (*board.terms, *[Fact("The story", board.narration)] * bool(board.narration)):
        _terms(canvas, terms)


def _facing(canvas: Canvas, corner: Corner, side: int) -> None:
    def area(top: float, height: float) -> QRectF:
        return mirrored(QRectF(MARGIN, top, 340, height), side)

    canvas.portraits(area(142, 240), corner.portraits, colour_of(side))
    canvas.shout(area(394, 88), corner.name, colour_of(side), 62)
    canvas.label(area(484, 26), corner.note, WHITE, 19)
    canvas.words(area(514, 76), corner.about, MUTED, 21)


def _measures(canvas: Canvas, rows: tuple[Measure, ...]) -> None:
    step = min(84, 354 / max(1, len(rows)))
    top = (366 if len(rows) > 3 else 340) - (step * len(rows) - 96) / 2
    canvas.shout(
        across(top - 96, 84, 200) if rows else across(180, 170, 300), "vs", WHITE, 72 if rows else 150
    )
    for index, row in enumerate(rows):
        band = across(top + index * step, step - 6, 480)
        canvas.box(band, faded(PANEL, 0.85), radius=8)
        canvas.label(across(band.top(), band.height(), 124), row.label, GOLD, 15)
        for side, value in enumerate(row.values):
            place = mirrored(
                QRectF(band.left() + 10, band.top() + 3, MIDDLE - band.left() - 74, band.height() - 6), side
            )
            canvas.shout(place, value or "–", FAINT if value in ("", UNKNOWN) else WHITE, 34)


def _card(canvas: Canvas, area: QRectF, corner: Corner, place: int) -> None:
    def band(top: float, height: float) -> QRectF:
        return QRectF(area.left(), area.top() + area.height() * top, area.width(), area.height() * height)

    canvas.portraits(band(0, 0.6), corner.portraits, colour_of(place))
    canvas.shout(band(0.63, 0.22), corner.name, colour_of(place), max(22, area.height() * 0.14))
    canvas.words(band(0.85, 0.15), standing_of(corner) or corner.about, MUTED, min(24, area.height() * 0.12))


def _terms(canvas: Canvas, terms: tuple[Fact, ...]) -> None:
    """Share the foot of the screen among the terms, with more room for the longer ones."""
    canvas.box(_TERMS, faded(PANEL, 0.85), RULE, line=1)
    texts = [plain.text(fact.text) for fact in terms]
    shares, left = [min(70, max(len(text), 12)) + 6 for text in texts], _TERMS.left()
    for fact, text, share in zip(terms, texts, shares, strict=True):
        width = INNER * share / sum(shares)
        canvas.label(QRectF(left + 12, _TERMS.top() + 9, width - 24, 20), fact.label, GOLD, 15)
        canvas.words(QRectF(left + 12, _TERMS.top() + 30, width - 24, 52), text, WHITE, 26)
        left += width
