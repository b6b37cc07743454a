"""The tables of the campaign file.

Every table has an integer `id` and no binary column, which lets `history` record any row as JSON. Ids are
never reused, because the snapshots in played bouts go on naming people who have been deleted.
"""

from typing import Any, TypeVar

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Named,
    Table,
    TypedColumns,
    func,
    literal_column,
    text,
)

from gm_companion.rules.ids import BoutId, PostingId, ShowId, TitleId
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import BeatId, StorylineId

APPLICATION_ID = int.from_bytes(b"GMCo")
FORMAT = 2
"""The number of today's format. Any change to a table or to stored JSON needs a step in `upgrades`."""

metadata = MetaData()


def _own_id(*shared_with: ForeignKey) -> Column[Any]:
    return Column(Integer, *shared_with, primary_key=True)


class _Row(TypedColumns):
    id: Named[Any] = _own_id()


_RowT = TypeVar("_RowT", bound=_Row)


def _table(name: str, columns: type[_RowT]) -> Table[_RowT]:
    return Table(name, metadata, columns, sqlite_autoincrement=True)


def _belongs_to(table: str) -> Column[Any]:
    return Column(Integer, ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


def _mentions(table: str) -> Column[Any]:
    return Column(Integer, ForeignKey(f"{table}.id", ondelete="SET NULL"), index=True)


class _Setting(_Row):
    key: Named[str] = Column(unique=True)
    value: Named[str]


class _Person(_Row):
    id: Named[PersonId] = _own_id()
    game: Named[str]
    name: Named[str]
    name_key: Named[str]
    search: Named[str]
    summary: Named[str]
    player: Named[bool]
    retired: Named[bool]
    sheet: Named[str]  # the game's Person, with opening balances; `postings` holds what came since


class _Portrait(_Row):
    person_id: Named[PersonId] = _belongs_to("people")
    image: Named[str]  # base64


class _Show(_Row):
    id: Named[ShowId] = _own_id()
    kind: Named[str] = Column(default="show")  # only kind "show" counts towards healing
    name: Named[str]
    date: Named[str]
    town: Named[str] = Column(default="")
    venue: Named[str] = Column(default="")
    attendance: Named[int] = Column(default=0)
    star_factor: Named[int | None]
    started: Named[bool] = Column(default=False)
    search: Named[str] = Column(default="")
    details: Named[str] = Column(default="{}")  # whatever another kind needs, as JSON


class _Bout(_Row):
    """A bout or a scene, with only what lists show, so that they never read past a plan or a state."""

    id: Named[BoutId] = _own_id()
    game: Named[str]
    kind: Named[str] = Column(default="bout")  # or "scene"
    status: Named[str]
    show_id: Named[ShowId | None] = _mentions("shows")
    position: Named[int] = Column(default=0)
    title_id: Named[TitleId | None] = _mentions("titles")
    name: Named[str] = Column(default="")
    search: Named[str] = Column(default="")
    date: Named[str] = Column(default="")  # empty until the first roll
    result: Named[str] = Column(default="")
    stars: Named[int | None]
    rating: Named[float | None]
    started_moment: Named[int | None]
    posted_moment: Named[int | None]  # kept when reopened, so that posting again keeps its place in time
    shared_entries: Named[int] = Column(default=0)  # how many log entries the last forum post covered


class _BoutBody(_Row):
    """A bout's plan or state and its pending result, under the same id as the bout."""

    id: Named[BoutId] = _own_id(ForeignKey("bouts.id", ondelete="CASCADE"))
    plan: Named[str | None]  # until the first roll
    state: Named[str | None]  # from the first roll, with the plan and the snapshot inside
    pending_result: Named[str | None]  # the GM's edits to the consequences


class _Appearance(_Row):
    bout_id: Named[BoutId] = _belongs_to("bouts")
    person_id: Named[PersonId] = _belongs_to("people")
    side: Named[int | None]  # a `SideId`; null for someone outside the ring, such as a bettor
    verdict: Named[str | None]  # once finalised


class _Entry(_Row):
    bout_id: Named[BoutId | None] = _belongs_to("bouts")
    kind: Named[str]
    data: Named[str]


class _FaceCount(_Row):
    """A running tally of the dice in `entries`."""

    sides: Named[int]
    face: Named[int]
    typed: Named[bool]
    times: Named[int]


class _Posting(_Row):
    id: Named[PostingId] = _own_id()
    bout_id: Named[BoutId | None] = _belongs_to("bouts")  # null when posted by hand
    person_id: Named[PersonId | None] = _belongs_to("people")
    show_id: Named[ShowId | None] = _mentions("shows")  # the show at or after which it happened
    moment: Named[int]
    date: Named[str]
    kind: Named[str]
    data: Named[str]  # the consequence, whose tag (`result`, `established` and so on) `kind` repeats


class _Title(_Row):
    id: Named[TitleId] = _own_id()
    game: Named[str]
    name: Named[str]
    retired: Named[bool] = Column(default=False)


class _TitleEvent(_Row):
    """A win, a defence or a vacancy. A title's lineage is read off these, in order."""

    title_id: Named[TitleId] = _belongs_to("titles")
    bout_id: Named[BoutId | None] = _belongs_to("bouts")  # null when entered by hand
    moment: Named[int]
    date: Named[str]
    holder: Named[str]  # empty for a vacancy
    note: Named[str] = Column(default="")
    counted: Named[int] = Column(default=0)  # defences that an imported lineage gave only as a number


class _TitleHolder(_Row):
    event_id: Named[int] = _belongs_to("title_events")
    person_id: Named[PersonId] = _belongs_to("people")


class _Team(_Row):
    name: Named[str]


class _TeamMember(_Row):
    team_id: Named[int] = _belongs_to("teams")
    person_id: Named[PersonId] = _belongs_to("people")


class _TeamEvent(_Row):
    """Someone's joining or leaving a team."""

    team_id: Named[int] = _belongs_to("teams")
    person_id: Named[PersonId] = _belongs_to("people")
    date: Named[str]
    moment: Named[int]
    joined: Named[bool]


class _Storyline(_Row):
    id: Named[StorylineId] = _own_id()
    game: Named[str]
    name: Named[str]
    summary: Named[str] = Column(default="")
    plan: Named[str] = Column(default="")
    search: Named[str]
    date: Named[str]  # the day on which it was begun
    ended: Named[bool] = Column(default=False)
    until: Named[str | None]  # the day on which it was ended


class _StorylinePerson(_Row):
    storyline_id: Named[StorylineId] = _belongs_to("storylines")
    person_id: Named[PersonId] = _belongs_to("people")


class _StorylineBout(_Row):
    storyline_id: Named[StorylineId] = _belongs_to("storylines")
    bout_id: Named[BoutId] = _belongs_to("bouts")
    belongs: Named[bool]  # false for one that the GM has left out, so that it is not offered again


class _Beat(_Row):
    id: Named[BeatId] = _own_id()
    storyline_id: Named[StorylineId] = _belongs_to("storylines")
    text: Named[str]
    secret: Named[bool]
    show_id: Named[ShowId | None] = _mentions("shows")  # the show for which it is planned
    bout_id: Named[BoutId | None] = _mentions("bouts")  # the bout or scene in which it is booked
    date: Named[str]  # empty unless it has happened outside any bout
    moment: Named[int] = Column(default=0)


class _Mention(_Row):
    """A link from a journal note to exactly one person, show, title or storyline."""

    note_id: Named[int] = _belongs_to("journal")
    written: Named[str]
    person_id: Named[PersonId | None] = _belongs_to("people")
    show_id: Named[ShowId | None] = _belongs_to("shows")
    title_id: Named[TitleId | None] = _belongs_to("titles")
    storyline_id: Named[StorylineId | None] = _belongs_to("storylines")


class _JournalPage(_Row):
    date: Named[str] = Column(index=True)
    text: Named[str]
    search: Named[str]
    public: Named[bool] = Column(default=False)


class _Narration(_Row):
    """The GM's public words around exactly one show or bout, or around one turn of that bout."""

    show_id: Named[ShowId | None] = _belongs_to("shows")
    bout_id: Named[BoutId | None] = _belongs_to("bouts")
    turn: Named[int]  # 0 for the whole
    text_before: Named[str]
    text_after: Named[str]
    wording: Named[str]
    posted: Named[bool] = Column(default=False)


class _DayLabel(_Row):
    date: Named[str] = Column(unique=True)
    label: Named[str]  # what that day is called in the game's world


class _HistoryStep(_Row):
    label: Named[str]
    place: Named[str]
    undone: Named[bool]
    rolled_bout: Named[int | None]
    changes: Named[bytes] = Column(LargeBinary)


class _UndoneRoll(_Row):
    """A note that dice were undone.

    It outlives its step, so that rolling afresh is noticed after other edits.
    """

    step: Named[int]
    bout: Named[int]  # a bout's id or, for a scene outside any show, the negated id of its person
    hidden: Named[bool] = Column(default=False)
    """Whether every roll of the step was hidden, so that players must not learn of the undo either."""


settings = _table("settings", _Setting)
people = _table("people", _Person)
portraits = _table("portraits", _Portrait)
shows = _table("shows", _Show)
bouts = _table("bouts", _Bout)
bout_bodies = _table("bout_bodies", _BoutBody)
appearances = _table("appearances", _Appearance)
entries = _table("entries", _Entry)
face_counts = _table("face_counts", _FaceCount)
postings = _table("postings", _Posting)
titles = _table("titles", _Title)
title_events = _table("title_events", _TitleEvent)
title_holders = _table("title_holders", _TitleHolder)
teams = _table("teams", _Team)
team_members = _table("team_members", _TeamMember)
team_events = _table("team_events", _TeamEvent)
storylines = _table("storylines", _Storyline)
storyline_people = _table("storyline_people", _StorylinePerson)
storyline_bouts = _table("storyline_bouts", _StorylineBout)
beats = _table("beats", _Beat)
journal = _table("journal", _JournalPage)
mentions = _table("mentions", _Mention)
narrations = _table("narrations", _Narration)
day_labels = _table("day_labels", _DayLabel)
history = _table("history", _HistoryStep)
undone_rolls = _table("undone_rolls", _UndoneRoll)

Index("people_by_name", people.c.game, people.c.name_key, unique=True)
# It holds all that the roster lists, so that listing thousands reads none of their sheets.
Index("people_listed", *people.c["game", "name_key", "name", "search", "summary", "player", "retired"])
Index("active_people", people.c.game, people.c.retired, people.c.player.desc(), people.c.name_key)
Index("shows_in_order", shows.c.kind, shows.c.date, shows.c.id)
Index("bouts_by_status", bouts.c.game, bouts.c.status)
Index("bouts_in_order", *bouts.c["date", "started_moment", "id", "game", "status", "stars", "search"])
Index("bouts_by_rating", bouts.c.game, bouts.c.status, bouts.c.rating)
Index("postings_of_person", postings.c.person_id, postings.c.kind, postings.c.moment)
Index("title_events_in_order", title_events.c.title_id, title_events.c.date, title_events.c.moment)
Index("storylines_in_order", storylines.c.ended, storylines.c.id.desc())
Index("open_beats", beats.c.date, beats.c.bout_id, beats.c.show_id)
Index("public_notes", journal.c.public, journal.c.date)
Index("postings_by_kind", postings.c.kind)
IS_INJURY = text("kind = 'injury' AND json_valid(data)")
INJURY_LENGTH = func.json_extract(postings.c.data, literal_column("'$.shows'"))
# By the longest injury ever, a query knows how far back to look for those who are still hurt.
Index("injuries_by_length", postings.c.kind, INJURY_LENGTH, sqlite_where=IS_INJURY)
# Each card asks who has burned its town, which would otherwise read postings from all over the file.
Index("burned_towns", postings.c.kind, postings.c.data, sqlite_where=text("kind = 'burned_town'"))
IS_TO_BE_WATCHED = text("""instr(sheet, '"overused"') OR instr(sheet, '"established"')""")
# A sheet holds those keys only while it is overused or has a move to establish, which the week reminds of.
Index("people_to_watch", people.c.id, sqlite_where=IS_TO_BE_WATCHED)
Index("face_counts_by_die", face_counts.c.sides, face_counts.c.face, face_counts.c.typed, unique=True)

DATA_TABLES = tuple(table for table in metadata.tables.values() if table not in (history, undone_rolls))
"""The tables that undo covers."""
