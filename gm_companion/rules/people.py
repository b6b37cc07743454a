"""What every game knows about a person."""

from collections.abc import Iterable
from typing import NewType

from gm_companion.rules.values import Value

PersonId = NewType("PersonId", int)
NOBODY = PersonId(0)

_NOT_A_NAME_ALONE = frozenset(
    {"the", "el", "la", "le", "los", "las", "big", "little", "king", "queen", "lady", "lord", "sir", "mr"}
    | {"mrs", "ms", "miss", "dr", "doctor", "captain", "baron", "saint", "sister", "brother", "kid", "old"}
    | {
        "his",
        "her",
        "their",
        "our",
        "mad",
        "young",
        "prince",
        "princess",
        "count",
        "duke",
        "major",
        "general",
    }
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


def _first_name(name: str) -> str:
    """The given name, if the name is plainly a given name and a family name, and otherwise all of it."""
    words = name.split()
    is_plain = 2 <= len(words) <= 3 and words[0].isalpha() and not _JOINERS & set(map(str.casefold, words))
    return words[0] if is_plain and words[0].casefold() not in _NOT_A_NAME_ALONE else name
