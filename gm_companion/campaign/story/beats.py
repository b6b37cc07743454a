"""A storyline's beats: what has happened outside the ring, and what is planned for a show."""

from sqlalchemy import delete as delete_rows
from sqlalchemy import select

from gm_companion.campaign.shows import calendar, shows
from gm_companion.campaign.shows.shows import Show
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import beats
from gm_companion.campaign.story import clock, storylines
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.ids import NO_SHOW, BoutId, ShowId
from gm_companion.rules.story import BeatId, StorylineId
from gm_companion.rules.values import Value, replace

NO_BEAT = BeatId(0)
_SHOWS_AHEAD = 26
_LINE, _SHOW = schema.storylines.c, schema.shows.c
_UNBOOKED = Prepared(
    select(beats.c.id, beats.c.text, _LINE.id, _LINE.name, _SHOW.name, _SHOW.date, _LINE.ended)
    .select_from(beats.outerjoin(schema.storylines).outerjoin(schema.shows))
    .where(beats.c.date == "", beats.c.bout_id.is_(None), beats.c.show_id.is_not(None))
    .order_by(_SHOW.date, beats.c.id)
)


class Beat(Value):
    storyline: StorylineId
    text: str
    show: ShowId | None = None
    """The show for which the beat is or was planned."""
    date: str = ""
    """The day on which it happened. It is empty for a plan, and for a beat that follows its bout."""
    secret: bool = False
    """Whether players are not told of it even once it has happened."""
    bout: BoutId | None = None
    """The bout or scene in which it is booked. The beat has happened once that is finalised."""
    id: BeatId = NO_BEAT

    @property
    def is_open(self) -> bool:
        """Whether the beat is a plan that has not been booked."""
        return not (self.date or self.bout)


class DueBeat(Value):
    id: BeatId
    text: str
    storyline: StorylineId
    storyline_name: str
    show: str
    """The name of the show for which it was planned."""
    is_overdue: bool


def find(db: Db, beat_id: BeatId) -> Beat | None:
    if (row := db.row(beats, beat_id)) is None:
        return None
    return Beat(row.storyline_id, row.text, row.show_id, row.date, row.secret, row.bout_id, beat_id)


def get(db: Db, beat_id: BeatId) -> Beat:
    if beat := find(db, beat_id):
        return beat
    raise Gone("beat")


def shows_to_plan_for(db: Db, also: ShowId | None = None) -> list[Show]:
    """List the shows whose cards are not done, with the show `also` if there is one, soonest first."""
    current, c = calendar.current_show(db), schema.bouts.c
    is_done = not current or set(db.scalars(select(c.status).where(c.show_id == current))) == {Status.FINAL}
    ids = [first] if (first := shows.after(db, current) if is_done else current) else []
    while 0 < len(ids) < _SHOWS_AHEAD and (following := shows.after(db, ids[-1])):
        ids.append(following)
    found = (shows.find(db, each) for each in {*ids, also or NO_SHOW})
    return sorted(filter(None, found), key=lambda show: (show.date, show.id))


def due(db: Db, show_id: ShowId) -> list[DueBeat]:
    """List the unbooked beats of running storylines that are planned for this show or an earlier one."""
    day = calendar.date_of(db, show_id)
    return [
        DueBeat(beat_id, text, storyline_id, name, show_name, date < day)
        for beat_id, text, storyline_id, name, show_name, date, ended in db.rows(_UNBOOKED)
        if date <= day and not ended
    ]


def save(db: Db, beat: Beat) -> BeatId:
    """Store a beat, which is added if it has no id."""
    name, old = storylines.get(db, beat.storyline).name, get(db, beat.id) if beat.id else None
    if not (text := " ".join(beat.text.split())):
        raise Illegal("Say what happens in the beat.")
    if beat.show:
        shows.get(db, beat.show)
    if beat.bout:
        storylines.set_bout(db, beat.storyline, beat.bout, True)
    date = clock.checked_date(beat.date) if beat.date and not beat.bout else ""
    values = {"text": text, "show_id": beat.show, "date": date, "secret": beat.secret, "bout_id": beat.bout}
    if old:
        db.update(beats, old.id, **values)
    beat_id = beat.id or BeatId(db.insert(beats, storyline_id=beat.storyline, **values))
    if date and not (old and old.date):
        db.update(beats, beat_id, moment=settings.next_moment(db))
    db.describe(f"{'Edit a beat of' if old else 'Add a beat to'} {name}", Place(STORYLINES, beat.storyline))
    return beat_id


def save_for_a_new_show(db: Db, beat: Beat) -> BeatId:
    """Add a show a week after the last one, and plan the beat for it."""
    return save(db, replace(beat, show=shows.add_next(db), date=""))


def mark_as_happened(db: Db, beat_id: BeatId) -> None:
    """Move a plan into the past: to the day of its show if the story has got there, and else to today."""
    beat = get(db, beat_id)
    save(db, replace(beat, date=min(calendar.date_of(db, beat.show), clock.today(db)), bout=None))


def delete(db: Db, beat_id: BeatId) -> None:
    storyline = storylines.get(db, get(db, beat_id).storyline)
    db.execute(delete_rows(beats).where(beats.c.id == beat_id))
    db.describe(f"Delete a beat of {storyline.name}", Place(STORYLINES, storyline.id))
