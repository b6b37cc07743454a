"""One wrestler's column."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu

from gm_companion.campaign.grappling import casting
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.desktop import theme
from gm_companion.desktop.forms.grappling_corner_ui import Ui_GrapplingCorner
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import add_item, attach_menu
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Overruling, Status
from gm_companion.rules.grappling import readout, rounds
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import stat_line
from gm_companion.rules.grappling.plan import CHAMPION, Corner, Stance
from gm_companion.rules.grappling.result import bet_gains, coins, fate, gains
from gm_companion.rules.log import Tone
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace, total_of
from gm_companion.rules.words import listed

KEYS = ({Stance.GRASP: "A", Stance.DEFEND: "S"}, {Stance.GRASP: "K", Stance.DEFEND: "L"})
"""The keys of each side's stances. Each side has one hand, so that it can choose unseen."""

_ROLES = ("Champion", "Challenger")
_ORDER = ("Acts first", "Acts second")
_FATES = {"Won": Tone.GOOD, "Lost": Tone.BAD}


class CornerCard(QFrame):
    declared = Signal(Stance)
    corner_changed = Signal(Corner)

    def __init__(self, bench: Workbench, side: int) -> None:
        super().__init__()
        self._bench, self._side = bench, side
        self._bout: Bout[Contest] | None = None
        self.ui = ui = Ui_GrapplingCorner()
        ui.setupUi(self)
        ui.picker.offer(bench, GAME)
        ui.picker.why_left_out = "is already in this bout, or does not wrestle"
        ui.picker.setAccessibleName(f"Choose the {_ROLES[side].lower()}")
        ui.picker.picked.connect(lambda person: self.corner_changed.emit(Corner(person)))
        attach_menu(ui.options, self._fill_menu)
        for button, stance in ((ui.grasp, Stance.GRASP), (ui.defend, Stance.DEFEND)):
            button.setText(f"{stance.title()}   {KEYS[side][stance]}")
            button.setAccessibleName(f"{_ROLES[side]}: {stance}")
            button.clicked.connect(lambda _=False, chosen=stance: self.declared.emit(chosen))

    def show_bout(self, bout: Bout[Contest]) -> None:
        if bout == self._bout and bout.state.plan.is_ready:
            return
        self._bout, contest, ui, side = bout, bout.state, self.ui, self._side
        plan = contest.plan
        is_filled = plan.corners[side].person != NOBODY
        role = _ROLES[side] if plan.terms else _ORDER[side]
        ui.name.setText(contest.wrestler(side).name if is_filled else "Who wrestles here?")
        ui.role_label.setText(
            f"{role} · {stat_line(contest.wrestler(side))}" if is_filled and not plan.is_ready else role
        )
        if not is_filled:
            ui.picker.left_out = [
                *(each.person for each in plan.corners),
                *self._bench.read(casting.bystanders),
            ]
        ui.picker.setVisible(not is_filled)
        ui.options.setVisible(is_filled)
        if is_filled:
            ui.options.setText("You choose" if contest.is_asked(side) else "The app chooses")
        for widget in (ui.falls, ui.figures):
            widget.setVisible(plan.is_ready)
        if plan.is_ready:
            self._show_figures(bout)
        is_awaited = contest.is_open and side in rounds.awaited(contest)
        ui.grasp.setVisible(is_awaited)
        ui.defend.setVisible(is_awaited)
        ui.choice.setVisible(not is_awaited)
        ui.choice.setText(_choice_words(contest, side) if contest.is_open else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.fillRect(
                QRectF(0, 10, 3, self.ui.role_label.geometry().bottom() - 12),
                theme.colours().person(self._side),
            )

    def _show_figures(self, bout: Bout[Contest]) -> None:
        ui, side, contest, overruling = self.ui, self._side, bout.state, bout.overruling
        ui.falls.show_falls(contest.now.falls_won(side), contest.plan.falls_to_win)
        ui.stats.show_stats(readout.stats(contest, side))
        ui.standing.show_chips(list(_standing(contest, side, overruling)) or [Chip("No grip, no hold")])
        ui.pressure.show_pressure(
            contest.pressure_on(side), contest.pin_threshold(side), readout.pin_reasons(contest, side)
        )
        ui.targets.show_prospects(readout.prospects(contest, side))
        ui.summary.setText("\n".join(_summary(bout, side)) if contest.ending else "")
        ui.summary.setVisible(contest.ending is not None)
        for gauge in (ui.pressure, ui.targets):
            gauge.setVisible(contest.is_open)

    def _fill_menu(self, menu: QMenu) -> None:
        if self._bout is None:
            return
        contest, status = self._bout.state, self._bout.status
        corner, is_asked = contest.plan.corners[self._side], contest.is_asked(self._side)

        def offer(text: str, changed: Corner, checked: bool | None = None) -> None:
            add_item(menu, text, partial(self.corner_changed.emit, changed), checked=checked)

        if contest.ending is None:
            offer("I enter each choice", replace(corner, asked=True), is_asked)
            for choices in dict.fromkeys(((), (Stance.DEFEND,), corner.choices)):
                changed = replace(corner, asked=False, choices=choices)
                offer(
                    f"The app chooses: {_pattern(choices)}",
                    changed,
                    not is_asked and choices == corner.choices,
                )
            menu.addSeparator()
        if status is Status.BOOKED:
            offer("Choose someone else", Corner())
        add_item(menu, "Open on the roster", lambda: self._bench.go(ROSTER, corner.person))


def _pattern(choices: tuple[Stance, ...]) -> str:
    if len(choices) <= 1:
        return f"always {choices[0] if choices else Stance.GRASP}"
    return ", ".join(choices[:6]) + ("…" if choices[6:] else ", and again")


def _choice_words(contest: Contest, side: int) -> str:
    if contest.now.holds(side):
        return "Works the hold"
    if rounds.awaited(contest):
        return "Has chosen: hidden until both are in"
    return f"{rounds.begun(contest).now.stances[side]}s this round".capitalize()


def _summary(bout: Bout[Contest], side: int) -> Iterator[str]:
    contest, plan = bout.state, bout.state.plan
    won = [str(fall.round) for fall in contest.now.falls if fall.winner == side]
    yield f"Took a fall in round{'s' * (len(won) > 1)} {listed(won)}." if won else "Took no fall."
    purses = {"The booth": gains(bout, plan.manager)} if plan.terms and side == CHAMPION else {}
    if (own := gains(bout, plan.corners[side].person)) or (plan.terms and side != CHAMPION):
        purses["Purse"] = own
    for whose, parts in purses.items():
        yield f"\n{whose}: {coins(total_of(parts), contest.rules, signed=True)}"
        yield from (f"    {part.label} {coins(part.amount, contest.rules, signed=True)}" for part in parts)
    if backers := list(bet_gains(bout, side)):
        yield "\nSide bets"
        for person, gained in backers:
            words = coins(gained, contest.rules, signed=True) if gained else "refunded"
            yield f"    {contest.booking.person(person).name} {words}"


def _standing(contest: Contest, side: int, overruling: Overruling | None) -> Iterator[Chip]:
    if contest.ending:
        went = fate(contest, side, overruling)
        yield Chip(went, _FATES.get(went, Tone.PLAIN))
        return
    now = rounds.revealed(contest).now
    if rounds.has_hold(now, side):
        yield Chip("Has a hold", Tone.GOOD)
    elif rounds.has_grip(now, side):
        yield Chip("Has a grip" if now.rolls else "Will grip: both grasp", Tone.NOTABLE)
    if rounds.has_hold(now, 1 - side):
        yield Chip("Is held", Tone.BAD)
