"""The three callings side by side, and the Star Factor that suits a rating."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from gm_companion.desktop.forms.advice_dialog_ui import Ui_AdviceDialog
from gm_companion.desktop.forms.calling_card_ui import Ui_CallingCard
from gm_companion.desktop.games.wrestling.advice.odds_panel import NO_SPOTS, WORKING
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.workbench import Workbench
from gm_companion.entropy import fast_chance
from gm_companion.rules.stars import MAX_STARS, stars_words
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, percent, signed
from gm_companion.rules.wrestling.assistant.advice import Suggestion, callings, star_factor_for, with_calling
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds import Odds, final_odds
from gm_companion.rules.wrestling.odds.result import decimal
from gm_companion.rules.wrestling.plan import Calling, MatchPlan
from gm_companion.rules.wrestling.skills import PSYCHOLOGY

_RATINGS = range(MAX_STARS + 1)
_USUAL_AIM = 3
_Advice = tuple[dict[Calling, Odds], dict[int, Suggestion]]


class CallingCard(QFrame):
    def __init__(self, match: Match, calling: Calling) -> None:
        super().__init__()
        self.ui = ui = Ui_CallingCard()
        ui.setupUi(self)
        is_booked = calling is match.plan.calling
        ui.title.setText(calling.label)
        ui.modifier.setText(_modifier(with_calling(match, calling)))
        ui.chart.show_message(WORKING if any(match.plan.spots) else NO_SPOTS)
        ui.choose.setAccessibleName(f"Use the calling “{calling.label}”")
        ui.choose.setEnabled(not (is_booked or _is_under_way(match)))
        if is_booked:
            ui.choose.setText("✓ As booked")

    def show_odds(self, odds: Odds, tallest: float, *, is_best: bool) -> None:
        ui = self.ui
        ui.chart.show_stars(odds.stars, tallest)
        ui.total.setText(f"{'highest · ' * is_best}{decimal(odds.mean_total)}")
        ui.script.setText("no script" if odds.script_holds is None else percent(odds.script_holds))
        ui.injury.setText(percent(odds.injury))


class AdviceDialog(QDialog):
    plan_chosen = Signal(MatchPlan, str)
    """The GM has chosen this plan, with what Undo should call it. The dialog then closes."""

    def __init__(self, bench: Workbench, match: Match, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._bench, self._match = bench, match
        self._suggestions: dict[int, Suggestion] = {}
        self.ui = ui = Ui_AdviceDialog()
        ui.setupUi(self)
        self.setModal(True)
        self.cards = {calling: CallingCard(match, calling) for calling in Calling}
        for calling, card in self.cards.items():
            ui.cards.addWidget(card, 1)
            card.ui.choose.clicked.connect(partial(self._choose_calling, calling))
        stops = [*(card.ui.choose for card in self.cards.values()), ui.rating, ui.use_factor, ui.buttons]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)
        ui.callings_note.setText(_note(match))
        fill_combo(ui.rating, ((stars, stars_words(stars)) for stars in _RATINGS), _USUAL_AIM)
        ui.rating.currentIndexChanged.connect(self._show_suggestion)
        ui.rating.setFocus()
        ui.use_factor.setEnabled(False)
        ui.use_factor.clicked.connect(self._choose_factor)
        ui.buttons.rejected.connect(self.reject)
        ui.suggestion.setText(WORKING if any(match.plan.spots) else NO_SPOTS)
        if any(match.plan.spots):
            bench.runner.submit(self, partial(_advice, match), self._show_advice)

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _show_advice(self, advice: _Advice) -> None:
        compared, self._suggestions = advice
        tallest = max(chance for odds in compared.values() for chance in odds.stars.values())
        best = max(odds.mean_total for odds in compared.values())
        for calling, odds in compared.items():
            self.cards[calling].show_odds(odds, tallest, is_best=odds.exact and best - odds.mean_total < 1e-6)
        if margin := max(odds.margin or 0 for odds in compared.values()):
            self.ui.callings_note.setText(f"{_note(self._match)} Sampled, ±{margin:.0%}.")
        self._show_suggestion()

    def _show_suggestion(self) -> None:
        match, stars = self._match, self.ui.rating.currentData()
        if not (best := self._suggestions.get(stars)):
            return
        is_booked = best.star_factor == match.base_star_factor
        doubled = f", doubled to {2 * best.star_factor} by overuse," if match.overused_before else ""
        rating = f"{stars_words(stars)} {percent(best.chance)} of the time"
        when = "Before the bell, " if match.is_over else "From here, " * _is_under_way(match)
        text = f"{when}Star Factor {best.star_factor}{doubled} gives {rating}."
        now = f"This match has {'that' if is_booked else match.base_star_factor} at present."
        self.ui.suggestion.setText(
            f"{text} {now}" if best.chance else "No Star Factor gives this match that rating."
        )
        self.ui.use_factor.setEnabled(best.chance > 0 and not is_booked and not match.is_over)

    def _choose_calling(self, calling: Calling) -> None:
        self._choose(replace(self._match.plan, calling=calling), "Change the calling")

    def _choose_factor(self) -> None:
        factor = self._suggestions[self.ui.rating.currentData()].star_factor
        self._choose(replace(self._match.plan, star_factor=factor), "Change the Star Factor")

    def _choose(self, plan: MatchPlan, label: str) -> None:
        self.plan_chosen.emit(plan, label)
        self.accept()


def _advice(match: Match, job: Job) -> _Advice:
    chance = fast_chance()
    compared = callings(match, chance, job.check)
    is_live = _is_under_way(match) and not match.is_over
    from_here = final_odds(match, chance, job.check) if is_live else compared[match.plan.calling]
    return compared, {stars: star_factor_for(stars, match, from_here.totals) for stars in _RATINGS}


def _is_under_way(match: Match) -> bool:
    return bool(match.entrances or match.unfinished or match.is_over)


def _note(match: Match) -> str:
    note = f"The same spots under each calling, from the bell, at Star Factor {match.star_factor}."
    if empty := match.plan.timeline.count(None):
        note += f" That leaves out {counted(empty, 'empty minute')}."
    return note + " The calling is fixed now that dice have been rolled." * _is_under_way(match)


def _modifier(match: Match) -> str:
    def dice(on_script: bool) -> str:
        amount = match.calling_part(on_script).amount
        return f"{signed(amount)} {'die' if abs(amount) == 1 else 'dice'}" if amount else "No extra dice"

    if match.plan.calling is Calling.SCRIPT:
        return f"{dice(True)} on script, {dice(False)} off it"
    if match.plan.calling is Calling.CALLED:
        return f"{dice(False)} from {match.rules.skill_name(PSYCHOLOGY)}"
    return dice(False)
