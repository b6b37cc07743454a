"""Where Tab goes, and showing where it went."""

from collections.abc import Iterator
from math import inf

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting

BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_SINGLE_CONTROLS = (QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    """Yield the tab stops in reading order.

    Qt's is the order of creation, which later rows and panels upset.
    """
    if root.focusPolicy() & Qt.FocusPolicy.TabFocus and not root.focusProxy():
        yield root
    if not isinstance(root, _SINGLE_CONTROLS):
        own = root.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        for child in _as_read([each for each in own if each.isVisible() and not each.isWindow()]):
            if child.isEnabled():
                yield from tab_stops(child)


def _as_read(siblings: list[QWidget]) -> list[QWidget]:
    """Sort widgets into rows from the top or, where no line can be drawn between rows, columns from the left.

    It goes by geometry because PySide keeps the wrappers of a layout's items after Qt has freed them.
    """
    for start, size in ((QWidget.y, QWidget.height), (QWidget.x, QWidget.width)):
        bands: list[list[QWidget]] = []
        end = -inf
        for widget in sorted(siblings, key=start):
            if start(widget) >= end:
                bands.append([])
            bands[-1].append(widget)
            end = max(end, start(widget) + size(widget))
        if len(bands) > 1:
            return [widget for band in bands for widget in _as_read(band)]
    return siblings


def move_focus(window: QWidget, *, forwards: bool) -> bool:
    """Move the focus one tab stop. If it is on none, return False, which leaves the choice to Qt."""
    stops, current = list(tab_stops(window)), window.focusWidget()
    if current not in stops:
        return False
    stops[(stops.index(current) + (1 if forwards else -1)) % len(stops)].setFocus(BY_KEY[not forwards])
    return True


class FocusRing(QWidget):
    """A ring that is drawn over a control reached by Tab, in a colour that means nothing else."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(control.rect())
        control.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        elif event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(painting.SMOOTH)
            painter.setPen(QPen(theme.colours().text, 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
