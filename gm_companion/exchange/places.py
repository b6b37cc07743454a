"""Saying where in a file something is wrong, and what was probably meant."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TypeVar

from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import listed, name_key

T = TypeVar("T")

_LONGEST_QUOTE = 60
_MOST_LISTED = 16


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` before the message of any refusal. Places nest: `opener.toml: spot 3: skill: …`."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (f"{place}: {refusal}",)
        raise


def quoted(text: object) -> str:
    """Someone's own words in quotation marks, on one line and short enough for a message."""
    line = " ".join(str(text).split())
    return f"“{line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + '…'}”"


def unknown(noun: str, given: object, known: Iterable[str]) -> Illegal:
    """The refusal of a name that is not among `known`, suggesting the nearest."""
    spellings = {name_key(name): name for name in known}
    advice = ""
    if near := get_close_matches(name_key(str(given))[:_LONGEST_QUOTE], spellings, n=1):
        advice = f" Did you mean {quoted(spellings[near[0]])}?"
    elif 0 < len(spellings) <= _MOST_LISTED:
        advice = f" Choose {listed(map(quoted, spellings.values()), 'or')}."
    return Illegal(f"There is no {noun} called {quoted(given)}.{advice}")


def spelling(noun: str, given: str, known: Iterable[str]) -> str:
    """The one of `known` that is meant, whatever the letter case and spacing."""
    names, key = list(known), name_key(given)
    found = given if given in names else next((name for name in names if name_key(name) == key), None)
    if found is None:
        raise unknown(noun, given, names)
    return found


class Cast:
    """The people of a bout file, who have the ids 1, 2, … in the order in which they are listed."""

    def __init__(self, noun: str, names: Iterable[str]) -> None:
        self._noun = noun
        self.names = tuple(name.strip() for name in names)
        self._ids: dict[str, PersonId] = {}
        for person, name in with_ids(self.names):
            if not name:
                raise Illegal(f"{noun} {person}: The name is empty.")
            if self._ids.setdefault(name_key(name), person) != person:
                raise Illegal(f"{noun} {person}: {quoted(name)} is listed twice.")

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._ids

    def id(self, name: str) -> PersonId:
        if name not in self:
            raise unknown(self._noun, name, self.names)
        return self._ids[name_key(name)]


def with_ids(people: Iterable[T]) -> Iterator[tuple[PersonId, T]]:
    """Give a bout file's people the ids 1, 2, … in the order in which they are listed."""
    return ((PersonId(number), person) for number, person in enumerate(people, 1))
