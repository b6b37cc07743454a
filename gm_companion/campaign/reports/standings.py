"""Wins, losses and ratings added up: one person's, one against another's, and a whole game's."""

from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select

from gm_companion.campaign.bouts.finalising import Verdict
from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bouts, people
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value


class Record(Value):
    """A person's record, counted from the finalised bouts that have a result."""

    bouts: int = 0
    won: int = 0
    lost: int = 0
    drawn: int = 0
    mean_rating: float | None = None
    best_rating: float | None = None

    @property
    def no_contest(self) -> int:
        return self.bouts - self.won - self.lost - self.drawn

    def __str__(self) -> str:
        return f"{self.won}–{self.lost}–{self.drawn}"


class Standing(Value):
    person: PersonId
    name: str
    retired: bool
    record: Record


@remembered
def record_of(db: Db, person_id: PersonId) -> Record:
    return Record(*db.first(_RECORD, person=person_id))


def opponents(db: Db, person_id: PersonId) -> list[Standing]:
    """A person's record against everyone whom he has met, most often met first."""
    other = appearances.alias()
    facing = (other.c.bout_id == appearances.c.bout_id) & (other.c.side != appearances.c.side)
    query = (
        select(*_WHO, *sums())
        .select_from(
            appearances.join(bouts).join(other, facing).join(people, people.c.id == other.c.person_id)
        )
        .where(appearances.c.person_id == person_id, HAS_RESULT)
        .group_by(people.c.id)
        .order_by(func.count().desc(), people.c.name_key)
    )
    return [Standing(who, name, retired, Record(*rest)) for who, name, retired, *rest in db.execute(query)]


def rankings(db: Db, game: str) -> list[Standing]:
    """Rank a game's people.

    The order is by mean rating where bouts are rated, since there the winner is booked; then by wins less
    losses. It reads every result in the game, so a window asks for it in the background.
    """
    query = (
        select(*_WHO, *sums())
        .select_from(people.join(appearances).join(bouts))
        .where(people.c.game == game, HAS_RESULT)
        .group_by(people.c.name_key)
        .order_by(people.c.name_key)
    )
    found = [Standing(who, name, retired, Record(*rest)) for who, name, retired, *rest in db.execute(query)]
    return sorted(found, key=lambda each: merit(each.record), reverse=True)


def merit(record: Record) -> tuple[float, int, int]:
    """The key by which records are ranked. Greater is better, and equal shares a rank."""
    rating = float("-inf") if record.mean_rating is None else round(record.mean_rating, 9)
    return rating, record.won - record.lost, record.won


_WHO = people.c.id, people.c.name, people.c.retired
HAS_RESULT = appearances.c.verdict.is_not(None)


def sums() -> tuple[ColumnElement[Any], ...]:
    """Return the fields of a `Record`, as sums over appearances joined to their bouts."""
    verdicts = (Verdict.WON, Verdict.LOST, Verdict.DRAWN)
    counts = (func.count().filter(appearances.c.verdict == verdict) for verdict in verdicts)
    return func.count(), *counts, func.avg(bouts.c.rating), func.max(bouts.c.rating)


_RECORD = Prepared(
    select(*sums())
    .select_from(appearances.join(bouts))
    .where(appearances.c.person_id == bindparam("person"), HAS_RESULT)
)
