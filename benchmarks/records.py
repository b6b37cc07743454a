"""Whether looking back stays quick in a long campaign. Run `python -m benchmarks.records` from the root.

Two real windows at 1366x768 hold `long_campaign`'s usual and large files. Each action is done in one and then
the other, 60 times, and timed until its repaint is done. A search types and deletes a common syllable, a rare
name and a word that nothing has. A switch follows a change to the campaign, so the screen must read afresh.
A keystroke searches the latest 2,000 bouts. The rest are searched at the next pause, which is timed apart.

Then a backup of the large file is made by the window's own runner, while a journal note is committed every
two seconds, and again with one every 50 ms for the first five.
"""

import os
import shutil
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.long_campaign import LARGE, USUAL, long_campaign
from gm_companion import locations
from gm_companion.campaign.backup import backups
from gm_companion.campaign.backup.check import check
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.storage.undo import Change
from gm_companion.campaign.story import journal
from gm_companion.desktop.app import application
from gm_companion.desktop.dialogs.backups.commands import BackupKeeper
from gm_companion.desktop.games.wrestling.career import WrestlerCareer
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.screens.records.finder import Finder
from gm_companion.desktop.screens.records.head_to_head import HeadToHead
from gm_companion.desktop.screens.records.journal import Journal
from gm_companion.desktop.screens.records.screen import TABS
from gm_companion.desktop.shell.window import MainWindow
from gm_companion.desktop.widgets.search_box import SearchBox

TIMES, MOST_MS, MOST_RATIO = 60, 50, 1.5
EVERYTHING = Change("", Place(), frozenset(schema.metadata.tables))


def change_everything(bench):
    """Act as after a step that touched every table, so that nothing that was read before can be used."""
    bench.campaign.memory.forget(EVERYTHING.tables)
    bench.changed.emit(EVERYTHING)


def typing():
    words = ("mar", "holkir ros", "zzz")
    return cycle(
        [word[:size] for word in words for size in (*range(1, len(word)), *range(len(word), -1, -1))]
    )


def switching_to(tab):
    def actions(window):
        while True:
            window.stage.bring_forward(window.welcome)
            screen = window.screen_named("records")
            screen.show_tab(tab)
            change_everything(window.bench)
            yield lambda screen=screen: window.stage.bring_forward(screen)

    return actions


def search_box_of(window, tab):
    screen = window.screen_named("records")
    window.stage.bring_forward(screen)
    return screen.show_tab(tab).search


def searching(tab):
    def actions(window):
        field = search_box_of(window, tab)
        return (lambda text=text: field.setText(text) for text in typing())

    return actions


def pausing(window):
    field = search_box_of(window, Bouts)
    for text in typing():
        field.setText(text)
        yield field.settle


def finding(window):
    finder = Finder(window.bench)
    finder.show()
    return (lambda text=text: finder.form.words.setText(text) for text in typing())


def paging_through_careers(window):
    page = WrestlerCareer(window.bench)
    window.stage.bring_forward(page)
    return (lambda person=person: page.show_person(person) for person in cycle(range(1, 200)))


ACTIONS = {
    **{f"Switch to {title}": switching_to(tab) for tab, title in TABS.items()},
    **{f"Keystroke in {TABS[tab]}": searching(tab) for tab in (Bouts, HeadToHead, Journal)},
    "Pause in Bouts (no ratio target)": pausing,
    "Next wrestler’s career": paging_through_careers,
    "Keystroke in Find": finding,
}


def milliseconds(action):
    began = time.perf_counter()
    action()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def compare(windows):
    print(
        f"95th percentile, usual and large (targets: under {MOST_MS} ms, and a ratio of at most {MOST_RATIO})"
    )
    for name, actions in ACTIONS.items():
        runs = [(window, actions(window), []) for window in windows]
        for _ in range(TIMES + 1):
            for window, run, times in runs:
                action = next(run)
                QApplication.processEvents()
                times.append(milliseconds(action))
                for field in filter(SearchBox.isVisible, window.findChildren(SearchBox)):
                    field.settle()
                while window.bench.runner.is_busy():
                    rest(0.005)
        usual, large = (statistics.quantiles(times[1:], n=20)[-1] for *_, times in runs)
        print(f"  {name:34}{usual:6.1f} ms{large:6.1f} ms{large / usual:6.2f}×")


def commit(bench):
    return milliseconds(lambda: bench.campaign.run(journal.add, "Meanwhile"))


def back_up_during_play(window, pause, for_seconds):
    bench, commits, began = window.bench, [], time.perf_counter()
    keeper = window.findChild(BackupKeeper)
    keeper.back_up_now()
    while bench.runner.is_busy(keeper):
        commits.append(commit(bench))
        rest(pause if time.perf_counter() - began < for_seconds else 2)
    print(
        f"  a commit every {pause} s: done in {time.perf_counter() - began:.0f} s; "
        f"slowest of {len(commits)} commits {max(commits):.0f} ms (target: under {MOST_MS})"
    )


def main():
    application()
    with tempfile.TemporaryDirectory() as home:
        os.environ[locations.HOME_VARIABLE] = home
        windows = [MainWindow(), MainWindow()]
        for window, size in zip(windows, (USUAL, LARGE), strict=True):
            path = Path(shutil.copy(long_campaign(*size), home))
            window.showNormal()
            window.resize(1366, 768)
            window.bench.adopt(Campaign(path))
            window.findChild(BackupKeeper).timer.stop()
        os.sync()
        compare(windows)
        windows[1].stage.bring_forward(windows[1].welcome)
        print(f"Backing up {path.stat().st_size / 1e6:.0f} MB")
        alone = [commit(windows[1].bench) for _ in range(TIMES)]
        print(f"  with no backup running: slowest of {TIMES} commits {max(alone):.0f} ms")
        back_up_during_play(windows[1], 2, 0)
        back_up_during_play(windows[1], 0.05, 5)
        print(f"  packed to {backups.of_campaign(path)[0].path.stat().st_size / 1e6:.0f} MB")
        began = time.perf_counter()
        print(
            f"Checking it: {'sound' if check(path).ok else 'DAMAGED'}, in {time.perf_counter() - began:.0f} s"
        )
        for window in windows:
            window.close()


if __name__ == "__main__":
    main()
