"""The campaign that a new GM finds on first launch. Everyone in it is invented.

It is built from text through the same operations as any other, so it can never fall behind the schema.
"""

from importlib import import_module
from pathlib import Path

from gm_companion.campaign.db import Db
from gm_companion.campaign.file import Campaign
from gm_companion.rules.game import GAME_NAMES


def create(path: Path) -> Campaign:
    return Campaign.create(path, populate)


def populate(db: Db) -> None:
    for game in GAME_NAMES:
        import_module(f"{__name__}.{game}").populate(db)
