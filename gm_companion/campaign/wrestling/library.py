"""The campaign's move library."""

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.rules.wrestling.library import Library
from gm_companion.shipped.wrestling import shipped_library

_KEY = "move library"


@remembered
def move_library(db: Db) -> Library:
    """Return the campaign's own library, or the shipped one until the GM has edited it."""
    own = settings.get(db, _KEY, Library)
    return shipped_library() if own is None else own


def set_move_library(db: Db, library: Library) -> None:
    if library != move_library(db):
        settings.put(db, _KEY, library)
    db.describe("Edit the move library")
