"""A storyline read in full, and the bouts and scenes that are offered to it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from sqlalchemy import select

from gm_companion.campaign.shows import holders
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.schema import (
    appearances,
    beats,
    shows,
    storyline_bouts,
    team_events,
)
from gm_companion.campaign.story import happenings, journal, storylines
from gm_companion.registry import game_named
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.story import (
    Happening,
    HappeningKind,
    Storyline,
    StorylineId,
    Subject,
    storyline_for_players,
)
from gm_companion.rules.values import replace

LOOKED_BACK = 30
"""How many of each person's latest bouts and scenes can be offered, however long his career."""


def told(db: Db, storyline_id: StorylineId) -> Storyline:
    """Return a storyline with all that is behind it and ahead of it, as the GM knows it."""
    storyline, c = storylines.get(db, storyline_id), storyline_bouts.c
    own = db.scalars(select(c.bout_id).where(c.storyline_id == storyline_id, c.belongs)).all()
    played = {BoutId(each.id): each for each in happenings.of_bouts(db, own)}
    for bout_id, news in _title_changes(db, own):
        played[bout_id] = replace(played[bout_id], detail=f"{played[bout_id].detail} · {news}")
    lines = [*played.values(), *_beats(db, storyline_id, played)]
    lines += _of_its_people(db, storyline, [each.date for each in lines if each.is_past])
    story = happenings.labelled(db, happenings.in_order(lines))
    return replace(
        storyline,
        past=tuple(each for each in story if each.is_past),
        ahead=tuple(each for each in story if not each.is_past),
        notes=tuple(reversed(journal.about(db, Subject.STORYLINE, storyline_id))),
    )


def for_players(db: Db, page: Page = FIRST_PAGE) -> list[Storyline]:
    """List what players know of one page of the storylines. Those that they know nothing of are left out."""
    known = (storyline_for_players(told(db, each.id)) for each in storylines.listing(db, page))
    return [each for each in known if each]


def offered(db: Db, storyline: Storyline) -> list[Happening]:
    """List the recent bouts and scenes between a running storyline's people, latest first.

    One counts if two of them have any part in it, such as a run-in, or if it is their own scene on a show.
    Those that the GM has taken in or left out are not offered again.
    """
    if storyline.ended:
        return []
    members, c = {member.id for member in storyline.people}, appearances.c
    latest = select(c.bout_id).order_by(c.id.desc()).limit(LOOKED_BACK)
    times = Counter(bout for member in members for bout in db.scalars(latest.where(c.person_id == member)))
    decided = select(storyline_bouts.c.bout_id).where(storyline_bouts.c.storyline_id == storyline.id)
    candidates = happenings.of_bouts(db, times.keys() - set(db.scalars(decided)))

    def is_between_them(each: Happening) -> bool:
        is_theirs_alone = each.kind is HappeningKind.SCENE and members.issuperset(each.people)
        return times[BoutId(each.id)] >= min(2, len(members)) or bool(is_theirs_alone and each.show)

    return happenings.in_order(filter(is_between_them, candidates))[::-1]


def _title_changes(db: Db, ids: Collection[BoutId]) -> Iterator[tuple[BoutId, str]]:
    c = schema.title_events.c
    query = select(c.bout_id, schema.titles.c.name, c.holder).join(schema.titles).where(c.bout_id.in_(ids))
    for bout_id, title, holder in db.execute(query).all():
        if bout_id and holders.changed_hands(db, bout_id):
            yield bout_id, f"{title}: new champion {holder}" if holder else f"{title}: vacant"


def _beats(db: Db, storyline_id: StorylineId, played: Mapping[BoutId, Happening]) -> Iterator[Happening]:
    c = beats.c
    query = select(beats, shows.c.name.label("show"), shows.c.date.label("show_date")).outerjoin(shows)
    for row in db.execute(query.where(c.storyline_id == storyline_id).order_by(c.id)):
        beat = Happening(HappeningKind.BEAT, row.id, row.date, row.text, public=not row.secret)
        if bout := played.get(row.bout_id):
            when = {"date": bout.date, "show": bout.show, "moment": bout.moment}
            yield replace(beat, **when, detail=f"In {bout.name}", bout=bout.bout, status=bout.status)
        elif row.date:
            show = row.show if row.show_date == row.date else ""
            yield replace(beat, show=show, moment=row.moment, status=Status.FINAL)
        else:
            yield replace(beat, date=row.show_date or "", show=row.show or "")


def _of_its_people(db: Db, storyline: Storyline, dates: list[str]) -> list[Happening]:
    """Read the turns and the changes of team that its people have had while the storyline ran."""
    row, members = db.row(schema.storylines, storyline.id), [member.id for member in storyline.people]
    assert row is not None
    found = happenings.of_teams(db, team_events.c.person_id.in_(members))
    for member in members:
        turns = happenings.of_ledger(db, game_named(storyline.game), member, HappeningKind.TURN)
        # The reason for a turn is in the GM's own words, which players do not read.
        found += (replace(each, detail="", public=True) for each in turns)
    first, last = min([row.date, *dates]), row.until and max([row.until, *dates])
    return [each for each in found if first <= each.date <= (last or each.date)]
