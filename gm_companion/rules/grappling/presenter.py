"""What a card says of a grappling bout."""

from gm_companion.rules.game import Overruling
from gm_companion.rules.grappling.commentary import BELL
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.result import coins, consequences, in_silver
from gm_companion.rules.ledger import (
    Change,
)
from gm_companion.rules.presenter import BoutPresenter, Consequences


class ContestPresenter(BoutPresenter[Contest]):
    announcement = BELL

    def brief(self, state: Contest) -> tuple[str, ...]:
        return (state.plan.length,)

    def overruled(self, state: Contest, overruling: Overruling, played: Consequences) -> Consequences:
        return tuple(consequences(state, overruling))

    def change_words(self, rules: HouseRules, change: Change) -> str:
        return coins(in_silver(change, rules), rules, signed=True)


PRESENTER = ContestPresenter()
