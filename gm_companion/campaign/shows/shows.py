"""Shows, and the order of their cards."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Select, bindparam, func, select, tuple_, update
from sqlalchemy import delete as delete_rows

from gm_companion.campaign.bouts import bouts, pending_results
from gm_companion.campaign.shows import calendar
from gm_companion.campaign.shows.calendar import SHOW
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place, remembered
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import postings, shows, title_events
from gm_companion.campaign.story import clock
from gm_companion.rules.booking import Setting
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.ids import NO_SHOW, BoutId, ShowId
from gm_companion.rules.ledger import BurnedTown
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import search_key

SHOWS = "shows"
BETWEEN_SHOWS = timedelta(weeks=1)

_ALL = -1
_IN_ORDER = shows.c.date, shows.c.id
_LABEL = select(schema.day_labels.c.label).where(schema.day_labels.c.date == shows.c.date).scalar_subquery()
_SHOWS: Select[*tuple[Any, ...]] = select(
    *shows.c["name", "date", "town", "venue", "attendance", "star_factor", "id", "started"],
    func.coalesce(_LABEL, ""),
).where(shows.c.kind == SHOW)
_LATEST_FIRST = Prepared(_SHOWS.order_by(shows.c.date.desc(), shows.c.id.desc()).limit(bindparam("most")))
_BY_ID = Prepared(_SHOWS.where(shows.c.id == bindparam("show")))
_EARLIEST = select(shows.c.id).where(shows.c.kind == SHOW).order_by(*_IN_ORDER).limit(1)
_FIRST = Prepared(_EARLIEST)
_FIRST_AFTER = Prepared(_EARLIEST.where(tuple_(*_IN_ORDER) > tuple_(bindparam("day"), bindparam("show"))))
_BOUT = schema.bouts.c
_RUNNING_ORDER = select(_BOUT.id).order_by(_BOUT.position, _BOUT.id)
_CARD = Prepared(_RUNNING_ORDER.where(_BOUT.show_id == bindparam("show")))
_OUTSIDE = Prepared(_RUNNING_ORDER.where(_BOUT.show_id.is_(None), _BOUT.status != Status.FINAL))


class Show(Value):
    name: str
    date: str
    """The day of the show, in ISO 8601."""
    town: str = ""
    venue: str = ""
    attendance: int = 0
    star_factor: int | None = None
    id: ShowId = NO_SHOW
    started: bool = False
    date_label: str = ""
    """What its day is called in the game's world. Every show on that date has the same."""

    @property
    def setting(self) -> Setting:
        crowd = self.town, self.venue, self.attendance, self.star_factor
        return Setting(self.name, self.date, *crowd, date_label=self.date_label)


def listing(db: Db, most: int | None = None) -> list[Show]:
    """List the shows, latest first."""
    return [Show(*row) for row in db.rows(_LATEST_FIRST, most=_ALL if most is None else most)]


@remembered
def find(db: Db, show_id: ShowId) -> Show | None:
    """The show with this id, or None once it is gone, and for a card of another kind."""
    row = db.first(_BY_ID, show=show_id)
    return Show(*row) if row else None


def get(db: Db, show_id: ShowId) -> Show:
    if show := find(db, show_id):
        return show
    raise Gone("show")


def card(db: Db, show_id: ShowId | None) -> list[BoutId]:
    """The show's bouts in running order; for None, the unfinalised bouts outside any show."""
    return db.column(_CARD, show=show_id) if show_id else db.column(_OUTSIDE)


def after(db: Db, show_id: ShowId | None) -> ShowId | None:
    """The show that follows this one; for None, the first."""
    following: ShowId | None = (
        db.value(_FIRST_AFTER, day=calendar.date_of(db, show_id), show=show_id)
        if show_id
        else db.value(_FIRST)
    )
    return following


def due(db: Db) -> ShowId | None:
    """The show to open on: the current one until its card is done, then the next."""
    current, c = calendar.current_show(db), schema.bouts.c
    statuses = set(db.scalars(select(c.status).where(c.show_id == current))) if current else {Status.FINAL}
    return (after(db, current) or current) if statuses == {Status.FINAL} else current


