"""What the players see of the bout in play, large enough to read across a room."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.dialogs.sharing import scoreboard
from gm_companion.desktop.screen import shielded
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents import posts
from gm_companion.documents.account import Account
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.registry import documents_of


class PlayerView(QWidget):
    """The players' view of a bout. It holds their account and nothing else, so it has no secret to show."""

    def __init__(self, bench: Workbench, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Player screen")
        self.account: Account | None = None
        self._bench = bench
        # The GM's own screen answers a key first, and a run of changes is read once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        bench.bout_changed.connect(self._soon.start)

    def showEvent(self, event: QShowEvent) -> None:
        with shielded():
            self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            scoreboard.paint(painter, QRectF(self.rect()), self.account)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if interlude := self._bench.interlude:
            self.account = self._bench.read(interlude.account)
        else:
            bout = self._bench.current_bout()
            self.account = documents_of(bout).account(bout, Audience.PLAYER) if bout else None
        spoken = plain.render(posts.latest_turn(self.account)) if self.account else scoreboard.WAITING
        self.setAccessibleDescription(spoken)
        self.update()
