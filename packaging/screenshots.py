"""Make the manual's screenshots from the sample, with seeded dice: `python packaging/screenshots.py`."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gm_companion import entropy, locations
from gm_companion.desktop.app import application
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.shell import appearance
from gm_companion.desktop.shell.window import MainWindow
from gm_companion.rules.play import advance

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 4


def play_to(window: MainWindow, game: str, turn: int) -> None:
    window.bench.go(game)
    screen = window.bench.screen
    assert isinstance(screen, BoutScreen)
    move = partial(advance, screen.game, chance=entropy.chance(SEED), unattended=True)
    label = f"Roll {screen.game.turn_noun} {turn - 1}"
    screen.play(partial(move, until=lambda state: screen.game.turn(state) == turn), label)


def shoot(window: MainWindow, screen: str, theme: str) -> None:
    window.bench.preferences.set(appearance.THEME, theme)
    appearance.apply(window.bench.preferences)
    window.bench.go(screen)
    settled = time.monotonic() + 1
    while window.bench.runner.is_busy() or time.monotonic() < settled:
        QApplication.processEvents()
        time.sleep(0.02)
    window.grab().save(str(IMAGES / f"{screen}-{theme}.png"))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ[locations.HOME_VARIABLE] = home
        application()
        window = MainWindow()
        window.showNormal()
        window.resize(1366, 768)
        window.files.open_sample()
        for screen in ("roster", "shows", "records"):
            shoot(window, screen, "light")
        for game, turn in (("wrestling", 5), ("grappling", 4), ("boxing", 4)):
            play_to(window, game, turn)
            shoot(window, game, "dark")
        window.close()


if __name__ == "__main__":
    main()
