"""Reading a booker's note: who does it, to whom and when, and whether a spot seems to deliver it."""

import re

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import MatchBooking, Spot, Timeline
from gm_companion.rules.wrestling.reading.clauses import Voice
from gm_companion.rules.wrestling.reading.deeds import Deed, body_part_in, deed_in
from gm_companion.rules.wrestling.reading.roles import RoleReader, Roles
from gm_companion.rules.wrestling.reading.timing import moment_in
from gm_companion.rules.wrestling.reading.vocabulary import ASIDE, HOLD_OR_BLOW, phrase, words_of

_DONE_BY_THE_FIRST_NAMED = (
    Deed.REFUSES_THE_TAG,
    Deed.BETRAYS,
    Deed.HOT_TAG,
    Deed.RUNS_IN,
    Deed.DISTRACTS,
    Deed.SHAKES_HANDS,
)
_A_SUBJECT = re.compile(
    r"(?!(?:Some|Every|No)(?:one|body)|A |An |The [a-z])((?:[A-Z][\w’'.-]* )+)(?:[a-z]+s|should|must|will)\b"
)
_SAYS_LITTLE = re.compile(
    rf"{ASIDE}|(?:with|into|from|that|this|then|their|them|gets?|hits?|takes?|match|spot)$"
)


def guessed(note: Note, booking: MatchBooking, library: Library = ()) -> Note:
    """Return the note with who does it, to whom and when, wherever it leaves them open and its words say."""
    return NoteReader(booking, library).guessed(note)


class NoteReader:
    def __init__(self, booking: MatchBooking, library: Library) -> None:
        self._booking, self._reader = booking, RoleReader(booking, library)

    def roles(self, note: Note) -> Roles:
        roles = self._reader.read(note.text)
        if deed_in(note.text) is Deed.REFUSES_THE_TAG:
            return replace(roles, is_negated=False)
        return roles

    def guessed(self, note: Note) -> Note:
        who, whom = self._people(note)
        if (note.who and note.who == whom) or (note.whom and note.whom == who):
            who, whom = whom, who
        return replace(note, who=note.who or who, whom=note.whom or whom, when=note.when or _phase(note.text))

    def deliverers(self, note: Note, spots: Timeline) -> list[int]:
        """Return the positions of the spots that have a note's people, and its move, deed or words."""
        note, roles = self.guessed(note), self.roles(note)
        if roles.is_negated:
            return []
        return [
            at
            for at, spot in enumerate(spots)
            if spot and _has_its_people(note, spot) and self._has_its_action(note, roles, spot)
        ]

    def _has_its_action(self, note: Note, roles: Roles, spot: Spot) -> bool:
        deed, text = deed_in(note.text), words_of(spot.headline(self._booking))
        if roles.move:
            return spot.move == roles.move.id
        if part := body_part_in(note.text):
            return phrase(part.removesuffix("s")).search(text) is not None
        if roles.stock:
            return phrase(roles.stock.name).search(text) is not None
        if deed:
            return deed_in(text) is deed or (deed is Deed.ELIMINATES and bool(spot.eliminates))
        telling = [word for word in roles.words.split() if len(word) > 3 and not _SAYS_LITTLE.match(word)]
        shared = [word for word in telling if phrase(word.removesuffix("s")).search(text)]
        return 2 * len(shared) > len(telling) or any(re.fullmatch(HOLD_OR_BLOW, word) for word in shared)

    def names_a_stranger(self, note: Note) -> bool:
        """Say whether a note starts with the name of someone who is not in the match, as its subject."""
        found = _A_SUBJECT.match(note.text)
        return (
            found is not None
            and not self._reader.people_in(found[1])
            and not self._reader.names_a_move(found[1])
        )

    def _people(self, note: Note) -> tuple[PersonId, PersonId]:
        roles, deed = self.roles(note), deed_in(note.text)
        named = self._reader.people_in(note.text)
        if self.names_a_stranger(note):
            return NOBODY, next(iter(named), NOBODY)
        is_taken = roles.voice is Voice.TAKES and deed is not Deed.HOT_TAG
        if deed in _DONE_BY_THE_FIRST_NAMED and not is_taken:
            # In “Tommy makes the hot tag to Danny”, the one who comes in is named last.
            who = (named or (NOBODY,))[-1 if deed is Deed.HOT_TAG and " to " in note.text else 0]
            others = [other for other in named if other != who and other not in roles.partners]
            return who, NOBODY if deed is Deed.HOT_TAG else next(iter(others), NOBODY)
        givers = roles.givers
        if not givers and is_taken and len(opponents := self._reader.opponents(roles.takers)) == 1:
            givers = opponents
        who = next(iter(givers), NOBODY)
        return who, next((taker for taker in roles.takers if taker != who), NOBODY)


def _has_its_people(note: Note, spot: Spot) -> bool:
    is_on_them = note.whom in (NOBODY, spot.receiver) or not (spot.receiver or note.whom == spot.performer)
    return is_on_them and note.who in (NOBODY, spot.performer, spot.partner)


def _phase(text: str) -> Phase | None:
    moment, deed = moment_in(text), deed_in(text)
    return moment.phase if moment else deed.phase if deed else None
