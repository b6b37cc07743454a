"""Finding what players should not hear in the GM's own words: a hidden outsider, a surprise or the finish.

This errs towards secrecy and loads quickly, so it does not use `reading`, which works out who does what.
"""

import re
from collections.abc import Iterable

from gm_companion.rules.people import PersonId, own_words, ways_to_name
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key, search_key
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import MatchBooking

_RUN_IN = re.compile(r"\b(run|runs|running|ran)[ -]ins?\b|\binterfer|\bswerve|\bturns (on|heel|face)\b")
_FINISH = re.compile(
    r"\b(finish|wins?(?! (over )?the (crowd|fans))|loses?(?! (his|her|their) (temper|cool))"
    r"|retains?|pins|taps out|submits|goes over|new champ\w*|disqualif\w*|dq|counted out)\b"
    r"|\b(costs?|drops?|takes?)\b.*\b(title|belt|match|championship)\b"
)


def names_any(text: str, people: Iterable[PersonId], booking: MatchBooking) -> bool:
    """Say whether a text names any of these people, even by one word and in any letter case or accents."""
    everyone = booking.people
    names = (
        name
        for person in map(booking.person, people)
        for name in ways_to_name(person, everyone) | own_words(person, everyone)
    )
    return any(re.search(rf"(?<!\w){re.escape(search_key(name))}(?!\w)", search_key(text)) for name in names)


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
