"""Days at the grappling booth. A day is a show of its own kind, and its card is the queue of challengers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from sqlalchemy import bindparam, delete, func, select

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.shows.shows import follow_date
from gm_companion.campaign.shows.shows import reorder as reorder_card
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place, from_json, remembered, to_json
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, bout_bodies, postings, shows
from gm_companion.campaign.story import clock
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.grappling import bets
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.day import Booth, Challenge, Day, handed_on
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, ContestPlan, Corner, check_terms
from gm_companion.rules.grappling.result import consequences, in_silver
from gm_companion.rules.grappling.rulings import UseRing
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Change
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import search_key

KIND = "booth"

_BOUTS = schema.bouts.c
_ON_THE_DAY = _BOUTS.show_id == bindparam("day"), _BOUTS.game == GAME.name
_QUEUE = Prepared(
    select(_BOUTS.id, _BOUTS.status, _BOUTS.result, *bout_bodies.c["plan", "state", "pending_result"])
    .join(bout_bodies)
    .where(*_ON_THE_DAY)
    .order_by(_BOUTS.position, _BOUTS.id)
)
_NAMES = Prepared(
    select(schema.people.c.id, schema.people.c.name)
    .select_from(schema.bouts.join(appearances).join(schema.people))
    .where(*_ON_THE_DAY)
)
# The kind is not asked for in SQL, where it would send SQLite through every award in the campaign.
_POSTED = Prepared(
    select(postings.c.bout_id, postings.c.person_id, postings.c.data).where(
        postings.c.bout_id.in_(select(_BOUTS.id).where(_ON_THE_DAY[0]))
    )
)


def days(db: Db, most: int = 60) -> list[tuple[ShowId, str]]:
    """The id and title of each day, latest first."""
    query = select(shows.c.id, shows.c.name).where(shows.c.kind == KIND).limit(most)
    return [
        (day_id, title)
        for day_id, title in db.execute(query.order_by(shows.c.date.desc(), shows.c.id.desc()))
    ]


def day_of(db: Db, bout_id: BoutId) -> ShowId | None:
    """The booth day that a bout belongs to, or None for a bout away from the booth."""
    bout = db.row(schema.bouts, bout_id)
    show = db.row(shows, bout.show_id if bout else None)
    return show.id if show and show.kind == KIND else None


def load(db: Db, day_id: ShowId) -> Day:
    booth = _booth(db, day_id)
    champion, manager = (
        people.sheets(db, GAME, [who])[0] if who else None for who in (booth.champion, booth.manager)
    )
    return Day(day_id, booth, settings.house_rules(db, GAME), champion, manager, _queue(db, day_id))


def amend(db: Db, day_id: ShowId, plan: ContestPlan) -> ContestPlan:
    """A booked bout's plan, with what the rest of its day has made of things."""
    return replace(plan, earlier=handed_on(_queue(db, day_id), plan))


def open_day(db: Db, booth: Booth) -> ShowId:
    day_id = ShowId(db.insert(shows, kind=KIND, **_columns(db, booth)))
    clock.advance_to(db, calendar.date_of(db, day_id))
    db.describe(f"Open {booth.title}", Place(GAME.name))
    return day_id


def edit_day(db: Db, day_id: ShowId, booth: Booth) -> None:
    """Change a day's terms.

    Those still waiting get the new ones, except any that the GM set for their own bout.
    """
    before = load(db, day_id)
    db.update(shows, day_id, **_columns(db, booth))
    old = before.booth
    if booth.date != old.date:
        follow_date(db, day_id)
        clock.follow_correction(db, old.date, calendar.date_of(db, day_id))
    for waiting in before.waiting:
        plan, terms = waiting.plan, waiting.plan.terms or old.terms
        terms = replace(
            booth.terms,
            stake_gp=booth.stake_gp if terms.stake_gp == old.stake_gp else terms.stake_gp,
            spectators=booth.spectators if terms.spectators == old.spectators else terms.spectators,
        )
        if waiting.challenger and plan.corners[CHALLENGER].person == booth.champion:
            raise Illegal(f"{waiting.challenger} is in the queue, and so cannot be the champion too.")
        if plan.corners[CHAMPION].person == old.champion:
            plan = plan.with_corner(CHAMPION, replace(plan.corners[CHAMPION], person=booth.champion))
        bouts.replan(db, GAME, waiting.id, replace(plan, terms=terms), "")
    db.describe(f"Edit {booth.title}", Place(GAME.name))


def next_day(db: Db, day_id: ShowId) -> ShowId:
    """Open the morrow, or the story date if that is later, on the same terms.

    Whoever was still waiting heads its queue.
    """
    today = load(db, day_id)
    if today.booth.date == date.max.isoformat():
        raise Illegal(f"The calendar ends on {date.max}. Give this day an earlier date first.")
    morrow = date.fromisoformat(today.booth.date) + timedelta(days=1)
    booth = replace(today.booth, number=today.booth.number + 1, date=morrow.isoformat())
    opened = select(shows.c.id).where(
        shows.c.kind == KIND, shows.c.date >= booth.date, shows.c.name == booth.title
    )
    new_id = db.scalar(opened) or open_day(db, replace(booth, date=max(booth.date, clock.today(db))))
    clock.advance_to(db, booth.date)
    first = db.scalar(select(func.min(_BOUTS.position)).where(_BOUTS.show_id == new_id)) or 1
    for position, waiting in enumerate(today.waiting, first - len(today.waiting)):
        db.update(schema.bouts, waiting.id, show_id=new_id, position=position)
        bouts.summarise(db, waiting.id)
    db.describe(f"Start {booth.title}", Place(GAME.name, bout_to_show(db, new_id)))
    return new_id


