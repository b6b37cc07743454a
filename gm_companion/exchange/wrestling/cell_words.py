"""Moves, traits, injuries and skills as a GM would type them into one cell."""

import re
from functools import lru_cache

from gm_companion.exchange.places import quoted
from gm_companion.exchange.shapes import convert
from gm_companion.exchange.wrestling.shapes import InjuryShape, MoveShape, TraitShape
from gm_companion.exchange.wrestling.wrestlers import SkillNames
from gm_companion.rules.errors import Malformed
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, name_key
from gm_companion.rules.wrestling.wrestler import MoveKind

_NOT_ESTABLISHED = "not established"
_KINDS = {kind.value: kind for kind in MoveKind}
_DETAILS = re.compile(r"(.+)\(([^()]*)\)", re.DOTALL)
_DICE = re.compile(r"(.*\s)?([-+−]\d)(?: di(?:c?e))?(?:\s+(?:on\s+|to\s+)?(.*))?")
_SHOWS_LEFT = re.compile(r"(\d{1,9}) shows?(?: left)?", re.IGNORECASE)


def _split(text: str) -> tuple[str, list[str]]:
    """Split `Comet Splash (finisher, Aerial)` into a name and its details."""
    found = _DETAILS.fullmatch(text)
    return (found[1].strip(), _commas(found[2])) if found else (text, [])


def _commas(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;]", text) if part.strip()]


def _join(name: str, *details: str) -> str:
    return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


def move_words(move: MoveShape) -> str:
    kind = "" if move.kind is MoveKind.REGULAR else move.kind.value
    return _join(move.name, kind, move.skill, "" if move.established else _NOT_ESTABLISHED)


def move_from_words(text: str, skills: SkillNames) -> MoveShape:
    """Read a move.

    Brackets that give no kind or skill, as in `Keelhaul (a neckbreaker)`, are part of its name.
    """
    name, details = _split(text)
    move = MoveShape(name=name)
    for detail in details:
        if name_key(detail) in _KINDS:
            move = replace(move, kind=_KINDS[name_key(detail)])
        elif name_key(detail) == _NOT_ESTABLISHED:
            move = replace(move, established=False)
        elif detail in skills:
            move = replace(move, skill=detail)
        else:
            return MoveShape(name=text)
    return move


def says_regular(text: str) -> bool:
    """Whether a move is called regular, rather than just given no kind."""
    return MoveKind.REGULAR in map(name_key, _split(text)[1])


def trait_words(trait: TraitShape) -> str:
    return _join(trait.name, f"{trait.dice:+} {', '.join(trait.skills)}".strip())


@lru_cache(maxsize=256)
def trait_from_words(text: str) -> TraitShape:
    """Read `Daredevil (+1 Aerial)`, `Daredevil (Aerial +1)` or `Daredevil +1 Aerial`.

    A bare name has no dice.
    """
    name, details = _split(text)
    found = _DICE.fullmatch(", ".join(details) or text)
    before, dice, after = found.groups("") if found else ("", "", "")
    if not dice or (before and after if details else not before):
        return TraitShape(name=text, dice=0)
    trait = {
        "name": (name if details else before).strip(" :"),
        "dice": int(dice.replace("−", "-")),
        "skills": _commas(before + after if details else after),
    }
    return convert(trait, TraitShape)


def injury_words(injury: InjuryShape) -> str:
    left = "" if injury.shows_left is None else f"{counted(injury.shows_left, 'show')} left"
    return _join(injury.severity.value, injury.part, left)


def injury_from_words(text: str) -> InjuryShape:
    """Read an injury from words such as `minor`, or `major injury (knee, 2 shows left)`."""
    severity, details = _split(text)
    left = _SHOWS_LEFT.fullmatch(details[-1]) if details else None
    injury = {
        "severity": name_key(severity).removesuffix(" injury"),
        "part": ", ".join(details[:-1] if left else details),
        "shows_left": int(left[1]) if left else None,
    }
    return convert(injury, InjuryShape)


def skill_from_words(text: str) -> tuple[str, str]:
    """Read a skill and its XP or level from words such as `Brawling: 250`, or `Aerial Elite`."""
    found = re.fullmatch(r"(.*[^\s:=])[\s:=]+(\w+)", text)
    if found is None:
        raise Malformed(f"{quoted(text)} is not a skill with its level, such as “Aerial: Elite”.")
    return found[1], found[2]
