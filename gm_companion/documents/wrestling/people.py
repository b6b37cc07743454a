"""A wrestler on paper: his character sheet and his row in the roster list."""

from gm_companion.documents.model import (
    Audience,
    Block,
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
from gm_companion.rules.words import counted, listed, number, signed
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.rolls import pool_for
from gm_companion.rules.wrestling.wrestler import Injury, Move, Wrestler

NOT_SCOUTED = "Not scouted yet"
_BEST_SKILLS = 3


def character(wrestler: Wrestler, rules: HouseRules, audience: Audience) -> Document:
    blocks: tuple[Block, ...] = (
        Facts((Fact("Description", wrestler.description), Fact("Own view", wrestler.self_assessment))),
    )
    blocks += section("Counters", Facts(_counters(wrestler, rules, audience)))
    if knows(audience, wrestler, rules):
        blocks += _abilities(wrestler, rules, with_xp=audience is Audience.GM or wrestler.player)
    else:
        matches = counted(rules.matches_to_know, "match", "matches")
        blocks += section(NOT_SCOUTED, Paragraph(f"Scouting, or {matches} together, will show the skills."))
    about = wrestler.alignment.title(), "player’s character" * wrestler.player, "retired" * wrestler.retired
    blocks += gm_notes(wrestler.notes, audience)
    subtitle = " · ".join(filter(None, about))
    return Document(wrestler.name, audience, blocks, subtitle, "Character sheet", one_page=True)


def _counters(wrestler: Wrestler, rules: HouseRules, audience: Audience) -> tuple[Fact, ...]:
    return tuple(
        Fact(counter.name, number(wrestler.counters.get(counter.id, 0)) + " (secret)" * counter.secret)
        for counter in rules.kept_counters
        if (audience is Audience.GM or not counter.secret)
        and (wrestler.keeps(counter) or counter.id in wrestler.counters)
    )


def _abilities(wrestler: Wrestler, rules: HouseRules, *, with_xp: bool) -> tuple[Block, ...]:
    condition = (
        Fact("Injuries", "\n".join(map(_injury, wrestler.injuries))),
        Fact("Overuse", "The next match’s Star Factor is doubled." * wrestler.overused),
    )
    traits = tuple(
        (Strong(each.name), signed(each.dice), listed(map(rules.skill_name, each.skills)))
        for each in wrestler.traits
    )
    moves = tuple(
        (Strong(move.name), rules.skill_name(move.skill), move_kind(move)) for move in wrestler.moves
    )
    return (
        *section("Condition", Facts(condition)),
        *section("Skills", _skills(wrestler, rules, with_xp=with_xp)),
        *section("Traits", Table((Column("Trait", 3), Column("Dice", 2), Column("On", 5)), traits)),
        *section("Moves", Table((Column("Move", 3), Column("Skill", 2), Column("Kind", 5)), moves)),
    )


def _skills(wrestler: Wrestler, rules: HouseRules, *, with_xp: bool) -> Table:
    rows: list[Row] = []
    for skill in dict.fromkeys((*rules.offered_skills, *wrestler.skills)):
        level, pool, xp = (
            wrestler.level(skill),
            pool_for(wrestler, skill, rules),
            wrestler.skills.get(skill, 0),
        )
        progress = (f"{xp:,}", Quiet(f" / {level.higher.xp:,}" if level.higher else ""))
        dice = Strong(str(pool)), Quiet(f"  {pool.reasons}" if len(pool.parts) > 1 else "")
        rows.append((Strong(pool.skill), level.name, *[progress] * with_xp, dice))
    columns = (
        Column("Skill", 17),
        Column("Level", 17),
        *[Column("XP / next", 16)] * with_xp,
        Column("Pool", 50),
    )
    return Table(columns, tuple(rows))


def _injury(injury: Injury) -> str:
    lasts = f"for {counted(injury.shows_left, 'more show')}" if injury.shows_left else "until this show ends"
    return f"A {injury}, {lasts}"


def move_kind(move: Move) -> str:
    """A move's kind with its multiplier: `signature ×2`."""
    if move.multiplier > 1:
        return f"{move.kind} ×{move.multiplier}"
    return move.kind if move.established else f"{move.kind}, not yet established"


def roster_columns(audience: Audience) -> tuple[Column, ...]:
    return Column("Alignment", 4), Column("Best skills", 9), Column("Moves and condition", 11)


def roster_row(wrestler: Wrestler, rules: HouseRules, audience: Audience) -> Row:
    if not knows(audience, wrestler, rules):
        return wrestler.alignment.title(), joined((Quiet(NOT_SCOUTED), wrestler.description), "\n")
    best = sorted(wrestler.skills, key=lambda skill: -wrestler.level(skill).rank)[:_BEST_SKILLS]
    skills = "\n".join(f"{rules.skill_name(skill)}: {wrestler.level(skill).name}" for skill in best)
    moves = (f"{move.name} ×{move.multiplier}" for move in wrestler.moves if move.multiplier > 1)
    condition = *(Strong(str(injury)) for injury in wrestler.injuries), Strong("overused" * wrestler.overused)
    return wrestler.alignment.title(), skills, joined((*moves, *condition), "\n")
