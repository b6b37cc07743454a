"""Builds, from the quest's character creation. Which five skills count as physical is our addition."""

from enum import StrEnum

from gm_companion.rules.wrestling.levels import DISAPPOINTING, IMPRESSIVE
from gm_companion.rules.wrestling.skills import ATHLETICISM, CARDIO, POWER, RESILIENCE, TOUGHNESS, SkillId

PHYSICAL_SKILLS = (POWER, ATHLETICISM, TOUGHNESS, RESILIENCE, CARDIO)
CAP = IMPRESSIVE
"""The highest level that a build allows in its capped skill. Passing it is only a warning."""


class Build(StrEnum):
    SMALL = "small"
    NORMAL = "normal"
    BIG = "big"
    HUGE = "huge"

    @property
    def strengths(self) -> tuple[SkillId, SkillId]:
        return _STRENGTHS[self]

    @property
    def capped_skill(self) -> SkillId | None:
        return _CAPPED.get(self)

    @property
    def starting_xp(self) -> dict[SkillId, int]:
        """The build's two strengths start Impressive, and the other physical skills Disappointing."""
        return {
            each: (IMPRESSIVE if each in self.strengths else DISAPPOINTING).xp for each in PHYSICAL_SKILLS
        }


_STRENGTHS = {
    Build.SMALL: (ATHLETICISM, RESILIENCE),
    Build.NORMAL: (TOUGHNESS, RESILIENCE),
    Build.BIG: (TOUGHNESS, CARDIO),
    Build.HUGE: (POWER, TOUGHNESS),
}
_CAPPED = {Build.SMALL: TOUGHNESS, Build.BIG: RESILIENCE, Build.HUGE: ATHLETICISM}
