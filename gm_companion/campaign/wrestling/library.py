"""The campaign's move library."""

from functools import cache

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db, from_json
from gm_companion.locations import resource
from gm_companion.rules.wrestling.library import Library

_KEY = "move library"


def move_library(db: Db) -> Library:
    """Return the campaign's own library, or the shipped one until the GM has edited it."""
    own = settings.get(db, _KEY, Library)
    return _shipped_library() if own is None else own


def set_move_library(db: Db, library: Library) -> None:
    if library != move_library(db):
        settings.put(db, _KEY, library)
    db.describe("Edit the move library")


@cache
def _shipped_library() -> Library:
    return from_json(resource("moves.json").read_text("utf-8"), Library)
