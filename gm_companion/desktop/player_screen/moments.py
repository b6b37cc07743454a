"""What the player screen makes a fuss of: a banner in the middle of a bout, and the result at its end."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QRadialGradient

from gm_companion.desktop.player_screen import frame
from gm_companion.desktop.player_screen.canvas import (
    GOLD,
    HEIGHT,
    LEFT,
    MARGIN,
    MIDDLE,
    MUTED,
    NIGHT,
    RIGHT,
    WHITE,
    WIDTH,
    Canvas,
    across,
    colour_of,
    eased,
    faded,
)
from gm_companion.documents.screen.model import Board, Finale, Moment
from gm_companion.rules.stars import MAX_STARS

BANNER = QRectF(0, HEIGHT - 106, WIDTH, 106)
SWEEP, BANNER_TIME = 600, 3000
"""The milliseconds that a banner takes to arrive or to leave, and from the one to the end of the other."""
_RAYS, _STAR = 18, 84


def paint_banner(canvas: Canvas, moment: Moment, now: float) -> None:
    arrived, gone = eased(now, 0, SWEEP / 2), eased(now, BANNER_TIME - SWEEP, SWEEP)
    if not arrived or gone == 1:
        return
    with canvas.layer(1 - gone) as painter:
        painter.setClipRect(across(BANNER.top(), BANNER.height(), WIDTH * arrived))
        painter.fillRect(BANNER, GOLD)
        canvas.shout(QRectF(MARGIN, BANNER.top(), 520, BANNER.height()), moment.shout, NIGHT, 80, LEFT)
        words = QRectF(MIDDLE - 40, BANNER.top() + 10, MIDDLE + 40 - MARGIN, BANNER.height() - 20)
        canvas.words(words, moment.words, NIGHT, 44, RIGHT, bold=True)
        for index in range(MAX_STARS if moment.stars else 0):
            centre = QPointF(
                WIDTH - MARGIN - (MAX_STARS - index - 0.5) * (_STAR + 8), BANNER.center().y() + 4
            )
            canvas.star(centre, _STAR / 2, faded(NIGHT, 0.14))
            if index < moment.stars:
                grown = eased(now, SWEEP / 3, SWEEP * 2 / 3) if index == moment.stars - 1 else 1
                canvas.star(centre, _STAR / 2 * grown, NIGHT)


def paint_finale(canvas: Canvas, board: Board, finale: Finale) -> None:
    if finale.winner is not None:
        _rays(canvas, finale)
    frame.masthead(canvas, board)
    canvas.shout(
        across(48, 140), finale.shout, GOLD if finale.is_grand else WHITE, 132 if finale.is_grand else 100
    )
    if finale.winner is None:
        with canvas.layer() as painter:
            painter.translate(0, 230)
            frame.corners(canvas, board)
    else:
        winner, colour = board.corners[finale.winner], colour_of(finale.winner)
        canvas.portraits(across(206, 216, 900), winner.portraits, colour)
        canvas.shout(across(434, 84), winner.name, colour, 74)
    canvas.words(across(518, 46 if board.narration else 92, 1140), finale.result, WHITE, 32, bold=True)
    canvas.words(across(564, 58, 1140), board.narration, MUTED, 24)
    frame.foot(canvas, board)


def _rays(canvas: Canvas, finale: Finale) -> None:
    colour = GOLD if finale.is_grand else colour_of(finale.winner)
    centre, reach = QPointF(MIDDLE, 314), 640
    light = QRadialGradient(centre, reach)
    light.setColorAt(0, faded(colour, 0.36 if finale.is_grand else 0.2))
    light.setColorAt(1, faded(colour, 0))
    canvas.painter.setPen(Qt.PenStyle.NoPen)
    canvas.painter.setBrush(light)
    disc, turn = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach), 360 * 16 // _RAYS
    for ray in range(_RAYS):
        canvas.painter.drawPie(disc, ray * turn + turn // 4, turn // 2)
