"""The campaign that a new GM finds on first launch. Everyone in it is invented.

It is built from text through the same operations as any other, so it can never fall behind the schema.
"""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from gm_companion.campaign.db import Db
from gm_companion.campaign.file import Campaign
from gm_companion.rules.game import GAME_NAMES


def create(path: Path) -> Campaign:
    return Campaign.create(path, populate)


def populate(db: Db) -> None:
    for name in (f"{__name__}.{game}" for game in GAME_NAMES):
        if find_spec(name):
            import_module(name).populate(db)
