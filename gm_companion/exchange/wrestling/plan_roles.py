"""Who does what to whom, in a line of a player's plan."""

import re
from collections import Counter
from functools import lru_cache

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling.plan import MatchBooking, sides
from gm_companion.rules.wrestling.wrestler import Move, Wrestler

_COMMON = frozenset("the and los las del van von der big little kid old man".split())  # noqa: SIM905
_ME = re.compile(r"^(?:then )?(?:i|we)\b|\bby (?:me|us)\b")
_ON_ME = re.compile(r"\b(?:me|us)\b")
_TAKES_IT = re.compile(
    r" (?:is|are|gets?|got) (?:\w+ )?(?:\w+ed|hit|thrown|caught|cut off)\b| (?:sells?|eats?)\b"
)
_DOES_IT = re.compile(r"(?:^|\b(?:by|from|then|but|as) )$")
_AIMED_AT = re.compile(r"\b(?:to|on|onto|at|into|against|over|of) $")
_VERB = re.compile(r" \w+s\b")


def words_of(text: str) -> str:
    """The text as lower-case words with one space between them: no accents, punctuation or possessives."""
    return " ".join(re.findall(r"\w+", re.sub(r"['’]s\b", "", search_key(text))))


@lru_cache(maxsize=1024)
def phrase(text: str) -> re.Pattern[str]:
    """A pattern that finds these words in `words_of` a line, run together or with an ending: `bodyslams`."""
    words = " ?".join(rf"{word}(?:e?s|d|{word[-1]}?(?:ed|ing))?" for word in words_of(text).split())
    # Not \b, which never falls inside a line of Japanese.
    return re.compile(rf"(?<![a-z0-9]){words}(?![a-z0-9])" if words else r"(?!)")


class Casting(Value):
    performer: Wrestler
    move: Move | None
    """The move that the line names, if it is one of the performer's own."""
    receiver: PersonId
    receiver_named: bool
    performer_doubt: str
    receiver_doubt: str


class Roles:
    def __init__(self, booking: MatchBooking) -> None:
        self._people = [booking.person(person) for person in booking.plan.in_the_ring]
        self._team = {person: side.members for side in sides(booking) for person in side.members}
        parts = {person.id: set(words_of(person.name).split()) for person in self._people}
        shared = Counter(word for words in parts.values() for word in words)
        self._names = {}
        for person in self._people:
            own = (word for word in parts[person.id] if shared[word] == 1 and len(word) > 2)
            names = "|".join(filter(None, (words_of(person.name), *sorted(set(own) - _COMMON))))
            self._names[person.id] = re.compile(rf"(?<![a-z0-9])(?:{names or '(?!)'})(?![a-z0-9])")
        players = [person for person in self._people if person.player]
        self._author = players[0] if len(players) == 1 else None
        """The wrestler whom a line means when it names nobody, or says “I”."""
        self._likeliest = players + self._people

    def cast(self, words: str) -> Casting:
        moves = [(person, move) for person in self._people for move in person.moves]
        moves = [(person, move) for person, move in moves if phrase(move.name).search(words)]
        moves.sort(key=lambda pair: -len(pair[1].name))
        # “Comet Splash” does not name a wrestler called Comet.
        doers, takers = self._named(phrase(moves[0][1].name).sub("it", words) if moves else words)
        owners = [person for person, _ in moves]
        performer, doubt = self._performer(doers, takers, owners)
        named = [person for person in (*takers, *doers) if person is not performer]
        opponents = self._opponents(performer)
        receivers = [person for person in named if person in opponents] or named or opponents
        return Casting(
            performer,
            next((move for person, move in moves if person is performer), None),
            receivers[0].id if receivers else NOBODY,
            bool(named),
            doubt,
            "It does not say who takes it." if not named and len(opponents) > 1 else "",
        )

    def _named(self, words: str) -> tuple[list[Wrestler], list[Wrestler]]:
        """The wrestlers whom the line has acting, and those on the receiving end, in its order."""
        found = [
            (match, person) for person in self._people if (match := self._names[person.id].search(words))
        ]
        # Of “Saint” and “Little Saint”, the longer name has the words.
        found.sort(key=lambda pair: (pair[0].start(), -pair[0].end()))
        doers, takers, end = list[Wrestler](), list[Wrestler](), 0
        for match, person in found:
            if match.start() >= end:
                (doers if _acts(words, match) else takers).append(person)
                end = match.end()
        if self._author and (me := _ME.search(words)):
            (takers if _TAKES_IT.match(words, me.end()) else doers).insert(0, self._author)
        elif self._author and _ON_ME.search(words):
            takers.append(self._author)
        return doers, takers

    def _performer(
        self, doers: list[Wrestler], takers: list[Wrestler], owners: list[Wrestler]
    ) -> tuple[Wrestler, str]:
        if doers:
            borrowed = owners and doers[0] not in owners
            return doers[0], f"That move is {owners[0].name}’s." if borrowed else ""
        if owners:
            owner = self._author if self._author and self._author in owners else owners[0]
            is_sure = owner is self._author or all(each is owner for each in owners)
            return owner, "" if is_sure else "More than one wrestler has that move."
        free = self._opponents(takers[0]) if takers else self._people
        if self._author and self._author in free:
            return self._author, ""
        performer = next((person for person in self._likeliest if person in free), self._people[0])
        return performer, "" if len(free) == 1 else "It does not say who performs it."

    def _opponents(self, wrestler: Wrestler) -> list[Wrestler]:
        return [person for person in self._people if person.id not in self._team[wrestler.id]]


def _acts(words: str, name: re.Match[str]) -> bool:
    """Whether the wrestler named here does the spot, rather than takes it."""
    if _TAKES_IT.match(words, name.end()) or _AIMED_AT.search(words, 0, name.start()):
        return False
    return bool(_DOES_IT.search(words, 0, name.start()) or _VERB.match(words, name.end()))
