"""What a scene is made of: a type, people, text, and any checks that they roll."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Generic

from gm_companion.rules.booking import Booking, PersonT, Plan, RulesT
from gm_companion.rules.dice import Unfinished
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace

MAX_CHECKS = 40


class Asked(StrEnum):
    """Whether a scene that is entered in one line has a field."""

    NEVER = "never"
    OPTIONAL = "optional"
    ALWAYS = "always"


class OneLine(Value):
    """What the GM gives, besides who it is, to enter a scene in one line."""

    verb: str
    key: str = ""
    """The letter that goes to the line, in the week."""
    other: Asked = Asked.NEVER
    other_role: str = ""
    """What the second person is to the first, as the field's hint."""
    skill: Asked = Asked.NEVER
    text: Asked = Asked.NEVER
    is_a_contest: bool = False
    """Whether the roll can be made against a number or against the second person's."""


class SceneType(Value):
    """One of the sorts of scene that a game offers."""

    key: str
    label: str
    surprise: bool = False
    """Whether players learn nothing of such a scene, not even who is in it, until it is played."""
    line: OneLine | None = None
    """How it is entered between shows. A type that has this is not offered for a card."""


class Attempt(Value):
    """One person's roll in a check."""

    person: PersonId
    skill: str
    """The game's own key for what is rolled."""
    extra: int = 0
    """The dice that the GM gives for this roll, or takes away."""


class SkillCheck(Value):
    """A roll that stands alone, or against a number, or against someone else's roll."""

    attempt: Attempt
    against: int | Attempt | None = None
    secret: bool = False
    """Whether players must not learn that it was rolled."""

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return (self.attempt, self.against) if isinstance(self.against, Attempt) else (self.attempt,)


class Verdict(StrEnum):
    """How a check went for the person who attempted it."""

    SUCCESS = "success"
    FAILURE = "failure"
    TIE = "tie"
    """The GM has yet to say which way it goes."""


class Progress(Value):
    """How far one check has got."""

    scores: tuple[int, ...] = ()
    """What each attempt so far has scored."""
    unfinished: Unfinished | None = None
    verdict: Verdict | None = None

    @property
    def is_settled(self) -> bool:
        return self.verdict in (Verdict.SUCCESS, Verdict.FAILURE)


class ScenePlan(Plan):
    type: str = ""
    """The key of a `SceneType`."""
    cast: tuple[PersonId, ...] = ()
    text: str = ""
    """What happens. Players may read it once the scene has begun."""
    checks: tuple[SkillCheck, ...] = ()


class Scene(Value, Generic[PersonT, RulesT]):
    """The state of a scene. Its turns are its checks, counted from 1, and turn 0 is its text."""

    booking: Booking[ScenePlan, PersonT, RulesT]
    begun: bool = False
    progress: tuple[Progress, ...] = ()
    """One for each check that has been started, in the plan's order."""

    @property
    def plan(self) -> ScenePlan:
        return self.booking.plan

    @property
    def rules(self) -> RulesT:
        return self.booking.rules

    @property
    def current(self) -> int | None:
        """The place of the first check that is not settled, if there is one."""
        return next((at for at in range(len(self.plan.checks)) if not self.progress_of(at).is_settled), None)

    @property
    def is_over(self) -> bool:
        return self.begun and self.current is None

    def progress_of(self, place: int) -> Progress:
        return self.progress[place] if place < len(self.progress) else Progress()


AnyScene = Scene[Any, Any]


def with_check(plan: ScenePlan, check: SkillCheck | None, place: int | None = None) -> ScenePlan:
    """Return the plan with a check added at the end, or with the one at `place` replaced or removed."""
    at = len(plan.checks) if place is None else place
    return replace(plan, checks=(*plan.checks[:at], *([check] if check else []), *plan.checks[at + 1 :]))


def recast(plan: ScenePlan, changes: Mapping[PersonId, PersonId]) -> ScenePlan:
    """Return the plan with some people replaced. One replaced by `NOBODY` goes, with every check he is in."""

    def moved(attempt: Attempt) -> Attempt:
        return replace(attempt, person=changes.get(attempt.person, attempt.person))

    checks = (
        SkillCheck(
            moved(each.attempt),
            moved(each.against) if isinstance(each.against, Attempt) else each.against,
            each.secret,
        )
        for each in plan.checks
    )
    cast = dict.fromkeys(changes.get(person, person) for person in plan.cast)
    return replace(
        plan,
        cast=tuple(person for person in cast if person != NOBODY),
        checks=tuple(each for each in checks if all(one.person != NOBODY for one in each.attempts)),
    )


def check_plan(plan: ScenePlan) -> None:
    """Raise `Illegal` for a plan that could not be played."""
    if len(set(plan.cast)) < len(plan.cast):
        raise Illegal("Nobody can be in a scene twice.")
    if len(plan.checks) > MAX_CHECKS:
        raise Illegal(f"A scene has at most {MAX_CHECKS} checks.")
    for number, check in enumerate(plan.checks, 1):
        rollers = [attempt.person for attempt in check.attempts]
        if not set(rollers) <= set(plan.cast):
            raise Illegal(f"Check {number} is rolled by someone who is not in the scene.")
        if len(set(rollers)) < len(rollers):
            raise Illegal(f"Check {number} has someone rolling against himself. Choose another opponent.")
        if any(abs(attempt.extra) > MAX_DICE for attempt in check.attempts):
            raise Illegal(f"Check {number} can gain or lose at most {MAX_DICE} dice.")
        if isinstance(check.against, int) and not 1 <= check.against <= MAX_DICE:
            raise Illegal(f"Check {number} is against {check.against}. The number runs from 1 to {MAX_DICE}.")
