"""Which games a campaign plays. The others keep their people and bouts, but stay out of sight."""

from collections.abc import Collection

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.errors import Illegal

_KEY = "games"


def played(db: Db) -> tuple[str, ...]:
    """List the campaign's games. One that has never chosen plays them all."""
    return _in_order(settings.get(db, _KEY, list[str]) or ()) or GAME_NAMES


def choose(db: Db, names: Collection[str]) -> None:
    if not (chosen := _in_order(names)):
        raise Illegal("A campaign plays at least one game.")
    if chosen != played(db):
        settings.put(db, _KEY, chosen)
    db.describe("Choose the campaign’s games")


def turn_on(db: Db, game: str) -> None:
    choose(db, {*played(db), game})


def _in_order(names: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name in GAME_NAMES if name in names)
