"""Bringing in what was read from a file, as one undo step."""

from collections.abc import Sequence
from typing import Any

from gm_companion.campaign import roster, settings
from gm_companion.campaign.db import Db, Place
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import Value


def merge_roster(
    db: Db, game: AnyGame, added: Sequence[Any], changed: Sequence[Any], rules: Value, source: str
) -> None:
    settings.set_house_rules(db, game, rules)
    roster.save_all(db, game, changed, f"Imported from {source}")
    ids = [*roster.add_all(db, game, added), *(person.id for person in changed)]
    db.describe(f"Import {source}", Place(roster.ROSTER, ids[0] if ids else NOBODY))
