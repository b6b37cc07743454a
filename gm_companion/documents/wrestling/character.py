"""A wrestler's character sheet, filled in or blank."""

from gm_companion.documents.figures import Ruled, Tile, Tiles, Track, Tracks
from gm_companion.documents.model import (
    Audience,
    Beside,
    Block,
    Boxes,
    Column,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    joined,
    section,
)
from gm_companion.documents.pieces import gm_notes
from gm_companion.documents.wrestling.knowledge import knows
from gm_companion.documents.wrestling.people import NOT_SCOUTED, move_kind
from gm_companion.rules.words import counted, listed, number, signed
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.rolls import pool_for
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Injury, Wrestler

_KIND = "Character sheet"
_PAIR = Column("", 10), Column("", 11)


def character(wrestler: Wrestler, rules: HouseRules, audience: Audience) -> Document:
    blocks: tuple[Block, ...] = (
        Paragraph(wrestler.description),
        Facts((Fact("Own view", wrestler.self_assessment),)),
    )
    if knows(audience, wrestler, rules):
        blocks += _abilities(wrestler, rules, with_xp=audience is Audience.GM or wrestler.player)
    else:
        matches = counted(rules.matches_to_know, "match", "matches")
        blocks += section(NOT_SCOUTED, Paragraph(f"Scouting, or {matches} together, will show the skills."))
    blocks += _counters(wrestler, rules, audience) + gm_notes(wrestler.notes, audience)
    about = wrestler.alignment.title(), "player’s character" * wrestler.player, "retired" * wrestler.retired
    return Document(wrestler.name, audience, blocks, " · ".join(filter(None, about)), _KIND)


def blank_character(rules: HouseRules, audience: Audience) -> Document:
    ladder = (
        (Strong(level.name), f" {level.xp:,} XP, {level.dice}d\N{NO-BREAK SPACE}{level.target}+")
        for level in LEVELS
    )
    counters = tuple(Tile(each.name) for each in rules.kept_counters if not each.secret)
    blocks = (
        Paragraph(joined(((Boxes(), f" {each.title()}") for each in Alignment), "      ")),
        Ruled("Look and gimmick"),
        *section(
            "Skills: XP, then the pool",
            Tracks(tuple(Track(rules.skill_name(skill)) for skill in rules.offered_skills)),
            Paragraph(joined(ladder)),
        ),
        Beside(((Ruled("Moves", 5),), (Ruled("Traits and injuries", 5),))),
        *(section("Counters", Tiles(counters)) if counters else ()),
    )
    return Document("", audience, blocks, kind=_KIND)


def _counters(wrestler: Wrestler, rules: HouseRules, audience: Audience) -> tuple[Block, ...]:
    tiles = tuple(
        Tile(counter.name, number(wrestler.counters.get(counter.id, 0)), "(secret)" * counter.secret)
        for counter in rules.kept_counters
        if (audience is Audience.GM or not counter.secret)
        and (wrestler.keeps(counter) or counter.id in wrestler.counters)
    )
    return section("Counters", Tiles(tiles)) if tiles else ()


def _abilities(wrestler: Wrestler, rules: HouseRules, *, with_xp: bool) -> tuple[Block, ...]:
    skills = dict.fromkeys((*rules.offered_skills, *wrestler.skills))
    moves = tuple(
        (Strong(move.name), joined((move_kind(move), Quiet(rules.skill_name(move.skill)))))
        for move in wrestler.moves
    )
    condition: list[Row] = [
        (Strong(each.name), f"{signed(each.dice)} {listed(map(rules.skill_name, each.skills))}")
        for each in wrestler.traits
    ]
    condition += map(_injury, wrestler.injuries)
    if wrestler.overused:
        condition.append((Strong("Overuse"), "The next match’s Star Factor is doubled."))
    return (
        *section(
            "Skills", Tracks(tuple(_track(wrestler, skill, rules, with_xp=with_xp) for skill in skills))
        ),
        Beside(
            (
                section("Moves", Table(_PAIR, moves), Ruled()),
                section("Traits and injuries", Table(_PAIR, tuple(condition)), Ruled()),
            )
        ),
    )


def _track(wrestler: Wrestler, skill: SkillId, rules: HouseRules, *, with_xp: bool) -> Track:
    level, pool, xp = wrestler.level(skill), pool_for(wrestler, skill, rules), wrestler.skills.get(skill, 0)
    share, progress, higher = None, "", level.higher
    if with_xp:
        share = max(0, xp - level.xp) / (higher.xp - level.xp) if higher else 1.0
        progress = f"{xp:,} / {higher.xp:,} XP" if higher else f"{xp:,} XP"
    reasons = pool.reasons if len(pool.parts) > 1 else ""
    return Track(pool.skill, level.name, f"{pool.dice}d {pool.target}+", share, progress, reasons)


def _injury(injury: Injury) -> Row:
    lasts = f"for {counted(injury.shows_left, 'more show')}" if injury.shows_left else "until this show ends"
    return Strong(f"A {injury}"), lasts
