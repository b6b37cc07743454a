"""Visiting everything that the window can show, on the sample campaign."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QDialog, QTabBar

from gm_companion import entropy
from gm_companion.campaign.story import week
from gm_companion.desktop.dialogs.settings.dialog import SettingsDialog
from gm_companion.desktop.games.boxing.table.creation import ContenderDialog
from gm_companion.desktop.games.grappling.day_dialog import DayDialog
from gm_companion.desktop.games.wrestling.roster.invent_dialog import InventDialog
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.boxing.plan import Corner
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.play import advance
from tests.desktop.driving import command, press, show

DIALOG_COMMANDS = (
    "New Campaign",
    "Restore a Backup",
    "Paste Roster Cells",
    "Write Narration",
    "Copy as a Post",
    "Print",
    "Publish Website",
    "Story Date",
    "Find Anything",
    "House Rules",
    "Manual",
    "About",
)


def settle():
    """Let the layouts run, each of which may ask for that of its parent."""
    for _ in range(12):
        QApplication.processEvents()


def played(window, game, turn=4):
    screen = show(window, game)
    move = partial(advance, screen.game, chance=entropy.chance(6), unattended=True)
    screen.play(partial(move, until=lambda state: screen.game.turn(state) == turn), "Play")
    settle()
    return screen


def tabs_of(root, name, seen=()):
    """Turn to each tab, and to each tab within it, and yield its name."""
    bars = [each for each in root.findChildren(QTabBar) if each.isVisible() and each not in seen]
    if not bars:
        yield name
        return
    tabs = min(bars, key=lambda each: each.mapTo(root, QPoint()).toTuple())
    first = tabs.currentIndex()
    for index in filter(tabs.isTabVisible, range(tabs.count())):
        tabs.setCurrentIndex(index)
        settle()
        yield from tabs_of(root, f"{name}, {tabs.tabText(index)}", (*seen, tabs))
    tabs.setCurrentIndex(first)


def screens(window):
    for name in SCREENS:
        screen = show(window, name)
        if name in GAME_NAMES:
            yield f"{name}, booked"
            played(window, name)
        settle()
        yield from tabs_of(screen, name)
    match = show(window, "wrestling").bout.id
    window.bench.screen.toggle_brief()
    yield "the brief"
    window.bench.screen.toggle_brief()
    window.bench.screen.timeline.view.select(5)
    window.bench.screen.timeline.view.setFocus()
    press("Return")
    yield "a spot's editor"
    book = show(window, "boxing")
    book.tabs.setCurrentWidget(book.ring)
    book.ring.round.book.pick(Corner.RED)
    yield "a very close round"
    show(window, "roster").ui.as_table.click()
    yield "the roster's table"
    show(window, "shows").shows.show_this_week()
    yield "the week"
    read = window.bench.read
    scenes = [scene for each in read(week.scene_counts) for scene in read(week.scenes, each)]
    show(window, "wrestling", next(each.id for each in scenes if each.game == "wrestling"))
    yield "a scene"
    show(window, "wrestling", match)
    for kind in (SceneKind.WORK, SceneKind.TRAINING, SceneKind.FIGHT):
        show(window, "boxing scenes").turn.choose(kind)
        yield f"the table, {kind.label}"


def openers(window):
    """Yield a way to open each dialog, with the screen that it needs on show."""
    bench = window.bench
    QApplication.clipboard().setText("Name\tAlignment\tPower\nNell Harrow\tHeel\t300")
    yield show(window, "wrestling").open_advice
    yield from (partial(command, window, text) for text in DIALOG_COMMANDS)
    yield lambda: InventDialog(bench).open()
    yield lambda: DayDialog(bench, None, window).open()
    yield lambda: ContenderDialog(bench).open()
    yield played(window, "wrestling", turn=None).open_bell


def dialogs(window):
    """Open each dialog, and each page of the settings, and yield its name with it."""
    for open_it in openers(window):
        open_it()
        settle()
        (dialog,) = filter(QDialog.isVisible, window.findChildren(QDialog))
        if isinstance(dialog, SettingsDialog):
            contents = dialog.ui.contents
            for item in map(contents.item, range(contents.count())):
                if item.flags():
                    contents.setCurrentItem(item)
                    settle()
                    yield f"settings, {item.text().strip()}", dialog
        else:
            yield dialog.windowTitle(), dialog
        dialog.close()


def tour(window):
    """Show each screen, tab and dialog in turn, and yield its name with the window that holds it."""
    for name in screens(window):
        settle()
        yield name, window
    yield from dialogs(window)
