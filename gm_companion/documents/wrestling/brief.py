"""A player's own pre-match brief: the one players' document that holds the finish."""

from gm_companion.documents.account import where_and_when
from gm_companion.documents.model import (
    Audience,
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
from gm_companion.documents.wrestling.account import brief
from gm_companion.documents.wrestling.blank import USUAL_ROWS
from gm_companion.documents.wrestling.knowledge import booked_length, knows
from gm_companion.documents.wrestling.people import NOT_SCOUTED, move_kind
from gm_companion.rules.game import billing
from gm_companion.rules.words import signed
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.wrestler import Wrestler

_PLAN_COLUMNS = (
    Column("Min", 5, centred=True),
    Column("What happens", 43),
    Column("Performer", 15),
    Column("Skill or move", 16),
    Column("Receiver", 15),
    Column("Pin", 6, centred=True),
)


def players_brief(match: Match, reader: Wrestler | None, audience: Audience) -> Document:
    """The brief for one player's wrestler. A GM's copy says the same, and is only headed differently."""
    wrestlers = sorted(map(match.booking.person, match.plan.in_the_ring), key=lambda each: each != reader)
    scouting = Table(
        (Column("", 1), Column("", 4)), tuple(_scouting(each, match.rules) for each in wrestlers)
    )
    blocks = (
        Facts(brief(match, Audience.PLAYER, whole=True)),
        *section("In the ring", scouting),
        *section("Your plan", *_planning_form(booked_length(match) or USUAL_ROWS)),
    )
    kind = f"Brief for {reader.name}" if reader else "Player’s brief"
    subtitle = where_and_when(match.booking.setting)
    return Document(billing(GAME, match.booking), audience, blocks, subtitle, kind, one_page=True)


def _scouting(wrestler: Wrestler, rules: HouseRules) -> Row:
    facts = [Fact("Own view", wrestler.self_assessment)]
    if knows(Audience.PLAYER, wrestler, rules):
        for level in reversed(LEVELS[1:]):
            skills = (rules.skill_name(skill) for skill in wrestler.skills if wrestler.level(skill) is level)
            facts.append(Fact(f"{level.name} ({level.dice}d {level.target}+)", ", ".join(skills)))
        traits = (
            f"{trait.name} {signed(trait.dice)} ({', '.join(map(rules.skill_name, trait.skills))})"
            for trait in wrestler.traits
        )
        facts += (
            Fact("Traits", ", ".join(traits)),
            Fact("Moves", ", ".join(f"{move.name} ({move_kind(move)})" for move in wrestler.moves)),
            Fact("Carrying", ", ".join(map(str, wrestler.injuries))),
        )
    else:
        facts.append(Fact("Skills", NOT_SCOUTED.lower()))
    lines = (joined((Quiet(f"{fact.label}:"), fact.text), " ") for fact in facts if fact.text)
    return Strong(wrestler.name), joined((wrestler.description, *lines), "\n")


def _planning_form(minutes: int) -> tuple[Block, ...]:
    calling = joined(((Boxes(), f" {each.label}") for each in Calling), "    ")
    rows = tuple((Strong(str(minute)), "", "", "", "", Boxes()) for minute in range(1, minutes + 1))
    return Paragraph(calling), Table(_PLAN_COLUMNS, rows, form=True, grows=True)
