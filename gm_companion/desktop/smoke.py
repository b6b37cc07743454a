"""`--smoke-test`: use, once, everything that a build or an installer could have left out."""

import os
import sys
import tempfile
import traceback
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gm_companion import entropy, locations
from gm_companion.campaign.bouts import finalising
from gm_companion.desktop.app import application
from gm_companion.desktop.dialogs.about import notices
from gm_companion.desktop.dialogs.help.window import HelpWindow
from gm_companion.desktop.dialogs.settings.dialog import SettingsDialog
from gm_companion.desktop.dialogs.sharing.pages import Pages
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.screens.roster.portrait import read_portrait
from gm_companion.desktop.shell.window import SCREENS, MainWindow
from gm_companion.documents.formats import paper
from gm_companion.documents.game_documents import bout_sheet
from gm_companion.documents.model import Audience
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.game import Status
from gm_companion.rules.play import advance

_LOADED_LATE = (
    "gm_companion.rules.wrestling.odds.exact",
    "python_calamine",
    "PySide6.QtPrintSupport",
    "tomli_w",
)


class SmokeFailure(Exception):
    pass


def run() -> int:
    faults: list[str] = []
    # Qt hands an error in a slot to this hook and carries on, which must not pass for success.
    sys.excepthook = lambda _kind, error, _trace: faults.append("".join(traceback.format_exception(error)))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ[locations.HOME_VARIABLE] = scratch
        application()
        window = MainWindow()
        window.bench.noticed.connect(lambda text, is_problem: faults.append(text) if is_problem else None)
        try:
            _exercise(window, Path(scratch))
        except Exception:
            faults.append(traceback.format_exc())
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if faults:
        print("The smoke test failed.", *faults, sep="\n", file=sys.stderr)
        return 1
    print(f"The smoke test passed, on the {QApplication.platformName()} platform.")
    return 0


def _exercise(window: MainWindow, scratch: Path) -> None:
    window.show()
    window.files.open_sample()
    _require(window.bench.is_open, "the sample did not open")
    for name in SCREENS:
        window.bench.go(name)
        QApplication.processEvents()
    for game in GAME_NAMES:
        _play_and_print(window, game)
    for dialog in (SettingsDialog(window.bench), manual := HelpWindow(window.bench)):
        dialog.show()
        QApplication.processEvents()
        dialog.close()
    manual.turn_to(GAME_NAMES[0])
    _require(window.grab().save(str(picture := scratch / "window.jpg")), "JPEG files cannot be written")
    read_portrait(str(picture))
    _require(not QApplication.windowIcon().pixmap(32).isNull(), "the SVG icon cannot be drawn")
    _require(bool(notices.gather()), "there are no licence notices")
    for folder in paper.font_folders():
        _require(any(folder.glob("*.ttf")), f"there are no fonts in {folder}")
    for module in _LOADED_LATE:
        import_module(module)


def _play_and_print(window: MainWindow, game: str) -> None:
    bench = window.bench
    bench.go(game)
    screen = bench.screen
    if not (isinstance(screen, BoutScreen) and screen.bout):
        raise SmokeFailure(f"the sample has no {game} bout")
    bout_id = screen.bout.id
    screen.play(partial(advance, screen.game, chance=entropy.chance(), unattended=True), "Play")
    bench.run_or_report(finalising.finalise, bout_id)
    QApplication.processEvents()
    _require(screen.bout.status is Status.FINAL, f"the {game} bout did not finish")
    sheet, setup = bout_sheet(screen.bout, Audience.GM, played=True), paper.Setup()
    _require(paper.pdf(sheet, setup).startswith(b"%PDF"), f"the {game} sheet is not a PDF")
    _require(not Pages.of(sheet, setup, 30).image(0).isNull(), f"the {game} sheet cannot be previewed")
    print(f"{game}: {screen.header.title.text()}, {len(screen.bout.entries)} log entries, sheet written")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SmokeFailure(otherwise)
