"""Every change to a wrestler's counters, with its reason and what the counter came to."""

from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ledger import Ledger
from gm_companion.rules.people import NOBODY
from gm_companion.rules.words import date_words, number, signed
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.growth import CounterLine, counter_history
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.wrestler import Wrestler


def _why(line: CounterLine) -> Text:
    return Text(line.change.text or "No reason given", date_words(line.posting.date))


class CounterLedger(Table[CounterLine]):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(
            "Counters", (Column("Change", self._what), Column("Why", _why)), lambda line: line.posting.id
        )
        self._person, self._rules = NOBODY, HouseRules()
        self.placeholder = "No counter has changed yet. Set one on the sheet, or at the bell."
        self.opened.connect(
            lambda line: bench.go(GAME.name, line.posting.bout) if line.posting.bout else None
        )

    def show_ledger(self, opening: Wrestler, books: Ledger, rules: HouseRules) -> None:
        is_another, self._person, self._rules = opening.id != self._person, opening.id, rules
        self.show_values(list(counter_history(opening.counters, books))[::-1], afresh=is_another)

    def _what(self, line: CounterLine) -> Text:
        name = self._rules.counter(line.change.counter).name
        return Text(f"{signed(line.change.amount)} {name}", f"Leaves {number(line.total)}", bold=True)
