"""Boxing, in the shape that every game has."""

from gm_companion.rules.boxing import boxer, commentary, engine, rulings, settlement
from gm_companion.rules.boxing import plan as plans
from gm_companion.rules.boxing.boxer import RATINGS, Boxer
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.house_rules import SWITCHES, HouseRules
from gm_companion.rules.boxing.plan import FightBooking, FightPlan
from gm_companion.rules.game import BoutKind, Game, versus
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Option, Step
from gm_companion.rules.switches import Switch


class Boxing:
    name = "boxing"
    kind = BoutKind.BOUT
    person_noun = "boxer"
    bout_noun = "fight"
    turn_noun = "round"
    plan_type = FightPlan
    person_type = Boxer
    rules_type = HouseRules
    state_type = Fight
    switches: tuple[Switch, ...] = SWITCHES
    consequence_kinds: tuple[type[Consequence], ...] = ()

    start = staticmethod(engine.start)
    need = staticmethod(engine.need)
    decide = staticmethod(engine.decide)
    turn = staticmethod(engine.turn)
    outcome = staticmethod(settlement.outcome)
    consequences = staticmethod(settlement.consequences)
    sides = staticmethod(plans.sides)
    recast = staticmethod(plans.recast)
    check_person = staticmethod(boxer.check_boxer)
    carry = staticmethod(boxer.carry)
    reconcile = staticmethod(boxer.reconcile)

    def line_up(self, booking: FightBooking) -> str:
        return versus(self.sides(booking))

    def booking(self, state: Fight) -> FightBooking:
        return state.booking

    def answer(self, state: Fight, answer: Answer) -> Step[Fight]:
        if not isinstance(answer, engine.Move):
            return rulings.rule(answer, state)
        after = engine.play(state, answer)
        return Step(after, tuple(commentary.entries(state, answer, after)))

    def cast(self, plan: FightPlan) -> tuple[PersonId, ...]:
        return plan.cast

    def summary(self, person: Boxer) -> str:
        return person.role

    def accounts(self, rules: HouseRules) -> tuple[Option, ...]:
        return tuple(Option(rating.value, rating.value) for rating in RATINGS)


GAME: Game[FightPlan, Boxer, HouseRules, Fight] = Boxing()
