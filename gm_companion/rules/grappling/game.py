"""Grappling, in the shape that every game has."""

from gm_companion.rules.dice import Chance
from gm_companion.rules.game import BoutKind, Game, versus
from gm_companion.rules.grappling import engine, grappler, result, rounds, rulings
from gm_companion.rules.grappling import plan as plans
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import SWITCHES, HouseRules
from gm_companion.rules.grappling.plan import ContestBooking, ContestPlan
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Choice, Faces, Need, Option, Step
from gm_companion.rules.switches import Switch


class Grappling:
    name = "grappling"
    kind = BoutKind.BOUT
    person_noun = "grappler"
    bout_noun = "bout"
    turn_noun = "round"
    plan_type = ContestPlan
    person_type = Grappler
    rules_type = HouseRules
    state_type = Contest
    switches: tuple[Switch, ...] = SWITCHES
    consequence_kinds: tuple[type[Consequence], ...] = ()

    start = staticmethod(engine.start)
    outcome = staticmethod(result.outcome)
    sides = staticmethod(plans.sides)
    recast = staticmethod(plans.recast)
    check_person = staticmethod(grappler.check_grappler)
    summary = staticmethod(grappler.summary)
    carry = staticmethod(grappler.carry)
    reconcile = staticmethod(grappler.reconcile)

    def line_up(self, booking: ContestBooking) -> str:
        return versus(self.sides(booking))

    def booking(self, state: Contest) -> ContestBooking:
        return state.booking

    def need(self, state: Contest) -> Need | None:
        return engine.need(state)

    def answer(self, state: Contest, answer: Answer) -> Step[Contest]:
        if isinstance(answer, Faces):
            return engine.roll(state, answer)
        if isinstance(answer, Choice):
            return engine.choose(state, answer)
        if isinstance(answer, engine.Declare):
            return engine.declare(state, answer)
        return rulings.rule(answer, state)

    def decide(self, state: Contest, chance: Chance) -> Answer:
        engine.refuse_unless_playing(state)
        waiting = rounds.awaited(state)
        return Choice(state.plan.corners[waiting[0]].choice(state.now.number) if waiting else engine.CIRCLE)

    def turn(self, state: Contest) -> int:
        return state.now.number

    def consequences(self, state: Contest) -> tuple[Consequence, ...]:
        return tuple(result.consequences(state))

    def cast(self, plan: ContestPlan) -> tuple[PersonId, ...]:
        return plan.cast

    def accounts(self, rules: HouseRules) -> tuple[Option, ...]:
        return tuple(Option(coin, coin) for coin in (grappler.SILVER, grappler.GOLD))


GAME: Game[ContestPlan, Grappler, HouseRules, Contest] = Grappling()
