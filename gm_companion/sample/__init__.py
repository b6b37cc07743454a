"""The campaign that a new GM finds on first launch. Everyone in it is invented.

It is built from text through the same operations as any other, so it can never fall behind the schema.
"""

from pathlib import Path

from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import clock
from gm_companion.registry import GAME_NAMES, loaders_for


def create(path: Path) -> Campaign:
    return Campaign.create(path, populate)


def populate(db: Db) -> None:
    # Without this the story would follow the sample's first show, a week back.
    clock.set_today(db, clock.today(db))
    for game in GAME_NAMES:
        loaders_for(game).sample()(db)
