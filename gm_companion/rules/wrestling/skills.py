"""A campaign's skills, and what the rules need to know of each."""

from enum import StrEnum

from gm_companion.rules.values import Value


class Contact(StrEnum):
    PHYSICAL = "physical"
    AERIAL = "aerial"
    NONE = "none"


class Skill(Value):
    name: str
    role: str = ""
    """The standard skill that this one is, whatever the GM has renamed it to; empty for an added one."""
    contact: Contact = Contact.NONE
    """The default for its spots. A carried injury costs dice on every skill with contact."""
    body_part: str = ""
    """What a botch of it tends to hurt."""
    removed: bool = False
    """No longer offered. XP, moves and spots that use it keep working."""


def _standard(name: str, contact: Contact = Contact.NONE, body_part: str = "") -> Skill:
    return Skill(name, name, contact, body_part)


STANDARD_SKILLS = (
    _standard("Aerial", Contact.AERIAL, "knee"),
    _standard("Power", Contact.PHYSICAL, "back"),
    _standard("Striking", Contact.PHYSICAL, "ribs"),
    _standard("Technical", Contact.PHYSICAL, "shoulder"),
    _standard("Athleticism", Contact.PHYSICAL, "ankle"),
    _standard("Showmanship"),
    _standard("Selling"),
    _standard("Psychology"),
    _standard("Safety"),
    _standard("Toughness"),
    _standard("Resilience"),
    _standard("Cardio"),
    _standard("Face"),
    _standard("Heel"),
    _standard("Tweener"),
)
