"""A wrestler's row in the roster list."""

from gm_companion.documents.model import (
    Audience,
    Column,
    Quiet,
    Row,
    Strong,
    joined,
)
from gm_companion.documents.wrestling.knowledge import knows
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.wrestler import Move, Wrestler

NOT_SCOUTED = "Not scouted yet"
_BEST_SKILLS = 3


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
