"""The step from format 1 to format 2. Each module converts the rows of one subject."""

from gm_companion.campaign.storage.upgrades.format_2 import (
    beats,
    column_names,
    consequences,
    hidden_undos,
    one_off_dice,
    skills_and_moves,
    story_date,
    tables,
)
from gm_companion.campaign.storage.upgrades.rows import Addition, Converter
from gm_companion.campaign.storage.upgrades.step import Step

CONVERTERS: list[Converter] = [
    one_off_dice.convert,
    skills_and_moves.convert,
    consequences.convert,
    beats.convert,
    hidden_undos.convert,
    column_names.convert,
]
"""Each converter sees a row as the ones before it have left it."""

ADDITIONS: list[Addition] = [
    story_date.add_first_day,
]

STEP = Step(tables.TABLES, tables.INDEXES, tables.DEFAULTS, CONVERTERS, ADDITIONS)
