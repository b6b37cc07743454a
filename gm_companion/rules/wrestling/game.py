"""Wrestling, in the shape that every game has."""

from gm_companion.rules.dice import Chance
from gm_companion.rules.game import BoutKind, Game, versus
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.log import Ruling
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Choice, Faces, Option, Step
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import career, commentary, engine, rulings
from gm_companion.rules.wrestling import plan as plans
from gm_companion.rules.wrestling.consequences import KINDS
from gm_companion.rules.wrestling.declaring import Declare, declare
from gm_companion.rules.wrestling.house_rules import SWITCHES, HouseRules
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MatchBooking, MatchPlan, type_of
from gm_companion.rules.wrestling.wrestler import Wrestler, check_wrestler

_MOST_SIDES_BILLED = 4


class Wrestling:
    name = "wrestling"
    kind = BoutKind.BOUT
    person_noun = "wrestler"
    bout_noun = "match"
    turn_noun = "spot"
    plan_type = MatchPlan
    person_type = Wrestler
    rules_type = HouseRules
    state_type = Match
    switches: tuple[Switch, ...] = SWITCHES
    consequence_kinds = KINDS

    start = staticmethod(engine.start)
    need = staticmethod(engine.need)
    turn = staticmethod(engine.turn)
    outcome = staticmethod(career.outcome)
    sides = staticmethod(plans.sides)
    recast = staticmethod(plans.recast)
    check_person = staticmethod(check_wrestler)
    carry = staticmethod(career.carry)
    reconcile = staticmethod(career.reconcile)

    def line_up(self, booking: MatchBooking) -> str:
        """Name the sides, or the booked match type if they are too many for a heading."""
        teams = self.sides(booking)
        if booking.plan.match_type and len(teams) > _MOST_SIDES_BILLED:
            return f"{type_of(booking).name} ({len(teams)}-way)"
        return versus(teams)

    def booking(self, state: Match) -> MatchBooking:
        return state.booking

    def answer(self, state: Match, answer: Answer) -> Step[Match]:
        if isinstance(answer, Declare):
            return declare(state)
        if isinstance(answer, Faces):
            step = engine.roll(state, answer)
        elif isinstance(answer, Choice):
            step = engine.choose(state, answer)
        else:
            step = rulings.rule(answer, state)
        return _ring_the_bell(state, step)

    def decide(self, state: Match, chance: Chance) -> Answer:
        return Choice(engine.TAKE_BONUS) if state.unfinished else rulings.SkipMinute()

    def consequences(self, state: Match) -> tuple[Consequence, ...]:
        return tuple(career.consequences(state))

    def cast(self, plan: MatchPlan) -> tuple[PersonId, ...]:
        return plan.cast

    def summary(self, person: Wrestler) -> str:
        return person.alignment.title()

    def accounts(self, rules: HouseRules) -> tuple[Option, ...]:
        return tuple(Option(skill.id, skill.name) for skill in rules.skills if not skill.removed)


def _ring_the_bell(before: Match, step: Step[Match]) -> Step[Match]:
    """Log the rating when the match ends, and again if a ruling changes it or restarts the match."""
    after = step.state
    if after.declared:
        return step
    if after.is_over:
        bell = commentary.bell(after)
        if not before.is_over or bell != commentary.bell(before):
            return replace(step, entries=(*step.entries, bell))
    elif before.is_over:
        text = "The match goes on."
        return replace(step, entries=(*step.entries, Ruling(after.minute, text, text, (commentary.BELL,))))
    return step


GAME: Game[MatchPlan, Wrestler, HouseRules, Match] = Wrestling()
