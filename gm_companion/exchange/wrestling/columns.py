"""The columns of a wrestling roster."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from gm_companion.exchange.columns import (
    UNDECIDED,
    Column,
    flag_column,
    number_column,
    player_column,
    read_items,
    text_column,
    write_items,
    yes_or_no,
)
from gm_companion.exchange.files import parse_json
from gm_companion.exchange.places import unknown
from gm_companion.exchange.rosters.cells import cell_of, tidy
from gm_companion.exchange.shapes import convert
from gm_companion.exchange.wrestling import cell_words as words
from gm_companion.exchange.wrestling import wrestlers
from gm_companion.exchange.wrestling.shapes import InjuryShape, MoveShape, TraitShape
from gm_companion.exchange.wrestling.wrestlers import SkillNames
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, search_key
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.skills import Skill, SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, Trait, Wrestler

_ALIGNMENTS = {
    word: alignment
    for alignment, spellings in {
        Alignment.FACE: "face babyface f good goodguy hero tecnico tecnica blueeye ベビーフェイス",
        Alignment.HEEL: "heel h bad badguy villain rudo ruda ヒール",
        Alignment.TWEENER: "tweener t neutral inbetween between antihero",
    }.items()
    for word in search_key(spellings).split()
}
_BETWEEN_SKILLS = re.compile(r"[/&]| and ")
_STANDARD = SkillNames(HouseRules())
_HEALTHY = frozenset({"none", "no", "n", "false", "0", "healthy", "fit", "ok"})

_ENTRANCES = frozenset(alignment.skill for alignment in Alignment)


def columns(rules: HouseRules) -> tuple[Column[Wrestler], ...]:
    """A wrestler's columns in the order that they apply: a fuller one follows the one that it overrides."""
    names = SkillNames(rules)
    return (
        ALIGNMENT,
        *(_skill_column(skill, names.filed(skill.id)) for skill in rules.skills),
        _other_skills_column(rules, names),
        _traits_column(names),
        _moves_column(names, "Moves", MoveKind.REGULAR, "move", "moveset", "move list"),
        _moves_column(
            names, "Signatures", MoveKind.SIGNATURE, "signature", "signature move", "signature moves"
        ),
        _moves_column(names, "Finishers", MoveKind.FINISHER, "finisher", "finishing move", "finishing moves"),
        Column("Injury", _worst_injury_reader(rules), None),
        injuries_column(rules),
        flag_column("overused", "Overused"),
        player_column(),
        text_column("self_assessment", "Self-assessment"),
        text_column("short_name", "Short name"),
        BUILD,
        number_column("matches_with_players", "Matches with players"),
        Column(
            "Known",
            lambda wrestler, cell: wrestlers.as_known(wrestler, yes_or_no(cell), rules),
            lambda wrestler: "yes" if wrestler.is_known(rules) else "no",
            ("scouted",),
        ),
    )


def _read_alignment(wrestler: Wrestler, cell: str) -> Wrestler:
    alignment = _ALIGNMENTS.get(re.sub(r"[ .-]", "", search_key(cell)))
    if alignment is None:
        raise unknown("alignment", cell, Alignment)
    return replace(wrestler, alignment=alignment)


def _read_build(wrestler: Wrestler, cell: str) -> Wrestler:
    if name_key(cell) not in (*Build, "none"):
        raise unknown("build", cell, Build)
    return replace(wrestler, build=next((each for each in Build if each == name_key(cell)), None))


ALIGNMENT: Column[Wrestler] = Column(
    "Alignment",
    _read_alignment,
    lambda wrestler: wrestler.alignment.value,
    ("face/heel", "heel/face", "disposition", "bando"),
    known_by_its_cells=True,
)
# Not plain Build, under which a GM's own spreadsheet is likely to have prose.
BUILD: Column[Wrestler] = Column(
    "Starting build", _read_build, lambda wrestler: (wrestler.build or "").lower(), ("starting_build",)
)


def injuries_column(rules: HouseRules) -> Column[Wrestler]:
    return Column("Injuries", _injuries_reader(rules), _write_injuries)


def _with_xp(wrestler: Wrestler, xp: dict[SkillId, int]) -> Wrestler:
    skills = wrestler.skills | xp
    if 0 in xp.values():
        skills = {skill: amount for skill, amount in skills.items() if amount}
    return replace(wrestler, skills=skills)


def _skill_column(skill: Skill, filed: str) -> Column[Wrestler]:
    """One skill's column.

    An added skill is exported under Skills, where a campaign that lacks it reads it.
    """
    return Column(
        filed,
        lambda wrestler, cell: _with_xp(wrestler, {skill.id: wrestlers.xp_of(cell)}),
        (lambda wrestler: str(wrestler.skills.get(skill.id, ""))) if skill.is_standard else None,
        tuple(
            f"{name}{suffix}" for name in (skill.name, filed) for suffix in ("", " xp", " level", " skill")
        ),
        numeric=True,
        otherwise="rejected by nine crowds in ten, being Untrained" if filed in _ENTRANCES else "Untrained",
        matters_to=lambda wrestler: skill.id not in _ENTRANCES or wrestler.alignment.skill == skill.id,
    )


