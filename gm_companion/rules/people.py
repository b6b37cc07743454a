"""What every game knows about a person."""

import re
from collections.abc import Iterable
from typing import NewType

from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key, search_key

PersonId = NewType("PersonId", int)
NOBODY = PersonId(0)

_NOT_A_NAME_ALONE = re.compile(
    "the|el|la|le|los|las|big|little|king|queen|lady|lord|sir|mr|mrs|ms|miss|dr|doctor|captain|baron|saint|"
    "sister|brother|kid|old|his|her|their|our|mad|young|prince|princess|count|duke|major|general"
)
_JOINERS = frozenset({"&", "and", "n", "of"})


class Person(Value):
    name: str
    id: PersonId = NOBODY
    description: str = ""
    """What anyone can see of the person. Players may read it."""
    notes: str = ""
    """The GM's own notes on the person, which players never read."""
    player: bool = False
    """Whether this is a player's character."""
    retired: bool = False
    own_dice: bool = False
    """Whether play stops for this person's dice or cards to be typed."""

    @property
    def is_listed(self) -> bool:
        """Whether a printed roster names this person."""
        return not self.retired

    @property
    def known_as(self) -> str:
        """What the person is called for short."""
        return _first_name(self.name)


def short_names(people: Iterable[Person]) -> dict[PersonId, str]:
    """Return each person's short name, wherever that is enough to tell who is meant."""
    everyone = list(people)
    firsts = [person.known_as for person in everyone]
    return {
        person.id: first if firsts.count(first) == 1 else person.name
        for person, first in zip(everyone, firsts, strict=True)
    }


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


def own_words(person: Person, others: Iterable[Person]) -> set[str]:
    """Return the words of a person's name that could stand for him, and that none of the others has."""

    def words_of(each: Person) -> set[str]:
        return set(re.findall(r"[^\W\d]{3,}", search_key(each.name)))

    shared = _JOINERS.union(*(words_of(each) for each in others if each.id != person.id))
    return {word for word in words_of(person) - shared if not _NOT_A_NAME_ALONE.fullmatch(word)}


def _first_name(name: str) -> str:
    """The given name, if the name is plainly a given name and a family name, and otherwise all of it."""
    words = name.split()
    is_plain = 2 <= len(words) <= 3 and words[0].isalpha() and not _JOINERS & set(map(str.casefold, words))
    return words[0] if is_plain and not _NOT_A_NAME_ALONE.fullmatch(words[0].casefold()) else name
