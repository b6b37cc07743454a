"""A window that plays on request. `responsiveness` runs this script on each version's own code.

Its arguments are the module of actions and a campaign. Each line of input is a JSON list of a method of
`Player` and its arguments, and is answered by a line of JSON.
"""

import importlib
import json
import sys
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from gm_companion.desktop.app import application
from gm_companion.desktop.shell.window import SCREENS


class Player:
    def __init__(self, actions, path):
        self.actions, self.window, self.under_way = actions, actions.window_on(path), {}

    def names(self):
        return list(self.actions.ACTIONS)

    def longest_stall(self, seconds):
        """Leave the window alone, and return the longest that a key would have had to wait, in ms."""
        ticks, timer = [time.perf_counter()], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        self.actions.rest(seconds)
        timer.stop()
        return 1000 * max(later - earlier for earlier, later in pairwise(ticks))

    def first_visits(self):
        others = [name for name in SCREENS if name != self.window.bench.screen.objectName()]
        return {name: self.actions.after_a_pause(partial(self.window.bench.go, name)) for name in others}

    def time(self, name, times):
        """Do an action so many times, and then stop any odds, which would slow the next player."""
        if name not in self.under_way:
            self.under_way[name] = self.actions.ACTIONS[name](self.window)
            self.actions.after_a_pause(next(self.under_way[name]))
        taken = [self.actions.after_a_pause(next(self.under_way[name])) for _ in range(times)]
        self.window.bench.runner.cancel()
        return taken

    def peak_megabytes(self):
        """Back the campaign up, and return this process's peak. `ru_maxrss` would include its parent's."""
        keeper = self.window.findChild(self.actions.BackupKeeper)
        keeper.back_up_now()
        while self.window.bench.runner.is_busy(keeper):
            self.actions.rest(0.1)
        peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
        return int(peak.split()[1]) * 1024 / 1e6


def main(actions, path):
    application()
    player = Player(importlib.import_module(actions), Path(path))
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(player, method)(*arguments)), flush=True)
    player.window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
