"""The odds, and the manager's ring. For the GM's eyes only."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from gm_companion import entropy
from gm_companion.desktop import theme
from gm_companion.desktop.games.bout.sampled_odds import SampledPanel, paint_share
from gm_companion.desktop.games.grappling.gauges import Gauge
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import button, row
from gm_companion.desktop.widgets.folding import Folding
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.odds import DRAW, FIRST_MARGIN, WINS, Advice, Forecast, forecasts
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION
from gm_companion.rules.sampling import Estimate
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, percent

RING_KEY = "M"


class OddsBar(Gauge):
    """A bar with the champion's share from the left, the challenger's from the right, and draws between."""

    lines = 3.0
    estimate: Estimate | None = None
    _title, _names, _is_stale = "", ("", ""), False

    def await_estimate(self, title: str, both: tuple[str, str]) -> None:
        """Dim the last figures until new ones come, so that the panel does not flicker at every roll."""
        if (title, both) != (self._title, self._names):
            self.estimate = None
        self._title, self._names, self._is_stale = title, both, True
        self.describe(f"{title}: being worked out", self.estimate, both)

    def show_estimate(self, estimate: Estimate) -> None:
        self.estimate, self._is_stale = estimate, False
        self.describe(
            f"{self._title}: {self._share(CHAMPION)}, {self._share(CHALLENGER)}, {self._method()}", estimate
        )

    def _share(self, side: int) -> str:
        return f"{percent(self.estimate.chance(WINS[side]))} {self._names[side]}" if self.estimate else ""

    def _method(self) -> str:
        if self.estimate is None:
            return "working it out…"
        draw = self.estimate.chance(DRAW)
        return f"draw {percent(draw)} · " * bool(draw) + self.estimate.accuracy("bouts")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, line, width = theme.colours(), self.line, area.width()
        top = QRectF(0, 0, width, line)
        painting.line_of_text(painter, top, self._title, colours.text, theme.font())
        painter.setOpacity(0.5 if self._is_stale else 1)
        painting.line_of_text(painter, top, self._method(), colours.muted, theme.font(0.85), painting.RIGHT)
        track = QRectF(0, line + 2, width, line * 0.7)
        painting.rounded(painter, track, colours.hover, radius=3)
        for side, align in enumerate((painting.LEFT, painting.RIGHT)):
            if self.estimate:
                paint_share(
                    painter, track, side, self.estimate.chance(WINS[side]), colours.person(side), radius=3
                )
            words = QRectF(side * width / 2, track.bottom() + 1, width / 2, line)
            painting.line_of_text(
                painter, words, self._share(side), colours.person(side), theme.font(bold=True), align
            )


class RingPanel(SampledPanel[Forecast]):
    ring_wanted = Signal()
    """The GM wants to use the ring or, before the first roll, to put it away again."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.runner)
        self._question: tuple[Contest, bool] | None = None
        """The contest to forecast, and whether with the ring too."""
        self._forecast: Forecast | None = None
        self._remark = ""
        """Why there is no advice to give, if there is none."""
        self.is_on_offer = False
        """Whether the ring could be used now, and is not yet meant to be."""
        self.aside.setText("For the GM only")
        self.plain, self.rigged = OddsBar(), OddsBar()
        self.advice = label(wrap=True)
        self.ring_button = button("", self.ring_wanted.emit)
        self.advice.setMinimumWidth(8 * self.fontMetrics().height())
        line, last = row(self.advice, self.ring_button), Folding()
        line.setStretch(0, 1)
        last.setLayout(line)
        self.body.addWidget(self.plain)
        self.body.addWidget(self.rigged)
        self.body.addWidget(last)

    def show_bout(self, bout: Bout[Contest], *, spent_today: bool) -> None:
        contest = bout.state
        has_ring = contest.plan.terms is not None or contest.ring_from is not None
        is_planned = bout.status is Status.BOOKED and contest.ring_from is not None
        is_at_hand = has_ring and not spent_today and (contest.ring_from is None or is_planned)
        both_ways = contest.is_open and is_at_hand
        self.is_on_offer = both_ways and not is_planned
        self.title.setText("Odds and the ring" if has_ring else "Odds")
        self.plain.setVisible(contest.is_open)
        self.rigged.setVisible(both_ways)
        self.ring_button.setVisible(both_ways)
        self.ring_button.setText(f"{'Put it away' if is_planned else 'Use the ring'}   {RING_KEY}")
        self._remark = _remark(bout, spent_today=spent_today)
        fair = replace(contest, ring_from=None) if is_planned else contest
        question = (fair, both_ways) if contest.is_open else None
        if question != self._question:
            self._question, self._forecast = question, None
            self._ask()
        self._advise()

    def _ask(self) -> None:
        if self._question is None:
            self.sample(None)
            return
        contest, both_ways = self._question
        self.plain.await_estimate("In a fair bout" if both_ways else "From here", names(contest))
        self.rigged.await_estimate("With the ring", names(contest))
        self.sample(partial(forecasts, contest, entropy.fast_chance(), ring=both_ways))

    def show_sample(self, forecast: Forecast) -> None:
        if forecast.margin <= FIRST_MARGIN:
            self._forecast = forecast
            self.plain.show_estimate(forecast.as_it_stands)
            if forecast.with_ring:
                self.rigged.show_estimate(forecast.with_ring)
            self._advise()

    def _advise(self) -> None:
        text, role = self._remark, "muted"
        if not text and self._forecast and (advice := self._forecast.advice):
            text, role = advice.value, "muted" if advice is Advice.SAVE else "notable"
        self.advice.setText(text)
        self.advice.setVisible(bool(text) or not self.ring_button.isHidden())
        set_role(self.advice, role)


def _remark(bout: Bout[Contest], *, spent_today: bool) -> str:
    contest = bout.state
    if contest.ring_from is None:
        if spent_today:
            return "The ring is spent for the day."
        if contest.ending:
            return "The bout is over, and it was a fair one."
        return "" if contest.plan.is_ready else "The odds appear once both corners are filled."
    if bout.status is Status.BOOKED:
        return "The ring will work from the first round, and close the day."
    if contest.ending:
        return "The ring was used, so this was the day’s last bout."
    if contest.ring_from > contest.now.number:
        return "The ring will work from the next round."
    left = contest.ring_rounds_left
    return f"The ring is working, for {counted(left, 'more round')}." if left else "The ring’s hour is up."
