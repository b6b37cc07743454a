"""Reading the campaign for the player screen. Each function returns only the players' facts."""

from functools import partial

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.reports import profiles
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.storage.db import Db
from gm_companion.documents.screen.boards import bill_of, board_of
from gm_companion.documents.screen.model import Bill, Board
from gm_companion.rules.ids import BoutId, ShowId


def board(db: Db, bout_id: BoutId) -> Board:
    return board_of(bouts.load_any(db, bout_id), partial(profiles.of_person, db))


def bill(db: Db, show_id: ShowId | None) -> Bill | None:
    show = shows.find(db, show_id) if show_id else None
    if show is None:
        return None
    return bill_of(show.setting, cards.in_full(db, show.id), partial(profiles.of_person, db))
