"""The columns of the wrestlers' table."""

from typing import cast

from gm_companion.campaign.people.table import Line
from gm_companion.desktop.screens.roster.grid import columns
from gm_companion.desktop.screens.roster.grid.columns import GridColumn, flag, from_file, words
from gm_companion.exchange.wrestling import columns as filed
from gm_companion.exchange.wrestling import counters
from gm_companion.exchange.wrestling.wrestlers import xp_of
from gm_companion.rules.log import Tone
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.levels import AVERAGE, LEVELS, level_named
from gm_companion.rules.wrestling.rolls import pool_for
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Wrestler


def grid_columns(rules: HouseRules) -> list[GridColumn]:
    return [
        columns.NAME,
        from_file(
            filed.ALIGNMENT,
            shown=lambda line: _wrestler(line).alignment.title(),
            choices=tuple(each.title() for each in Alignment),
        ),
        *columns.of_the_record(GAME, rated=True),
        from_file(
            filed.injuries_column(rules),
            blank="none",
            heading="Injury",
            shown=lambda line: ", ".join(map(str, _wrestler(line).injuries)).capitalize(),
            choices=tuple(each.title() for each in Severity),
            tone=lambda _: Tone.BAD,
            letters=21,
        ),
        *(
            from_file(counters.column(each), blank="0", key=f"counter {each.id}", heading=each.name)
            for each in rules.kept_counters
        ),
        *(_skill_column(skill, rules) for skill in rules.offered_skills),
        from_file(
            filed.BUILD,
            blank="none",
            shown=lambda line: (_wrestler(line).build or "").title(),
            choices=tuple(each.title() for each in Build),
            is_usual=False,
        ),
        flag("overused", "Overused"),
        flag("scouted", "Scouted"),
        words("short_name", "Short name", letters=12),
        words("self_assessment", "Self-assessment"),
        *columns.PERSONAL,
    ]


def _wrestler(line: Line) -> Wrestler:
    return cast(Wrestler, line.person)


def _skill_column(skill: SkillId, rules: HouseRules) -> GridColumn:
    """Make a column that shows a level and copies XP, and takes either."""

    def xp(line: Line) -> int:
        return _wrestler(line).skills.get(skill, 0)

    def read(wrestler: Wrestler, cell: str) -> Wrestler:
        # Naming the level that he already has must not take away XP earned within it.
        if level_named(cell) == wrestler.level(skill):
            return wrestler
        skills = wrestler.skills | {skill: xp_of(cell or 0)}
        return replace(wrestler, skills={each: amount for each, amount in skills.items() if amount})

    def about(line: Line) -> str:
        wrestler = _wrestler(line)
        warning = wrestler.cap_warning(rules) if wrestler.is_past_cap(skill) else ""
        return f"{xp(line)} XP · {pool_for(wrestler, skill, rules)}\n{warning}".strip()

    def tone(line: Line) -> Tone | None:
        if _wrestler(line).is_past_cap(skill):
            return Tone.NOTABLE
        rank = _wrestler(line).level(skill).rank
        return Tone.GOOD if rank > AVERAGE.rank else Tone.PLAIN if rank < AVERAGE.rank else None

    return GridColumn(
        f"skill {skill}",
        rules.skill_name(skill),
        lambda line: str(xp(line)),
        read,
        shown=lambda line: _wrestler(line).level(skill).name + " !" * _wrestler(line).is_past_cap(skill),
        order=xp,
        about=about,
        tone=tone,
        choices=tuple(level.name for level in LEVELS),
        letters=13,
        group="Skills",
    )
