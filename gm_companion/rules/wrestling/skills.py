"""A campaign's skills, and what the rules need to know of each."""

from enum import StrEnum
from typing import NewType

from msgspec.structs import force_setattr

from gm_companion.rules.values import Value

SkillId = NewType("SkillId", str)
"""The name under which a skill was first entered, numbered if that was taken. It is never shown."""

NO_SKILL = SkillId("")
POWER = SkillId("Power")
STRIKING = SkillId("Striking")
TECHNICAL = SkillId("Technical")
SHOWMANSHIP = SkillId("Showmanship")
SELLING = SkillId("Selling")
PSYCHOLOGY = SkillId("Psychology")
SAFETY = SkillId("Safety")
TOUGHNESS = SkillId("Toughness")
ATHLETICISM = SkillId("Athleticism")
RESILIENCE = SkillId("Resilience")
CARDIO = SkillId("Cardio")


class Contact(StrEnum):
    PHYSICAL = "physical"
    AERIAL = "aerial"
    NONE = "none"


class Skill(Value):
    name: str
    id: SkillId = NO_SKILL
    """The id never changes. A skill that is made without one takes its name as its id."""
    contact: Contact = Contact.NONE
    """The contact that its spots have by default. A carried injury costs dice on every skill with contact."""
    body_part: str = ""
    """The part that a botch of this skill tends to hurt."""
    removed: bool = False
    """A removed skill is no longer offered, but the XP, moves and spots that use it keep working."""

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", self.name)

    @property
    def is_standard(self) -> bool:
        """Whether this is one of the skills that every campaign starts with, under any name."""
        return any(self.id == skill.id for skill in STANDARD_SKILLS)


STANDARD_SKILLS = (
    Skill("Aerial", contact=Contact.AERIAL, body_part="knee"),
    Skill(POWER, contact=Contact.PHYSICAL, body_part="back"),
    Skill(STRIKING, contact=Contact.PHYSICAL, body_part="ribs"),
    Skill(TECHNICAL, contact=Contact.PHYSICAL, body_part="shoulder"),
    Skill(ATHLETICISM, contact=Contact.PHYSICAL, body_part="ankle"),
    Skill(SHOWMANSHIP),
    Skill(SELLING),
    Skill(PSYCHOLOGY),
    Skill(SAFETY),
    Skill(TOUGHNESS),
    Skill(RESILIENCE),
    Skill(CARDIO),
    Skill("Face"),
    Skill("Heel"),
    Skill("Tweener"),
)
