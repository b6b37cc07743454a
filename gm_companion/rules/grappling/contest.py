"""The state of a bout, and what can be read off it."""

from enum import StrEnum

from gm_companion.rules.dice import Dice
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules, PinStrength
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, ContestBooking, ContestPlan, Stance
from gm_companion.rules.grappling.saves import Check, Stats
from gm_companion.rules.values import Value

STALEMATE_ROUNDS = 200


class Call(Value):
    """A roll that the rules call for. Each can come up once in a round."""

    side: int
    check: Check


class Roll(Value):
    """A roll that has been made."""

    call: Call
    dice: Dice
    faces: tuple[int, ...]
    target: int | None
    result: int
    """The pressure caused or, for a save, 1 if it was made and 0 if not."""
    typed: bool = False
    overridden: bool = False


class Footing(Value):
    """How one wrestler stands."""

    held: bool = False
    pressure: int = 0
    """The pressure that the wrestler has taken in the hold that he is in."""
    fatigue: int = 0


class Fall(Value):
    winner: int | None
    """The side that won the fall, or None when both were pinned."""
    round: int


class Round(Value):
    """How things stood when a round began, and what has been chosen and rolled in it since."""

    number: int = 1
    in_fall: int = 1
    footing: tuple[Footing, Footing] = (Footing(), Footing())
    falls: tuple[Fall, ...] = ()
    stances: tuple[Stance | None, Stance | None] = (None, None)
    rolls: tuple[Roll, ...] = ()

    @property
    def has_begun(self) -> bool:
        """Whether both choices are in, and so no longer secret."""
        return None not in self.stances

    def holds(self, side: int) -> bool:
        return self.footing[1 - side].held

    def falls_won(self, side: int) -> int:
        return sum(fall.winner == side for fall in self.falls)

    def roll(self, side: int, check: Check) -> Roll | None:
        for roll in self.rolls:
            if roll.call.check is check and roll.call.side == side:
                return roll
        return None

    def result(self, side: int, check: Check) -> int:
        """The result of one side's roll in this round, or 0 if it was not made."""
        roll = self.roll(side, check)
        return roll.result if roll else 0


class Reason(StrEnum):
    FALLS = "falls"
    STALEMATE = "stalemate"
    CONCEDED = "conceded"
    CALLED = "called"


class Ending(Value):
    reason: Reason
    winner: int | None = None


class Contest(Value):
    booking: ContestBooking
    now: Round = Round()
    last: Round | None = None
    """The round before, for as long as its rolls can still be changed."""
    ring_from: int | None = None
    """The first round that the ring covers, once it has been used."""
    ending: Ending | None = None

    @property
    def plan(self) -> ContestPlan:
        return self.booking.plan

    @property
    def rules(self) -> HouseRules:
        return self.booking.rules

    @property
    def is_open(self) -> bool:
        """Whether there is a round to wrestle."""
        return self.plan.is_ready and self.ending is None and not self.plan.earlier.ring_spent

    @property
    def rounds(self) -> int:
        """The number of rounds that have been wrestled to their end."""
        return self.now.number - 1

    @property
    def ring_rounds_left(self) -> int:
        """The number of rounds that the ring has left, counting the current one if the ring covers it."""
        if self.ring_from is None:
            return 0
        return max(0, self.rules.ring_rounds - max(0, self.now.number - self.ring_from))

    @property
    def ring_is_working(self) -> bool:
        return self.ring_from is not None and 0 <= self.now.number - self.ring_from < self.rules.ring_rounds

    def wrestler(self, side: int) -> Grappler:
        return self.booking.person(self.booking.plan.corners[side].person)

    def is_asked(self, side: int) -> bool:
        """Whether the GM enters this side's choices."""
        asked = self.booking.plan.corners[side].asked
        return self.wrestler(side).player if asked is None else asked

    def ring_shift(self, side: int) -> Stats:
        """What the ring adds to this side in the current round."""
        if not self.ring_is_working:
            return Stats(0, 0)
        challenger, sign = self.wrestler(CHALLENGER), 1 if side == CHAMPION else -1
        return Stats(sign * (challenger.strength // 4), sign * (challenger.dexterity // 4))

    def stats(self, side: int) -> Stats:
        """One side's STR and DEX, after the ring and fatigue."""
        wrestler, shift = self.wrestler(side), self.ring_shift(side)
        strength = wrestler.strength + shift.strength - self.now.footing[side].fatigue
        return Stats(max(1, strength), wrestler.dexterity + shift.dexterity)

    def pin_strength(self, side: int) -> int:
        if self.rules.pin_strength is PinStrength.RESTED:
            return self.wrestler(side).strength + self.ring_shift(side).strength
        return self.stats(side).strength

    def pin_threshold(self, side: int) -> int:
        """The pressure that pins this side."""
        return self.pin_strength(side) + self.wrestler(side).constitution

    def pressure_on(self, side: int) -> int:
        """The pressure on one side, with what this round has added so far."""
        return self.now.footing[side].pressure + self.now.result(1 - side, Check.PRESSURE)

    def is_pinned(self, side: int) -> bool:
        """Whether this side is pinned. Only new pressure pins, not a threshold that sinks to the old."""
        is_pressed = self.now.result(1 - side, Check.PRESSURE) > 0
        return is_pressed and self.pressure_on(side) >= self.pin_threshold(side)
