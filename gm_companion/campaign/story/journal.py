"""The GM's dated notes, and the people, shows, titles and storylines that they mention."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Table, bindparam, func, select
from sqlalchemy import delete as delete_rows

from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page, holding
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import journal, mentions
from gm_companion.campaign.story import clock
from gm_companion.rules.story import MENTION_MARK, Mention, Note, Subject, mentions_in, notes_for_players
from gm_companion.rules.words import search_key

RECORDS = "records"
RECENT = 2000

_TABLES: dict[Subject, Table[Any]] = {
    Subject.PERSON: schema.people,
    Subject.SHOW: schema.shows,
    Subject.TITLE: schema.titles,
    Subject.STORYLINE: schema.storylines,
}


def notes(db: Db, words: str = "", page: Page = FIRST_PAGE, *, recent: bool = False) -> list[Note]:
    """List the notes that hold these words, latest first. With `recent`, only the latest are searched."""
    c = journal.c
    conditions = holding(words, c.search, c.date)
    if recent:
        earliest = select(c.date).order_by(c.date.desc()).offset(RECENT).limit(1).correlate(None)
        conditions.append(c.date >= func.coalesce(earliest.scalar_subquery(), ""))
    return _notes(db, page, *conditions)


def about(db: Db, subject: Subject, subject_id: int, page: Page = FIRST_PAGE) -> list[Note]:
    """List the notes that mention someone or something, latest first."""
    mentioning = db.column(_mentioning(subject), subject=subject_id)
    return _notes(db, page, journal.c.id.in_(mentioning)) if mentioning else []


def for_players(db: Db, page: Page = FIRST_PAGE) -> tuple[Note, ...]:
    """List the public notes as players read them, latest first."""
    return notes_for_players(_notes(db, page, journal.c.public.is_(True)))


def get(db: Db, note_id: int) -> Note | None:
    return next(iter(_notes(db, FIRST_PAGE, journal.c.id == note_id)), None)


def name_of(db: Db, subject: Subject, subject_id: int) -> str:
    """Return the name that someone or something has today, which is empty once it is gone."""
    table = _TABLES[subject]
    return db.scalar(select(table.c.name).where(table.c.id == subject_id)) or ""


def add(
    db: Db, text: str = "", day: str = "", linked: Sequence[Mention] = (), *, public: bool = False
) -> int:
    note_id = db.insert(journal, **_columns(day or clock.today(db), text), public=public)
    _link(db, note_id, mentions_in(text, linked))
    db.describe("Add a journal note", Place(RECORDS, note_id))
    return note_id


def add_about(db: Db, subject: Subject, subject_id: int) -> int:
    """Begin a note with a mention of someone or something."""
    if not (name := name_of(db, subject, subject_id)):
        raise Gone(subject)
    return add(db, f"{MENTION_MARK}{name} ", linked=[Mention(subject, subject_id, name)])


def save(db: Db, note: Note) -> None:
    """Store a note, with those of its mentions that still stand in its text."""
    if (old := get(db, note.id)) is None:
        raise Gone("journal note")
    db.update(journal, note.id, **_columns(note.date, note.text), public=note.public)
    if (standing := mentions_in(note.text, note.mentions)) != old.mentions:
        db.execute(delete_rows(mentions).where(mentions.c.note_id == note.id))
        _link(db, note.id, standing)
    db.describe("Edit a journal note", Place(RECORDS, note.id))


def delete(db: Db, note_id: int) -> None:
    db.execute(delete_rows(journal).where(journal.c.id == note_id))
    db.describe("Delete a journal note", Place(RECORDS, note_id))


def _notes(db: Db, page: Page, *conditions: ColumnElement[bool]) -> list[Note]:
    c = journal.c
    query = select(c.id, c.date, c.text, c.public).where(*conditions).order_by(c.date.desc(), c.id.desc())
    rows = db.execute(page.of(query)).all()
    linked: dict[int, list[Mention]] = defaultdict(list)
    of_these = select(mentions).where(mentions.c.note_id.in_(row.id for row in rows))
    for link in db.execute(of_these.order_by(mentions.c.id)).mappings():
        linked[link["note_id"]] += (
            Mention(subject, link[_column_of(subject)], link["written"])
            for subject in Subject
            if link[_column_of(subject)]
        )
    return [Note(note_id, day, text, public, tuple(linked[note_id])) for note_id, day, text, public in rows]


def _link(db: Db, note_id: int, linked: Sequence[Mention]) -> None:
    """Store a note's mentions. One whose subject has been deleted meanwhile stays as plain text."""
    for each in linked:
        if name_of(db, each.subject, each.id):
            db.insert(mentions, note_id=note_id, written=each.written, **{_column_of(each.subject): each.id})


@cache
def _mentioning(subject: Subject) -> Prepared:
    return Prepared(select(mentions.c.note_id).where(mentions.c[_column_of(subject)] == bindparam("subject")))


def _column_of(subject: Subject) -> str:
    return f"{subject}_id"


def _columns(day: str, text: str) -> dict[str, str]:
    return {"date": clock.checked_date(day), "text": text, "search": search_key(text)}
