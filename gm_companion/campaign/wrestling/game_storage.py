"""What wrestling adds to the shared storage: the move library, and injuries that are corrected in place."""

from functools import partial

from gm_companion.campaign.game_storage import GameStorage, StoredRecords
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import injuries, library
from gm_companion.rules.ledger import Ledger
from gm_companion.rules.wrestling.wrestler import Wrestler


class WrestlingStorage(GameStorage):
    def correct_postings(self, db: Db, books: Ledger, edited: Wrestler) -> Ledger:
        return injuries.correct(db, books, edited)

    def own_records(self, db: Db) -> StoredRecords:
        yield "The move library", partial(library.move_library, db)


STORAGE = WrestlingStorage()
