"""Posting a bout's consequences, and taking them back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum

from sqlalchemy import delete, func, select, tuple_, update

from gm_companion.campaign.bouts import bouts, consequences, milestones, pending_results
from gm_companion.campaign.bouts.consequences import Review
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import summaries
from gm_companion.campaign.shows import calendar, titles
from gm_companion.campaign.shows.titles import TitleEvent
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.schema import appearances, postings, shows, title_events
from gm_companion.rules.bell import Reach
from gm_companion.rules.booking import Side, SideId, Undecided
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId, PostingId, TitleId
from gm_companion.rules.ledger import (
    Consequence,
    EndedEarly,
    Lasting,
    Result,
    TitleDecided,
    only,
)
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import search_key

NO_RESULT = "No result recorded"


class Verdict(StrEnum):
    """How a finalised bout went for one person."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    NO_CONTEST = "no contest"


class DependentBout(Value):
    """A later bout that began from what an earlier one posted."""

    id: BoutId
    name: str
    date: str
    on: tuple[Consequence, ...]


def finalise(db: Db, bout_id: BoutId, *added: Consequence) -> None:
    """Post every line that the GM has kept, and any that he adds as he finalises."""
    if added:
        consequences.add(db, bout_id, *added)
    found, c = consequences.review(db, bout_id), schema.bouts.c
    head = found.head
    if head.status is Status.FINAL:
        raise Illegal(f"This {found.game.bout_noun} is already finalised.")
    date, moment = db.execute(select(c.date, c.posted_moment).where(c.id == bout_id)).one()
    moment = moment or settings.next_moment(db)
    with milestones.announced(db, found):
        ledger.post(db, found.kept, bout_id=bout_id, show_id=head.show_id, moment=moment, date=date)
    summaries.follow(db, found.game, found.kept)
    pending = pending_results.of_bout(db, bout_id)
    counted_from = _count_as_before(db, head, pending.counted_from)
    pending_results.store(db, bout_id, replace(pending, lines=found.lines, counted_from=counted_from))
    _heal_as_before(db, found)
    db.update(schema.bouts, bout_id, status=Status.FINAL, posted_moment=moment)
    result = next(only(Result, found.kept), None)
    if head.kind is not BoutKind.SCENE:
        _enter_result(db, found, result)
    for decided in only(TitleDecided, found.kept):
        if head.title_id:
            _enter_title(
                db, found, head.title_id, found.holder(decided.holder), result.text if result else ""
            )
    db.describe(f"Finalise {head.name}", Place(head.game, bout_id))


def reopen(db: Db, bout_id: BoutId) -> list[DependentBout]:
    """Take back all that the bout posted. The later bouts that leaned on it stay as they were played."""
    found = consequences.review(db, bout_id)
    head, pending = found.head, pending_results.of_bout(db, bout_id)
    if head.status is not Status.FINAL:
        raise Illegal(f"This {found.game.bout_noun} is not finalised, so there is nothing to take back.")
    dependents = dependent_bouts(db, bout_id)
    # The ledger has the last word: a person may have been deleted since, with his postings.
    posted = list(zip(_posting_ids(db, bout_id), found.kept, strict=True))
    lines = []
    for line in pending.lines:
        own = type(line.consequence), line.consequence.whose
        if line.dropped:
            lines.append(line)
        elif posted and (type(posted[0][1]), posted[0][1].whose) == own:
            posting, consequence = posted.pop(0)
            lines.append(replace(line, consequence=consequence, posting=posting))
    pending_results.store(db, bout_id, replace(pending, lines=tuple(lines)))
    db.execute(delete(postings).where(postings.c.bout_id == bout_id))
    summaries.follow(db, found.game, found.kept)
    milestones.strike(db, bout_id)
    db.execute(delete(title_events).where(title_events.c.bout_id == bout_id))
    db.execute(update(appearances).where(appearances.c.bout_id == bout_id).values(verdict=None))
    db.update(schema.bouts, bout_id, status=Status.OVER)
    bouts.summarise(db, bout_id)
    db.describe(f"Reopen {head.name}", Place(head.game, bout_id))
    return dependents


def dependent_bouts(db: Db, bout_id: BoutId) -> list[DependentBout]:
    """The bouts that began with an injury, an overuse, an award or a champion from this one, in order."""
    reasons: dict[BoutId, list[Consequence]] = defaultdict(list)
    found = consequences.review(db, bout_id)
    for consequence in ledger.posted_by(db, bout_id):
        for later in _carried_into(db, found, consequence):
            reasons[later].append(consequence)
    c = schema.bouts.c
    rows = db.execute(select(c.id, c.name, c.date).where(c.id.in_(reasons)).order_by(c.started_moment))
    return [DependentBout(later, name, date, tuple(reasons[later])) for later, name, date in rows]


