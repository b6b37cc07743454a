"""One picture on the player screen, and how it arrives.

Whatever stands still is painted once and kept, so that a frame of the animation costs a copy and a few dice.
"""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QLinearGradient, QPainter, QPixmap, QTransform

from gm_companion.desktop.player_screen import action, frame, moments, poster, tape
from gm_companion.desktop.player_screen.canvas import (
    HEIGHT,
    MUTED,
    NIGHT,
    WIDTH,
    Canvas,
    across,
    colour_of,
    eased,
    faded,
)
from gm_companion.documents.account import Throw
from gm_companion.documents.screen.model import Bill, Board, Picture
from gm_companion.documents.screen.spoken import WAITING

_READING, _FADE = 1300, 400
"""The milliseconds for which the last dice of a bout lie before its result, and that the result fades in."""
_LONG_AFTER = 60_000
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Stage:
    def __init__(self, picture: Picture | None, before: Picture | None = None) -> None:
        """Stage a picture. Only what is news since `before`, an earlier picture of the same bout, moves."""
        self.picture = picture
        self.length = 0
        """The milliseconds until the picture is still."""
        self._board = board = picture if isinstance(picture, Board) else None
        self._lying: tuple[Throw, ...] = ()
        self._has_played_on = False
        self._stills: dict[tuple[bool, QSize, float], QPixmap] = {}
        if not (board and isinstance(before, Board)):
            return
        if board.action and board.told > before.told:
            self._has_played_on, self.length = True, action.LANDING
            if before.action and before.action.kicker == board.action.kicker:
                self._lying = before.action.throws
        if board.finale and not (before.finale and before.finale.shout == board.finale.shout):
            self.length += _READING * self._has_played_on + _FADE
        elif board.finale:
            self._has_played_on, self.length = False, 0
        elif (
            self._has_played_on
            and board.moment
            and (board.moment, board.strip) != (before.moment, before.strip)
        ):
            self.length += moments.BANNER_TIME

    def moving(self, size: QSize, since: int, now: int) -> QRect:
        """Return the part of the window that changes between two times, which is often none of it."""
        board, area = self._board, QRectF()
        if now >= self.length or (board and board.finale and now > self.length - _FADE):
            return QRect(0, 0, size.width(), size.height())
        if board and self._has_played_on and since < action.LANDING:
            area = action.table_of(board).adjusted(-20, -20, 20, 20)
        is_sweeping = since < action.LANDING + moments.SWEEP or now > self.length - moments.SWEEP
        if board and not board.finale and now > action.LANDING and is_sweeping:
            area = area.united(moments.BANNER)
        return _fit(size).mapRect(area).toAlignedRect()

    def paint(self, painter: QPainter, size: QSize, now: int) -> None:
        board, ratio = self._board, painter.device().devicePixelRatioF()
        now = now if now < self.length else _LONG_AFTER
        result = eased(now, self.length - _FADE, _FADE) if board and board.finale else 0
        painter.setRenderHints(_SMOOTH)
        if board and board.finale and not self._has_played_on:
            painter.fillRect(0, 0, size.width(), size.height(), NIGHT)
        elif result < 1:
            painter.drawPixmap(0, 0, self._still(size, ratio, of_result=False))
            canvas = Canvas(painter)
            with canvas.layer():
                painter.setTransform(_fit(size), combine=True)
                if board and board.action:
                    action.paint_dice(canvas, board, board.action, self._lying, min(now, action.LANDING))
                if board and board.moment and not board.finale:
                    moments.paint_banner(canvas, board.moment, now - action.LANDING)
        if result:
            painter.setOpacity(result)
            painter.drawPixmap(0, 0, self._still(size, ratio, of_result=True))

    def _still(self, size: QSize, ratio: float, *, of_result: bool) -> QPixmap:
        key = of_result, size, ratio
        if key not in self._stills:
            still = QPixmap(size * ratio)
            still.setDevicePixelRatio(ratio)
            still.fill(NIGHT)
            with QPainter(still) as painter:
                if self._board is None or (len(self._board.corners) == 2 and not of_result):
                    _corner_lights(painter, size)
                painter.setRenderHints(_SMOOTH)
                painter.setTransform(_fit(size))
                _paint_still(Canvas(painter), self.picture, of_result=of_result)
            self._stills = {key: still} | {k: kept for k, kept in self._stills.items() if k[1:] == key[1:]}
        return self._stills[key]


def _paint_still(canvas: Canvas, picture: Picture | None, *, of_result: bool) -> None:
    if picture is None:
        canvas.shout(across(0, HEIGHT), WAITING, MUTED, 64)
    elif isinstance(picture, Bill):
        poster.paint(canvas, picture)
    elif picture.finale and of_result:
        moments.paint_finale(canvas, picture, picture.finale)
    elif picture.seats:
        frame.seats(canvas, picture)
    elif picture.action:
        frame.masthead(canvas, picture)
        frame.corners(canvas, picture)
        frame.foot(canvas, picture)
    else:
        tape.paint(canvas, picture)
    if isinstance(picture, Board) and picture.action and not of_result:
        action.paint_words(canvas, picture, picture.action)


def _corner_lights(painter: QPainter, size: QSize) -> None:
    """Wash each side of the window with its corner's colour."""
    reach = size.width() * 0.36
    for side, edge, left in ((0, 0, 0), (1, size.width(), size.width() - reach)):
        light = QLinearGradient(QPointF(edge, 0), QPointF(left if side else reach, 0))
        light.setColorAt(0, faded(colour_of(side), 0.15))
        light.setColorAt(1, faded(colour_of(side), 0))
        painter.fillRect(QRectF(left, 0, reach, size.height()), light)


def _fit(size: QSize) -> QTransform:
    """Scale the stage to fill as much of the window as it can, in the middle."""
    zoom = min(size.width() / WIDTH, size.height() / HEIGHT)
    return QTransform(
        zoom, 0, 0, zoom, (size.width() - WIDTH * zoom) / 2, (size.height() - HEIGHT * zoom) / 2
    )
