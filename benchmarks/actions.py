"""What a GM does at the table, as actions to be timed in a real window at 1366x768.

Each is timed until it is committed to disk and repainted. There is a pause of 50 ms before each, so odds may
still be running. A drop is a library move landing on the timeline. Screens are switched after a change, so
each must read afresh. The release has most of them by the same names, in its `responsiveness.py`.
"""

from functools import partial
from itertools import cycle

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.long_campaign import promo_by
from benchmarks.records import change_everything, milliseconds, rest, typing
from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.story import storylines, week
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.desktop.app import open_window
from gm_companion.desktop.dialogs.backups.commands import BackupKeeper
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.shell.undo import travel
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.rules.play import advance
from gm_companion.rules.wrestling.segments import SEGMENTS

PAUSE = 0.05


def on(window, screen):
    window.bench.go(screen)
    return window.bench.screen


def rolling(window):
    screen = on(window, "wrestling")
    while True:
        for _ in range(8):
            yield screen.do_next
        for _ in range(8):
            window.bench.campaign.undo()


def rolling_a_round(game):
    def actions(window):
        screen = on(window, game)

        def one_round(state):
            turn = screen.game.turn
            moved_on = lambda later: turn(later) != turn(state)  # noqa: E731
            return advance(screen.game, state, entropy.chance(), until=moved_on, unattended=True)

        while True:
            yield partial(screen.play, one_round, "Roll")
            window.bench.campaign.undo()

    return actions


def dropping(window):
    screen = on(window, "wrestling")
    for at in cycle(range(5, 9)):
        yield partial(screen.timeline.view.move_dropped.emit, 10, at + len(screen.match.played) // 2)
        window.bench.campaign.undo()


def undoing(window):
    screen = on(window, "wrestling")
    while True:
        screen.do_next()
        yield partial(travel, window.bench, back=True)


def switching_to(name):
    def actions(window):
        while True:
            on(window, "records" if name != "records" else "roster")
            change_everything(window.bench)
            yield partial(window.bench.go, name)

    return actions


def opening(place_of):
    """Open a page that the release does not have."""

    def actions(window):
        place = window.bench.read(place_of)
        while True:
            on(window, "records")
            change_everything(window.bench)
            yield partial(window.bench.go, place.screen, place.id)

    return actions


def latest_storyline(db):
    return Place(STORYLINES, storylines.listing(db)[1].id)


def playing_a_promo(window):
    bench = window.bench
    scene = bench.run_or_raise(bouts.book, SEGMENTS, promo_by(1), bench.read(shows.due))
    bench.go(SEGMENTS.name, scene)
    while True:
        yield bench.screen.do_next
        bench.campaign.undo()


def searching(field_of):
    def actions(window):
        field = field_of(window)
        return (partial(field.setText, text) for text in typing())

    return actions


ACTIONS = {
    "Roll a spot": rolling,
    "Roll a grappling round": rolling_a_round("grappling"),
    "Draw a boxing round": rolling_a_round("boxing"),
    "Drop a move": dropping,
    "Undo a roll": undoing,
    **{f"Switch to {name.title()}": switching_to(name) for name in SCREENS},
    "Keystroke in the roster": searching(lambda window: on(window, "roster").ui.search),
    "Keystroke in the moves": searching(lambda window: on(window, "wrestling").moves.search),
    "Keystroke in the records": searching(lambda window: on(window, "records").show_tab(Bouts).search),
    "Open a storyline": opening(latest_storyline),
    "Open this week": opening(lambda db: week.place_of(week.current(db))),
    "Open the Contenders’ table": opening(lambda _: Place.of_scenes("boxing")),
    "Play a promo": playing_a_promo,
}


def after_a_pause(action):
    """Time it from inside the event loop, where a key press would find the app."""
    loop, taken = QEventLoop(), []

    def act():
        taken.append(milliseconds(action))
        loop.quit()

    QTimer.singleShot(round(PAUSE * 1000), act)
    loop.exec()
    return taken[0]


def window_on(path):
    window = open_window(path)
    window.showNormal()
    window.resize(1366, 768)
    window.findChild(BackupKeeper).timer.stop()
    rest(PAUSE)
    return window
