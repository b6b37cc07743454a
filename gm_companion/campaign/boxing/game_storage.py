"""Boxing stores nothing beyond what every game does."""

from gm_companion.campaign.game_storage import GameStorage

STORAGE = GameStorage()
