"""The window's size and place, from one run to the next."""

from PySide6.QtCore import QByteArray, QObject, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication

from gm_companion.desktop.commands import Section
from gm_companion.desktop.widgets.panels import LAYOUT
from gm_companion.desktop.workbench import Workbench

USUAL_SIZE = QSize(1366, 768)
_TITLE_BAR = 40
_KEY = f"{LAYOUT}window"


class Geometry(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench, self._window = bench, bench.window
        stored = QByteArray.fromBase64(bench.preferences.get(_KEY, "").encode())
        if not self._window.restoreGeometry(stored):
            self._centre()
        self._rescue()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenRemoved.connect(self._rescue)
        bench.commands.add(Section.APPEARANCE, "&Reset Layout", self._reset, needs_campaign=False)

    def remember(self) -> None:
        self._bench.preferences.set(_KEY, self._window.saveGeometry().toBase64().toStdString())

    def _reset(self) -> None:
        self._bench.preferences.forget(LAYOUT)
        self._window.showNormal()
        self._centre()
        self._bench.layout_reset.emit()

    def _rescue(self) -> None:
        """Bring the window back from a screen that is no longer there."""
        centre = self._window.geometry().center()
        if not any(screen.geometry().contains(centre) for screen in QApplication.screens()):
            self._centre()

    def _centre(self) -> None:
        room = QApplication.primaryScreen().availableGeometry()
        area = QRect(room.topLeft(), USUAL_SIZE.boundedTo(room.size()))
        area.moveCenter(room.center())
        self._window.setGeometry(area)
        if area.size() != USUAL_SIZE or area.height() + _TITLE_BAR > room.height():
            self._window.setWindowState(Qt.WindowState.WindowMaximized)
