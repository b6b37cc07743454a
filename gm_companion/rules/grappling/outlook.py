"""What a card says of a grappling bout."""

from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.result import coins
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.outlook import Outlook


class ContestOutlook(Outlook[Contest]):
    def brief(self, state: Contest) -> tuple[str, ...]:
        return (state.plan.length,)

    def change_words(self, state: Contest, change: Consequence) -> str:
        return coins(change.amount, state.rules, signed=True)


OUTLOOK = ContestOutlook()
