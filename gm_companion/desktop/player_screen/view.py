"""The widget of the player screen, which follows the campaign and times the animation."""

from PySide6.QtCore import Qt, QTimeLine, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows
from gm_companion.desktop.player_screen import programme
from gm_companion.desktop.player_screen.stage import Stage
from gm_companion.desktop.screen import shielded
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.screen.boards import table_board
from gm_companion.documents.screen.model import Picture
from gm_companion.documents.screen.spoken import spoken
from gm_companion.rules.game import Status
from gm_companion.rules.ids import NO_BOUT

_RESULT_TIME = 12_000
"""The milliseconds for which a finalised bout stays up before its show's poster."""
_FRAME = 25


class PlayerView(QWidget):
    """The players' view of the bout in play. While it is hidden it reads nothing and no timer of its runs."""

    def __init__(self, bench: Workbench, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.stage = Stage(None)
        self.animation = QTimeLine(1, self)
        self.animation.setUpdateInterval(_FRAME)
        self.animation.valueChanged.connect(self._advance)
        self.until_poster = QTimer(self, singleShot=True, interval=_RESULT_TIME)
        self.until_poster.timeout.connect(self._refresh)
        self._bench, self._now = bench, 0
        self._subject: object = None
        """The bout or the interlude that was last shown. Only a change within one subject is animated."""
        self._finalised = NO_BOUT
        # The GM's own screen answers a key first, and a run of changes is read once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        bench.bout_changed.connect(self._soon.start)

    def showEvent(self, event: QShowEvent) -> None:
        with shielded():
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()
        self.until_poster.stop()
        self._now, self._subject, self._finalised = self.stage.length, None, NO_BOUT

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.stage.paint(painter, self.size(), self._now)

    def _refresh(self) -> None:
        if not self.isVisible() or self.window().isMinimized():
            return
        picture, subject = self._read(), self._bench.interlude or self._bench.bout_id
        before, self._subject = self.stage.picture if subject == self._subject else None, subject
        self.setAccessibleDescription(spoken(picture))
        # A secret step must not so much as disturb the dice that are falling.
        if picture == self.stage.picture:
            return
        self.animation.stop()
        self.stage, self._now = Stage(picture, before), 0
        if self.stage.length:
            self.animation.setDuration(self.stage.length)
            self.animation.start()
        self.update()

    def _read(self) -> Picture | None:
        bench = self._bench
        if not bench.is_open:
            return None
        if bench.interlude:
            return table_board(bench.read(bench.interlude.account))
        if (header := bench.read(bouts.header, bench.bout_id)) is None:
            return bench.read(programme.bill, bench.read(shows.due))
        finalised = header.id if header.status is Status.FINAL else NO_BOUT
        if finalised and finalised != self._finalised:
            self.until_poster.start()
        self._finalised = finalised
        is_between_bouts = finalised and not self.until_poster.isActive()
        poster = bench.read(programme.bill, header.show_id) if is_between_bouts else None
        return poster or bench.read(programme.board, header.id)

    def _advance(self) -> None:
        since, self._now = self._now, self.animation.currentTime()
        self.update(self.stage.moving(self.size(), since, self._now))
