"""A fight as it stands."""

from enum import StrEnum
from textwrap import shorten

from gm_companion.rules.boxing import scoring
from gm_companion.rules.boxing.boxer import TRAITS, Boxer, Stat, Trait
from gm_companion.rules.boxing.plan import CORNERS, Corner, FightBooking, FightPlan
from gm_companion.rules.boxing.scoring import WARNINGS_ALLOWED, Method, Result, Round, Score
from gm_companion.rules.values import Value, replace

_LONGEST_NAME = 30


class Draw(StrEnum):
    DOMINATION = "domination"
    DAMAGE = "damage"
    """The draw of the winner's Power against the loser's Cover."""


class Extra(Value):
    """Cards that the GM adds to one draw of the coming round, or takes from it."""

    draw: Draw
    cards: int
    reason: str = ""


class Change(Value):
    """The GM's change to a stat, which is posted with the pay, or to a Trait, which lasts the fight."""

    rating: str
    amount: int
    reason: str


class Condition(Value):
    """What the fight has done to one boxer."""

    warnings: int = 0
    placed: tuple[Trait, ...] = ()
    """The Traits on which the boxer has placed his penalties, one for each penalty."""
    owed: int = 0
    """The number of Trait penalties that the boxer has yet to place."""
    extras: tuple[Extra, ...] = ()
    changes: tuple[Change, ...] = ()


class Stage(StrEnum):
    """What a drawn round is waiting for."""

    DOMINATION = "domination"
    TIE = "tie"
    DAMAGE = "damage"
    WARNING = "warning"
    STOPPAGE = "stoppage"


class Drawing(Value):
    """A round that the app is part of the way through."""

    so_far: Round
    stage: Stage = Stage.DOMINATION
    suspects: tuple[Corner, ...] = ()
    """The corners that fought dirty, and on which the referee has yet to rule."""
    cutting: bool = False
    """Whether the Narrator has left the present question to a cut card."""


class Fight(Value):
    booking: FightBooking
    rounds: tuple[Round, ...] = ()
    conditions: tuple[Condition, Condition] = (Condition(), Condition())
    drawing: Drawing | None = None
    result: Result | None = None
    """The result, which is None until the fight is stopped or the cards are read."""

    @property
    def plan(self) -> FightPlan:
        return self.booking.plan

    def boxer(self, corner: Corner) -> Boxer:
        """The boxer in this corner, as he was before the bell."""
        return self.booking.person(self.booking.plan.boxers[corner])

    def name(self, corner: Corner) -> str:
        return self.boxer(corner).name

    def called(self, corner: Corner) -> str:
        """The boxer's name in the log, cut short if it is very long and still tells the two apart."""
        own, other = (
            shorten(self.name(each), _LONGEST_NAME, placeholder="…") for each in (corner, corner.other)
        )
        is_long = len(self.name(corner)) > _LONGEST_NAME
        return own if is_long and own not in (other, "…") else self.name(corner)

    def rating(self, corner: Corner, name: Stat | Trait) -> int:
        """The value of a boxer's stat or Trait at this moment."""
        condition = self.conditions[corner]
        value = self.boxer(corner).rating(name) - condition.placed.count(name)
        for change in condition.changes:
            value += change.amount if change.rating == name else 0
        return max(0, value)

    def traits_left(self, corner: Corner) -> dict[Trait, int]:
        """The Traits that can still take a penalty."""
        return {trait: value for trait in TRAITS if (value := self.rating(corner, trait))}

    def with_condition(self, corner: Corner, condition: Condition) -> "Fight":
        red, blue = self.conditions
        return replace(self, conditions=(red, condition) if corner else (condition, blue))

    def rested(self) -> "Fight":
        """The fight with both boxers as they came, and Trait penalties cleared. Only the warnings stand."""
        red, blue = (Condition(condition.warnings) for condition in self.conditions)
        return replace(self, conditions=(red, blue))

    @property
    def has_begun(self) -> bool:
        return bool(self.rounds or self.drawing)

    @property
    def went_the_distance(self) -> bool:
        return len(self.scored) == self.plan.rounds

    @property
    def disqualified(self) -> tuple[Corner, ...]:
        return tuple(corner for corner in CORNERS if self.conditions[corner].warnings >= WARNINGS_ALLOWED)

    @property
    def scored(self) -> tuple[Round, ...]:
        """Every round but one that ended the fight early."""
        early = self.result and (self.result.method.is_foul or self.result.method in scoring.STOPPAGES)
        return self.rounds[:-1] if early else self.rounds

    @property
    def cards(self) -> tuple[Score, ...]:
        return scoring.totals(self.scored)

    def penalties(self, corner: Corner) -> int:
        """The number of Trait penalties that a boxer has taken, even those that came too late to place."""
        return sum(fought.penalties for fought in self.scored if fought.winner is corner.other)

    def fought_dirty(self, corner: Corner) -> bool:
        return any(corner in fought.dirty for fought in self.rounds)

    def with_round(self, fought: Round) -> "Fight":
        """The fight after one more round. A third warning comes before a knockout."""
        if fought.dirty or fought.warned:
            fought = replace(fought, dirty=tuple(sorted({*fought.dirty, *fought.warned})))
        red, blue = (self._after(fought, corner) for corner in CORNERS)
        fight = Fight(self.booking, (*self.rounds, fought), (red, blue))
        if fought.warned and (out := fight.disqualified):
            alone = Result(Method.DISQUALIFICATION, out[0].other)
            return replace(fight, result=alone if len(out) == 1 else Result(Method.DOUBLE_DISQUALIFICATION))
        if fought.stops:
            return replace(fight, result=Result(fought.stoppage or Method.KO, fought.winner))
        return fight

    def _after(self, fought: Round, corner: Corner) -> Condition:
        before = self.conditions[corner]
        more_to_come = len(self.rounds) + 1 < self.plan.rounds
        owed = fought.penalties if fought.winner is not corner and more_to_come else 0
        if owed:
            owed = min(owed, sum(self.traits_left(corner).values()))
        warnings = before.warnings + (corner in fought.warned)
        return Condition(warnings, before.placed, owed, changes=before.changes)
