"""Tanzor's booth on its first morning, with three challengers waiting."""

import msgspec

from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.story import journal
from gm_companion.locations import resource
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.values import Value


class _Fair(Value):
    name: str
    town: str
    spectators: int
    scene: str
    champion: Grappler
    manager: Grappler
    challengers: tuple[Grappler, ...]


def populate(db: Db) -> None:
    fair = msgspec.toml.decode(resource("sample", "grappling", "booth.toml").read_bytes(), type=_Fair)
    champion, manager, *challengers = roster.add_all(
        db, GAME, [fair.champion, fair.manager, *fair.challengers]
    )
    day = booth.open_day(
        db, Booth(fair.name, town=fair.town, champion=champion, manager=manager, spectators=fair.spectators)
    )
    for challenger in challengers:
        booth.add_challenger(db, day, challenger)
    journal.add(db, fair.scene)
