"""One picture on the player screen, and how it arrives.

Whatever stands still is painted once and kept, so that a frame of the animation costs a copy and a few dice.
"""

from enum import Enum, auto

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


class _Still(Enum):
    LANDING = auto()
    """The picture with the standing as it was before, so as not to tell the score ahead of the dice."""
    LANDED = auto()
    RESULT = auto()


class Stage:
    def __init__(self, picture: Picture | None, before: Picture | None = None) -> None:
        """Stage a picture. Only what is news since `before`, an earlier picture of the same bout, moves."""
        self.picture = picture
        self.length = 0
        """The milliseconds until the picture is still."""
        self._board = board = picture if isinstance(picture, Board) else None
        self._before = before if isinstance(before, Board) else None
        self._lying: tuple[Throw, ...] = ()
        self._has_played_on, self._landing = False, 0
        self._stills: dict[tuple[_Still, QSize, float], QPixmap] = {}
        if board and self._before:
            self._plan(board, self._before)

    def _plan(self, board: Board, before: Board) -> None:
        if board.finale and before.finale:
            self.length = _FADE * (board.finale.shout != before.finale.shout)
            return
        # At the table a new scene takes the last one's place, and may well have fewer lines.
        if board.action and (board.told > before.told or (board.seats and board.action != before.action)):
            self._has_played_on = True
            if before.action and before.action.kicker == board.action.kicker:
                self._lying = before.action.throws
            self._landing = action.LANDING * any(each not in self._lying for each in board.action.throws)
        is_news = self._has_played_on and (board.moment, board.strip) != (before.moment, before.strip)
        if board.finale:
            self.length = self._landing + _READING * self._has_played_on + _FADE
        else:
            self.length = self._landing + moments.BANNER_TIME * bool(board.moment and is_news)

    def moving(self, size: QSize, since: int, now: int) -> QRect:
        """Return the part of the window that changes between two times, which is often none of it."""
        board, area = self._board, QRectF()
        if board is None or since < self._landing <= now or (board.finale and now > self.length - _FADE):
            return QRect(0, 0, size.width(), size.height())
        if now < self._landing:
            area = action.table_of(board).adjusted(-20, -20, 20, 20)
        elif not board.finale and (
            since < self._landing + moments.SWEEP or now > self.length - moments.SWEEP
        ):
            area = moments.BANNER
        return _fit(size).mapRect(area).toAlignedRect()

    def paint(self, painter: QPainter, size: QSize, now: int) -> None:
        board, ratio = self._board, painter.device().devicePixelRatioF()
        now = now if now < self.length else _LONG_AFTER
        result = eased(now, self.length - _FADE, _FADE) if board and board.finale else 0
        painter.setRenderHints(_SMOOTH)
        if board and board.finale and not self._has_played_on:
            painter.fillRect(0, 0, size.width(), size.height(), NIGHT)
        elif result < 1:
            still = _Still.LANDING if now < self._landing else _Still.LANDED
            painter.drawPixmap(0, 0, self._still(still, size, ratio))
            canvas = Canvas(painter)
            with canvas.layer():
                painter.setTransform(_fit(size), combine=True)
                if board and board.action:
                    flown = now if now < self._landing else action.LANDING
                    action.paint_dice(canvas, board, board.action, self._lying, flown)
                if board and board.moment and not board.finale:
                    moments.paint_banner(canvas, board.moment, now - self._landing)
        if result:
            painter.setOpacity(result)
            painter.drawPixmap(0, 0, self._still(_Still.RESULT, size, ratio))

    def _still(self, kind: _Still, size: QSize, ratio: float) -> QPixmap:
        key = kind, size, ratio
        if key not in self._stills:
            still = QPixmap(size * ratio)
            still.setDevicePixelRatio(ratio)
            still.fill(NIGHT)
            with QPainter(still) as painter:
                if self._board is None or (len(self._board.corners) == 2 and kind is not _Still.RESULT):
                    _corner_lights(painter, size)
                painter.setRenderHints(_SMOOTH)
                painter.setTransform(_fit(size))
                self._paint_still(Canvas(painter), kind)
            self._stills = {key: still} | {k: kept for k, kept in self._stills.items() if k[1:] == key[1:]}
        return self._stills[key]

    def _paint_still(self, canvas: Canvas, kind: _Still) -> None:
        picture = self.picture
        if picture is None:
            canvas.shout(across(0, HEIGHT), WAITING, MUTED, 64)
        elif isinstance(picture, Bill):
            poster.paint(canvas, picture)
        elif picture.finale and kind is _Still.RESULT:
            moments.paint_finale(canvas, picture, picture.finale)
        elif picture.seats or picture.action:
            standing = self._before if self._before and kind is _Still.LANDING else picture
            if picture.seats:
                frame.seats(canvas, standing if standing.action else picture)
            else:
                frame.masthead(canvas, picture)
                frame.corners(canvas, standing)
                frame.foot(canvas, standing)
            if picture.action:
                action.paint_words(canvas, picture, picture.action, has_landed=kind is _Still.LANDED)
        else:
            tape.paint(canvas, picture)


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
