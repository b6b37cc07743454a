"""The GM's dated notes."""

from datetime import date

from sqlalchemy import delete as delete_rows
from sqlalchemy import select

from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page, holding
from gm_companion.campaign.storage.schema import journal
from gm_companion.campaign.story import clock
from gm_companion.rules.errors import Malformed
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

RECORDS = "records"
_HEADLINE = 200


class Note(Value):
    id: int
    date: str
    text: str

    @property
    def headline(self) -> str:
        return self.text.strip()[:_HEADLINE].partition("\n")[0]


def notes(db: Db, words: str = "", page: Page = FIRST_PAGE) -> list[Note]:
    """List the notes that hold these words, latest first."""
    c = journal.c
    query = select(c.id, c.date, c.text).where(*holding(words, c.search, c.date))
    return [Note(*row) for row in db.execute(page.of(query.order_by(c.date.desc(), c.id.desc())))]


def get(db: Db, note_id: int) -> Note | None:
    row = db.execute(select(journal.c.date, journal.c.text).where(journal.c.id == note_id)).first()
    return Note(note_id, row.date, row.text) if row else None


def add(db: Db, text: str = "", day: str = "") -> int:
    note_id = db.insert(journal, **_columns(day or clock.today(db), text))
    db.describe("Add a journal note", Place(RECORDS, note_id))
    return note_id


def save(db: Db, note: Note) -> None:
    if get(db, note.id) is None:
        raise Gone("journal note")
    db.update(journal, note.id, **_columns(note.date, note.text))
    db.describe("Edit a journal note", Place(RECORDS, note.id))


def delete(db: Db, note_id: int) -> None:
    db.execute(delete_rows(journal).where(journal.c.id == note_id))
    db.describe("Delete a journal note", Place(RECORDS, note_id))


def _columns(day: str, text: str) -> dict[str, str]:
    try:
        return {"date": date.fromisoformat(day).isoformat(), "text": text, "search": search_key(text)}
    except ValueError:
        raise Malformed(f"A journal note cannot be dated “{day}”. Write a date as 2031-04-25.") from None
