"""Booking, loading and playing a bout or a scene of any game.

A booked bout points at live people and house rules. Its first step stores a state that holds a snapshot of
both, and from then on it is read back as stored, never replayed.
"""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy import delete as delete_rows

from gm_companion.campaign.bouts import log, pending_results
from gm_companion.campaign.bouts.pending_results import PendingResult
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, summaries
from gm_companion.campaign.shows import calendar, holders
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place, bound_list, from_json, remembered, to_json
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bout_bodies, bouts, shows, titles
from gm_companion.campaign.story import clock, narration
from gm_companion.registry import presenter_for, rules_of, storage_for
from gm_companion.rules.booking import Booking, PersonT, PlanT, Setting
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame, Bout, BoutKind, Game, Overruling, StateT, Status, billing
from gm_companion.rules.ids import BoutId, ShowId, TitleId
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.log import Entry, Event
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.steps import Answer, Replan, Step
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import search_key

_ON_THE_ROSTER = Prepared(select(schema.people.c.id).where(schema.people.c.id.in_(bound_list("cast"))))
_APPEARING = Prepared(
    select(appearances.c.person_id, appearances.c.side)
    .where(appearances.c.bout_id == bindparam("bout"))
    .order_by(appearances.c.id)
)


class Header(Value):
    """Where a bout stands in the campaign."""

    id: BoutId
    game: str
    status: Status
    name: str
    show_id: ShowId | None
    title_id: TitleId | None
    kind: BoutKind


def header(db: Db, bout_id: BoutId) -> Header | None:
    """Where a bout stands in the campaign, or None once it is gone."""
    row = db.row(bouts, bout_id)
    return header_of(row) if row else None


def header_of(row: Row[Any]) -> Header:
    return Header(
        row.id, row.game, Status(row.status), row.name, row.show_id, row.title_id, BoutKind(row.kind)
    )


def get_header(db: Db, bout_id: BoutId) -> Header:
    if found := header(db, bout_id):
        return found
    raise Gone("bout")


def load(db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId) -> Bout[StateT]:
    head = get_header(db, bout_id)
    posted = ledger.posted_by(db, bout_id) if head.status is Status.FINAL else ()
    state, entries = state_of(db, game, bout_id), log.of_bout(db, bout_id)
    if overruling := _overruling(db, game, bout_id, state):
        entries = _announcing(game, entries, overruling)
    state = _as_dated_now(db, game, bout_id, state)
    return Bout(
        game.name,
        state,
        head.status,
        entries,
        bout_id,
        posted,
        overruling=overruling,
        new_champion=bool(head.title_id) and holders.changed_hands(db, bout_id),
        kind=game.kind,
        narration=narration.of_bout(db, bout_id),
        deleted=_deleted(db, game.booking(state), posted) if head.status is Status.FINAL else (),
    )


def _deleted(
    db: Db, booking: Booking[Any, Any, Any], posted: tuple[Consequence, ...]
) -> tuple[PersonId, ...]:
    in_the_books = {line.whose for line in posted}
    others = (each.id for each in booking.people if each.id not in in_the_books)
    return tuple(person for person in others if people.game_of(db, person) is None)


def _as_dated_now(db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId, state: StateT) -> StateT:
    """Give a state the date and label that its bout has now. Either may have changed since its snapshot."""
    booking, row = game.booking(state), db.row(bouts, bout_id)
    day = (row and row.date) or booking.setting.date
    setting = replace(booking.setting, date=day, date_label=clock.label_of(db, day))
    return replace(state, booking=replace(booking, setting=setting))


def _overruling(db: Db, game: AnyGame, bout_id: BoutId, state: Any) -> Overruling | None:
    return pending_results.of_bout(db, bout_id).overruling(game, state) if game.outcome(state) else None


def _announcing(game: AnyGame, entries: tuple[Entry, ...], overruling: Overruling) -> tuple[Entry, ...]:
    """The log with the GM's result as its last word. What is stored stays, since he may yet take it back."""
    code, text = presenter_for(game).announcement, overruling.announcement
    if not code:
        return entries
    for at, entry in reversed(list(enumerate(entries))):
        if isinstance(entry, Event) and entry.code == code:
            return *entries[:at], replace(entry, text=text, told=text), *entries[at + 1 :]
    return entries


def load_any(db: Db, bout_id: BoutId) -> Bout[Any]:
    return load(db, rules_of(get_header(db, bout_id)), bout_id)


