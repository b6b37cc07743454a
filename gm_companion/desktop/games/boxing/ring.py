"""The fight itself: the scorecard, and under it the round that is being played."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from gm_companion import entropy
from gm_companion.desktop.games.boxing import questions
from gm_companion.desktop.games.boxing.book_round import DISSENT_KEY, WARNING_KEYS
from gm_companion.desktop.games.boxing.drawn_round import KEYS
from gm_companion.desktop.games.boxing.round_card import RoundCard
from gm_companion.desktop.games.boxing.scorecard import Scorecard
from gm_companion.desktop.screen import UnseenChoice
from gm_companion.desktop.widgets.controls import add_item, button, column
from gm_companion.rules.boxing import engine, running
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.steps import CardsNeed

_DRAWN = "boxing/rounds are drawn"


class Ring(QWidget):
    wanted = Signal()
    """A key has been pressed that belongs here, so the screen should bring this page forward."""

    def __init__(self, screen: questions.FightScreen) -> None:
        super().__init__()
        self._screen = screen
        self._shown: Bout[Fight] | None = None
        self.scorecard = Scorecard()
        self.round = RoundCard(drawn=screen.bench.preferences.get(_DRAWN, False))
        self.reveal_button = button("Reveal, to type the cards   V", self.reveal)
        layout = column(self.scorecard, self.round)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.scorecard.round_menu = self._fill_round_menu
        self.round.book.submitted.connect(screen.do_next)
        self.round.method_changed.connect(self._method_changed)
        for corner, arrow in zip(CORNERS, ("Left", "Right"), strict=True):
            screen.key(f"{corner.label} won the round", arrow, partial(self._pick_winner, corner))
            screen.key(f"{corner.label} is warned", WARNING_KEYS[corner], partial(self._warn, corner))
            for tactic, letter in KEYS[corner].items():
                screen.key(
                    f"{corner.label}: {tactic.label}", letter, partial(self._pick_tactic, corner, tactic)
                )
        screen.key("A judge sees a very close round the other way", DISSENT_KEY, self._dissent)
        screen.key("Reveal the tactics, to type the cards", "V", self.reveal)
        screen.key("Add or remove cards on a draw", "E", partial(self._ask, questions.ask_for_extra_cards))
        screen.key("Change a stat or Trait", "C", partial(self._ask, questions.ask_for_change))

    @property
    def fight(self) -> Fight:
        assert self._screen.bout is not None
        return self._screen.bout.state

    @property
    def awaits_tactics(self) -> bool:
        return engine.awaits_round(self.fight) and self.round.is_drawn

    def show_bout(self, bout: Bout[Fight]) -> None:
        if bout != self._shown:
            self._shown = bout
            self.scorecard.show_fight(bout.state, is_final=bout.status is Status.FINAL)
            self.round.show_bout(bout)

    def draw_round(self) -> bool:
        return self._draw(running.one_round, "Draw round {}")

    def play_round(self) -> bool:
        if self.round.is_drawn:
            return self.draw_round()
        if (fought := self.round.book.entered()) is None:
            self._screen.bench.notify("Who won the round? Press ← for the red corner, or → for the blue.")
            return False
        return self._screen.answer(engine.Fought(fought), f"Score round {engine.turn(self.fight)}")

    def run_on(self) -> None:
        if self.awaits_tactics or isinstance(self._screen.need, CardsNeed):
            self._draw(running.to_next_decision, "Run on from round {}")

    def reveal(self) -> None:
        if self.reveal_button.isVisible():
            tactics = self.round.tactics.chosen(self.fight, entropy.chance())
            if self._screen.answer(tactics, f"Reveal the tactics of round {engine.turn(self.fight)}"):
                self._screen.bar.field.setFocus()

    def unseen_choices(self) -> Iterator[UnseenChoice]:
        for corner in CORNERS if engine.awaits_round(self.fight) else ():
            keys = {
                key: (tactic.label, partial(self._pick_tactic, corner, tactic))
                for tactic, key in KEYS[corner].items()
            }
            yield UnseenChoice(self.fight.name(corner), keys, self.round.tactics.has_chosen(corner))

    def fill_gm_menu(self, menu: QMenu) -> None:
        fight = self.fight
        add_item(menu, "Change a stat or Trait…\tC", partial(self._ask, questions.ask_for_change))
        if fight.scored:
            cards = menu.addMenu("Change the judges’ cards")
            for number in range(1, len(fight.scored) + 1):
                self._fill_round_menu(cards.addMenu(f"Round {number}"), number)
        if fight.result is None:
            add_item(
                menu, "Add or remove cards on a draw…\tE", partial(self._ask, questions.ask_for_extra_cards)
            )
            finish = partial(self._draw, running.to_the_end, "Draw the rest from round {}")
            add_item(menu, "Leave the rest of the fight to the app", finish)

    def _draw(self, run: running.Run, label: str) -> bool:
        if self._screen.bar.question:
            return False
        chance, fight = entropy.chance(), self.fight
        tactics = self.round.tactics.chosen(fight, chance) if engine.awaits_round(fight) else None
        self.wanted.emit()
        rollers, label = self._screen.rollers, label.format(engine.turn(fight))
        return self._screen.play(lambda state: run(state, tactics, chance, rollers), label)

    def _open_round(self, *, drawn: bool) -> bool:
        """Bring one way of playing the round forward, if a round is what the fight needs."""
        if self._screen.bar.question:
            return False
        if not engine.awaits_round(self.fight):
            self._screen.bench.notify(engine.why_not_now(self.fight))
            return False
        self.round.use(drawn=drawn)
        self.wanted.emit()
        return True

    def _pick_winner(self, corner: Corner) -> None:
        if self._open_round(drawn=False):
            self.round.book.pick(corner)

    def _warn(self, corner: Corner) -> None:
        if self._open_round(drawn=False):
            self.round.book.toggle_warning(corner)

    def _dissent(self) -> None:
        if self._open_round(drawn=False) and not self.round.book.pass_dissent_on():
            self._screen.bench.notify(
                "Only a very close round splits the judges: ← or → first, and Damage 0."
            )

    def _pick_tactic(self, corner: Corner, tactic: Tactic) -> None:
        if self._open_round(drawn=True):
            self.round.tactics.pick(corner, tactic)

    def _method_changed(self) -> None:
        self._screen.bench.preferences.set(_DRAWN, self.round.is_drawn)
        self._screen.invalidate()

    def _fill_round_menu(self, menu: QMenu, number: int) -> None:
        questions.fill_round_menu(self._screen, self.fight, menu, number)

    def _ask(self, question: questions.Question) -> None:
        if self.fight.plan.is_matched:
            question(self._screen, self.fight)
