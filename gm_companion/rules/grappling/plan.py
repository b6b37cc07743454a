"""What the GM books: two corners, the number of falls and, at the booth, the terms."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from gm_companion.rules.booking import Booking, Plan, Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace

CHAMPION, CHALLENGER = SIDES = (0, 1)
"""The two sides, in the order in which they act. `1 - side` is the opponent."""

USUAL_STAKE_GP = 10
MAX_FALLS = 99
MAX_STAKE_GP = 100_000
MAX_SPECTATORS = 1_000_000
MAX_BET_SP = 100_000
MAX_ODDS = 999
EVENS = (1, 1)

_T = TypeVar("_T")


class Stance(StrEnum):
    GRASP = "grasp"
    DEFEND = "defend"


class Corner(Value):
    person: PersonId = NOBODY
    asked: bool | None = None
    """Whether the GM enters each choice. Unless set, he does for a player's character."""
    choices: tuple[Stance, ...] = ()
    """What the app chooses in each round, repeated. With none it grasps: only that can win a fall."""

    def choice(self, round_number: int) -> Stance:
        return self.choices[(round_number - 1) % len(self.choices)] if self.choices else Stance.GRASP


class Terms(Value):
    """The money on a bout at the booth."""

    stake_gp: int = USUAL_STAKE_GP
    spectators: int = 0
    manager: PersonId = NOBODY


class Bet(Value):
    """A side bet, of which the booth takes the other side."""

    person: PersonId
    side: int
    stake_sp: int
    odds: tuple[int, int] = EVENS
    """What a winner gains and for what stake: (3, 1) is three to one against."""


class Earlier(Value):
    """What the day's other bouts hand on to this one."""

    takings_sp: int = 0
    fatigue: tuple[int, int] = (0, 0)
    ring_spent: bool = False


class ContestPlan(Plan):
    corners: tuple[Corner, Corner] = (Corner(), Corner())
    best_of: int = 3
    ring: bool = False
    """Whether the ring is used before the first round."""
    terms: Terms | None = None
    """The money on the bout, or None away from the booth."""
    earlier: Earlier = Earlier()
    bets: tuple[Bet, ...] = ()

    @property
    def is_ready(self) -> bool:
        return self.corners[CHAMPION].person != NOBODY and self.corners[CHALLENGER].person != NOBODY

    @property
    def manager(self) -> PersonId:
        return self.terms.manager if self.terms else NOBODY

    @property
    def cast(self) -> tuple[PersonId, ...]:
        named = (
            *(corner.person for corner in self.corners),
            self.manager,
            *(bet.person for bet in self.bets),
        )
        return tuple(person for person in dict.fromkeys(named) if person != NOBODY)

    @property
    def falls_to_win(self) -> int:
        return self.best_of // 2 + 1

    @property
    def length(self) -> str:
        return "One fall" if self.best_of == 1 else f"Best of {self.best_of}"

    def with_corner(self, side: int, corner: Corner) -> "ContestPlan":
        return replace(self, corners=with_side(self.corners, side, corner))


ContestBooking = Booking[ContestPlan, Grappler, HouseRules]


def with_side(pair: tuple[_T, _T], side: int, value: _T) -> tuple[_T, _T]:
    return (value, pair[1]) if side == CHAMPION else (pair[0], value)


def check_plan(plan: ContestPlan) -> None:
    if plan.is_ready and plan.corners[CHAMPION].person == plan.corners[CHALLENGER].person:
        raise Illegal("One person cannot be on both sides. Choose someone else for one of them.")
    if not 1 <= plan.best_of <= MAX_FALLS:
        raise Illegal(f"A bout is the best of from 1 to {MAX_FALLS} falls.")
    if plan.terms:
        check_terms(plan.terms)
        if plan.terms.manager == plan.corners[CHALLENGER].person != NOBODY:
            raise Illegal("The manager cannot challenge at the booth, being the one who holds the stake.")
    for bet in plan.bets:
        if plan.terms is None:
            raise Illegal("Side bets are taken only at the booth, which covers them.")
        if not 1 <= bet.stake_sp <= MAX_BET_SP:
            raise Illegal(f"A side bet runs from 1 to {MAX_BET_SP:,} SP.")
        if not all(1 <= figure <= MAX_ODDS for figure in bet.odds):
            raise Illegal(f"Each figure of the odds runs from 1 to {MAX_ODDS}.")


def check_terms(terms: Terms) -> None:
    if not 0 <= terms.stake_gp <= MAX_STAKE_GP:
        raise Illegal(f"The stake runs from 0 to {MAX_STAKE_GP:,} GP.")
    if not 0 <= terms.spectators <= MAX_SPECTATORS:
        raise Illegal(f"There can be from 0 to {MAX_SPECTATORS:,} spectators.")


def sides(booking: ContestBooking) -> tuple[Side, ...]:
    people = (corner.person for corner in booking.plan.corners if corner.person != NOBODY)
    return tuple(Side.alone(booking.person(person)) for person in people)


def recast(plan: ContestPlan, changes: Mapping[PersonId, PersonId]) -> ContestPlan:
    first, second = (replace(each, person=changes.get(each.person, each.person)) for each in plan.corners)
    terms = plan.terms and replace(plan.terms, manager=changes.get(plan.terms.manager, plan.terms.manager))
    bets = (replace(bet, person=changes.get(bet.person, bet.person)) for bet in plan.bets)
    return replace(plan, corners=(first, second), terms=terms, bets=tuple(bet for bet in bets if bet.person))
