"""What a card says of a grappling bout."""

from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.outlook import Outlook


class ContestOutlook(Outlook[Contest]):
    def brief(self, state: Contest) -> tuple[str, ...]:
        return (state.plan.length,)


OUTLOOK = ContestOutlook()
