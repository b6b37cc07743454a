"""Random choices of the games that a campaign plays."""

from gm_companion.campaign.storage import games
from gm_companion.registry import GAME_NAMES
from tests.durability.operations.register import operation


@operation(1)
def choose_the_games(db, rng):
    games.choose(db, [name for name in GAME_NAMES if rng.random() < 0.8])
