"""What boxing adds to the shared storage: a new campaign's rules, and the games of Contenders."""

from collections.abc import Sequence

from gm_companion.campaign.game_storage import GameStorage, StoredRecords
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import FOR_A_NEW_CAMPAIGN
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.people import NOBODY, PersonId


class BoxingStorage(GameStorage):
    def plan_between(self, db: Db, cast: Sequence[PersonId]) -> FightPlan:
        red, blue, *_ = *cast, NOBODY, NOBODY
        return FightPlan(boxers=(red, blue))

    def begin(self, db: Db) -> None:
        settings.set_house_rules(db, GAME, FOR_A_NEW_CAMPAIGN)

    def own_records(self, db: Db) -> StoredRecords:
        from gm_companion.campaign.boxing import table

        yield "The games of Contenders", lambda: table.timelines(db)


STORAGE = BoxingStorage()