def delete_day(db: Db, day_id: ShowId) -> None:
    """Remove a day with its bouts, and so with all that they posted."""
    day = load(db, day_id)
    for challenge in day.queue:
        bouts.delete(db, challenge.id)
    db.execute(delete(shows).where(shows.c.id == day_id))
    db.describe(f"Delete {day.booth.title}", Place(GAME.name))


def add_challenger(db: Db, day_id: ShowId, person_id: PersonId) -> BoutId:
    """Queue a challenger: in the first place that has none yet, or else at the foot."""
    day = load(db, day_id)
    if vacant := next((each for each in day.waiting if not each.challenger), None):
        bout_id = vacant.id
        bouts.replan(db, GAME, bout_id, vacant.plan.with_corner(CHALLENGER, Corner(person_id)), "")
    else:
        bout_id = bouts.book(db, GAME, day.booth.plan_for(person_id), day_id)
    db.describe(f"Add {people.get(db, GAME, person_id).name} to the queue")
    return bout_id


def bout_to_show(db: Db, day_id: ShowId) -> BoutId:
    """Return a day's next bout, or else its last. Once the ring is spent, none that still waits is next.

    A day is seen through its bouts, so an empty one gets a vacancy.
    """
    day = load(db, day_id)
    if not day.queue:
        return bouts.book(db, GAME, day.booth.plan_for(NOBODY), day_id)
    today = [each for each in day.queue if each.contest or not day.ring_spent]
    return next((each for each in today if each.status is not Status.FINAL), today[-1]).id


def reorder(db: Db, day_id: ShowId, bout_id: BoutId, place: int) -> None:
    """Move a bout to this place in the queue, counted from 0."""
    reorder_card(db, day_id, bout_id, place)
    db.describe("Reorder the queue", Place(GAME.name, bout_id))


def use_ring(db: Db, bout_id: BoutId, label: str) -> None:
    """Use the ring in a bout.

    Before the first roll this is only an intention, which a new plan takes back.
    """
    day_id = day_of(db, bout_id)
    if day_id and any(other.used_ring for other in _queue(db, day_id)):
        raise Illegal("The ring is spent for the day.")
    bout = bouts.load(db, GAME, bout_id)
    if bout.status is Status.BOOKED:
        bouts.replan(db, GAME, bout_id, replace(bout.state.plan, ring=True), label)
    else:
        bouts.answer(db, GAME, bout_id, UseRing(), label)


def _booth(db: Db, day_id: ShowId) -> Booth:
    """A day's stored terms, without anyone who has since left the roster."""
    show = db.row(shows, day_id)
    if show is None or show.kind != KIND:
        raise Gone("day at the booth")
    booth = from_json(show.details, Booth)
    champion, manager = (
        who if people.game_of(db, who) else NOBODY for who in (booth.champion, booth.manager)
    )
    return replace(booth, champion=champion, manager=manager)


def _columns(db: Db, booth: Booth) -> dict[str, object]:
    if not booth.name.strip():
        raise Illegal("The booth needs a name.")
    check_terms(booth.terms)
    booth = replace(booth, date=clock.checked_date(booth.date or clock.today(db)))
    return {
        "name": booth.title,
        "date": booth.date,
        "town": booth.town,
        "search": search_key(f"{booth.title} {booth.town}"),
        "details": to_json(booth),
    }


@remembered
def _queue(db: Db, day_id: ShowId) -> tuple[Challenge, ...]:
    return tuple(_challenges(db, day_id))


def _challenges(db: Db, day_id: ShowId) -> Iterator[Challenge]:
    """Yield a day's bouts in three queries, however many: the screen reads them after every roll."""
    rows = db.rows(_QUEUE, day=day_id)
    names = {row.id: row.name for row in db.rows(_NAMES, day=day_id)}
    posted: defaultdict[tuple[int | None, PersonId], list[Change]] = defaultdict(list)
    for bout, person, data in db.rows(_POSTED, day=day_id):
        if isinstance(change := ledger.decoder(GAME.name).decode(data), Change):
            posted[bout, person or NOBODY].append(change)
    for bout_id, status, result, stored_plan, state, pending_result in rows:
        if state:
            contest = from_json(state, Contest)
            plan, overruling = (
                contest.plan,
                pending_results.decode(GAME.name, pending_result).overruling(GAME, contest),
            )
            # Once finalised, the books are the truth: the GM may have changed the sums at the bell.
            # A manager who is deleted takes his own books with him.
            in_the_books = status == Status.FINAL and plan.manager in (NOBODY, *names)
            due = (each for each in consequences(contest, overruling) if each.person == plan.manager)
            takings, from_bets = _booths_money(
                posted[bout_id, plan.manager] if in_the_books else due, contest
            )
            challenger = contest.wrestler(CHALLENGER).name
            yield Challenge(
                bout_id, Status(status), challenger, plan, contest, takings, result, overruling, from_bets
            )
        elif stored_plan:
            plan = from_json(stored_plan, ContestPlan)
            yield Challenge(bout_id, Status.BOOKED, names.get(plan.corners[CHALLENGER].person, ""), plan)


def _booths_money(changes: Iterable[Change], contest: Contest) -> tuple[int, int]:
    """Add up the manager's lines of one bout in silver: the takings, and then the side bets."""
    amounts = [(change.source, in_silver(change, contest.rules)) for change in changes]
    return (
        sum(silver for source, silver in amounts if source not in bets.SOURCES),
        sum(silver for source, silver in amounts if source == bets.COVERED),
    )