def to_book_on(db: Db, beside: BoutId | None) -> ShowId | None:
    """The show that a new bout joins: that of the bout on screen, unless its night has passed."""
    head = bouts.header(db, beside) if beside else None
    own = head.show_id if head and head.show_id and find(db, head.show_id) else None
    candidates = filter(None, (own, due(db)))
    return max(candidates, key=lambda show_id: (calendar.date_of(db, show_id), show_id), default=None)


def booked_outside(db: Db, most: int) -> list[tuple[BoutId, str]]:
    """The ids and names of the latest bouts that could be brought on to a card."""
    c = schema.bouts.c
    query = select(c.id, c.name).where(c.show_id.is_(None), c.status == Status.BOOKED)
    return [(bout_id, name) for bout_id, name in db.execute(query.order_by(c.id.desc()).limit(most))]


def add(db: Db, show: Show) -> ShowId:
    show_id = ShowId(db.insert(shows, **_columns(show)))
    if show.date_label:
        clock.label_day(db, calendar.date_of(db, show_id), show.date_label)
    db.describe(f"Add the show {show.name}", Place(SHOWS, show_id))
    return show_id


def add_next(db: Db) -> ShowId:
    """Add a show a week after the last one, or on the story date if that is later.

    It has the same crowd, unless the last show burned the town.
    """
    show = next(iter(listing(db, 1)), None)
    if show is None:
        return add(db, Show("Show 1", clock.today(db)))
    burnings = select(postings.c.id).where(
        postings.c.show_id == show.id, postings.c.kind == BurnedTown.kind()
    )
    if db.execute(burnings).first():
        show = replace(show, town="", venue="")
    day = min(date.fromisoformat(show.date), date.max - BETWEEN_SHOWS) + BETWEEN_SHOWS
    return add(
        db, replace(show, name=_sequel(show.name), date=max(day.isoformat(), clock.today(db)), date_label="")
    )


def start_next(db: Db) -> ShowId:
    """Move the campaign on by one show, which is added if none is booked. Injuries heal by a show."""
    show_id = after(db, calendar.current_show(db)) or add_next(db)
    calendar.start(db, show_id)
    db.describe(f"Start {get(db, show_id).name}", Place(SHOWS, show_id))
    return show_id


def save(db: Db, show: Show) -> None:
    """Save a show.

    Booked bouts follow the change; played ones keep their crowd, and follow only a corrected date.
    """
    old = get(db, show.id)
    db.update(shows, show.id, **_columns(show))
    day = calendar.date_of(db, show.id)
    if show.date_label != old.date_label:
        clock.label_day(db, day, show.date_label)
    if day != old.date:
        follow_date(db, show.id)
        if old.started or calendar.current_show(db) is None:
            clock.follow_correction(db, old.date, day)
        if old.started:
            clock.advance_to(db, day)
    if (show.name, show.town) != (old.name, old.town):
        for bout_id in _booked(db, show.id):
            bouts.summarise(db, bout_id)
    db.describe(f"Edit {old.name}", Place(SHOWS, show.id))


def follow_date(db: Db, show_id: ShowId) -> None:
    """Give what was played on a card of any kind its corrected date."""
    day, played = calendar.date_of(db, show_id), _played(db, show_id)
    db.execute(update(schema.bouts).where(schema.bouts.c.id.in_(played)).values(date=day))
    db.execute(update(postings).where(postings.c.bout_id.in_(played)).values(date=day))
    own_dates = {bout_id: pending_results.of_bout(db, bout_id) for bout_id in played}
    for bout_id, pending in own_dates.items():
        if pending.dated:
            pending_results.store(db, bout_id, replace(pending, dated=day))
            db.execute(update(title_events).where(title_events.c.bout_id == bout_id).values(date=day))
    # With no show to be counted from, a bout has its own date in a lineage.
    unanchored = {
        bout_id: pending
        for bout_id, pending in pending_results.counted_from(db, NO_SHOW).items()
        if bout_id in played
    }
    counted = unanchored | pending_results.counted_from(db, show_id)
    in_lineage = [bout_id for bout_id, pending in counted.items() if not pending.dated]
    db.execute(update(title_events).where(title_events.c.bout_id.in_(in_lineage)).values(date=day))


