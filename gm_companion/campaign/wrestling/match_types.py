"""Editing the table of match types."""

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.errors import Gone
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, numbered
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match_types import MatchType, MatchTypeId
from gm_companion.rules.wrestling.plan import MAX_STUNT


def add(db: Db, name: str) -> MatchTypeId:
    table = _table(db)
    taken = {each.id for each in table}
    added = _checked(
        MatchType(name, id=next(MatchTypeId(each) for each in numbered(name) if each not in taken)), table
    )
    _store(db, (*table, added), f"Add the match type {added.name}")
    return added.id


def save(db: Db, edited: MatchType) -> None:
    """Replace the type that has this id. Booked matches follow it, and those under way keep their own."""
    table = _table(db)
    if all(each.id != edited.id for each in table):
        raise Gone("match type")
    edited = _checked(edited, table)
    _store(
        db,
        tuple(edited if each.id == edited.id else each for each in table),
        f"Edit the match type {edited.name}",
    )


def delete(db: Db, type_id: MatchTypeId) -> None:
    """Stop offering a type. A match that is booked as one keeps its spots, and the type's first name."""
    rules = settings.house_rules(db, GAME)
    rest = tuple(each for each in rules.match_types if each.id != type_id)
    _store(db, rest, f"Delete the match type {rules.match_type(type_id).name}")


def _checked(edited: MatchType, table: tuple[MatchType, ...]) -> MatchType:
    """Return a type with its name tidied, or refuse it."""
    if not (name := " ".join(edited.name.split())):
        raise Illegal("A match type needs a name.")
    for other in table:
        if other.id != edited.id and name_key(other.name) == name_key(name):
            raise Illegal(f"There is already a match type called “{other.name}”.")
    if not edited.endings:
        raise Illegal(f"{name} needs at least one way to end.")
    for move in edited.moves:
        if not move.name.strip():
            raise Illegal("A move needs a name.")
        if not 0 <= move.stunt <= MAX_STUNT:
            raise Illegal(f"{move.name} has a stunt of {move.stunt}. A stunt runs from 0 to {MAX_STUNT}.")
    return replace(edited, name=name)


def _table(db: Db) -> tuple[MatchType, ...]:
    return settings.house_rules(db, GAME).match_types


def _store(db: Db, table: tuple[MatchType, ...], label: str) -> None:
    settings.set_house_rules(db, GAME, replace(settings.house_rules(db, GAME), match_types=table))
    db.describe(label)
