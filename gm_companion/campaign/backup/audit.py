"""Whether the books add up: that each bout has posted exactly what its standing says it should have."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import ColumnElement, exists, func, select

from gm_companion.campaign.bouts import pending_results
from gm_companion.campaign.bouts.bouts import state_of
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.schema import (
    appearances,
    bout_bodies,
    bouts,
    people,
    postings,
    title_events,
)
from gm_companion.registry import rules_of
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import NOBODY


def called(name: str, date: str) -> str:
    return f"The bout “{name}”" + (f" of {date}" if date else "")


def discrepancies(db: Db) -> Iterator[str]:
    for condition, fault in _faults():
        for name, date in db.execute(select(bouts.c.name, bouts.c.date).where(condition)):
            yield f"{called(name, date)} {fault}."
    present = {NOBODY, *db.scalars(select(people.c.id))}
    c = bouts.c
    started = select(c.id, c.game, c.kind, c.status, c.name, c.date).where(c.status != Status.BOOKED)
    for row in db.execute(started):
        game, bout_id, status, name, date = rules_of(row), row.id, row.status, row.name, row.date
        if (game.need(state_of(db, game, bout_id)) is None) == (status == Status.LIVE):
            yield f"{called(name, date)} disagrees with its own log about whether it is over."
        if status == Status.FINAL and not _posted_as_agreed(db, bout_id, present):
            yield f"{called(name, date)} has posted something other than what was agreed at the bell."


def _faults() -> Iterator[tuple[ColumnElement[bool], str]]:
    final = bouts.c.status == Status.FINAL
    posted = exists().where(postings.c.bout_id == bouts.c.id)
    judged = exists().where(appearances.c.bout_id == bouts.c.id, appearances.c.verdict.is_not(None))
    titled = exists().where(title_events.c.bout_id == bouts.c.id)
    begun = exists().where(bout_bodies.c.id == bouts.c.id, bout_bodies.c.state.is_not(None))
    stranger = posted.where(people.c.id == postings.c.person_id, people.c.game != bouts.c.game)
    yield ~final & (posted | judged | titled), "is not finalised, yet has consequences in the books"
    yield begun == (bouts.c.status == Status.BOOKED), "disagrees with its own log about whether it has begun"
    yield (
        posted.where(postings.c.kind != func.json_extract(postings.c.data, "$.kind")),
        "has a posting of no known kind",
    )
    yield stranger, "has posted to someone from another game"


def _posted_as_agreed(db: Db, bout_id: BoutId, present: set[int]) -> bool:
    """Compare figures alone: a list from format 1 may name a skill as it was before a renaming."""
    kept = (line.consequence for line in pending_results.of_bout(db, bout_id).lines if not line.dropped)
    agreed = Counter((each.whose, each.figures) for each in kept if each.whose in present)
    return agreed == Counter((each.whose, each.figures) for each in ledger.posted_by(db, bout_id))
