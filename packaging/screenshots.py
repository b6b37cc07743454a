"""Make the manual's pictures from the sample, with seeded dice: `python packaging/screenshots.py`."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from gm_companion import entropy, locations
from gm_companion.campaign.people import people
from gm_companion.desktop.app import application
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.dialogs.sharing.pages import Pages
from gm_companion.desktop.dialogs.sharing.post_dialog import PostDialog
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.boxing.screen import BoxingScreen
from gm_companion.desktop.games.boxing.table.screen import TableScreen
from gm_companion.desktop.player_screen.window import PlayerWindow
from gm_companion.desktop.screens.records.screen import RecordsScreen
from gm_companion.desktop.screens.shows.screen import ShowsScreen
from gm_companion.desktop.shell import appearance
from gm_companion.desktop.shell.window import MainWindow
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.formats.paper import Setup
from gm_companion.documents.model import Audience
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.people import PersonId
from gm_companion.rules.play import advance
from gm_companion.rules.wrestling.game import GAME as WRESTLING

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 6
DOTS_PER_INCH = 80
MARGIN = 14
RANKINGS_TAB = 1


def use_theme(bench: Workbench, theme: str) -> None:
    bench.preferences.set(appearance.THEME, theme)
    appearance.apply(bench.preferences)


def shoot(bench: Workbench, name: str, widget: QWidget | None = None, seconds: float = 0.7) -> None:
    """Save a picture of a widget, or of the window, once its animation and background work are over."""
    settled = time.monotonic() + seconds
    while bench.runner.is_busy() or time.monotonic() < settled:
        QApplication.processEvents()
        time.sleep(0.02)
    (widget or bench.window).grab().save(str(IMAGES / f"{name}.png"))


def shoot_window(bench: Workbench, name: str, window: QWidget, seconds: float = 0.7) -> None:
    window.show()
    shoot(bench, name, window, seconds)
    window.close()


def play(bench: Workbench, game: str, *, up_to: int | None = None) -> BoutScreen[Any, Any]:
    """Play a game's open bout until a turn begins, or to the bell."""
    bench.go(game)
    screen = bench.screen
    assert isinstance(screen, BoutScreen)
    move = partial(advance, screen.game, chance=entropy.chance(SEED), unattended=True)
    label = f"Roll {screen.game.turn_noun} {up_to - 1}" if up_to else "Run to the bell"
    screen.play(partial(move, until=lambda state: screen.game.turn(state) == up_to), label)
    return screen


def first_page(bench: Workbench, label: str) -> QImage:
    """Set the players' copy of a document that Print now offers, and return its first page."""
    offered = (each for _, group in choices.groups(bench, bench.current_bout()) for each in group)
    document = next(each for each in offered if each.label.startswith(label)).build(Audience.PLAYER)
    return Pages.of(document, Setup(), DOTS_PER_INCH).image(0)


def lay_side_by_side(name: str, *pages: QImage) -> None:
    step = pages[0].width() + MARGIN
    desk = QImage(step * len(pages) + MARGIN, pages[0].height() + 2 * MARGIN, QImage.Format.Format_RGB32)
    desk.fill(QColor("#8a8f98"))
    with QPainter(desk) as painter:
        for place, page in enumerate(pages):
            painter.drawImage(MARGIN + place * step, MARGIN, page)
    desk.save(str(IMAGES / f"{name}.png"))


def players_wrestler(bench: Workbench) -> PersonId:
    return next(each.id for each in bench.read(people.everyone, WRESTLING) if each.player)


def shoot_the_books(bench: Workbench) -> None:
    use_theme(bench, "light")
    bench.go("roster", players_wrestler(bench))
    shoot(bench, "roster")
    bench.go("records")
    assert isinstance(bench.screen, RecordsScreen)
    bench.screen.tabs.setCurrentIndex(RANKINGS_TAB)
    shoot(bench, "records")
    bench.go("shows")
    shoot(bench, "shows")


def shoot_the_opener(bench: Workbench) -> None:
    """Picture the sample's first match: on paper, in play, at the bell and as a post."""
    bench.go("shows")
    poster = first_page(bench, "Show poster")
    use_theme(bench, "dark")
    bench.go("wrestling")
    blank = first_page(bench, "Match sheet, blank")
    play(bench, "wrestling", up_to=5)
    shoot(bench, "wrestling")
    shoot_window(bench, "player-screen", PlayerWindow(bench), seconds=5)
    bout = play(bench, "wrestling").bout
    assert bout
    use_theme(bench, "light")
    bell = BellDialog(bench, bout.id, bench.window)
    bell.show()
    shoot(bench, "bell", bell)
    bell.ui.finalise.click()
    shoot_window(bench, "post", PostDialog(bench))
    character = first_page(bench, "Character sheet")
    lay_side_by_side("paper", poster, first_page(bench, "Match sheet, as played"), character)
    lay_side_by_side("paper-to-play-from", blank, first_page(bench, "Rules card"))


def shoot_the_week(bench: Workbench) -> None:
    bench.go("shows")
    screen = bench.screen
    assert isinstance(screen, ShowsScreen)
    screen.shows.show_this_week()
    training = screen.shows.week.lines["training"]
    training.begin(players_wrestler(bench))
    training.ui.dice.setText("8 7 3 9")
    training.play()
    shoot(bench, "week")
    bench.go("storylines")
    shoot(bench, "storylines")


def shoot_the_other_games(bench: Workbench) -> None:
    use_theme(bench, "dark")
    for game in ("grappling", "boxing"):
        screen = play(bench, game, up_to=4)
        shoot(bench, game)
    assert isinstance(screen, BoxingScreen)
    screen.go_to_the_table()
    assert isinstance(bench.screen, TableScreen)
    bench.screen.turn.choose(SceneKind.WORK)
    shoot(bench, "contenders")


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
        for shoot_some in (shoot_the_books, shoot_the_opener, shoot_the_week, shoot_the_other_games):
            shoot_some(window.bench)
        window.close()


if __name__ == "__main__":
    main()
