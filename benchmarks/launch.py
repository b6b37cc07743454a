"""Launch to a usable window, against a bare script. Run `python -m benchmarks.launch` from the root.

The bare script imports SQLAlchemy's ORM, then Qt (the quicker order), and shows an empty window of the same
size. The app starts through its real command line, on a match that is ready to roll in `long_campaign`'s
usual or large file. Each is timed from the start of its process until its window has been painted. The three
take turns, 15 times after one warm-up, and the medians are compared.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.long_campaign import LARGE, USUAL, long_campaign, with_a_show_to_play
from gm_companion import locations

TIMES, MOST_RATIO = 15, 1.5

_UNTIL_PAINTED = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def run_until_painted(widget, run=QApplication.exec):
    widget.installEventFilter(Watch(widget))
    run()
"""
BARE = f"""
import sqlalchemy.orm
{_UNTIL_PAINTED}
app, window = QApplication([]), QWidget()
window.resize(1366, 768)
window.show()
run_until_painted(window)
"""
# The first lines are the command line's own, in its order; they come early so that Qt can be hooked.
APP = f"""
import gc, sys
from gm_companion import cli
gc.disable()
import gm_companion.campaign.storage.file
{_UNTIL_PAINTED}
def timeline():
    window = next(each for each in QApplication.topLevelWidgets() if hasattr(each, "bench"))
    return window.bench.screen.timeline.view.viewport()

QApplication.exec = lambda app: run_until_painted(timeline())
sys.exit(cli.main(sys.argv[1:]) or 1)
"""


def milliseconds(script, *arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", script, *arguments], check=True, capture_output=True)
    return (time.perf_counter() - began) * 1000


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ[locations.HOME_VARIABLE] = home
        # Both keep their bytecode, as an installed program does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        usual, large = (
            with_a_show_to_play(Path(shutil.copy(long_campaign(*size), home))) for size in (USUAL, LARGE)
        )
        launches = {"Bare script": (BARE,), "Usual campaign": (APP, usual), "Large campaign": (APP, large)}
        rounds = [[milliseconds(*launch) for launch in launches.values()] for _ in range(TIMES + 1)]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    print(f"Median launch on {os.environ['QT_QPA_PLATFORM']} (target: at most {MOST_RATIO}× the bare script)")
    for name, median in zip(launches, medians, strict=True):
        print(f"  {name:16}{median:6.0f} ms{median / medians[0]:6.2f}×")


if __name__ == "__main__":
    main()
