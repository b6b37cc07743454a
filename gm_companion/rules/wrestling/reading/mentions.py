"""Finding a match's people and moves in a line of text."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from gm_companion.rules.people import PersonId, short_names
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.plan import MatchBooking, sides
from gm_companion.rules.wrestling.reading import vocabulary as english
from gm_companion.rules.wrestling.reading.vocabulary import phrase, words_of
from gm_companion.rules.wrestling.wrestler import Alignment, MoveKind

Group = tuple[PersonId, ...]
"""The people whom some words could mean."""

_TYPO = 0.8
_NOT_A_NAME = re.compile(
    rf"(?:the|and|los|las|del|van|von|der|big|little|kid|old|man|top|out|power|{english.ASIDE})$"
    rf"|(?:{english.HOLD_OR_BLOW}|{english.BODY_PART})$"
)
_WRITER, _WRITERS = r"i|we|me|us|you|myself|ourselves", r"my|our|your"
_OTHER, _OTHERS = (
    r"he|she|they|him|them|her(?= (?:a|an|the|with|in|into|to|on|off|up|down|out)\b| ,|$)",
    r"his|her|their",
)


class Named(Value):
    """A mention of people. With nobody in it, it is a pronoun that the words around it must settle."""

    people: Group


class NamedMove(Value):
    name: str
    owners: Group = ()
    """The wrestlers who have the move on their sheets. A library move has none."""
    kind: MoveKind | None = None
    """The kind of move, when the words give only that, as in “his finisher”."""


class Skeleton(Value):
    """A line's words, with `@0` or `@0's` for a mention of people, `#0` for a move and `,` for any pause."""

    words: str
    people: tuple[Named, ...]
    moves: tuple[NamedMove, ...]

    def people_in(self, words: str, pattern: str = r"@(\d+)") -> list[Named]:
        return [self.people[int(number)] for number in re.findall(pattern, words)]

    def moves_in(self, words: str) -> list[NamedMove]:
        return [self.moves[int(number)] for number in re.findall(r"#(\d+)", words)]

    def spelled_out(self, words: str) -> str:
        """Return some of the words with the moves' names put back, and the people left out."""
        plain = re.sub(r"#(\d+)\w*", lambda found: self.moves[int(found[1])].name, words)
        return words_of(re.sub(r"@\d+", "", plain))


