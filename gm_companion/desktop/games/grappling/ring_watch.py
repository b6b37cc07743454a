"""Running on while the ring is at hand. Each setback is weighed by sampling, so a worker makes the run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from gm_companion import entropy
from gm_companion.desktop.games.grappling.brief import ContestScreen
from gm_companion.desktop.games.grappling.ring_panel import RING_KEY
from gm_companion.desktop.runner import Job
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.odds import ADVISED_BELOW
from gm_companion.rules.grappling.plan import CHAMPION
from gm_companion.rules.grappling.watching import is_losing, run_until_losing
from gm_companion.rules.ids import BoutId
from gm_companion.rules.steps import Step
from gm_companion.rules.values import replace


class RingWatch(QObject):
    def __init__(self, screen: ContestScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.offered: set[BoutId] = set()
        """The bouts in which a run has stopped to offer the ring, which it does only once."""
        screen.bench.bout_changed.connect(self._cancel)

    def run(self, bout: Bout[Contest], until: Callable[[Contest], bool], label: str) -> None:
        screen, rollers = self._screen, self._screen.rollers

        def work(job: Job) -> Step[Contest]:
            losing = partial(is_losing, sampler=entropy.fast_chance(), check=job.check)
            return run_until_losing(bout.state, entropy.chance(), losing, until, rollers)

        screen.bar.say("Running on, with an eye on the odds…")
        screen.bench.runner.submit(self, work, partial(self._store, bout.id, label))

    def _cancel(self) -> None:
        """Drop a run whose bout has changed or left the screen."""
        self._screen.bench.runner.cancel(self)

    def _store(self, bout_id: BoutId, label: str, step: Step[Contest]) -> None:
        screen = self._screen
        # The booking on screen carries today's date label, which is never stored.
        is_done = screen.play(
            lambda stored: replace(step, state=replace(step.state, booking=stored.booking)), label
        )
        screen.invalidate()
        if is_done and step.pause:
            self.offered.add(bout_id)
            screen.bar.say(
                f"⚠ Stopped: {names(step.state)[CHAMPION]}’s chance is below {ADVISED_BELOW:.0%}. "
                f"{RING_KEY} uses the ring, and R runs on without it."
            )
