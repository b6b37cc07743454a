"""The state of a match, and what can be read off it."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from gm_companion.rules.dice import Unfinished
from gm_companion.rules.people import PersonId
from gm_companion.rules.stars import USUAL_STAR_FACTOR, stars_for
from gm_companion.rules.values import Part, Value, replace
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.levels import LEVELS, Level
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.plan import Calling, MatchBooking, MatchPlan, Spot
from gm_companion.rules.wrestling.rolls import Pool, Reading, pool_for
from gm_companion.rules.wrestling.skills import PSYCHOLOGY
from gm_companion.rules.wrestling.spots import SCORING, Call, Check, move_multiplier
from gm_companion.rules.wrestling.wrestler import Alignment


class Reaction(StrEnum):
    """How a crowd shows that it rejects a wrestler."""

    BOOED = "booed"
    CHEERED = "cheered"
    BORED = "bored"


USUAL_REJECTION = {
    Alignment.FACE: Reaction.BOOED,
    Alignment.HEEL: Reaction.CHEERED,
    Alignment.TWEENER: Reaction.BORED,
}


class Rejection(Value):
    person: PersonId
    reaction: Reaction


class Mood(Value):
    """All that one spot hands on to the next one's pools."""

    on_script: bool = False
    rejections: tuple[Rejection, ...] = ()

    def rejects(self, person: PersonId) -> bool:
        return any(rejection.person == person for rejection in self.rejections)


class Hurt(Value):
    """An injury suffered in this match."""

    minute: int
    person: PersonId
    severity: Severity
    part: str = ""

    def __str__(self) -> str:
        return f"{self.severity.noun} to the {self.part}" if self.part else self.severity.noun


class Roll(Value):
    """A roll that has been made."""

    call: Call
    pool: Pool
    faces: tuple[int, ...]
    reading: Reading
    typed: bool = False
    overridden: bool = False
    given: tuple[Part, ...] = ()
    """The parts of the pool that were one-off dice from the GM."""
    ruled_injuries: tuple[Hurt, ...] | None = None
    """The injury, if any, that the GM has put in place of the one that this roll caused."""
    entered_after: int = 0
    """The number of minutes that had been played, if this is the entrance of a latecomer."""

    @property
    def margin(self) -> int:
        """The amount by which a failed roll's best die missed the target."""
        return max(1, self.pool.target - max(self.faces))


class Minute(Value):
    """A minute that has been played. One that was skipped has no rolls."""

    mood: Mood
    """The script and the crowd as they stood when the minute began."""
    rolls: tuple[Roll, ...] = ()
    score: int = 0
    broke_script: bool = False
    won_crowd: bool = False
    delivered: tuple[BeatId, ...] = ()
    forgotten: tuple[BeatId, ...] = ()

    @property
    def mood_after(self) -> Mood:
        on_script = self.mood.on_script and not self.broke_script
        return Mood(on_script, () if self.won_crowd else self.mood.rejections)

    @property
    def botched(self) -> bool:
        return any(roll.reading.botched for roll in self.rolls if roll.call.check in SCORING)


class OneOff(Value):
    """Dice from the GM for one wrestler's next roll."""

    person: PersonId
    part: Part


class PendingReroll(Value):
    """A roll that the GM has struck out and that has yet to be made again."""

    call: Call
    given: tuple[Part, ...] = ()
    """The one-off dice that belong to it. Those that wait for the wrestler's next roll go on waiting."""


class Verdict(Value):
    beat: BeatId
    hit: bool


