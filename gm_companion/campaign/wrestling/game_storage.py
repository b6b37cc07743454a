"""What wrestling adds to the shared storage: the move library, and injuries that are corrected in place."""

from functools import partial

from gm_companion.campaign.game_storage import GameStorage, StoredRecords
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import counters, injuries, library, reminders
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import ShowId
from gm_companion.rules.ledger import Ledger
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, XpFor, XpRates
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.wrestler import Wrestler, all_at


class WrestlingStorage(GameStorage):
    def begin(self, db: Db) -> None:
        settings.set_house_rules(db, GAME, HouseRules(xp=XpRates(XpFor.PLAYERS)))

    def show_started(self, db: Db, show_id: ShowId) -> None:
        counters.take_steps(db, show_id)

    def reminders(self, db: Db) -> list[Reminder]:
        return reminders.due(db)

    def newcomer(self, db: Db, game: AnyGame, name: str) -> Wrestler:
        return all_at(name, settings.house_rules(db, GAME))

    def state_today(self, db: Db, stored: Match) -> Match:
        """Let a match in progress know the skills added since it began, which a newcomer may bring to it."""
        if stored.is_over:
            return stored
        rules, known = stored.rules, {skill.id for skill in stored.rules.skills}
        added = tuple(skill for skill in settings.house_rules(db, GAME).skills if skill.id not in known)
        return replace(
            stored, booking=replace(stored.booking, rules=replace(rules, skills=rules.skills + added))
        )

    def correct_postings(self, db: Db, books: Ledger, edited: Wrestler) -> Ledger:
        return injuries.correct(db, books, edited)

    def own_records(self, db: Db) -> StoredRecords:
        yield "The move library", partial(library.move_library, db)


STORAGE = WrestlingStorage()
