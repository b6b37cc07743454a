"""A wrestler's sheet."""

from enum import StrEnum

from gm_companion.rules.errors import Illegal
from gm_companion.rules.ids import PostingId
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.levels import AVERAGE, Level, level_at

MAX_TRAIT_DICE = 3


class Alignment(StrEnum):
    FACE = "face"
    HEEL = "heel"
    TWEENER = "tweener"

    @property
    def role(self) -> str:
        """The standard skill that is rolled for it."""
        return self.title()


class MoveKind(StrEnum):
    REGULAR = "regular"
    SIGNATURE = "signature"
    FINISHER = "finisher"


_MULTIPLIERS = {MoveKind.REGULAR: 1, MoveKind.SIGNATURE: 2, MoveKind.FINISHER: 3}


class Move(Value):
    name: str
    kind: MoveKind = MoveKind.REGULAR
    established: bool = True
    skill: str = ""

    @property
    def multiplier(self) -> int:
        return _MULTIPLIERS[self.kind] if self.established else 1


class Trait(Value):
    name: str
    dice: int = 1
    skills: tuple[str, ...] = ()


class Injury(Value):
    """An injury that is being carried."""

    severity: Severity
    part: str = ""
    shows_left: int = 0
    """How many shows after the current one it lasts."""
    posting: PostingId = PostingId(0)
    """Its id in the ledger, once it is there."""

    def __str__(self) -> str:
        return f"{self.severity.noun} ({self.part})" if self.part else self.severity.noun


class Wrestler(Person):
    alignment: Alignment = Alignment.FACE
    skills: dict[str, int] = {}  # noqa: RUF012 (msgspec copies an empty default for each value)
    """XP by skill."""
    traits: tuple[Trait, ...] = ()
    moves: tuple[Move, ...] = ()
    injuries: tuple[Injury, ...] = ()
    overused: bool = False
    """Whether the Star Factor of his next match is doubled."""
    self_assessment: str = ""
    """What he believes his strengths and weaknesses are. Players may read it, and it may be wrong."""
    scouted: bool = False
    matches_with_players: int = 0

    def level(self, skill: str) -> Level:
        return level_at(self.skills.get(skill, 0))

    def best_skill(self, rules: HouseRules) -> str:
        """For a spot that names none: the one with contact in which he has most XP."""
        skills = rules.contact_skills or rules.skill_names or (rules.name_of("Power"),)
        return max(skills, key=lambda name: self.skills.get(name, 0))

    def move(self, name: str) -> Move | None:
        return next((move for move in self.moves if move.name == name), None)

    def worst_injury(self, rules: HouseRules) -> Injury | None:
        """Our ruling: injuries do not stack, so only this one costs dice."""
        return max(self.injuries, key=lambda injury: rules.grade(injury.severity).dice, default=None)

    def is_known(self, rules: HouseRules) -> bool:
        """Whether the players know his exact skills."""
        return self.player or self.scouted or self.matches_with_players >= rules.matches_to_know


def all_at(name: str, rules: HouseRules, level: Level = AVERAGE) -> Wrestler:
    """A quick opponent, with every skill at one level."""
    return Wrestler(name, skills=dict.fromkeys(rules.skill_names, level.xp) if level.xp else {})


def check_wrestler(wrestler: Wrestler) -> None:
    for skill, xp in wrestler.skills.items():
        if not 0 <= xp <= MAX_NUMBER:
            raise Illegal(f"{wrestler.name}’s {skill} has {xp} XP. XP runs from 0 to {MAX_NUMBER:,}.")
    for trait in wrestler.traits:
        if abs(trait.dice) > MAX_TRAIT_DICE:
            raise Illegal(
                f"{wrestler.name}’s trait “{trait.name}” gives {trait.dice} dice. "
                f"A trait gives from −{MAX_TRAIT_DICE} to {MAX_TRAIT_DICE}."
            )
    seen = set()
    for move in wrestler.moves:
        if not (key := name_key(move.name)):
            raise Illegal(f"One of {wrestler.name}’s moves has no name.")
        if key in seen:
            raise Illegal(f"{wrestler.name} has two moves called “{move.name}”.")
        seen.add(key)
