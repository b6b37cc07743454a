"""Promoting a fight: its boxers, length, purse and bets, and what each ending would pay."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.boxing import casting
from gm_companion.campaign.people import people
from gm_companion.desktop.forms.boxing_promotion_ui import Ui_BoxingPromotion
from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.desktop.games.boxing.pay_preview import PayPreview
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing import negotiation
from gm_companion.rules.boxing import plan as plans
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.creation import MAX_INVENTED_REP
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import CORNERS, SPLITS, Bet, Corner, FightPlan
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ids import NO_BOUT
from gm_companion.rules.log import Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted

_AS_TEXT = "QLineEdit { placeholder-text-color: palette(text); }"
"""A style that makes a placeholder look like text. A corner shows its boxer so, and typing replaces him."""


class Promotion(View):
    """The page on which a fight is booked.

    The screen hands it the fight. It keeps its own list of Contenders, which changes far less often.
    """

    watches = frozenset({"people"})
    chosen = Signal()
    """The GM has finished with a field, so Space can play again."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bout_id, self._plan = NO_BOUT, FightPlan()
        self.ui = ui = Ui_BoxingPromotion()
        ui.setupUi(self)
        self.pickers = (ui.red, ui.blue)
        self.pay = PayPreview(ui.pay)
        for corner, picker in zip(CORNERS, self.pickers, strict=True):
            picker.offer(bench, GAME)
            picker.extras = partial(self._newcomers, corner)
            picker.picked.connect(partial(self._put_in, corner))
        ui.rounds.activated.connect(self._set_length)
        ui.split.activated.connect(self._set_split)
        ui.threat.clicked.connect(lambda checked: self._change("Change the purse", threat=checked))
        ui.place_bet.clicked.connect(self._place_bet)
        ui.title.editingFinished.connect(
            lambda: self._change("Name the fight", title=ui.title.text().strip())
        )
        ui.notes.editingFinished.connect(lambda: self._change("Edit the notes", gm_notes=ui.notes.text()))

    def refresh(self) -> None:
        ui, listed = self.ui, self.bench.read(people.listing, GAME)
        contenders = [(each.id, each.name) for each in listed if each.player and not each.retired]
        fill_combo(ui.bettor, contenders or [(NOBODY, "No Contenders yet")], ui.bettor.currentData())
        ui.place_bet.setEnabled(bool(contenders))

    def show_bout(self, bout: Bout[Fight]) -> None:
        ui, fight, plan = self.ui, bout.state, bout.state.plan
        self._bout_id, self._plan, is_open = bout.id, plan, not fight.has_begun
        for corner, picker in zip(CORNERS, self.pickers, strict=True):
            is_filled = plan.boxers[corner] != NOBODY
            picker.setPlaceholderText(
                f"{corner.label}: {fight.name(corner) if is_filled else 'a name, or a Rep'}"
            )
            if is_filled != bool(picker.styleSheet()):
                picker.setStyleSheet(_AS_TEXT * is_filled)
            picker.setEnabled(bout.status is Status.BOOKED)
        fill_combo(ui.rounds, ((rounds, counted(rounds, "round")) for rounds in SPLITS), plan.rounds)
        splits = SPLITS[plan.rounds]
        offered = (
            f"Winner {each.winner}, loser {each.loser}{' (usual)' * (each == splits[0])}" for each in splits
        )
        fill_combo(ui.split, enumerate(offered), splits.index(plan.split or splits[0]))
        ui.split.setEnabled(not plan.threat)
        ui.threat.setChecked(plan.threat)
        ui.terms.setEnabled(is_open)
        for control in (ui.negotiate, ui.negotiate_typed):
            control.setEnabled(plan.is_matched)
        ui.verdict.setText(negotiation.latest(bout.entries))
        ui.verdict.setVisible(bool(ui.verdict.text()))
        show_text(ui.title, plan.title)
        show_text(ui.notes, plan.gm_notes)
        for field in (ui.title, ui.notes):
            field.setEnabled(bout.status is not Status.FINAL)
        self.pay.show_fight(fight)
        self._show_bets(fight, is_open=is_open)

    def _show_bets(self, fight: Fight, *, is_open: bool) -> None:
        ui, names, staked = self.ui, corner_names(fight), plans.stakes(fight.plan)
        ui.betting.setVisible(is_open)
        ui.betting.setEnabled(fight.plan.is_matched)
        fill_combo(ui.backed, enumerate(names), ui.backed.currentIndex())
        chips = []
        for place, bet in enumerate(fight.plan.bets):
            bettor = fight.booking.person(bet.by)
            fault = plans.bet_fault(bettor, staked[bet.by])
            text, tone = f"{bettor.name}: {bet.stake} on {names[bet.on]}", Tone.BAD if fault else Tone.NOTABLE
            hint, withdraw = f"{fault}\nPress to withdraw it.".strip(), partial(self._withdraw, place)
            chips.append(Chip(f"{text}  ×", tone, hint, withdraw) if is_open else Chip(text, tone))
        ui.bets.show_chips(chips or [Chip("No bets")])

    def _replan(self, plan: FightPlan, what: str) -> None:
        if plan != self._plan:
            self.bench.done_or_reported(bouts.replan, GAME, self._bout_id, plan, what)

    def _change(self, what: str, **fields: object) -> None:
        self._replan(replace(self._plan, **fields), what)

    def _set_length(self) -> None:
        self._replan(plans.with_length(self._plan, self.ui.rounds.currentData()), "Change the length")

    def _set_split(self, index: int) -> None:
        self._change("Change the purse", split=SPLITS[self._plan.rounds][index] if index else None)

    def _put_in(self, corner: Corner, person: PersonId) -> None:
        self._replan(plans.with_boxer(self._plan, corner, person), f"Fill the {corner.label.lower()}")
        self._move_on_from(corner)

    def _move_on_from(self, corner: Corner) -> None:
        if self._plan.is_matched:
            self.chosen.emit()
        else:
            self.pickers[corner.other].setFocus()

    def _newcomers(self, corner: Corner, typed: str) -> dict[str, Callable[[], object]]:
        if typed.isdecimal() and len(typed) <= len(str(MAX_INVENTED_REP)):
            return {f"Invent an NPC of Rep {int(typed)}": partial(self._invent, corner, int(typed))}
        if not typed or self.bench.read(people.named, GAME, typed):
            return {}
        boxers = Boxer(typed), Boxer(typed, player=True)
        return {f"New {each.role}: {typed}": partial(self._sign, corner, each) for each in boxers}

    def _invent(self, corner: Corner, rep: int) -> None:
        if self.bench.done_or_reported(
            casting.invent_for_corner, self._bout_id, corner, rep, entropy.chance()
        ):
            self._move_on_from(corner)

    def _sign(self, corner: Corner, boxer: Boxer) -> None:
        if self.bench.done_or_reported(casting.add_to_corner, self._bout_id, corner, boxer):
            self.bench.notify(
                f"{boxer.name} starts with 0 in everything. Sheet, in the corner, changes that."
            )
            self._move_on_from(corner)

    def _place_bet(self) -> None:
        ui, plan = self.ui, self._plan
        bet = Bet(ui.bettor.currentData(), CORNERS[ui.backed.currentIndex()], ui.stake.value())
        bettor = self.bench.read(people.get, GAME, bet.by)
        if fault := plans.bet_fault(bettor, plans.stakes(plan)[bet.by] + bet.stake):
            self.bench.complain(fault)
        else:
            self._change(f"Place {bettor.name}’s bet", bets=(*plan.bets, bet))

    def _withdraw(self, place: int) -> None:
        self._change("Withdraw a bet", bets=self._plan.bets[:place] + self._plan.bets[place + 1 :])
