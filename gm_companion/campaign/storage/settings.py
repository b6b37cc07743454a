"""Campaign-wide values: each game's house rules, and a clock for the books."""

from datetime import date
from typing import Any, TypeVar

from sqlalchemy import bindparam, select

from gm_companion.campaign.storage.db import Db, from_json, remembered, to_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import settings
from gm_companion.registry import storage_for
from gm_companion.rules.game import Game
from gm_companion.rules.values import Value

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=Value)

_FIRST_DAY = "first day"
_VALUE = Prepared(select(settings.c.value).where(settings.c.key == bindparam("wanted")))
_ID = Prepared(select(settings.c.id).where(settings.c.key == bindparam("wanted")))


def get(db: Db, key: str, shape: type[T]) -> T | None:
    stored = db.value(_VALUE, wanted=key)
    return None if stored is None else from_json(stored, shape)


def put(db: Db, key: str, value: object) -> None:
    if row_id := db.value(_ID, wanted=key):
        db.update(settings, row_id, value=to_json(value))
    else:
        db.insert(settings, key=key, value=to_json(value))


@remembered
def house_rules(db: Db, game: Game[Any, Any, RulesT, Any]) -> RulesT:
    return get(db, f"{game.name} rules", game.rules_type) or game.rules_type()


def set_house_rules(db: Db, game: Game[Any, Any, RulesT, Any], rules: RulesT) -> None:
    if rules != (before := house_rules(db, game)):
        storage_for(game.name).check_rules_size(before, rules)
        put(db, f"{game.name} rules", rules)
    db.describe(f"Change the {game.name} house rules")


def note_first_day(db: Db) -> None:
    """Start a new campaign on the computer's date. Nothing else that is dated reads the computer's clock."""
    put(db, _FIRST_DAY, date.today())


def first_day(db: Db) -> str:
    """Return the day on which the campaign began. If it is missing, the file is damaged."""
    return from_json(db.value(_VALUE, wanted=_FIRST_DAY) or "null", date).isoformat()


def next_moment(db: Db) -> int:
    """A number above all before it. It orders starts and postings, since many share a date."""
    moment = (get(db, "moment", int) or 0) + 1
    put(db, "moment", moment)
    return moment
