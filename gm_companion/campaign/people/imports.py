"""Bringing in what was read from a file, as one undo step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import games, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.rules.booking import Booking, Setting
from gm_companion.rules.game import AnyGame, billing
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import NOBODY, Person, PersonId
from gm_companion.rules.steps import Step
from gm_companion.rules.values import Value

_BATCH = 2500

Replay = Callable[[Mapping[PersonId, PersonId], Setting], Step[Any]]


def merge_roster(
    db: Db,
    game: AnyGame,
    added: Sequence[Person],
    changed: Sequence[Person],
    rules: Value,
    source: str,
    progress: Callable[[float], None] = lambda _: None,
) -> None:
    games.turn_on(db, game.name)
    settings.set_house_rules(db, game, rules)
    ids: list[PersonId] = []
    for start in range(0, len(added), _BATCH):
        progress(len(ids) / (len(added) + len(changed)))
        ids += roster.add_all(db, game, added[start : start + _BATCH])
    for start in range(0, len(changed), _BATCH):
        progress(len(ids) / (len(added) + len(changed)))
        roster.save_all(db, game, batch := changed[start : start + _BATCH], f"Imported from {source}")
        ids += (person.id for person in batch)
    progress(1)
    db.describe(f"Import {source}", Place(roster.ROSTER, ids[0] if ids else NOBODY))


def namesakes(db: Db, game: AnyGame, booking: Booking[Any, Any, Any]) -> tuple[Person, ...]:
    """The people of a file who are on the roster already, as the roster has them."""
    found = (people.named(db, game, person.name) for person in booking.people)
    return people.several(db, game, filter(None, found))


def add_bout(db: Db, game: AnyGame, booking: Booking[Any, Any, Any], replay: Replay | None) -> BoutId:
    """Book a bout outside any show. Its people are found by name, and added if they are new."""
    games.turn_on(db, game.name)
    settings.set_house_rules(db, game, booking.rules)
    ids = {
        each.id: people.named(db, game, each.name) or roster.add(db, game, each) for each in booking.people
    }
    bout_id = bouts.book(db, game, game.recast(booking.plan, ids))
    if replay:
        bouts.play(db, game, bout_id, lambda booked: replay(ids, game.booking(booked).setting), "")
    db.describe(f"Import {billing(game, booking)}", Place(game.name, bout_id))
    return bout_id
