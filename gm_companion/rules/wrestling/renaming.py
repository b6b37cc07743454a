"""Editing the skill list, and carrying a skill's new name into everything that mentions it."""

from collections import Counter
from collections.abc import Mapping

from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import (
    Change,
    Consequence,
)
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.plan import MatchPlan
from gm_companion.rules.wrestling.wrestler import Wrestler

Names = Mapping[str, str]
"""New names by old. A skill that is left out keeps its name."""


def free_skill_name(rules: HouseRules, typed: str, instead_of: str = "") -> str:
    """The name, tidied, if no other skill has it."""
    name = " ".join(typed.split())
    if not name:
        raise Illegal("A skill needs a name.")
    for skill in rules.skills:
        if skill.name != instead_of and name_key(skill.name) == name_key(name):
            if skill.removed:
                raise Illegal(f"A removed skill is called “{skill.name}”. Restore it, or rename it first.")
            raise Illegal(f"There is already a skill called “{skill.name}”.")
    return name


def in_rules(rules: HouseRules, names: Names) -> HouseRules:
    return replace(rules, skills=tuple(replace(each, name=_new(each.name, names)) for each in rules.skills))


def in_wrestler(wrestler: Wrestler, names: Names) -> Wrestler:
    """A sheet may hold XP under the new name already, in a skill that was never listed. The two add up."""
    xp: Counter[str] = Counter()
    for skill, amount in wrestler.skills.items():
        xp[_new(skill, names)] += amount
    return replace(
        wrestler,
        skills=dict(xp),
        traits=tuple(
            replace(trait, skills=tuple(dict.fromkeys(_new(skill, names) for skill in trait.skills)))
            for trait in wrestler.traits
        ),
        moves=tuple(replace(move, skill=_new(move.skill, names)) for move in wrestler.moves),
    )


def in_plan(plan: MatchPlan, names: Names) -> MatchPlan:
    spots = tuple(
        spot and replace(spot, skill=_new(spot.skill, names), receiver_skill=_new(spot.receiver_skill, names))
        for spot in plan.spots
    )
    return replace(plan, spots=spots)


def in_library(library: Library, names: Names) -> Library:
    return tuple(
        replace(move, skill=_new(move.skill, names), receiver_skill=_new(move.receiver_skill, names))
        for move in library
    )


def in_consequence(consequence: Consequence, names: Names) -> Consequence:
    if not isinstance(consequence, Change):
        return consequence
    return replace(consequence, account=_new(consequence.account, names))


def _new(skill: str, names: Names) -> str:
    return names.get(skill, skill)