class Lexicon:
    """The names that mean something in one match. `writers` are the people whom “I” and “we” mean."""

    def __init__(self, booking: MatchBooking, library: Library, writers: Group) -> None:
        self._booking, self._writers = booking, writers
        self._people = [booking.person(person) for person in booking.plan.taking_part]
        self._teams = [side.members for side in sides(booking)]
        owners: dict[str, NamedMove] = {words_of(move.name): NamedMove(move.name) for move in library}
        for person in self._people:
            for move in person.moves:
                others = owners.get(words_of(move.name), NamedMove(""))
                owners[words_of(move.name)] = NamedMove(move.name, (*others.owners, person.id))
        self._moves = owners
        self._names = dict(self._spellings())

    def opponents(self, group: Group) -> Group:
        """Return the competitors who are on no side with anyone in the group."""
        return tuple(person for team in self._teams if not set(team) & set(group) for person in team)

    def skeleton(self, text: str) -> Skeleton:
        words = _plain(text)
        found: list[tuple[int, int, Named | NamedMove]] = [
            (*place.span(), named)
            for pattern, named in self._patterns(text, words)
            for place in re.finditer(pattern, words)
        ]
        # The longer of two mentions has the words, so the Comet Splash does not name a wrestler called Comet.
        found.sort(key=lambda each: (each[0], -each[1]))
        people, moves, parts, end = list[Named](), list[NamedMove](), list[str](), 0
        for start, stop, named in found:
            if start < end:
                continue
            said = words[start:stop]
            if isinstance(named, Named):
                mark = f"@{len(people)}" + "'s" * bool(
                    re.fullmatch(f"{_WRITERS}|{_OTHERS}", said) and not _is_object(words, start)
                )
                people.append(named)
            elif words.startswith(" out", stop) and said.startswith("kick"):
                continue
            else:
                mark = f"#{len(moves)}" + "ed" * (
                    said.endswith("ed") and not words_of(named.name).endswith("ed")
                )
                moves.append(named)
            parts += words[end:start], mark
            end = stop
        joined = " ".join(" ".join((*parts, words[end:])).split())
        return Skeleton(re.sub(r"(?<!\d) 's", "", joined).replace(" 's", "'s"), tuple(people), tuple(moves))

    def near_miss(self, line: Skeleton) -> str:
        """Return a word that is nearly the name of a wrestler or of his move, or nothing."""
        names = [*self._names, *(key for key, move in self._moves.items() if move.owners)]
        words = (word for word in re.findall(r"\b[^\W\d]{4,}", line.words) if not _NOT_A_NAME.match(word))
        return next((word for word in words if get_close_matches(word, names, 1, _TYPO)), "")

    def _patterns(self, text: str, words: str) -> Iterator[tuple[str | re.Pattern[str], Named | NamedMove]]:
        for name, people in self._names.items():
            if name.split()[0] in words:
                spelled = name.replace(" ", "(?: 's| ,| and)? ")
                yield rf"(?<![a-z0-9])(?<!\ba )(?<!\ban ){spelled}(?![a-z0-9])", Named(people)
        for key, move in self._moves.items():
            # An ending may change a word's last letter. Compiling a pattern for every move would be slow.
            if key and all(word[:-1] in words for word in key.split()):
                yield phrase(key).pattern.replace(" ?", "(?: 's| ,)? ?"), move
        for word in re.findall(r"\b[Tt]he ([A-Z]\w+)", text):
            called = [
                move for key, move in self._moves.items() if move.owners and words_of(word) in key.split()
            ]
            if len(called) == 1:
                yield rf"\b{words_of(word)}\b", called[0]
        yield r"\b(?:finisher|finishing move)\b", NamedMove("", kind=MoveKind.FINISHER)
        yield (
            r"\b(?:signature(?: move)?|sig)\b(?= ,|$| (?:on|for|to|into|with|is|gets)\b)",
            NamedMove("", kind=MoveKind.SIGNATURE),
        )
        yield rf"\b(?:{_WRITER}|{_WRITERS})\b(?! beam| quit)", Named(self._writers)
        yield rf"\b(?:{_OTHER}|{_OTHERS})\b", Named(())
        if self._writers:
            yield r"\b(?:(?:the|our|my|your) )?opponents?\b", Named(self.opponents(self._writers))

    def _spellings(self) -> Iterator[tuple[str, Group]]:
        """Yield each way to name people. Of two that are spelled alike, the later counts."""
        for alignment, word in ((Alignment.HEEL, "heel"), (Alignment.FACE, "babyface")):
            if aligned := tuple(person.id for person in self._people if person.alignment is alignment):
                yield from ((f"the {word}", aligned), (f"the {word}s", aligned))
        parts = {person.id: set(words_of(person.name).split()) for person in self._people}
        shared = Counter(word for words in parts.values() for word in words)
        for word in sorted(shared):
            if len(word) > 2 and not _NOT_A_NAME.match(word):
                yield word, tuple(person for person, words in parts.items() if word in words)
        short = short_names(self._people)
        titled = {entrant.side for entrant in self._booking.plan.entrants}
        names = [(side.name, side.members) for side in sides(self._booking) if side.name in titled]
        names += [(name.casefold().removeprefix("the "), members) for name, members in names]
        names += [(name, (person.id,)) for person in self._people for name in (short[person.id], person.name)]
        yield from ((words_of(name), group) for name, group in names if words_of(name))


def _is_object(words: str, start: int) -> bool:
    return re.compile(rf"(?:{_OTHER})\b").match(words, start) is not None


def _plain(text: str) -> str:
    """Return the text's words in lower case, with `'s` for a possessive and `,` for each pause."""
    key = search_key(text).replace("’", "'").replace("&", " and ").replace("w/", "with ")
    key = re.sub(
        r"\blet'?s\b(?= (?!the\b|him\b|her\b))", lambda found: "" if "'" in found[0] else found[0], key
    )
    key = re.sub(r"\b(he|she|it|that)'s\b", r"\1 is", key).replace("n't", "nt")
    key = re.sub(r"'(re|m)\b", " are", key).replace("'d ", "ed ")
    key = re.sub(r"(?<=s)'(?!\w)", "'s", key)
    key = re.sub(r"[.,;:!?()\[\]>→|/+…–—=]|\s-+|-+\s", " , ", key)
    return " ".join(re.findall(r"'s\b|\w+|,", key))