@remembered
def state_of(db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId) -> StateT:
    """A bout's state as it is stored; for a booked bout, the state in which it would start now."""
    body = db.row(bout_bodies, bout_id)
    if body is None:
        raise Gone(game.bout_noun)
    if body.state:
        return stored_state(db, game, body.state)
    head, plan = get_header(db, bout_id), from_json(body.plan, game.plan_type)
    cast = people.cast(db, game, tuple(dict.fromkeys(game.cast(plan))), head.show_id)
    return starting_state(db, game, head, plan, cast)


def stored_state(db: Db, game: Game[Any, Any, Any, StateT], stored: str) -> StateT:
    """Decode the state of a bout that has begun."""
    state: StateT = from_json(stored, game.state_type)
    return state if game.kind is BoutKind.PAST else storage_for(game.name).state_today(db, state)


def starting_state(
    db: Db, game: Game[PlanT, PersonT, Any, StateT], head: Header, plan: PlanT, cast: tuple[PersonT, ...]
) -> StateT:
    """Return the state in which a booked bout would start now, given its people as they stand today."""
    show, title = db.row(shows, head.show_id), db.row(titles, head.title_id)
    if show is None:
        setting = Setting(date=clock.today(db))
    else:
        setting = Setting(show.name, show.date, show.town, show.venue, show.attendance, show.star_factor)
        if game.kind is BoutKind.BOUT:
            plan = storage_for(game.name).plan_on_card(db, show.id, plan)
    if game.kind is BoutKind.BOUT:
        cast = storage_for(game.name).cast_on_card(db, head, cast)
    setting = replace(setting, championship=title.name if title else "")
    return game.start(Booking(plan, cast, settings.house_rules(db, game), setting))


def booked_with(db: Db, person_id: PersonId) -> list[BoutId]:
    """The bouts that name this person and have not started."""
    query = select(bouts.c.id).join(appearances).where(appearances.c.person_id == person_id)
    return list(db.scalars(query.where(bouts.c.status == Status.BOOKED)))


def book(db: Db, game: Game[PlanT, Any, Any, Any], plan: PlanT, show_id: ShowId | None = None) -> BoutId:
    """Add a bout, at the foot of a show's card or outside any."""
    last = db.scalar(select(func.max(bouts.c.position)).where(bouts.c.show_id == show_id)) if show_id else 0
    bout_id = BoutId(
        db.insert(
            bouts,
            game=game.name,
            kind=game.kind,
            status=Status.BOOKED,
            show_id=show_id,
            position=(last or 0) + 1,
        )
    )
    db.insert(bout_bodies, id=bout_id, plan=to_json(plan))
    summarise(db, bout_id)
    db.describe(f"Book a {game.bout_noun}", Place(game.name, bout_id))
    return bout_id


def replan(db: Db, game: Game[PlanT, Any, Any, Any], bout_id: BoutId, plan: PlanT, label: str) -> None:
    """Change the plan. Once the bout is under way that is a step of its own, which the rules may refuse."""
    head = get_header(db, bout_id)
    if head.status is Status.BOOKED:
        db.update(bout_bodies, bout_id, plan=to_json(plan))
        summarise(db, bout_id)
    elif plan != (booking := game.booking(state_of(db, game, bout_id))).plan:
        present = {person.id for person in booking.people}
        joining = [person for person in game.cast(plan) if person not in present]
        newcomers = people.several(db, game, joining, head.show_id)
        answer(db, game, bout_id, Replan(plan, newcomers), label)
    db.describe(label, Place(game.name, bout_id))


def take_out(db: Db, bout_id: BoutId, person_id: PersonId) -> None:
    """Take someone out of a booked bout or scene."""
    game = rules_of(get_header(db, bout_id))
    plan = game.booking(state_of(db, game, bout_id)).plan
    replan(db, game, bout_id, game.recast(plan, {person_id: NOBODY}), "")


def answer(
    db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId, given: Answer, label: str
) -> Step[StateT]:
    return play(db, game, bout_id, lambda state: game.answer(state, given), label)


