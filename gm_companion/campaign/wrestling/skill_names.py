"""What each wrestling skill was called when a match began.

A match that has started keeps its snapshot, old names and all. Whatever goes into it or comes out of it
after a renaming is translated here.
"""

from collections.abc import Iterable

from sqlalchemy import select

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import bouts
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.registry import game_named
from gm_companion.rules.booking import PersonT
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling import renaming
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.wrestler import Wrestler

KEY = "skill renamings"
_GAME = "wrestling"


class Renaming(Value):
    moment: int
    old: str
    new: str


Renamings = tuple[Renaming, ...]


def note(db: Db, old: str, new: str) -> None:
    settings.put(db, KEY, (*renamings(db), Renaming(settings.next_moment(db), old, new)))


def in_todays_names(db: Db, bout_id: BoutId, consequences: Iterable[Consequence]) -> tuple[Consequence, ...]:
    """Send XP for a skill that has since been renamed to that skill. A name in use today means today's."""
    names = _since(db, bout_id)
    if names:
        listed = {skill.name for skill in settings.house_rules(db, game_named(_GAME)).skills}
        names = {then: now for then, now in names.items() if then not in listed}
    return tuple(renaming.in_consequence(each, names) for each in consequences)


def library_for(db: Db, bout_id: BoutId) -> Library:
    """The move library, in the names that this match knows."""
    library, names = move_library(db), _back_to(db, bout_id)
    return renaming.in_library(library, names) if names else library


def as_at_the_bell(db: Db, bout_id: BoutId, people: Iterable[PersonT]) -> tuple[PersonT | Wrestler, ...]:
    """People who join a bout under way, in the names that it knows."""
    names = _back_to(db, bout_id)
    return tuple(renaming.in_wrestler(each, names) if isinstance(each, Wrestler) else each for each in people)


def renamings(db: Db) -> Renamings:
    return settings.get(db, KEY, Renamings) or ()


def _since(db: Db, bout_id: BoutId) -> dict[str, str]:
    """Today's names, by those at the bout's first roll."""
    if not (noted := renamings(db)):
        return {}
    began = db.scalar(select(bouts.c.started_moment).where(bouts.c.id == bout_id, bouts.c.game == _GAME))
    names: dict[str, str] = {}
    for each in noted:
        if began is None or each.moment < began:
            continue
        if each.old in names.values():
            names = {then: each.new if now == each.old else now for then, now in names.items()}
        else:
            # If the name is here already, this is a later skill that reused it, unknown to the bout.
            names.setdefault(each.old, each.new)
    return names


def _back_to(db: Db, bout_id: BoutId) -> dict[str, str]:
    since = _since(db, bout_id)
    # A later skill that took over a freed name must not pass for the one that the bout knows by it.
    newcomers = {then: f"{then} (new)" for then in since}
    return newcomers | {now: then for then, now in since.items()}
