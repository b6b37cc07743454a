import threading

import pytest
from PySide6.QtCore import QObject

from gm_companion.desktop.runner import Runner
from gm_companion.rules.errors import Refusal


@pytest.fixture
def runner(app):
    made = Runner()
    yield made
    made.close()


def until_cancelled(started, ended):
    def work(job):
        started.set()
        try:
            while True:
                job.check()
        finally:
            ended.set()

    return work


def test_the_latest_request_wins_and_answers_on_the_gui_thread(runner, qtbot):
    owner, heard, started, ended = QObject(), [], threading.Event(), threading.Event()
    runner.submit(owner, until_cancelled(started, ended), heard.append)
    qtbot.waitUntil(started.is_set)
    runner.submit(
        owner, lambda job: "second", lambda value: heard.append((value, threading.current_thread()))
    )
    qtbot.waitUntil(lambda: ended.is_set() and not runner.is_busy())
    assert heard == [("second", threading.main_thread())]


def test_closing_joins_the_work(runner, qtbot):
    started, ended = threading.Event(), threading.Event()
    runner.submit(owner := QObject(), until_cancelled(started, ended), print)
    qtbot.waitUntil(started.is_set)
    runner.close()
    assert ended.is_set()
    assert not runner.is_busy(owner)


def test_a_refusal_is_announced_and_a_fault_is_raised(runner, qtbot):
    def refuse(job):
        raise Refusal("No.")

    with qtbot.waitSignal(runner.refused) as signal:
        runner.submit(owner := QObject(), refuse, print)
    with qtbot.captureExceptions() as faults:
        runner.submit(owner, lambda job: 1 / 0, print)
        qtbot.waitUntil(lambda: not runner.is_busy())
    assert (signal.args, [kind for kind, *_ in faults]) == (["No."], [ZeroDivisionError])
