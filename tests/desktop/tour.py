"""Visiting everything that the window can show, on the sample campaign."""

from functools import partial

from PySide6.QtWidgets import QApplication, QTabBar

from gm_companion import entropy
from gm_companion.campaign.story import week
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.play import advance
from tests.desktop.driving import show


def settle(window):
    """Let the layouts run, each of which may ask for that of its parent."""
    for _ in range(12):
        QApplication.processEvents()


def played(window, game):
    screen = show(window, game)
    move = partial(advance, screen.game, chance=entropy.chance(6), unattended=True)
    screen.play(partial(move, until=lambda state: screen.game.turn(state) == 4), "Play")
    settle(window)
    return screen


def tour(window):
    """Show each screen and each of its tabs in turn, and yield its name."""
    for name in SCREENS:
        screen = played(window, name) if name in GAME_NAMES else show(window, name)
        yield name
        for tabs in [each for each in screen.findChildren(QTabBar) if each.isVisible()][::-1]:
            first = tabs.currentIndex()
            for index in [each for each in range(tabs.count()) if each != first and tabs.isTabVisible(each)]:
                tabs.setCurrentIndex(index)
                yield f"{name}, {tabs.tabText(index)}"
            tabs.setCurrentIndex(first)
    show(window, "shows").shows.show_this_week()
    yield "the week"
    read = window.bench.read
    scenes = [scene for each in read(week.scene_counts) for scene in read(week.scenes, each)]
    show(window, "wrestling", next(each.id for each in scenes if each.game == "wrestling"))
    yield "a scene"
    show(window, "boxing scenes").turn.choose(SceneKind.WORK)
    yield "the table"
