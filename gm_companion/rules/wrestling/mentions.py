"""Finding wrestlers, and things that players should not hear, in the GM's own words."""

import re
from collections.abc import Iterable

from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import MatchBooking

_RUN_IN = re.compile(r"\b(run|runs|running|ran)[ -]ins?\b|\binterfer|\bswerve|\bturns (on|heel|face)\b")
_FINISH = re.compile(
    r"\b(finish|wins?(?! (over )?the (crowd|fans))|loses?(?! (his|her|their) (temper|cool))"
    r"|retains?|pins|taps out|submits|goes over|new champ\w*|disqualif\w*|dq|counted out)\b"
    r"|\b(costs?|drops?|takes?)\b.*\b(title|belt|match|championship)\b"
)


def ways_to_name(person: Person, others: Iterable[Person]) -> set[str]:
    """Return a person's name, and those of his short name and last name that fit none of the others."""
    words = person.name.split()
    last = words[-1:] if len(words) > 1 and words[-1].isalpha() else []
    theirs = {
        name_key(name)
        for each in others
        if each.id != person.id
        for name in (*each.name.split(), each.known_as)
    }
    return {person.name, *(name for name in (person.known_as, *last) if name_key(name) not in theirs)}


def names_any(text: str, people: Iterable[PersonId], booking: MatchBooking) -> bool:
    """Say whether a text names any of these people, in any letter case."""
    names = (name for person in people for name in ways_to_name(booking.person(person), booking.people))
    return any(re.search(rf"(?<!\w){re.escape(name_key(name))}(?!\w)", name_key(text)) for name in names)


def is_about(note: Note, people: Iterable[PersonId], booking: MatchBooking) -> bool:
    """Say whether a note names any of these people, in its text or its fields."""
    wanted = set(people)
    return bool(wanted & {note.who, note.whom}) or names_any(note.text, wanted, booking)


def gives_away(note: Note, booking: MatchBooking) -> str:
    """Return what a note seems to give away, “a surprise” or “the finish”, or else nothing."""
    text = name_key(note.text)
    unannounced = (each.person for each in booking.plan.entrants if each.is_outsider and not each.announced)
    if _RUN_IN.search(text) or is_about(note, unannounced, booking):
        return "a surprise"
    return "the finish" if _FINISH.search(text) else ""


def with_spoilers_secret(notes: tuple[Note, ...], booking: MatchBooking) -> tuple[Note, ...]:
    """Make secret each note that has just begun to give something away. The GM may then share it again."""
    spoiling = {note.id for note in booking.plan.notes if gives_away(note, booking)}
    return tuple(
        replace(note, secret=True) if note.id not in spoiling and gives_away(note, booking) else note
        for note in notes
    )
