"""Carrying the new name of a skill, or of a wrestler's move, into all that is stored under the old one.

A bout that has started keeps its snapshot. `skill_names` and `move_names` translate for it.
"""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import ColumnElement, select

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, from_json, to_json
from gm_companion.campaign.storage.schema import appearances, bout_bodies, people, postings
from gm_companion.campaign.wrestling import move_names, skill_names
from gm_companion.campaign.wrestling.library import move_library, set_move_library
from gm_companion.registry import game_named
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.people import Person
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import move_renaming, renaming
from gm_companion.rules.wrestling.plan import MatchPlan
from gm_companion.rules.wrestling.renaming import Names
from gm_companion.rules.wrestling.wrestler import Wrestler

_GAME = "wrestling"


def carry_skill(db: Db, old: str, new: str) -> None:
    names = {old: new}
    set_move_library(db, renaming.in_library(move_library(db), names))
    _skills_in_sheets(db, names)
    _skills_in_plans(db, names)
    # A finalised match gets its own awards back from the ledger when it is reopened.
    for bout_id in _matches(db, Status.LIVE, Status.OVER, Status.FINAL):
        _in_draft(db, bout_id, partial(renaming.in_consequence, names=names))
    wrestlers = select(people.c.id).where(people.c.game == _GAME)
    _in_postings(db, postings.c.person_id.in_(wrestlers), partial(renaming.in_consequence, names=names))
    skill_names.note(db, old, new)


def carry_moves(db: Db, before: Person, after: Person) -> None:
    """After an edit to anyone's sheet, for whichever moves it has renamed."""
    if not (isinstance(before, Wrestler) and isinstance(after, Wrestler)) or before.moves == after.moves:
        return
    if not (names := move_renaming.between(before, after)):
        return
    game, person = game_named(_GAME), before.id
    for bout_id in bouts.booked_with(db, person):
        booking = game.booking(bouts.state_of(db, game, bout_id))
        db.update(bout_bodies, bout_id, plan=to_json(move_renaming.in_plan(booking, person, names)))
    own = select(schema.bouts.c.id).join(appearances).where(appearances.c.person_id == person)
    started = db.scalars(own.where(schema.bouts.c.status != Status.BOOKED)).all()
    for bout_id in started:
        _in_draft(db, bout_id, partial(move_renaming.in_consequence, person=person, names=names))
    _in_postings(
        db, postings.c.person_id == person, partial(move_renaming.in_consequence, person=person, names=names)
    )
    if started:
        move_names.note(db, person, names)


def _skills_in_sheets(db: Db, names: Names) -> None:
    c = people.c
    for person_id, stored in db.execute(select(c.id, c.sheet).where(c.game == _GAME)).all():
        sheet = from_json(stored, Wrestler)
        if (renamed := renaming.in_wrestler(sheet, names)) != sheet:
            db.update(people, person_id, sheet=to_json(renamed))


def _skills_in_plans(db: Db, names: Names) -> None:
    for bout_id in _matches(db, Status.BOOKED):
        if stored := db.scalar(select(bout_bodies.c.plan).where(bout_bodies.c.id == bout_id)):
            plan = renaming.in_plan(from_json(stored, MatchPlan), names)
            db.update(bout_bodies, bout_id, plan=to_json(plan))


def _in_draft(db: Db, bout_id: BoutId, rename: Callable[[Consequence], Consequence]) -> None:
    pending = pending_results.of_bout(db, bout_id)
    lines = tuple(
        replace(line, consequence=rename(line.consequence), proposed=line.proposed and rename(line.proposed))
        for line in pending.lines
    )
    if lines != pending.lines:
        pending_results.store(db, bout_id, replace(pending, lines=lines))


def _matches(db: Db, *statuses: Status) -> Sequence[BoutId]:
    c = schema.bouts.c
    return db.scalars(select(c.id).where(c.game == _GAME, c.status.in_(statuses))).all()


def _in_postings(db: Db, whose: ColumnElement[bool], rename: Callable[[Consequence], Consequence]) -> None:
    rows = db.execute(select(postings.c.id, postings.c.data).where(whose))
    decode = ledger.decoder(_GAME).decode
    db.update_all(postings, {row: {"data": to_json(rename(decode(data)))} for row, data in rows})
