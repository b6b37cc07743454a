"""Whether play stays quick, and small, in a long campaign. Run `python -m benchmarks.responsiveness`.

Two real windows at 1366x768 hold copies of `long_campaign`'s usual and large files, each with a new show of
ten-spot matches and the sample's booth and fight. Every action is done in one window and then in the other,
100 times, and is timed until it is committed to disk and repainted. There is a pause of 50 ms before each,
so sampled odds are still running. A drop is a library move landing on the timeline. Screens
are switched after a change, so each must read afresh. The first visit to a screen loads its code, and is
listed apart.

Peak memory is that of a separate process that does all of this on the large file alone, then backs it up.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.long_campaign import LARGE, USUAL, long_campaign, with_a_show_to_play
from benchmarks.records import EVERYTHING, milliseconds, rest, typing
from gm_companion import entropy, locations
from gm_companion.campaign.backup import backups
from gm_companion.desktop.app import application, open_window
from gm_companion.desktop.dialogs.backups.commands import BackupKeeper
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.shell.undo import travel
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.rules.play import advance

TIMES, MOST_MS, MOST_RATIO, MOST_MB = 100, 50, 1.5, 250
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
            window.bench.changed.emit(EVERYTHING)
            yield partial(window.bench.go, name)

    return actions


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


def measure(windows, actions, times):
    runs = [(actions(window), []) for window in windows]
    for _ in range(times + 1):
        for run, taken in runs:
            taken.append(after_a_pause(next(run)))
    return [taken[1:] for *_, taken in runs]


def window_on(path):
    window = open_window(path)
    window.showNormal()
    window.resize(1366, 768)
    window.findChild(BackupKeeper).timer.stop()
    rest(PAUSE)
    return window


def peak_memory(path):
    window = window_on(path)
    for actions in ACTIONS.values():
        measure([window], actions, 10)
    backups.back_up(path, lambda: None)
    window.close()
    # The high-water mark of this process alone: `ru_maxrss` would carry its parent's over.
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    print(
        f"Peak memory on the large file: {int(peak.split()[1]) * 1024 / 1e6:.0f} MB (target: under {MOST_MB})"
    )


def main():
    application()
    with tempfile.TemporaryDirectory() as home:
        os.environ[locations.HOME_VARIABLE] = home
        if sys.argv[1:]:
            peak_memory(Path(sys.argv[1]))
            return
        paths = [
            with_a_show_to_play(Path(shutil.copy(long_campaign(*size), home))) for size in (USUAL, LARGE)
        ]
        os.sync()
        windows = [window_on(path) for path in paths]
        first = [f"{name.title()} {milliseconds(partial(windows[0].bench.go, name)):.0f}" for name in SCREENS]
        print(f"First visits, in ms: {', '.join(first)}")
        print(
            f"95th percentile on {QApplication.platformName()}, usual and large "
            f"(targets: under {MOST_MS} ms; at most {MOST_RATIO}×)"
        )
        for name, actions in ACTIONS.items():
            usual, large = (
                statistics.quantiles(taken, n=20)[-1] for taken in measure(windows, actions, TIMES)
            )
            print(f"  {name:26}{usual:6.1f} ms{large:6.1f} ms{large / usual:6.2f}×", flush=True)
        for window in windows:
            window.close()
        subprocess.run([sys.executable, "-m", __spec__.name, paths[1]], check=True)


if __name__ == "__main__":
    main()