def _other_skills_column(rules: HouseRules, names: SkillNames) -> Column[Wrestler]:
    standard = {skill.id for skill in rules.skills if skill.is_standard}

    def given(cell: str) -> dict[str, str]:
        if cell.startswith("{"):
            levels = convert(parse_json(cell), dict[str, Any])
            return {skill: text for skill, level in levels.items() if (text := tidy(cell_of(level)))}
        return dict(read_items(cell, tuple[str, str], words.skill_from_words))

    def write(wrestler: Wrestler) -> str:
        added = {names.filed(skill): xp for skill, xp in wrestler.skills.items() if skill not in standard}
        if all(re.fullmatch(r"\w[\w ]*", skill) for skill in added):
            return " | ".join(f"{skill}: {xp}" for skill, xp in added.items())
        return json.dumps(added, ensure_ascii=False)

    return Column(
        "Skills",
        lambda wrestler, cell: _with_xp(wrestler, wrestlers.read_skills(given(cell), names)),
        write,
        ("other skills",),
        adds=True,
    )


def _traits_column(names: SkillNames) -> Column[Wrestler]:
    def read(wrestler: Wrestler, cell: str) -> Wrestler:
        given = [
            Trait(trait.name, trait.dice, _each_skill(trait.skills, names))
            for trait in read_items(cell, TraitShape, words.trait_from_words)
        ]
        named = {name_key(trait.name) for trait in given}
        kept = [trait for trait in wrestler.traits if name_key(trait.name) not in named]
        old = {name_key(trait.name): trait for trait in wrestler.traits}
        new = (_updated_trait(old.get(name_key(trait.name)), trait) for trait in given)
        return replace(wrestler, traits=(*kept, *new))

    def write(wrestler: Wrestler) -> str:
        shapes = wrestlers.trait_shapes(wrestler, names)
        return write_items(shapes, TraitShape, words.trait_from_words, words.trait_words)

    return Column("Traits", read, write, ("trait",), adds=True)


def _each_skill(written: tuple[str, ...], names: SkillNames) -> tuple[SkillId, ...]:
    """The skills that are written, one by one: `Aerial & Power` is two, but `Smoke & Mirrors` is one."""
    skills: list[str] = []
    for each in written:
        parts = _BETWEEN_SKILLS.split(each)
        skills += parts if each not in names and all(part in names for part in parts) else [each]
    return tuple(map(names.own_or_new, skills))


def _updated_trait(old: Trait | None, given: Trait) -> Trait:
    """The trait with a cell's changes. What is unsaid stays, so a bare name does not take away its dice."""
    if old is None or given.skills:
        return given
    return replace(old, dice=given.dice or old.dice)


def _updated_move(old: Move | None, given: Move) -> Move:
    """The move with a cell's changes. What is unsaid stays, so `Keelhaul (Power)` is still a finisher."""
    if old is None:
        return given
    if given.kind is MoveKind.REGULAR:
        given = replace(old, established=old.established and given.established, skill=given.skill)
    return replace(given, skill=given.skill or old.skill)


def _moves_column(names: SkillNames, heading: str, kind: MoveKind, *aliases: str) -> Column[Wrestler]:
    def read(wrestler: Wrestler, cell: str) -> Wrestler:
        moves = {name_key(move.name): move for move in wrestler.moves}
        called_regular = set()

        def from_words(text: str) -> MoveShape:
            shape = words.move_from_words(text, names)
            if words.says_regular(text):
                called_regular.add(shape.name)
            return shape

        for given in read_items(cell, MoveShape, from_words):
            if key := name_key(given.name):
                move_id = replace(wrestler, moves=tuple(moves.values())).move_id_for(given.name)
                skill = names.own_or_new(given.skill)
                written = Move(given.name, given.kind, given.established, skill, move_id)
                move = _updated_move(moves.get(key), written)
                move = replace(move, kind=MoveKind.REGULAR) if given.name in called_regular else move
                moves[key] = move if kind is MoveKind.REGULAR else replace(move, kind=kind)
        return replace(wrestler, moves=tuple(moves.values()))

    def write(wrestler: Wrestler) -> str:
        # The words must be enough for any campaign, also one that lacks this one's added skills.
        shapes = wrestlers.move_shapes(wrestler, names)
        return write_items(
            shapes, MoveShape, partial(words.move_from_words, skills=_STANDARD), words.move_words
        )

    return Column(heading, read, write if kind is MoveKind.REGULAR else None, aliases, adds=True)


def _injuries_reader(rules: HouseRules) -> Callable[[Wrestler, str], Wrestler]:
    def read(wrestler: Wrestler, cell: str) -> Wrestler:
        if name_key(cell) in UNDECIDED:
            return wrestler
        if name_key(cell) in _HEALTHY:
            return replace(wrestler, injuries=())
        carried, injuries = list(wrestler.injuries), []
        for shape in read_items(cell, InjuryShape, words.injury_from_words):
            injury = wrestlers.read_injury(shape, rules)
            # One that he already carries keeps its place in the books, rather than healing and recurring.
            same = (
                old
                for old in carried
                if replace(old, posting=0) == injury or shape == InjuryShape(severity=old.severity)
            )
            injury = next(same, injury)
            injuries.append(injury)
            if injury in carried:
                carried.remove(injury)
        return replace(wrestler, injuries=tuple(injuries))

    return read


def _worst_injury_reader(rules: HouseRules) -> Callable[[Wrestler, str], Wrestler]:
    """A reader for a cell that only says how bad the worst injury is, and so does not heal the others."""
    read_all = _injuries_reader(rules)

    def read(wrestler: Wrestler, cell: str) -> Wrestler:
        worst = wrestler.worst_injury(rules)
        return wrestler if worst and name_key(cell) == worst.severity else read_all(wrestler, cell)

    return read


def _write_injuries(wrestler: Wrestler) -> str:
    shapes = wrestlers.injury_shapes(wrestler)
    return write_items(shapes, InjuryShape, words.injury_from_words, words.injury_words)
