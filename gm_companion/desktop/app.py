"""Starting the app."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gm_companion import __version__, locations
from gm_companion.desktop.shell.faults import FaultReporter
from gm_companion.desktop.shell.warm_up import WarmUp
from gm_companion.desktop.shell.window import MainWindow

STYLE_ARGUMENTS = ("-style", "Fusion")
"""This is the one style that takes a palette and a style sheet alike on every system."""


def application() -> QApplication:
    app = QApplication.instance() or QApplication([*sys.argv[:1], *STYLE_ARGUMENTS])
    assert isinstance(app, QApplication)
    app.setApplicationName(locations.APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gm-companion")
    app.setWindowIcon(QIcon(str(locations.resource("icons", "gm-companion.svg"))))
    return app


def open_window(path: Path | None) -> MainWindow:
    window = MainWindow()
    reporter = FaultReporter(window.bench)
    reporter.install()
    # Loading numpy for the first odds would hold up the first paint.
    window.bench.runner.hold()
    window.show()
    try:
        window.files.open_first(path)
    except Exception as error:
        # Before the event loop runs, an error would end the app without a word.
        reporter.report(type(error), error, error.__traceback__)
    if window.bench.preferences.was_damaged:
        window.bench.notify(
            "The app’s own settings could not be read, so they were reset. No campaign is affected."
        )
    WarmUp(window)
    # A worker that is between two of its checks keeps the window waiting no longer than this for each turn.
    sys.setswitchinterval(0.0005)
    # What the launch made lasts as long as the app, so no later collection need stop to look through it.
    gc.freeze()
    gc.enable()
    return window


def run(path: Path | None) -> int:
    # Every step is already in the file, so Ctrl+C in a terminal may end the process at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = application()
    window = open_window(path)
    status = app.exec()
    window.close()
    return status
