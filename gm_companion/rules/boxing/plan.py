"""What the promoter books: the boxers, the length, the purse and the bets."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import IntEnum

from gm_companion.rules.booking import Booking, Plan, Side
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import listed, number


class Corner(IntEnum):
    """One of the ring's two corners. It indexes every pair: scores, tactics, hands."""

    RED = 0
    BLUE = 1

    @property
    def other(self) -> "Corner":
        return CORNERS[1 - self]

    @property
    def label(self) -> str:
        return f"{self.name.title()} corner"


CORNERS = (Corner.RED, Corner.BLUE)


class Split(Value):
    winner: int
    loser: int

    def __str__(self) -> str:
        return f"{number(self.winner)}–{number(self.loser)}"


_USUAL = {2: (1, 0), 4: (2, 0), 6: (2, 1), 8: (3, 1), 10: (3, 2), 12: (4, 2), 14: (4, 3), 15: (5, 3)}
SPLITS = {
    rounds: tuple(Split(winner + moved, loser - moved) for moved in range(loser + 1))
    for rounds, (winner, loser) in _USUAL.items()
}
"""The legal splits of each legal length, the usual one first. The others move Cash to the winner."""


class GamePlan(Value):
    """The tactics that the app picks for a boxer when nobody else does."""

    tactics: tuple[Tactic, ...] = (Tactic.JAB,)
    """The tactic for each round of the fight. The list repeats when it runs out."""
    shuffled: bool = False
    """Whether each round takes one of the tactics at random, rather than the next in order."""


class Bet(Value):
    by: PersonId
    on: Corner
    stake: int


class FightPlan(Plan):
    boxers: tuple[PersonId, PersonId] = (NOBODY, NOBODY)
    rounds: int = 6
    split: Split | None = None
    """The split of the purse, or None for the usual one at this length."""
    threat: bool = False
    bets: tuple[Bet, ...] = ()
    game_plans: tuple[GamePlan, GamePlan] = (GamePlan(), GamePlan())

    @property
    def purse(self) -> Split:
        """The cuts of the purse that will be paid."""
        return Split(0, 0) if self.threat else self.split or SPLITS[self.rounds][0]

    @property
    def is_matched(self) -> bool:
        return NOBODY not in self.boxers

    @property
    def cast(self) -> tuple[PersonId, ...]:
        named = (*self.boxers, *(bet.by for bet in self.bets))
        return tuple(person for person in dict.fromkeys(named) if person != NOBODY)


FightBooking = Booking[FightPlan, Boxer, HouseRules]


def check_length(rounds: int) -> None:
    if rounds not in SPLITS:
        raise Illegal(f"A fight is {listed(map(str, SPLITS), 'or')} rounds long, not {number(rounds)}.")


def check_split(rounds: int, split: Split | None) -> None:
    if split is not None and split not in SPLITS[rounds]:
        allowed = listed(map(str, SPLITS[rounds]), "or")
        raise Illegal(f"The purse for {rounds} rounds is split {allowed}, not {split}.")


def check_plan(plan: FightPlan) -> None:
    check_length(plan.rounds)
    check_split(plan.rounds, plan.split)
    if plan.is_matched and plan.boxers[Corner.RED] == plan.boxers[Corner.BLUE]:
        raise Illegal("One boxer cannot be in both corners.")
    if not all(game_plan.tactics for game_plan in plan.game_plans):
        raise Illegal("A game plan needs at least one tactic.")
    for bet in plan.bets:
        if not 1 <= bet.stake <= MAX_NUMBER:
            raise Illegal(f"A stake runs from 1 to {MAX_NUMBER:,} Cash, not {number(bet.stake)}.")


def stakes(plan: FightPlan) -> Counter[PersonId]:
    """The total that each bettor has riding on the fight."""
    staked: Counter[PersonId] = Counter()
    for bet in plan.bets:
        staked[bet.by] += bet.stake
    return staked


def bet_fault(bettor: Boxer, staked: int) -> str:
    """The reason why a bettor cannot stake this total, or an empty string if he can."""
    if not bettor.player:
        return f"Only a Contender may bet, and {bettor.name} is an NPC."
    if staked > bettor.cash:
        allowed = f"may bet up to {bettor.cash} in all" if bettor.cash else "cannot bet"
        return f"{bettor.name} has {bettor.cash} Cash, so {allowed}: {staked} is too much."
    return ""


def spending_warning(bettor: Boxer, spent: int, booked: Iterable[FightPlan]) -> str:
    """Warn a bettor whom spending this much would leave short of his stake on a booked fight."""
    staked, left = max((stakes(plan)[bettor.id] for plan in booked), default=0), bettor.cash - spent
    if staked <= left:
        return ""
    return f"This leaves {left} Cash against a bet of {staked}, which would hold up that fight."


def bets_fault(booking: FightBooking) -> str:
    """Why the bets cannot stand, if they cannot. Cash can fall after a bet, so the bell asks again."""
    faults = (bet_fault(booking.person(by), staked) for by, staked in stakes(booking.plan).items())
    return next(filter(None, faults), "")


def with_length(plan: FightPlan, rounds: int) -> FightPlan:
    """The plan at another length, which brings its own usual split."""
    return plan if rounds == plan.rounds else replace(plan, rounds=rounds, split=None)


def with_boxer(plan: FightPlan, corner: Corner, person: PersonId) -> FightPlan:
    """The plan with this boxer in that corner. Bets on the one whom he replaces are off."""
    if person == plan.boxers[corner]:
        return plan
    if person != NOBODY and person == plan.boxers[corner.other]:
        bets = tuple(replace(bet, on=bet.on.other) for bet in plan.bets)
        return replace(plan, boxers=plan.boxers[::-1], game_plans=plan.game_plans[::-1], bets=bets)
    red, blue = (person if each is corner else plan.boxers[each] for each in CORNERS)
    return replace(plan, boxers=(red, blue), bets=tuple(bet for bet in plan.bets if bet.on is not corner))


def sides(booking: FightBooking) -> tuple[Side, ...]:
    return tuple(Side.alone(booking.person(person)) for person in booking.plan.boxers if person != NOBODY)


def recast(plan: FightPlan, changes: Mapping[PersonId, PersonId]) -> FightPlan:
    red, blue = (changes.get(person, person) for person in plan.boxers)
    bets = (replace(bet, by=changes.get(bet.by, bet.by)) for bet in plan.bets)
    kept = tuple(bet for bet in bets if NOBODY not in (bet.by, (red, blue)[bet.on]))
    return replace(plan, boxers=(red, blue), bets=kept)
