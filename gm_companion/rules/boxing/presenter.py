"""What a show's card says of a fight."""

from collections.abc import Sequence

from gm_companion.rules.boxing import commentary, settlement
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import bet_fault, stakes
from gm_companion.rules.game import Overruling
from gm_companion.rules.presenter import BoutPresenter, Consequences, Flag, Pending
from gm_companion.rules.words import counted


class FightPresenter(BoutPresenter[Fight]):
    announcement = commentary.BELL

    def brief(self, state: Fight) -> tuple[str, ...]:
        plan = state.plan
        return counted(plan.rounds, "round"), "Threat Scene" if plan.threat else f"Purse {plan.purse}"

    def flags(self, state: Fight, pending: Sequence[Pending[Fight]]) -> tuple[Flag, ...]:
        return tuple(
            Flag(person, "Bet cannot stand", fault)
            for person, staked in stakes(state.plan).items()
            if (fault := bet_fault(state.booking.person(person), staked))
        )

    def overruled(self, state: Fight, overruling: Overruling, played: Consequences) -> Consequences:
        return settlement.consequences(state, overruling)


PRESENTER = FightPresenter()
