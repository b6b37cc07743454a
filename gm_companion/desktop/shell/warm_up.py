"""Getting the other screens ready while the GM is idle, so that a first visit is as quick as a later one."""

import logging
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gm_companion.desktop.screen import shielded
from gm_companion.desktop.shell.window import MainWindow, screens_in_use
from gm_companion.registry import loaders_for
from gm_companion.rules.game import BoutKind

IDLE_MS, BETWEEN_STEPS_MS = 500, 30


class WarmUp(QObject):
    """It makes each screen and then rehearses it, as two steps. It waits again whenever the GM acts."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._bench = window, window.bench
        self.steps: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_a_step)
        for signal in (self._bench.opened, self._bench.games_changed):
            signal.connect(self._plan)
        for signal in (self._bench.changed, self._bench.place_wanted, window.keys.pressed):
            signal.connect(self._wait)
        self._plan()

    def _plan(self) -> None:
        bench = self._bench
        screens = [(name, BoutKind.BOUT) for name in screens_in_use(bench)]
        screens += ((game, BoutKind.SCENE) for game in bench.games if loaders_for(game).scenes)
        steps = self._window.screen_named, self._rehearse
        self.steps = deque(partial(step, *each) for each in screens for step in steps if bench.is_open)
        self._wait()

    def _wait(self) -> None:
        if self.steps:
            self._timer.start(IDLE_MS)

    def _take_a_step(self) -> None:
        if not self.steps:
            return
        if self._is_busy():
            self._wait()
            return
        self._bench.runner.make_way()
        with _errors_only_logged():
            self.steps.popleft()()
        self._timer.start(BETWEEN_STEPS_MS)

    def _is_busy(self) -> bool:
        return bool(
            QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
            or QApplication.mouseButtons() != Qt.MouseButton.NoButton
            or self._bench.secrets_hidden
        )

    def _rehearse(self, name: str, kind: BoutKind) -> None:
        bench, screen = self._bench, self._window.screen_named(name, kind)
        if screen.has_been_visited:
            return
        # A game's screen announces its bout as it refreshes, and the player screen must not follow it.
        in_play = bench.bout_id, bench.interlude
        with QSignalBlocker(bench):
            try:
                self._window.stage.rehearse(screen)
            finally:
                bench.set_bout(*in_play)


@contextmanager
def _errors_only_logged() -> Iterator[None]:
    """Let no screen interrupt before the GM has asked for it. Its first visit meets the error again."""
    log, report = logging.getLogger("gm_companion"), sys.excepthook
    sys.excepthook = lambda _kind, error, _trace: log.error(
        "A screen could not be made ready.", exc_info=error
    )
    try:
        with shielded():
            yield
    finally:
        sys.excepthook = report
