"""What the GM can log beside any bout without moving it on: a note, or a free roll."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from gm_companion.desktop.games.bout.action_bar import ActionBar
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.rules.log import Entry, Note
from gm_companion.rules.steps import DiceNeed, Need

MakeEntry = Callable[[int], Entry]
"""A function that makes a log entry, given the turn that the log has reached."""


class Asides:
    def __init__(
        self,
        bar: ActionBar,
        log: Callable[[MakeEntry, str], bool],
        roll: Callable[[str, int], Entry],
        example: str,
    ) -> None:
        self._bar, self._log, self._roll, self._example = bar, log, roll, example

    def fill_menu(self, menu: QMenu, need: Need | None) -> None:
        add_item(menu, "Add a note…\tN", self.ask_for_note)
        add_item(menu, worded("Free roll…\tCtrl+R"), self.ask_for_free_roll)
        if isinstance(need, DiceNeed):
            codes = menu.addMenu("Copy the next roll for a dice bot")
            from gm_companion.exchange.pasted_dice import roll_codes

            for bot, code in roll_codes(need).items():
                add_item(codes, f"{bot}\t{code}", partial(QApplication.clipboard().setText, code))

    def ask_for_note(self) -> None:
        field = QLineEdit()

        def note() -> bool:
            text = field.text().strip()
            return not text or self._log(lambda turn: Note(turn, text), "Add a note")

        self._bar.ask("A note for the log. Players never see it.", field, verb="Add", accept=note)

    def ask_for_free_roll(self) -> None:
        field = QLineEdit(placeholderText=self._example)

        def roll() -> bool:
            return self._log(partial(self._roll, field.text()), "Free roll")

        self._bar.ask("A free roll. It is logged, and changes nothing.", field, verb="Roll", accept=roll)
