"""Launch to a usable window, beside the release's. Run `python -m benchmarks.launch` from the root.

Each version starts through its real command line, on a match that is ready to roll in `long_campaign`'s usual
or large file, and is timed from the start of its process until its window has been painted. They take turns,
25 times after one warm-up, and the medians are compared.
"""

import statistics
import time

from benchmarks.versions import release_and_today

TIMES, MOST_OF_USUAL = 25, 1.2

# The command line's first steps are taken early, so that Qt can be hooked.
UNTIL_PAINTED = """
import gc, os, sys
from gm_companion import cli
{first_steps}
from gm_companion.desktop import preflight
preflight.check_libraries()
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def run_until_painted(app, run=QApplication.exec):
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "bench"))
    timeline = window.bench.screen.timeline.view.viewport()
    timeline.installEventFilter(Watch(timeline))
    run()

QApplication.exec = run_until_painted
sys.exit(cli.main(sys.argv[1:]) or 1)
"""


def milliseconds(version, campaign):
    began = time.perf_counter()
    version.run("-c", UNTIL_PAINTED.format(first_steps=version.first_steps), campaign)
    return (time.perf_counter() - began) * 1000


def main():
    with release_and_today() as (release, today):
        sizes = (release, "USUAL"), (today, "USUAL"), (today, "LARGE")
        launches = [(version, version.campaign(size)) for version, size in sizes]
        rounds = [[milliseconds(*launch) for launch in launches] for _ in range(TIMES + 1)]
    was, usual, large = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
    print(f"The release, usual campaign {was:5.0f} ms")
    print(f"Today, usual campaign       {usual:5.0f} ms, {usual / was:.2f}× the release (≤1)")
    print(f"Today, large campaign       {large:5.0f} ms, {large / usual:.2f}× the usual (≤{MOST_OF_USUAL})")


if __name__ == "__main__":
    main()
