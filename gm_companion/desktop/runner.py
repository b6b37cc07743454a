"""The one way to do slow work: immutable input, the latest request wins, cancellable, joined on quit."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt, Signal

from gm_companion.rules.errors import Refusal

T = TypeVar("T")

_LONGEST_WAIT = 0.05
_BETWEEN_REPORTS = 0.25


class Cancelled(Exception):
    """Unwinds work that is no longer wanted."""


class Job:
    """What the work sees of its own run."""

    def __init__(
        self, gui_is_idle: threading.Event, deliver: Callable[["Job", Callable[[], None]], None]
    ) -> None:
        self.cancelled = False
        self._gui_is_idle = gui_is_idle
        self._deliver = deliver
        self._polite_again = 0.0

    def check(self) -> None:
        """Call this often. It ends cancelled work, and stands aside while the window is busy.

        Python threads take turns, so a worker that never waited would slow every repaint.
        """
        if not self._gui_is_idle.is_set() and time.monotonic() > self._polite_again:
            self._gui_is_idle.wait(_LONGEST_WAIT)
            self._polite_again = 0.0 if self._gui_is_idle.is_set() else time.monotonic() + _LONGEST_WAIT
        if self.cancelled:
            raise Cancelled

    def report(self, receiver: Callable[[T], None], value: T) -> None:
        """Hand a value to the GUI thread, unless the job is cancelled first."""
        self._deliver(self, partial(receiver, value))


class Runner(QObject):
    """Each owner has at most one job, and hears nothing more once it is destroyed."""

    refused = Signal(str)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="runner")
        self._jobs: dict[Job, QObject] = {}
        self._closed = False
        self._gui_is_idle = threading.Event()
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        events = QAbstractEventDispatcher.instance()
        events.awake.connect(self._note_busy)
        events.aboutToBlock.connect(self._note_idle)

    def submit(
        self,
        owner: QObject,
        work: Callable[[Job], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None] | None = None,
    ) -> None:
        """Run `work` in place of the owner's last job, then `done` or `refused` on the GUI thread."""
        if self._closed:
            return
        self.cancel(owner)
        job = Job(self._gui_is_idle, self._deliver)
        self._jobs[job] = owner
        self._threads.submit(self._work, job, work, done, refused or self._announce_refusal)

    def stream(self, owner: QObject, values: Callable[[], Iterable[T]], show: Callable[[T], None]) -> None:
        """Show ever better values: one every quarter second, and the last."""

        def work(job: Job) -> list[T]:
            latest, due = [], time.monotonic() + _BETWEEN_REPORTS
            for value in values():
                job.check()
                latest = [value]
                if time.monotonic() > due:
                    job.report(show, value)
                    due = time.monotonic() + _BETWEEN_REPORTS
            return latest

        self.submit(owner, work, lambda latest: show(latest[0]) if latest else None)

    def cancel(self, owner: QObject | None = None) -> None:
        """Drop the owner's job, or everyone's."""
        for job in [job for job, whose in self._jobs.items() if owner is None or whose is owner]:
            job.cancelled = True
            del self._jobs[job]

    def is_busy(self, owner: QObject | None = None) -> bool:
        return any(owner is None or whose is owner for whose in self._jobs.values())

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self._threads.shutdown(cancel_futures=True)

    def _work(
        self,
        job: Job,
        work: Callable[[Job], T],
        done: Callable[[T], None],
        refused: Callable[[Refusal], None],
    ) -> None:
        ending: Callable[[], None]
        try:
            job.check()
            ending = partial(done, work(job))
        except Cancelled:
            return
        except Refusal as refusal:
            ending = partial(refused, refusal)
        except Exception as fault:
            ending = partial(_raise, fault)
        job.report(self._end, (job, ending))

    def _end(self, last: tuple[Job, Callable[[], None]]) -> None:
        job, ending = last
        del self._jobs[job]
        ending()

    def _deliver(self, job: Job, call: Callable[[], None]) -> None:
        self._arrived.emit(job, call)

    def _receive(self, job: Job, call: Callable[[], None]) -> None:
        if job in self._jobs:
            if shiboken6.isValid(self._jobs[job]):
                call()
            else:
                self.cancel(self._jobs[job])

    def _announce_refusal(self, refusal: Refusal) -> None:
        self.refused.emit(str(refusal))

    def _note_busy(self) -> None:
        self._gui_is_idle.clear()

    def _note_idle(self) -> None:
        self._gui_is_idle.set()


def _raise(fault: Exception) -> None:
    """On the GUI thread, where the app's handler for unexpected errors sees it."""
    raise fault
