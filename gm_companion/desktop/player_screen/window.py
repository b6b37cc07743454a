"""The second window, for a TV."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QGuiApplication, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.commands import action
from gm_companion.desktop.player_screen.view import PlayerView
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.workbench import Workbench


class PlayerWindow(QWidget):
    closed = Signal()

    def __init__(self, bench: Workbench) -> None:
        # With a parent it would float over the GM's window, and be minimised with it.
        super().__init__()
        bench.destroyed.connect(self.deleteLater)
        self._laptop = bench.window
        self.setWindowTitle("Player screen (double-click for full screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        # Space must go on rolling.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.view = PlayerView(bench)
        self.setLayout(column(self.view))
        self.setMinimumSize(320, 180)
        self.resize(960, 540)
        for text, slot, key in (
            ("Full screen", self._toggle_full_screen, "F11"),
            ("Leave full screen", self.showNormal, "Esc"),
        ):
            action(self, text, slot, key).setShortcutContext(Qt.ShortcutContext.WindowShortcut)

    def present(self) -> None:
        """Fill a second display if there is one; otherwise open as a window, to be dragged or shared."""
        others = [screen for screen in QGuiApplication.screens() if screen is not self._laptop.screen()]
        if others:
            self.setScreen(others[0])
            self.move(others[0].geometry().topLeft())
            self.showFullScreen()
        else:
            self.showNormal()

    def set_blank(self, blank: bool) -> None:
        self.view.setVisible(not blank)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor("black"))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
