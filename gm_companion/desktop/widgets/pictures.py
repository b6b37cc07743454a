"""Keeping what a widget has painted, so that a roll repaints from Python only the rows that it changed."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting

Draw = Callable[[QPainter, QRectF], None]

_SPARE = 1.5
"""A widget's pictures may cover this many times its own area."""


class _Picture(NamedTuple):
    made_from: object
    pixels: int
    image: QImage


class Pictures:
    """The pictures of one widget's parts, such as the rows of a list."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._kept: dict[int, _Picture] = {}

    def paint(self, painter: QPainter, area: QRect, part: int, contents: object, draw: Draw) -> None:
        """Paint a part as it was last drawn, unless its `contents`, its size or the theme have changed.

        `contents` must hold everything else on which `draw` depends. It is compared by equality.
        """
        made_from = contents, area.size(), theme.applied(), self._widget.devicePixelRatioF()
        picture = self._kept.pop(part, None)
        if picture is None or picture.made_from != made_from:
            pixels = area.width() * area.height()
            if not 0 < pixels <= self._room():
                draw(painter, QRectF(area))
                return
            self._make_room(pixels)
            picture = _Picture(made_from, pixels, self._drawn(area, draw))
        self._kept[part] = picture
        painter.drawImage(area.topLeft(), picture.image)

    def _room(self) -> float:
        return _SPARE * self._widget.width() * self._widget.height()

    def _make_room(self, pixels: int) -> None:
        """Drop the pictures that have gone longest unpainted."""
        excess = pixels + sum(each.pixels for each in self._kept.values()) - self._room()
        while excess > 0:
            excess -= self._kept.pop(next(iter(self._kept))).pixels

    def _drawn(self, area: QRect, draw: Draw) -> QImage:
        scale = self._widget.devicePixelRatioF()
        # It is opaque, so that text is smoothed as it is elsewhere in the window.
        image = QImage(ceil(area.width() * scale), ceil(area.height() * scale), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        image.setDotsPerMeterX(round(self._widget.logicalDpiX() / 0.0254))
        image.setDotsPerMeterY(round(self._widget.logicalDpiY() / 0.0254))
        image.fill(_backdrop(self._widget))
        with QPainter(image) as painter:
            painter.setRenderHint(painting.SMOOTH)
            draw(painter, QRectF(QRect(QPoint(), area.size())))
        return image


def _backdrop(widget: QWidget | None) -> QColor:
    """Return the colour that the style sheet puts behind a widget."""
    colours = theme.colours()
    by_role = {"panel": colours.panel, "card": colours.card}
    while widget and (role := widget.property("role")) not in by_role:
        widget = None if widget.isWindow() else widget.parentWidget()
    return by_role[role] if widget else colours.window
