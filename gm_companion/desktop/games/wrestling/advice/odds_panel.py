"""How the match will end from here. All of the work is done in the background, so a drag never waits."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.games.wrestling.advice.band_chart import BandChart
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.controls import column, row
from gm_companion.desktop.widgets.text import ElidedLabel, label, tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.entropy import fast_chance
from gm_companion.rules.words import counted, percent
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds import Forecast, Odds, improving_odds
from gm_companion.rules.wrestling.odds.result import decimal
from gm_companion.rules.wrestling.plan import Spot

WORKING = "Working out the odds…"
NO_SPOTS = "Add a spot to see the odds."
_PATIENCE_MS = 400
"""How long the last odds may stay on show after an edit, which spares the panel a flicker."""


class OddsPanel(QWidget):
    forecast = Signal(object)
    """New odds are in.

    The signal carries a tuple with a `Forecast`, or None, for each minute of the timeline.
    """

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._match: Match | None = None
        self._minutes: tuple[Forecast | None, ...] = ()
        self._by_spot: dict[Spot | None, Forecast | None] = {}
        self._overdue = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._overdue.timeout.connect(self._show_working)

        self.heading, self.injury = ElidedLabel(role="muted"), label(role="muted")
        self.chart = BandChart()
        self.summary, self.method = ElidedLabel(), label(role="muted")
        self.injury.setToolTip(
            tip("The chance that anyone is hurt in the spots still to come, knocks included.")
        )
        top, bottom = row(self.heading, self.injury), row(self.summary, self.method)
        for line in (top, bottom):
            line.setStretch(0, 1)
        self.setLayout(column(top, self.chart, bottom, spacing=2))
        self.setAccessibleName("Odds")
        self._clear(NO_SPOTS)

    def show_match(self, match: Match) -> None:
        if match == self._match:
            self.forecast.emit(self._minutes)
            return
        self._match = match
        # Until the new figures arrive, each spot keeps its old one wherever it has been moved to.
        timeline, played = match.plan.timeline, len(match.played)
        self._announce((None,) * played + tuple(map(self._by_spot.get, timeline[played:])))
        if match.is_over or not any(timeline):
            self._bench.runner.cancel(self)
            self._clear(NO_SPOTS)
            return
        if not self._by_spot:
            self._clear(WORKING)
        elif not self._overdue.isActive():
            self._overdue.start()

        def work(job: Job) -> None:
            for odds in improving_odds(match, fast_chance(), job.check):
                job.report(self._show_odds, odds)

        self._bench.runner.submit(self, work, lambda _: None)

    def _show_odds(self, odds: Odds) -> None:
        match = self._match
        assert match is not None
        self._overdue.stop()
        self.heading.setText(_heading(match))
        injury = "Another injury" if match.injuries else "Injury"
        self.injury.setText(f"{injury} {percent(odds.injury)}")
        self.chart.show_stars(odds.stars)
        self.summary.setText(_summary(match, odds))
        if odds.margin is None:
            self.method.setText("exact")
            self.method.setToolTip(tip("Worked out from the rules, not sampled."))
        else:
            self.method.setText(f"sampled ±{odds.margin:.0%}")
            self.method.setToolTip(
                tip(f"From {odds.runs:,} matches, as there are too many wrestlers to be exact.")
            )
        self._by_spot = dict(zip(match.plan.timeline, odds.minutes, strict=True))
        self._announce(odds.minutes)

    def _show_working(self) -> None:
        self._clear(WORKING)
        self._announce((None,) * len(self._minutes))

    def _clear(self, message: str) -> None:
        self._overdue.stop()
        self._by_spot = {}
        self.heading.setText("How it will end")
        self.chart.show_message(message)
        for text in (self.injury, self.summary, self.method):
            text.setText("")

    def _announce(self, minutes: tuple[Forecast | None, ...]) -> None:
        self._minutes = minutes
        self.forecast.emit(minutes)


def _heading(match: Match) -> str:
    if empty := match.plan.timeline[len(match.played) :].count(None):
        return f"With {counted(empty, 'minute')} left empty"
    return "How it will end from here" if match.entrances else "How it will end"


def _summary(match: Match, odds: Odds) -> str:
    total = f"Expected total {decimal(odds.mean_total)}"
    if odds.script_holds is None or not match.mood.on_script:
        return total
    return f"{total} · script holds {percent(odds.script_holds)}"
