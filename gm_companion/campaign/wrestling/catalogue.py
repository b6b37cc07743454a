"""Editing wrestling's skill list, move library and injury table, without losing anything that uses them."""

from itertools import pairwise

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.wrestling.library import move_library, set_move_library
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, numbered
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, InjuryGrade
from gm_companion.rules.wrestling.library import LibraryMove
from gm_companion.rules.wrestling.skills import NO_SKILL, Contact, Skill, SkillId


def add_skill(db: Db, name: str, contact: Contact = Contact.NONE) -> SkillId:
    rules = settings.house_rules(db, GAME)
    name, taken = _free_name(rules, name), {name_key(skill.id) for skill in rules.skills}
    skill = Skill(
        name, next(SkillId(each) for each in numbered(name) if name_key(each) not in taken), contact
    )
    settings.set_house_rules(db, GAME, replace(rules, skills=(*rules.skills, skill)))
    db.describe(f"Add the skill {name}")
    return skill.id


def rename_skill(db: Db, skill_id: SkillId, name: str) -> None:
    rules = settings.house_rules(db, GAME)
    skill, name = _listed(rules, skill_id), _free_name(rules, name, instead_of=skill_id)
    _put(db, replace(skill, name=name), f"Rename {skill.name} to {name}")


def describe_skill(db: Db, skill_id: SkillId, contact: Contact, body_part: str) -> None:
    skill = _listed(settings.house_rules(db, GAME), skill_id)
    _put(db, replace(skill, contact=contact, body_part=body_part.strip()), f"Edit the skill {skill.name}")


def remove_skill(db: Db, skill_id: SkillId) -> None:
    """Stop offering a skill. The XP, traits, moves and spots that use it stay, and keep working."""
    rules = settings.house_rules(db, GAME)
    skill = _listed(rules, skill_id)
    if rules.offered_skills == (skill_id,):
        raise Illegal(f"{skill.name} is the last skill, and a spot needs one. Add another first.")
    _put(db, replace(skill, removed=True), f"Remove the skill {skill.name}")


def restore_skill(db: Db, skill_id: SkillId) -> None:
    skill = _listed(settings.house_rules(db, GAME), skill_id)
    _put(db, replace(skill, removed=False), f"Restore the skill {skill.name}")


def save_move(db: Db, move: LibraryMove, instead_of: str = "") -> str:
    """Add a move to the library, or put it in another's place. Returns its name as it was stored."""
    library, move = move_library(db), replace(move, name=" ".join(move.name.split()))
    if not move.name:
        raise Illegal("A move needs a name.")
    for other in library:
        if other.name != instead_of and name_key(other.name) == name_key(move.name):
            raise Illegal(f"The library already has a move called “{other.name}”.")
    edited = tuple(move if each.name == instead_of else each for each in library)
    set_move_library(db, edited if move in edited else (*library, move))
    db.describe(f"{'Edit' if instead_of else 'Add'} the move {move.name}")
    return move.name


def delete_move(db: Db, name: str) -> None:
    set_move_library(db, tuple(move for move in move_library(db) if move.name != name))
    db.describe(f"Delete the move {name}")


def set_injury_table(db: Db, table: tuple[InjuryGrade, ...]) -> None:
    """Replace the injury table.

    Carried injuries keep their length, and cost the new dice from the next match.
    """
    for milder, worse in pairwise(table):
        if worse.margin <= milder.margin:
            raise Illegal(
                f"A {worse.severity.noun} must start at a wider margin than a {milder.severity.noun}, "
                f"which starts at {milder.margin}."
            )
    if any(grade.dice < 0 or grade.shows < 0 for grade in table):
        raise Illegal("An injury costs 0 dice or more, and lasts 0 shows or more.")
    settings.set_house_rules(db, GAME, replace(settings.house_rules(db, GAME), injury_table=table))
    db.describe("Edit the injury table")


def _free_name(rules: HouseRules, typed: str, instead_of: SkillId = NO_SKILL) -> str:
    """Return a skill's name, tidied, or refuse it if another skill has it."""
    name = " ".join(typed.split())
    if not name:
        raise Illegal("A skill needs a name.")
    for skill in rules.skills:
        if skill.id != instead_of and name_key(skill.name) == name_key(name):
            if skill.removed:
                raise Illegal(f"A removed skill is called “{skill.name}”. Restore it, or rename it first.")
            raise Illegal(f"There is already a skill called “{skill.name}”.")
    return name


def _listed(rules: HouseRules, skill_id: SkillId) -> Skill:
    if all(skill.id != skill_id for skill in rules.skills):
        raise Gone("skill")
    return rules.skill(skill_id)


def _put(db: Db, skill: Skill, label: str) -> None:
    rules = settings.house_rules(db, GAME)
    skills = tuple(skill if each.id == skill.id else each for each in rules.skills)
    settings.set_house_rules(db, GAME, replace(rules, skills=skills))
    db.describe(label)
