"""Bouts that were fought before the campaign came to the app, and are known only by their results.

They have the shape of a game that is over as it starts, so cards, records, lineages and the bell need nothing
of their own for them.
"""

from collections.abc import Mapping
from typing import Any

from gm_companion.rules.booking import Booking, Outcome, Plan, Side, SideId, Undecided
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame, BoutKind, versus
from gm_companion.rules.hosted import Hosted
from gm_companion.rules.ledger import Change, Consequence
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.presenter import BoutPresenter
from gm_companion.rules.steps import Answer, Step
from gm_companion.rules.values import Value, replace


class PastPlan(Plan):
    sides: tuple[Side, ...] = ()
    decision: SideId | Undecided = Undecided.NO_CONTEST
    result: str = ""
    stars: int | None = None
    rating: float | None = None
    can_take_title: bool = True
    """Whether a challenger who won in this way became the champion."""


class NoRules(Value):
    """What stands in for the house rules, under which a past bout was never played."""


PastBooking = Booking[PastPlan, Person, NoRules]


class PastBout(Value):
    booking: PastBooking


class PastBouts(Hosted[Any, Any]):
    """The `Game` of one game's past bouts."""

    kind = BoutKind.PAST
    plan_type = PastPlan
    state_type = PastBout

    def __init__(self, host: AnyGame) -> None:
        super().__init__(host)
        self.bout_noun, self.turn_noun = host.bout_noun, host.turn_noun

    def start(self, booking: Booking[PastPlan, Any, Any]) -> PastBout:
        """Keep only who its people are, since today's sheets say nothing of how they stood then."""
        people = tuple(Person(each.name, each.id) for each in booking.people)
        return PastBout(Booking(booking.plan, people, NoRules(), booking.setting))

    def booking(self, state: PastBout) -> PastBooking:
        return state.booking

    def need(self, state: PastBout) -> None:
        return None

    def answer(self, state: PastBout, answer: Answer) -> Step[PastBout]:
        raise self._over()

    def decide(self, state: PastBout, chance: Chance) -> Answer:
        raise self._over()

    def turn(self, state: PastBout) -> int:
        return 0

    def outcome(self, state: PastBout) -> Outcome:
        plan = state.booking.plan
        winner = next((side for side in plan.sides if side.id == plan.decision), None)
        return Outcome(plan.result, winner, plan.decision is Undecided.DRAW, plan.stars, plan.rating)

    def consequences(self, state: PastBout) -> tuple[Consequence, ...]:
        return ()

    def cast(self, plan: PastPlan) -> tuple[PersonId, ...]:
        return tuple(person for side in plan.sides for person in side.members)

    def sides(self, booking: PastBooking) -> tuple[Side, ...]:
        return booking.plan.sides

    def line_up(self, booking: PastBooking) -> str:
        return versus(booking.plan.sides)

    def recast(self, plan: PastPlan, changes: Mapping[PersonId, PersonId]) -> PastPlan:
        def recast(side: Side) -> Side:
            return replace(
                side, members=tuple(filter(None, (changes.get(each, each) for each in side.members)))
            )

        return replace(plan, sides=tuple(map(recast, plan.sides)))

    def _over(self) -> Illegal:
        return Illegal(f"This {self.bout_noun} was imported with only its result, which its bell can change.")


class PastPresenter(BoutPresenter[PastBout]):
    """What the card and the bell say of a past bout. The game's own presenter words any award."""

    def __init__(self, host: BoutPresenter[Any]) -> None:
        self._host, self.unit, self.usual_award = host, host.unit, host.usual_award

    def brief(self, state: PastBout) -> tuple[str, ...]:
        return ("Imported",)

    def can_take_title(self, state: PastBout) -> bool:
        return state.booking.plan.can_take_title

    def account_name(self, rules: Any, account: str) -> str:
        return self._host.account_name(rules, account)

    def change_words(self, rules: Any, change: Change) -> str:
        return self._host.change_words(rules, change)
