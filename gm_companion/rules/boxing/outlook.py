"""What a show's card says of a fight."""

from collections.abc import Sequence

from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import bet_fault, stakes
from gm_companion.rules.boxing.scoring import Method, Result
from gm_companion.rules.outlook import Flag, Outlook, Pending
from gm_companion.rules.words import counted


class FightOutlook(Outlook[Fight]):
    def brief(self, state: Fight) -> tuple[str, ...]:
        plan = state.plan
        return counted(plan.rounds, "round"), "Threat Scene" if plan.threat else f"Purse {plan.purse}"

    def flags(self, state: Fight, pending: Sequence[Pending[Fight]]) -> tuple[Flag, ...]:
        return tuple(
            Flag(person, "Bet cannot stand", fault)
            for person, staked in stakes(state.plan).items()
            if (fault := bet_fault(state.booking.person(person), staked))
        )

    def all_lost(self, state: Fight) -> bool:
        return state.result == Result(Method.DOUBLE_DISQUALIFICATION)


OUTLOOK = FightOutlook()
