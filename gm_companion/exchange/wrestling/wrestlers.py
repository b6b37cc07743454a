"""A wrestler to and from the shape that he has in a file."""

import re
from collections.abc import Iterable, Mapping

from gm_companion.exchange.columns import whole_number
from gm_companion.exchange.places import at, quoted, unknown
from gm_companion.exchange.wrestling.shapes import InjuryShape, MoveShape, TraitShape, WrestlerShape
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import LEVELS, level_at
from gm_companion.rules.wrestling.skills import Skill, SkillId
from gm_companion.rules.wrestling.wrestler import Injury, Move, Trait, Wrestler

_XP_BY_LEVEL = {level.name.casefold(): level.xp for level in LEVELS}
_PROGRESS = re.compile(
    r"(?P<level>[^\W\d]*)[ :]*\(?(?P<xp>[0-9]{1,9})(?: ?/ ?[0-9]+)?(?: XP)?\)?", re.IGNORECASE
)
"""A pattern for `Impressive (520/1500)`, as a forum's character sheet shows the way to the next level."""


class SkillNames:
    """Translates between a campaign's skills and their names in a file.

    A file calls a standard skill by its standard name, whatever a campaign has renamed it to. Any skill is
    also found by the name that it was first given, so a name that is not found is free to be a new id.
    """

    def __init__(self, rules: HouseRules) -> None:
        self._names = [skill.name for skill in rules.skills]
        self._filed = {skill.id: skill.id if skill.is_standard else skill.name for skill in rules.skills}
        self._ids = {name_key(skill.id): skill.id for skill in rules.skills}
        self._ids |= {name_key(skill.name): skill.id for skill in rules.skills}
        self._ids |= {name_key(skill.id): skill.id for skill in rules.skills if skill.is_standard}

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._ids

    def filed(self, skill: SkillId) -> str:
        return self._filed.get(skill, skill)

    def own(self, name: str) -> SkillId:
        """Return the id of a skill that the campaign must have."""
        if name and name not in self:
            raise unknown("skill", name, self._names)
        return self.own_or_new(name)

    def own_or_new(self, name: str) -> SkillId:
        return self._ids.get(name_key(name), SkillId(name.strip()))


def with_skills(rules: HouseRules, names: Iterable[str]) -> HouseRules:
    """The house rules, with each of these skills that they lack."""
    known, added = SkillNames(rules), dict[str, Skill]()
    for name in dict.fromkeys(names):
        if name.strip() and name not in known:
            added.setdefault(name_key(name), Skill(name.strip()))
    return replace(rules, skills=(*rules.skills, *added.values()))


def skills_of(wrestler: Wrestler) -> list[SkillId]:
    """Every skill that a wrestler's sheet mentions."""
    in_traits = (skill for trait in wrestler.traits for skill in trait.skills)
    return [*wrestler.skills, *in_traits, *(move.skill for move in wrestler.moves if move.skill)]


def xp_of(level_or_xp: int | str) -> int:
    text = str(level_or_xp).strip()
    if (xp := _XP_BY_LEVEL.get(text.casefold())) is not None:
        return xp
    if progress := _PROGRESS.fullmatch(text):
        xp, level = int(progress["xp"]), progress["level"]
        if level and level_at(xp).name.casefold() != level.casefold():
            raise Illegal(f"{xp} XP is {level_at(xp).name}, not {quoted(level)}.")
        return xp
    if text[:1].isalpha():
        raise unknown("level", text, (level.name for level in LEVELS))
    return whole_number(text)


def read_skills(skills: Mapping[str, int | str], names: SkillNames) -> dict[SkillId, int]:
    xp: dict[SkillId, int] = {}
    for written, level in skills.items():
        skill = names.own_or_new(written)
        with at(names.filed(skill) or "skills"):
            if not skill or skill in xp:
                raise Illegal("This skill is listed twice." if skill else "A skill has no name.")
            xp[skill] = xp_of(level)
    return xp


def read_injury(shape: InjuryShape, rules: HouseRules) -> Injury:
    shows = rules.grade(shape.severity).shows if shape.shows_left is None else shape.shows_left
    return Injury(shape.severity, shape.part, shows)


def as_known(wrestler: Wrestler, known: bool, rules: HouseRules) -> Wrestler:
    """The wrestler as known or unknown to the players.

    He becomes scouted only if nothing else makes him known.
    """
    return replace(wrestler, scouted=known and (wrestler.scouted or not wrestler.is_known(rules)))


def read_wrestler(shape: WrestlerShape, person: PersonId, rules: HouseRules, names: SkillNames) -> Wrestler:
    injuries = shape.injuries or ((InjuryShape(severity=shape.injury),) if shape.injury else ())
    with at("traits"):
        traits = tuple(Trait(t.name, t.dice, tuple(map(names.own, t.skills))) for t in shape.traits)
    with at("moves"):
        moves = tuple(Move(m.name.strip(), m.kind, m.established, names.own(m.skill)) for m in shape.moves)
    wrestler = Wrestler(
        shape.name.strip(),
        person,
        shape.description,
        shape.notes,
        shape.player,
        shape.retired,
        shape.own_dice,
        alignment=shape.alignment,
        skills=read_skills(shape.skills, names),
        traits=traits,
        moves=moves,
        injuries=tuple(read_injury(injury, rules) for injury in injuries),
        overused=shape.overused,
        self_assessment=shape.self_assessment,
        matches_with_players=shape.matches_with_players,
        short_name=shape.short_name.strip(),
        build=shape.starting_build,
    )
    return as_known(wrestler, shape.known, rules)


def trait_shapes(wrestler: Wrestler, names: SkillNames) -> tuple[TraitShape, ...]:
    return tuple(
        TraitShape(name=trait.name, dice=trait.dice, skills=tuple(map(names.filed, trait.skills)))
        for trait in wrestler.traits
    )


def move_shapes(wrestler: Wrestler, names: SkillNames) -> tuple[MoveShape, ...]:
    return tuple(
        MoveShape(name=move.name, kind=move.kind, established=move.established, skill=names.filed(move.skill))
        for move in wrestler.moves
    )


def injury_shapes(wrestler: Wrestler) -> tuple[InjuryShape, ...]:
    return tuple(
        InjuryShape(severity=injury.severity, part=injury.part, shows_left=injury.shows_left)
        for injury in wrestler.injuries
    )


def wrestler_shape(wrestler: Wrestler, rules: HouseRules, names: SkillNames) -> WrestlerShape:
    worst = wrestler.worst_injury(rules)
    says_it_all = not worst or wrestler.injuries == (
        read_injury(InjuryShape(severity=worst.severity), rules),
    )
    return WrestlerShape(
        name=wrestler.name,
        description=wrestler.description,
        notes=wrestler.notes,
        retired=wrestler.retired,
        own_dice=wrestler.own_dice,
        alignment=wrestler.alignment,
        skills=dict(sorted((names.filed(skill), xp) for skill, xp in wrestler.skills.items())),
        traits=trait_shapes(wrestler, names),
        moves=move_shapes(wrestler, names),
        injury=worst.severity if worst else None,
        injuries=None if says_it_all else injury_shapes(wrestler),
        overused=wrestler.overused,
        known=wrestler.is_known(rules),
        player=wrestler.player,
        self_assessment=wrestler.self_assessment,
        matches_with_players=wrestler.matches_with_players,
        short_name=wrestler.short_name,
        starting_build=wrestler.build,
    )