def play(
    db: Db,
    game: Game[Any, Any, Any, StateT],
    bout_id: BoutId,
    move: Callable[[StateT], Step[StateT]],
    label: str,
) -> Step[StateT]:
    """Store whatever `move` makes of the bout's state."""
    head = get_header(db, bout_id)
    if head.status is Status.FINAL:
        raise Illegal(f"This {game.bout_noun} is finalised. Reopen it to change it.")
    before = state_of(db, game, bout_id)
    step = move(before)
    if step.state != before or step.entries:
        if head.status is Status.BOOKED:
            _begin(db, head)
        db.update(bout_bodies, bout_id, plan=None, state=to_json(step.state))
        db.update_if_changed(bouts, bout_id, status=Status.LIVE if game.need(step.state) else Status.OVER)
        plan = game.booking(step.state).plan
        is_between_shows = isinstance(plan, ScenePlan) and head.show_id is None
        log.append_play(db, bout_id, step.entries, plan.cast[0] if is_between_shows else NOBODY)
        _summarise(db, game, bout_id, step.state)
    db.describe(label, Place(game.name, bout_id))
    return step


def conclude(db: Db, bout_id: BoutId, day: str) -> None:
    """Ring the bell of a booked bout that has nothing to play, as fought on this day."""
    game = rules_of(get_header(db, bout_id))
    state = state_of(db, game, bout_id)
    db.update(bout_bodies, bout_id, plan=None, state=to_json(state))
    db.update(bouts, bout_id, status=Status.OVER, date=day, started_moment=settings.next_moment(db))
    if get_header(db, bout_id).show_id is None:
        pending_results.store(db, bout_id, PendingResult(dated=day))
    _summarise(db, game, bout_id, state)


def _begin(db: Db, head: Header) -> None:
    """Date a bout at its first step, and start its card."""
    day = calendar.date_of(db, head.show_id)
    db.update(bouts, head.id, date=day, started_moment=settings.next_moment(db))
    if head.show_id:
        calendar.start(db, head.show_id)
    # Fought on a day after the current show, it must follow whatever was entered in a lineage in between.
    if (anchor := calendar.anchor(db, head.show_id)) and day > calendar.date_of(db, anchor):
        pending_results.store(db, head.id, replace(pending_results.of_bout(db, head.id), dated=day))


def log_aside(db: Db, game: AnyGame, bout_id: BoutId | None, entries: Sequence[Entry], label: str) -> None:
    """Log a note, a free roll or a draw, without moving the bout on or starting it."""
    log.append(db, bout_id, entries)
    db.describe(label, Place(game.name, bout_id or 0))


def delete(db: Db, bout_id: BoutId) -> None:
    """Remove a bout, and with it all that it posted."""
    head = get_header(db, bout_id)
    posted = ledger.posted_by(db, bout_id)
    log.erase(db, bout_id)
    db.execute(delete_rows(bouts).where(bouts.c.id == bout_id))
    summaries.follow(db, rules_of(head), posted)
    db.describe(f"Delete {head.name}", Place(head.game, bout_id))


def set_championship(db: Db, bout_id: BoutId, name: str) -> None:
    """Say what is at stake. It changes no roll, so it can be corrected even in a snapshot."""
    head = get_header(db, bout_id)
    if head.status is not Status.BOOKED:
        state = state_of(db, rules_of(head), bout_id)
        booking = replace(state.booking, setting=replace(state.booking.setting, championship=name))
        db.update(bout_bodies, bout_id, state=to_json(replace(state, booking=booking)))
    summarise(db, bout_id)


def summarise(db: Db, bout_id: BoutId) -> None:
    """Bring what lists show of an unfinalised bout up to date."""
    game = rules_of(get_header(db, bout_id))
    _summarise(db, game, bout_id, state_of(db, game, bout_id))


def _summarise(db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId, state: StateT) -> None:
    booking, outcome = game.booking(state), game.outcome(state)
    name, where = billing(game, booking), booking.setting
    words = (name, *(person.name for person in booking.people), where.show, where.town, where.championship)
    if isinstance(booking.plan, ScenePlan):
        words += (booking.plan.text,)
    result = _overruling(db, game, bout_id, state) or outcome
    db.update_if_changed(
        bouts,
        bout_id,
        name=name,
        search=search_key(" ".join(words)),
        result=result.text if result else "",
        stars=outcome.stars if outcome else None,
        rating=outcome.rating if outcome else None,
    )
    side_of = {person: side.id for side in game.sides(booking) for person in side.members}
    cast = game.cast(booking.plan)
    on_roster = set(db.column(_ON_THE_ROSTER, cast=cast))
    wanted = [(person, side_of.get(person)) for person in dict.fromkeys(cast) if person in on_roster]
    if db.rows(_APPEARING, bout=bout_id) != wanted:
        db.execute(delete_rows(appearances).where(appearances.c.bout_id == bout_id))
        for person, side in wanted:
            db.insert(appearances, bout_id=bout_id, person_id=person, side=side)