def delete(db: Db, show_id: ShowId) -> None:
    """Remove a show with its unplayed bouts. Played ones stay on the record, outside any show."""
    show = get(db, show_id)
    for bout_id in _booked(db, show_id):
        bouts.delete(db, bout_id)
    # Injuries from that night now count from the show before, so they last as many more shows as they did.
    earlier = next((earlier_id for _, earlier_id in calendar.shows_up_to(db, show_id, 2)[1:]), NO_SHOW)
    db.execute(update(postings).where(postings.c.show_id == show_id).values(show_id=earlier or None))
    on_the_card = {bout_id: pending_results.of_bout(db, bout_id) for bout_id in _played(db, show_id)}
    for bout_id, pending in (on_the_card | pending_results.counted_from(db, show_id)).items():
        pending_results.store(
            db, bout_id, replace(pending, counted_from=earlier, dated=pending.dated or show.date)
        )
    db.execute(delete_rows(shows).where(shows.c.id == show_id))
    db.describe(f"Delete the show {show.name}", Place(SHOWS, show_id))


def reorder(db: Db, show_id: ShowId, bout_id: BoutId, place: int) -> None:
    """Move a bout to another place on its card, counted from 0."""
    before = card(db, show_id)
    if bout_id not in before:
        raise Gone("bout")
    order = [each for each in before if each != bout_id]
    order.insert(max(0, place), bout_id)
    if order != before:
        for position, each in enumerate(order, 1):
            db.update(schema.bouts, each, position=position)
    db.describe("Reorder the card", Place(SHOWS, show_id))


def move_bout(db: Db, bout_id: BoutId, show_id: ShowId | None) -> None:
    """Put a booked bout at the foot of a show's card, or with None outside any show."""
    head, c = bouts.get_header(db, bout_id), schema.bouts.c
    if head.show_id == show_id:
        return
    if head.status is not Status.BOOKED:
        raise Illegal(f"{head.name} has begun, so it stays where it was fought.")
    where = f"to {get(db, show_id).name}" if show_id else "off the card"
    last = db.scalar(select(func.max(c.position)).where(c.show_id == show_id)) if show_id else 0
    db.update(schema.bouts, bout_id, show_id=show_id, position=(last or 0) + 1)
    bouts.summarise(db, bout_id)
    db.describe(f"Move {head.name} {where}", Place(SHOWS, show_id or head.show_id or 0))


def delete_bout(db: Db, bout_id: BoutId) -> None:
    """Delete a bout from its card, to which undo then returns."""
    head = bouts.get_header(db, bout_id)
    bouts.delete(db, bout_id)
    db.describe(db.label, Place(SHOWS, head.show_id or 0))


def _booked(db: Db, show_id: ShowId) -> Sequence[BoutId]:
    c = schema.bouts.c
    return db.scalars(select(c.id).where(c.show_id == show_id, c.status == Status.BOOKED)).all()


def _played(db: Db, show_id: ShowId) -> Sequence[BoutId]:
    c = schema.bouts.c
    return db.scalars(select(c.id).where(c.show_id == show_id, c.status != Status.BOOKED)).all()


def _columns(show: Show) -> dict[str, object]:
    name, town, venue = (" ".join(text.split()) for text in (show.name, show.town, show.venue))
    if not name:
        raise Illegal("A show needs a name.")
    if not 0 <= show.attendance <= MAX_NUMBER:
        raise Illegal(f"The attendance is a whole number from 0 to {MAX_NUMBER:,}, not {show.attendance}.")
    if show.star_factor is not None and not 1 <= show.star_factor <= MAX_NUMBER:
        raise Illegal(f"The Star Factor is a whole number from 1, not {show.star_factor}.")
    return {
        "name": name,
        "date": clock.checked_date(show.date),
        "town": town,
        "venue": venue,
        "attendance": show.attendance,
        "star_factor": show.star_factor,
        "search": search_key(f"{name} {town} {venue}"),
    }


def _sequel(name: str) -> str:
    """The next show's name: `Fight Night 7` gives `Fight Night 8`, and a bare name gains a 2."""
    numbered = re.fullmatch(r"(.*?)([0-9]{1,9})", name)
    return f"{numbered[1]}{int(numbered[2]) + 1}" if numbered else f"{name} 2"
