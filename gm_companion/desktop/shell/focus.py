"""Where Tab goes, and showing where it went."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLayout, QLineEdit, QTabBar, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting

BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_SINGLE_CONTROLS = (QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    """In the order of the layouts. Qt's own is the order of creation, which later rows and panels upset."""
    if root.focusPolicy() & Qt.FocusPolicy.TabFocus and not root.focusProxy():
        yield root
    if not isinstance(root, _SINGLE_CONTROLS):
        own = root.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        by_place = sorted(own, key=lambda child: (child.y(), child.x()))
        for child in dict.fromkeys((*_laid_out(root.layout()), *by_place)):
            if child.isVisible() and child.isEnabled() and not child.isWindow():
                yield from tab_stops(child)


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count()) if layout else ():
        if layout and (item := layout.itemAt(index)):
            yield from (widget,) if (widget := item.widget()) else _laid_out(item.layout())


def move_focus(window: QWidget, *, forwards: bool) -> bool:
    """False if the focus is on no tab stop, which leaves the choice to Qt."""
    stops, current = list(tab_stops(window)), window.focusWidget()
    if current not in stops:
        return False
    stops[(stops.index(current) + (1 if forwards else -1)) % len(stops)].setFocus(BY_KEY[not forwards])
    return True


class FocusRing(QWidget):
    """Drawn over a control that was reached by Tab, in a colour that means nothing else."""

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