class Match(Value):
    booking: MatchBooking
    mood: Mood
    psychology_rank: int
    """The wrestlers' mean rank in Psychology, fixed at the bell."""
    overused_before: tuple[PersonId, ...] = ()
    """The wrestlers whose overuse in an earlier match doubles this one's Star Factor."""
    entrances: tuple[Roll, ...] = ()
    played: tuple[Minute, ...] = ()
    rolls: tuple[Roll, ...] = ()
    """The rolls made so far in the current spot."""
    unfinished: Unfinished | None = None
    one_offs: tuple[OneOff, ...] = ()
    rerolls: tuple[PendingReroll, ...] = ()
    injuries: tuple[Hurt, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    """The GM's own ticks on the hit/missed list."""
    adjustments: tuple[Part, ...] = ()
    pause: str = ""
    """Why play paused after the last spot."""
    stopped: bool = False
    declared: bool = False
    """Whether the GM gave the booked finish as the result, with no dice. Such a match is `stopped` too."""

    @property
    def plan(self) -> MatchPlan:
        return self.booking.plan

    @property
    def rules(self) -> HouseRules:
        return self.booking.rules

    @property
    def minute(self) -> int:
        """The minute to be played next, from 1."""
        return len(self.played) + 1

    @property
    def in_a_spot(self) -> bool:
        """Whether the current spot has a roll that is made, or that is to be made again."""
        return bool(self.rolls) or any(each.call.check is not Check.ALIGNMENT for each in self.rerolls)

    @property
    def fixed_minutes(self) -> int:
        """How many minutes can no longer be rewritten."""
        return len(self.played) + bool(self.in_a_spot or (self.unfinished and not self.awaited))

    @property
    def spot(self) -> Spot | None:
        spots = self.plan.spots
        return spots[len(self.played)] if len(self.played) < len(spots) else None

    @property
    def awaited(self) -> tuple[PersonId, ...]:
        """The wrestlers whose alignment is still to be rolled."""
        if len(self.entrances) == len(self.plan.entrants):
            return ()
        entered = {roll.call.person for roll in self.entrances}
        return tuple(person for person in self.plan.in_the_ring if person not in entered)

    @property
    def eliminated(self) -> tuple[PersonId, ...]:
        """The competitors who have been eliminated so far, in order."""
        return self.plan.eliminated(before=len(self.played))

    @property
    def unheard_of(self) -> tuple[PersonId, ...]:
        """The outsiders whom players do not know of: they are not announced, and have had no spot."""
        hidden = [each.person for each in self.plan.entrants if each.is_outsider and not each.announced]
        seen = {person for _, spot, _ in self.played_spots() for person in spot.people} if hidden else set()
        seen |= {roll.call.person for roll in self.rolls if roll.call.check is not Check.MEMORY}
        return tuple(person for person in hidden if person not in seen)

    @property
    def is_over(self) -> bool:
        return self.stopped or 0 < max(self.plan.minutes, len(self.plan.spots)) <= len(self.played)

    @property
    def total(self) -> int:
        return sum(minute.score for minute in self.played) + sum(part.amount for part in self.adjustments)

    @property
    def base_star_factor(self) -> int:
        return self.plan.star_factor or self.booking.setting.star_factor or USUAL_STAR_FACTOR

    @property
    def star_factor(self) -> int:
        return self.base_star_factor * (2 if self.overused_before else 1)

    @property
    def star_factor_reasons(self) -> str:
        if self.plan.star_factor:
            source = "set for this match"
        else:
            source = "the show’s crowd" if self.booking.setting.star_factor else "our usual one"
        if not self.overused_before:
            return source
        names = listed(self.booking.person(person).name for person in self.overused_before)
        return f"{self.base_star_factor} ({source}), doubled by overuse: {names}"

    @property
    def stars(self) -> int:
        return stars_for(self.total, self.star_factor)

    def calling_part(self, on_script: bool) -> Part:
        """What the calling adds to every roll after the bell."""
        if self.plan.calling is Calling.SCRIPT:
            return Part("scripted", 1) if on_script else Part("off script", -1)
        if self.plan.calling is Calling.CALLED:
            return Part("called in the ring", LEVELS[self.psychology_rank].psychology_dice)
        return Part("part planned", 0)

    def reroll_of(self, call: Call) -> PendingReroll | None:
        return next((each for each in self.rerolls if each.call == call), None)

    def dice_waiting(self, person: PersonId) -> tuple[Part, ...]:
        """The one-off dice that wait for this wrestler's next new roll."""
        return tuple(one_off.part for one_off in self.one_offs if one_off.person == person)

    def dice_given(self, call: Call) -> tuple[Part, ...]:
        """The one-off dice that this roll would take if it were made now."""
        if reroll := self.reroll_of(call):
            return reroll.given
        # The hidden roll must not use up dice that the GM gave for the spot itself.
        return () if call.check is Check.MEMORY else self.dice_waiting(call.person)

    def giving_back(self, dropped: Iterable[Roll | PendingReroll]) -> "Match":
        """The match with the one-off dice of rolls that no longer count waiting for a roll again."""
        returned = tuple(OneOff(each.call.person, part) for each in dropped for part in each.given)
        return replace(self, one_offs=returned + self.one_offs) if returned else self

    def pool(self, call: Call, mood: Mood, given: tuple[Part, ...] = ()) -> Pool:
        """The pool for a roll made in this mood, with the one-off dice in `given`."""
        extra = given if call.check is Check.ALIGNMENT else (self.calling_part(mood.on_script), *given)
        if call.stunt:
            extra = (Part("stunt", call.stunt), *extra)
        wrestler = self.booking.person(call.person)
        return pool_for(wrestler, call.skill, self.rules, rejected=mood.rejects(call.person), extra=extra)

    def alignment_call(self, person: PersonId) -> Call:
        return Call(Check.ALIGNMENT, person, self.booking.person(person).alignment.skill)

    def played_spots(self) -> list[tuple[int, Spot, Minute]]:
        """Each spot that has been played, with its minute's number and result."""
        numbered = enumerate(zip(self.plan.spots, self.played, strict=False), 1)
        return [(number, spot, minute) for number, (spot, minute) in numbered if spot and minute.rolls]


def mean_psychology(booking: MatchBooking) -> Level:
    """The wrestlers' mean level in Psychology, with halves rounded up."""
    ranks = [booking.person(person).level(PSYCHOLOGY).rank for person in booking.plan.in_the_ring]
    return LEVELS[(2 * sum(ranks) + len(ranks)) // (2 * len(ranks)) if ranks else 0]


def overusers(booking: MatchBooking, spots: Iterable[Spot | None]) -> tuple[PersonId, ...]:
    """The competitors who perform established signatures and finishers in more than half of these spots."""
    real = [spot for spot in spots if spot]
    uses = Counter(spot.performer for spot in real if move_multiplier(spot, booking) > 1)
    return tuple(person for person in booking.plan.competitors if 2 * uses[person] > len(real))
