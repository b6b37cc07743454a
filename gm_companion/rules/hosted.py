"""The base of a machine that plays something other than a game's bouts, with that game's people."""

from typing import Any, Generic

from gm_companion.rules.booking import PersonT, RulesT
from gm_companion.rules.game import Game
from gm_companion.rules.ledger import Consequence, Ledger
from gm_companion.rules.steps import Option
from gm_companion.rules.switches import Switch


class Hosted(Generic[PersonT, RulesT]):
    """The part of `Game` that is about people and house rules, all of which it leaves to its host."""

    switches: tuple[Switch, ...] = ()

    def __init__(self, host: Game[Any, PersonT, RulesT, Any]) -> None:
        self._host = host
        self.name, self.person_noun = host.name, host.person_noun
        self.person_type, self.rules_type = host.person_type, host.rules_type
        self.consequence_kinds = host.consequence_kinds

    def check_person(self, person: PersonT) -> None:
        self._host.check_person(person)

    def summary(self, person: PersonT) -> str:
        return self._host.summary(person)

    def accounts(self, rules: RulesT) -> tuple[Option, ...]:
        return self._host.accounts(rules)

    def carry(self, sheet: PersonT, ledger: Ledger) -> PersonT:
        return self._host.carry(sheet, ledger)

    def reconcile(
        self, sheet: PersonT, ledger: Ledger, edited: PersonT, reason: str
    ) -> tuple[PersonT, tuple[Consequence, ...]]:
        return self._host.reconcile(sheet, ledger, edited, reason)
