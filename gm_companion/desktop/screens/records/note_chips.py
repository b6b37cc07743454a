"""The journal's notes on the page of whatever they mention, and the way from a note to that page."""

from functools import partial

from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.shows.shows import SHOWS
from gm_companion.campaign.shows.titles import TITLES
from gm_companion.campaign.story import journal
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.story import Note, Subject
from gm_companion.rules.words import clipped, date_words

SCREEN_OF = {
    Subject.PERSON: ROSTER,
    Subject.SHOW: SHOWS,
    Subject.TITLE: TITLES,
    Subject.STORYLINE: STORYLINES,
}
_LONGEST_CHIP, _LONGEST_HINT = 32, 600


def audience_of(note: Note) -> str:
    return "Public" if note.public else "Secret"


class NoteChips(Chips):
    """A chip for writing a note about something, then one for each note that mentions it, latest first."""

    def __init__(self, bench: Workbench, subject: Subject, most_rows: int = 3) -> None:
        super().__init__(most_rows=most_rows)
        self._bench, self._subject = bench, subject

    def show_notes(self, subject_id: int) -> None:
        write = Chip("+ Note", hint="Write in the journal", pressed=partial(self._write, subject_id))
        notes = self._bench.read(journal.about, self._subject, subject_id)
        self.show_chips([write, *map(self._chip, notes)])

    def _chip(self, note: Note) -> Chip:
        hint = f"{date_words(note.date)} · {audience_of(note)}\n{clipped(note.prose, _LONGEST_HINT)}"
        open_it = partial(self._bench.go, journal.RECORDS, note.id)
        return Chip(f"Note: {clipped(note.headline, _LONGEST_CHIP)}", hint=hint, pressed=open_it)

    def _write(self, subject_id: int) -> None:
        if note_id := self._bench.run_or_report(journal.add_about, self._subject, subject_id):
            self._bench.go(journal.RECORDS, note_id)
