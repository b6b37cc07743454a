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

_LONGEST_WAIT = 0.25
_BETWEEN_REPORTS = 0.25


class Cancelled(Exception):
    """An exception that unwinds work that is no longer wanted."""


class _RightOfWay(QObject):
    """A gate at which workers wait for the window.

    Python threads take turns, so workers that never waited would slow the window many times over.
    """

    @classmethod
    def shared(cls) -> "_RightOfWay":
        """The one instance for the process, as there is one interpreter to take turns in."""
        events = QAbstractEventDispatcher.instance()
        return events.findChild(cls) or cls(events)

    def __init__(self, events: QAbstractEventDispatcher) -> None:
        super().__init__(events)
        self._gui_is_idle = threading.Event()
        self._no_waiting_until = 0.0
        events.awake.connect(self.note_busy)
        events.aboutToBlock.connect(self.note_idle)

    def give_way(self) -> None:
        """Make the calling worker wait until the window is idle.

        If the window is never idle, workers still run for half of the time.
        """
        if time.monotonic() > self._no_waiting_until and not self._gui_is_idle.wait(_LONGEST_WAIT):
            self._no_waiting_until = time.monotonic() + _LONGEST_WAIT

    def note_idle(self) -> None:
        self._no_waiting_until = 0.0
        self._gui_is_idle.set()

    def note_busy(self) -> None:
        self._gui_is_idle.clear()


class Job:
    """The handle that background work is given, to check for cancellation and to report values."""

    def __init__(
        self, give_way: Callable[[], None], deliver: Callable[["Job", Callable[[], None]], None]
    ) -> None:
        self.cancelled = False
        self._give_way = give_way
        self._deliver = deliver

    def check(self) -> None:
        """Stand aside while the window is busy, and end work that is cancelled.

        Work should call this often.
        """
        if not self.cancelled:
            self._give_way()
        if self.cancelled:
            raise Cancelled

    def report(self, receiver: Callable[[T], None], value: T) -> None:
        """Hand a value to the GUI thread, unless the job is cancelled first."""
        self._deliver(self, partial(receiver, value))


class Runner(QObject):
    """The runner of background work.

    Each owner has at most one job, and hears no more once it is destroyed.
    """

    refused = Signal(str)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="runner")
        self._jobs: dict[Job, QObject] = {}
        self._closed = False
        self._right_of_way = _RightOfWay.shared()
        self._held: list[Callable[[], None]] | None = None
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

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
        job = Job(self._right_of_way.give_way, self._deliver)
        self._jobs[job] = owner
        run = partial(self._work, job, work, done, refused or self._announce_refusal)
        if self._held is None:
            self._threads.submit(run)
        else:
            self._held.append(run)

    def make_way(self) -> None:
        """The window is about to work: have the workers wait until it is idle again.

        On Linux Qt handles a key before it says that it is awake, so that signal alone comes too late.
        """
        self._right_of_way.note_busy()

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def hold(self) -> None:
        """Start no work until `release`."""
        self._held = self._held or []

    def release(self) -> None:
        held, self._held = self._held or [], None
        for run in held if not self._closed else ():
            self._threads.submit(run)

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
        self._right_of_way.note_idle()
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


def _raise(fault: Exception) -> None:
    """Raise a worker's fault on the GUI thread, where the app's handler for unexpected errors sees it."""
    raise fault
