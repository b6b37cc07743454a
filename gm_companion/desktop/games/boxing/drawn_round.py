"""A round that the app draws: the secret choice of tactics, and then the hands that are due."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gm_companion.desktop.games.boxing.corner_card import plan_words
from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.text import ElidedLabel, label, set_role, tip
from gm_companion.rules.boxing import engine
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.dice import Chance
from gm_companion.rules.steps import CardsNeed
from gm_companion.rules.words import counted, signed

KEYS = (dict(zip(Tactic, "ASDF", strict=True)), dict(zip(Tactic, "HJKL", strict=True)))
"""The keys of each corner's tactics: one hand's home row, so two players can choose at one keyboard."""


class TacticChooser(QWidget):
    """The control for a boxer's tactic. It shows only that he has chosen, never what."""

    def __init__(self) -> None:
        super().__init__()
        self._picks: dict[Corner, Tactic] = {}
        self._fight: Fight | None = None
        self.statuses = (ElidedLabel(), ElidedLabel())
        self._names = (ElidedLabel(role="strong"), ElidedLabel(role="strong"))
        self._buttons = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(0, 3 * self.fontMetrics().height())
        for corner in CORNERS:
            grid.addLayout(column(self._names[corner], self.statuses[corner], spacing=0), corner, 0)
            for place, (tactic, key) in enumerate(KEYS[corner].items(), 1):
                choice = button(f"{tactic.suit} {tactic.label}  {key}", partial(self._click, corner, tactic))
                choice.setAccessibleName(f"{corner.label}: {tactic.label}")
                choice.setProperty("tight", True)
                choice.setMinimumHeight(32)
                grid.addWidget(choice, corner, place)
                self._buttons[corner, tactic] = choice
        hint = "Choices stay hidden until the round is drawn. The tactics’ numbers are ours, not the book’s."
        grid.addWidget(label(hint, "small", wrap=True), len(CORNERS), 0, 1, len(Tactic) + 1)

    def show_fight(self, fight: Fight, *, afresh: bool) -> None:
        before, self._fight = self._fight, fight
        if afresh:
            self._picks.clear()
        if before is None or before.booking != fight.booking:
            self._show_booking(fight)
        self._show_statuses(fight)

    def _show_booking(self, fight: Fight) -> None:
        for name, text in zip(self._names, corner_names(fight), strict=True):
            name.setText(text)
        for (_, tactic), choice in self._buttons.items():
            values = fight.booking.rules.values(tactic)
            adds = map(signed, (values.domination, values.damage, values.cover))
            choice.setToolTip(tip("Domination {} · Damage {} · Cover {}".format(*adds)))

    def pick(self, corner: Corner, tactic: Tactic) -> None:
        self._picks[corner] = tactic
        if self._fight:
            self._show_statuses(self._fight)

    def has_chosen(self, corner: Corner) -> bool:
        return corner in self._picks

    def chosen(self, fight: Fight, chance: Chance) -> engine.Tactics:
        """The tactics for the round. A boxer for whom nobody has chosen follows his game plan."""
        red, blue = (
            self._picks.get(corner)
            or engine.planned_tactic(fight.plan.game_plans[corner], len(fight.rounds), chance)
            for corner in CORNERS
        )
        return engine.Tactics((red, blue))

    def _click(self, corner: Corner, tactic: Tactic) -> None:
        self.pick(corner, tactic)
        # The ring around a focused button would give the choice away.
        self.setFocus()

    def _show_statuses(self, fight: Fight) -> None:
        for corner, status in zip(CORNERS, self.statuses, strict=True):
            has_chosen = self.has_chosen(corner)
            status.setText(
                "✓ Has chosen" if has_chosen else f"Game plan: {plan_words(fight.plan.game_plans[corner])}"
            )
            set_role(status, "good" if has_chosen else "small")


class HandsDue(QWidget):
    """The size of each hand in the next draw, with its reasons."""

    def __init__(self) -> None:
        super().__init__()
        self.hands = [
            (ElidedLabel(role="strong"), label(role="title"), label(role="small", wrap=True)) for _ in CORNERS
        ]
        sides = row(*(column(*lines, spacing=2) for lines in self.hands), spacing=16)
        for corner in CORNERS:
            sides.setStretch(corner, 1)
        self.setLayout(sides)

    def show_need(self, need: CardsNeed) -> None:
        texts = [
            (f"{hand.who} · {hand.label}", counted(hand.size, "card"), hand.reasons) for hand in need.hands
        ]
        for lines, words in zip(self.hands, (*texts, ("", "", "")), strict=False):
            for line, text in zip(lines, words, strict=True):
                line.setText(text)
