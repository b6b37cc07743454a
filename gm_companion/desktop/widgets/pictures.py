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

_WINDOWS_WORTH = 1.25
"""All the pictures together may cover the window this many times, which is enough for two screens."""


class _Picture(NamedTuple):
    made_from: object
    pixels: int
    image: QImage


_kept: dict[tuple[object, int], _Picture] = {}
"""Every widget's pictures, by its token and the part. The first has gone longest unpainted."""


class Pictures:
    """The pictures of one widget's parts, such as the rows of a list."""

    def __init__(self, widget: QWidget) -> None:
        self._widget, self._token = widget, object()

    def paint(self, painter: QPainter, area: QRect, part: int, contents: object, draw: Draw) -> None:
        """Paint a part as it was last drawn, unless its `contents`, its size or the theme have changed.

        `contents` must hold everything else on which `draw` depends. It is compared by equality.
        """
        made_from = contents, area.size(), theme.applied(), self._widget.devicePixelRatioF()
        picture = _kept.pop((self._token, part), None)
        if picture is None or picture.made_from != made_from:
            window, pixels = self._widget.window(), area.width() * area.height()
            room = _WINDOWS_WORTH * window.width() * window.height()
            if not 0 < pixels <= room:
                draw(painter, QRectF(area))
                return
            _drop_all_but(room - pixels)
            picture = _Picture(made_from, pixels, self._drawn(area, draw))
        _kept[self._token, part] = picture
        painter.drawImage(area.topLeft(), picture.image)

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


def _drop_all_but(pixels: float) -> None:
    excess = sum(each.pixels for each in _kept.values()) - pixels
    while excess > 0:
        excess -= _kept.pop(next(iter(_kept))).pixels


def _backdrop(widget: QWidget | None) -> QColor:
    """Return the colour that the style sheet puts behind a widget."""
    colours = theme.colours()
    by_role = {"panel": colours.panel, "card": colours.card}
    while widget and (role := widget.property("role")) not in by_role:
        widget = None if widget.isWindow() else widget.parentWidget()
    return by_role[role] if widget else colours.window
