"""Keeping what a widget has painted, so that a roll repaints from Python only the rows that it changed."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting

Draw = Callable[[QPainter, QRectF], None]

_WINDOWS_WORTH = 1.25
"""All the pictures together may cover the window this many times, which is enough for two screens."""
_STAMPS_KEPT = 200
_MARGIN = QPointF(1, 1)
"""A stamp has this room around it, for the outer half of an outline."""


class _Picture(NamedTuple):
    made_from: object
    pixels: int
    pixmap: QPixmap


class _Store:
    """Every widget's pictures, by its token and the part. The first has gone longest unpainted."""

    def __init__(self) -> None:
        self.pictures: OrderedDict[tuple[object, int], _Picture] = OrderedDict()
        self.pixels = 0

    def keep(self, key: tuple[object, int], picture: _Picture, room: float) -> None:
        if replaced := self.pictures.pop(key, None):
            self.pixels -= replaced.pixels
        self.pictures[key] = picture
        self.pixels += picture.pixels
        while self.pixels > room:
            self.pixels -= self.pictures.popitem(last=False)[1].pixels


_kept = _Store()


class Pictures:
    """The pictures of one widget's parts, such as the rows of a list."""

    def __init__(self, widget: QWidget) -> None:
        self._widget, self._token = widget, object()

    def paint(self, painter: QPainter, area: QRect, part: int, contents: object, draw: Draw) -> None:
        """Paint a part as it was last drawn, unless its `contents`, its size or the theme have changed.

        `contents` must hold everything else on which `draw` depends. It is compared by equality.
        """
        key, width, height = (self._token, part), area.width(), area.height()
        made_from = contents, width, height, theme.applied(), self._widget.devicePixelRatioF()
        picture = _kept.pictures.get(key)
        if picture is None or picture.made_from != made_from:
            window = self._widget.window()
            room = _WINDOWS_WORTH * window.width() * window.height()
            if not 0 < width * height <= room:
                painter.fillRect(area, backdrop(self._widget))
                draw(painter, QRectF(area))
                return
            picture = _Picture(made_from, width * height, self._drawn(area, draw))
            _kept.keep(key, picture, room)
        _kept.pictures.move_to_end(key)
        painter.drawPixmap(area.topLeft(), picture.pixmap)

    def _drawn(self, area: QRect, draw: Draw) -> QPixmap:
        # It is opaque, so that text is smoothed as it is elsewhere in the window.
        return _drawn(
            area.width(), area.height(), self._widget.devicePixelRatioF(), backdrop(self._widget), draw
        )


def stamp(painter: QPainter, area: QRectF, draw: Callable[..., None], *details: Hashable) -> None:
    """Paint a small shape that recurs, such as a die, from a kept picture. `draw` is given the `details`."""
    scale = painter.device().devicePixelRatioF()
    painter.drawPixmap(
        area.topLeft() - _MARGIN, _stamp(draw, details, area.width(), area.height(), scale, theme.applied())
    )


@lru_cache(maxsize=_STAMPS_KEPT)
def _stamp(
    draw: Callable[..., None],
    details: tuple[Hashable, ...],
    width: float,
    height: float,
    scale: float,
    _: theme.Look,
) -> QPixmap:
    def within_a_margin(painter: QPainter, _: QRectF) -> None:
        draw(painter, QRectF(1, 1, width, height), *details)

    return _drawn(width + 2, height + 2, scale, QColor(0, 0, 0, 0), within_a_margin)


def _drawn(width: float, height: float, scale: float, background: QColor, draw: Draw) -> QPixmap:
    pixmap = QPixmap(ceil(width * scale), ceil(height * scale))
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(background)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(painting.SMOOTH)
        draw(painter, QRectF(0, 0, width, height))
    return pixmap


def backdrop(widget: QWidget | None) -> QColor:
    """Return the colour that the style sheet puts behind a widget."""
    colours = theme.colours()
    by_role = {"panel": colours.panel, "card": colours.card}
    while widget and (role := widget.property("role")) not in by_role:
        widget = None if widget.isWindow() else widget.parentWidget()
    return by_role[role] if widget else colours.window