def _carried_into(db: Db, found: Review, consequence: Consequence) -> Iterator[BoutId]:
    bout_id, reach, c = found.head.id, found.handler(consequence).reach(consequence), schema.bouts.c
    moment, title_id = db.execute(select(c.posted_moment, c.title_id).where(c.id == bout_id)).one()
    later = select(c.id).where(c.started_moment > moment).order_by(c.started_moment)
    own = later.join(appearances).where(appearances.c.person_id == consequence.whose)
    if isinstance(consequence, TitleDecided):
        yield from db.scalars(later.where(c.title_id == title_id).limit(1)) if title_id else ()
    elif isinstance(consequence, Lasting):
        posted_at = select(postings.c.show_id).where(postings.c.bout_id == c.id).limit(1).scalar_subquery()
        fought_at = func.coalesce(c.show_id, posted_at, calendar.current_show(db), 0)
        yield from db.scalars(own.where(fought_at.in_(_shows_hurt(db, bout_id, consequence.shows))))
    elif reach is Reach.EVERY_BOUT:
        yield from db.scalars(own)
    elif reach is Reach.NEXT_BOUT:
        yield from db.scalars(own.where(c.kind == BoutKind.BOUT, appearances.c.side.is_not(None)).limit(1))


def _shows_hurt(db: Db, bout_id: BoutId, lasting: int) -> list[int]:
    """The show of the injury, or 0 for before any, and those through which it lasts."""
    first = db.scalar(select(postings.c.show_id).where(postings.c.bout_id == bout_id).limit(1))
    place = shows.c.date, shows.c.id
    following = select(shows.c.id).where(shows.c.kind == calendar.SHOW).order_by(*place).limit(lasting)
    if first:
        following = following.where(tuple_(*place) > (calendar.date_of(db, first), first))
    return [first or 0, *db.scalars(following)]


def _posting_ids(db: Db, bout_id: BoutId) -> Sequence[PostingId]:
    return db.scalars(
        select(postings.c.id).where(postings.c.bout_id == bout_id).order_by(postings.c.id)
    ).all()


def _count_as_before(db: Db, head: bouts.Header, before: int | None) -> int:
    """Keep a reopened bout at the show where it was first posted, so its injuries do not start afresh."""
    if before is None:
        return calendar.anchor(db, head.show_id) or 0
    db.execute(update(postings).where(postings.c.bout_id == head.id).values(show_id=before or None))
    return before


def _heal_as_before(db: Db, found: Review) -> None:
    """An injury that the GM has healed by hand stays healed when it is posted again."""
    kept = (line for line in found.lines if not line.dropped)
    for line, posting in zip(kept, _posting_ids(db, found.head.id), strict=True):
        if line.posting and isinstance(line.consequence, Lasting):
            c = postings.c
            healed = (c.kind == EndedEarly.kind()) & (func.json_extract(c.data, "$.posting") == line.posting)
            db.execute(
                update(postings).where(healed).values(data=func.json_set(c.data, "$.posting", posting))
            )


def _enter_result(db: Db, found: Review, result: Result | None) -> None:
    bout_id, c = found.head.id, schema.bouts.c
    if result is None:
        db.update(schema.bouts, bout_id, result=NO_RESULT, stars=None, rating=None)
        return
    db.update(schema.bouts, bout_id, result=result.text)
    words = db.scalar(select(c.search).where(c.id == bout_id)) or ""
    if search_key(found.title) not in words:
        db.update(schema.bouts, bout_id, search=f"{words} {search_key(found.title)}")
    for side in found.sides:
        own = (appearances.c.bout_id == bout_id) & (appearances.c.side == side.id)
        db.execute(update(appearances).where(own).values(verdict=_verdict(result, side.id)))


def _verdict(result: Result, side: SideId) -> Verdict:
    match result.decision:
        case Undecided.DRAW:
            return Verdict.DRAWN
        case Undecided.NO_CONTEST:
            return Verdict.NO_CONTEST
        case decision:
            return Verdict.WON if decision == side else Verdict.LOST


def _enter_title(db: Db, found: Review, title_id: TitleId, holder: Side, finish: str) -> None:
    # A title that stays vacant, or with a champion who was not there, has been neither won nor defended.
    if found.defender or not holder.is_same_as(found.champion):
        date, moment = consequences.place_in_time(db, found.head)
        titles.record(db, title_id, TitleEvent(0, date, holder, finish, found.head.id), moment)
