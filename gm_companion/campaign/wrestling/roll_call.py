"""Who is free for a show, and who goes into it hurt."""

from sqlalchemy import bindparam, func, select

from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.storage.db import Db, bound_list
from gm_companion.campaign.storage.schema import appearances, bouts, people
from gm_companion.campaign.wrestling import injuries
from gm_companion.rules.ids import ShowId
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Injury

_BOOKED = select(appearances.c.person_id).join(bouts).where(bouts.c.show_id == bindparam("show"))
_IS_FREE = people.c.game == GAME.name, ~people.c.retired, people.c.id.not_in(_BOOKED)
_HOW_MANY_FREE = select(func.count()).where(*_IS_FREE)
_FREE = (
    select(*people.c["id", "name", "search", "summary", "player", "retired"])
    .where(*_IS_FREE)
    .order_by(people.c.player.desc(), people.c.name_key)
    .limit(bindparam("most"))
)
_ACTIVE = (
    select(people.c.id, people.c.name)
    .where(people.c.id.in_(bound_list("ids")), ~people.c.retired)
    .order_by(people.c.name)
)


def unbooked(db: Db, show_id: ShowId, most: int) -> tuple[int, list[Listed]]:
    """Count the active wrestlers who have no part in the show, and list some, players' characters first."""
    first = [Listed(*row) for row in db.execute(_FREE, {"show": show_id, "most": most})]
    return db.scalar(_HOW_MANY_FREE, {"show": show_id}) or 0, first


def hurt(db: Db, show_id: ShowId) -> dict[str, tuple[Injury, ...]]:
    """Return the injuries that the active wrestlers carry at the show, by name."""
    carried = injuries.carried(db, show_id)
    return {name: carried[person] for person, name in db.execute(_ACTIVE, {"ids": list(carried)})}
