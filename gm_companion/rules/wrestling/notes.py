"""The booker's notes: the story beats that a match is asked to hit."""

from collections.abc import Iterable
from typing import NewType

from msgspec.structs import force_setattr

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import numbered
from gm_companion.rules.wrestling.library import Phase

NoteId = NewType("NoteId", str)
"""A note's id is the text that it first had, numbered if its match had used that. It is never shown."""

BeatId = NewType("BeatId", str)
"""A beat's id names one entry of the hit/missed list: a note, a wanted move or the finish."""


class Note(Value):
    text: str
    secret: bool = False
    """Whether the note is kept out of everything that players read."""
    who: PersonId = NOBODY
    """Who does it. Like `whom` and `when`, it is guessed from the text unless the GM has set it."""
    whom: PersonId = NOBODY
    when: Phase | None = None
    id: NoteId = NoteId("")
    """The id never changes. A note that is made without one takes its text as its id."""

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", self.text)

    @property
    def beat(self) -> BeatId:
        return BeatId(f"note:{self.id}")


def new_note(text: str, others: Iterable[Note]) -> Note:
    """Make a note whose id none of the others has."""
    taken = {note.id for note in others}
    return Note(text, id=next(NoteId(each) for each in numbered(text) if each not in taken))
