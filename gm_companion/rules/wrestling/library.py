"""The move library: spots that any wrestler can perform."""

from enum import StrEnum

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.skills import NO_SKILL, SkillId


class Phase(StrEnum):
    """A move's place in a match."""

    OPENING = "opening"
    CONTROL = "control"
    COMEBACK = "comeback"
    NEAR_FALL = "near fall"
    FINISH = "finish"


class LibraryMove(Value):
    name: str
    skill: SkillId
    phase: Phase
    solo: bool = False
    """Whether it is performed with no receiver."""
    receiver_skill: SkillId = NO_SKILL
    """The skill that the receiver rolls, or empty for Selling."""
    stunt: int = 0


Library = tuple[LibraryMove, ...]
