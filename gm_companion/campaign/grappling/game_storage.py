"""What grappling adds to the shared storage: days at the booth."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import select

from gm_companion.campaign.game_storage import GameStorage, StoredRecords
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import shows
from gm_companion.rules.grappling.plan import ContestPlan, Corner
from gm_companion.rules.ids import ShowId
from gm_companion.rules.people import NOBODY, PersonId


class GrapplingStorage(GameStorage):
    def plan_between(self, db: Db, cast: Sequence[PersonId]) -> ContestPlan:
        champion, challenger, *_ = *cast, NOBODY, NOBODY
        return ContestPlan(corners=(Corner(champion), Corner(challenger)))

    def plan_on_card(self, db: Db, show_id: ShowId, plan: ContestPlan) -> ContestPlan:
        show = db.row(shows, show_id)
        return booth.amend(db, show_id, plan) if show and show.kind == booth.KIND else plan

    def own_records(self, db: Db) -> StoredRecords:
        for day_id, name in db.execute(
            select(shows.c.id, shows.c.name).where(shows.c.kind == booth.KIND)
        ).all():
            yield f"The day at the booth “{name}”", partial(booth.load, db, day_id)


STORAGE = GrapplingStorage()
