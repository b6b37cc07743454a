"""What a booker's note asks of a spot, or forbids. A note that is not understood asks for nothing."""

import re

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.assistant.repertoire import Candidate
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.notes import Note, NoteId
from gm_companion.rules.wrestling.plan import MatchBooking
from gm_companion.rules.wrestling.reading.clauses import Voice
from gm_companion.rules.wrestling.reading.deeds import Deed, body_part_in, deed_in
from gm_companion.rules.wrestling.reading.notes import NoteReader
from gm_companion.rules.wrestling.reading.vocabulary import HOLD_OR_BLOW, phrase, words_of
from gm_companion.rules.wrestling.skills import SkillId

_NEEDS_A_NAME = (Deed.REFUSES_THE_TAG, Deed.BETRAYS, Deed.RUNS_IN, Deed.DISTRACTS)
_AFTER_THE_BELL = re.compile(r"\bafter the (?:match|bell)|\bpost match|\bbackstage|\bnext (?:week|show)")
_WINS = re.compile(r"\b(?:wins?|pins?|beats|goes over|loses|taps|submits)\b")
_FLYING = re.compile(r"\bdiv(?:e|es|ing)\b|\btop rope|\baerial|\bhigh (?:risk|fly)|\bfl(?:y|ies|ying)\b")
_PROPS = re.compile(r"\b(?:table|ladder|chair|cage|floor|barricade)")
_DANGER = re.compile(r"\b(?:stunt|weapon|risk|dangerous)")


class Cue(Value):
    """What one minute must show. Whatever is left open is empty."""

    performer: PersonId = NOBODY
    receiver: PersonId = NOBODY
    move: str = ""
    phase: Phase | None = None
    deed: Deed | None = None
    detail: str = ""
    """The part of the body that is attacked, or the way in which someone cheats."""
    text: str = ""
    """The note's own words, when they are the only way to say what happens."""
    partner: PersonId = NOBODY
    eliminates: PersonId = NOBODY
    ends_the_match: bool = False
    notes: tuple[NoteId, ...] = ()

    @property
    def people(self) -> tuple[PersonId, ...]:
        return tuple(filter(None, (self.performer, self.partner, self.receiver)))


class Ban(Value):
    """A note that says what must not happen, such as “No dives” or “Nobody kicks out of the Bomb”."""

    who: PersonId
    words: str

    def forbids(self, move: Candidate, performer: PersonId, *, is_the_finish: bool) -> bool:
        words, name = self.words, words_of(move.name)
        if deed_in(words) is Deed.NEARLY_WINS or "protect" in words:
            is_meant = phrase(move.name).search(words) or (move.own and move.kind in words)
            return bool(is_meant) and not is_the_finish
        if self.who not in (NOBODY, performer):
            return False
        things = (*re.findall(rf"\b{HOLD_OR_BLOW}", words), *_PROPS.findall(words))
        return bool(
            phrase(move.name).search(words)
            or (move.own and move.kind in words)
            or any(thing.removesuffix("s") in name for thing in things)
            or (move.skill == SkillId("Aerial") and _FLYING.search(words))
            or (move.stunt and _DANGER.search(words))
            or (deed_in(words) is not None and deed_in(words) is deed_in(name))
        )


class CueReader:
    def __init__(self, booking: MatchBooking, library: Library) -> None:
        self._booking, self._notes = booking, NoteReader(booking, library)

    def ban(self, note: Note) -> Ban | None:
        if not self._notes.roles(note).is_negated:
            return None
        return Ban(self._notes.guessed(note).who, words_of(note.text))

    def cue(self, note: Note) -> Cue | None:
        """Return the spot that would deliver a note, or None if Fill cannot be sure of writing one."""
        roles, words, deed = self._notes.roles(note), words_of(note.text), deed_in(note.text)
        read, note = self._notes.guessed(Note(note.text)), self._notes.guessed(note)
        is_corrected = (note.who, note.whom) != (read.who, read.whom)
        is_absent = not {note.who, note.whom} <= {NOBODY, *self._booking.plan.taking_part}
        if roles.is_negated or is_absent or _AFTER_THE_BELL.search(words):
            return None
        if not note.who and (deed in _NEEDS_A_NAME or self._notes.names_a_stranger(note)):
            return None
        move = None if roles.voice is Voice.TRIES else roles.move or roles.stock
        ends_it = note.when is Phase.FINISH and deed is None and _WINS.search(words) is not None
        is_understood = deed or ends_it or (move and roles.voice not in (Voice.COUNTERS, Voice.ESCAPES))
        is_an_event = (note.who or note.whom) and (is_corrected or roles.voice is not Voice.UNKNOWN)
        if not is_understood and (note.secret or not is_an_event):
            return None
        return Cue(
            note.who,
            note.whom if note.whom != note.who else NOBODY,
            move.name if move else "",
            note.when,
            deed,
            body_part_in(note.text)
            if deed is Deed.TARGETS
            else _way_of_cheating(words)
            if deed is Deed.CHEATS
            else "",
            "" if is_understood else note.text,
            next((each for each in roles.partners if each not in (note.who, note.whom)), NOBODY),
            ends_the_match=ends_it,
            notes=(note.id,),
        )

    def is_about(self, note: Note, outsider: PersonId) -> bool:
        """Whether a note has this outsider do something during the match, in any words."""
        is_later = _AFTER_THE_BELL.search(words_of(note.text))
        return self._notes.guessed(note).who == outsider and not (is_later or self.ban(note))

    def finish_cue(self, text: str) -> Cue:
        """Return the people and the move that the words of a booked finish name."""
        note = self._notes.guessed(Note(text))
        roles = self._notes.roles(note)
        move = roles.move or roles.stock
        return Cue(note.who, note.whom, move.name if move else "")


def _way_of_cheating(words: str) -> str:
    found = re.search(
        r"low blow|eye (?:poke|rake)|\b(?:with|using|uses) (?:an? |the |his |her )?(\w+(?: (?!to|on|in|and|"
        r"when)\w+)?)",
        words,
    )
    return (found[1] or found[0]) if found else ""
