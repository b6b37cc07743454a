"""The words of a typed line, and finding who or what a few of them name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Generic, Protocol, TypeVar

from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

_WORD = re.compile(r'\+?["“][^"”]*["”]?|[&,:]|[^\s&,:]+')
_QUOTES = '"“”'
_NEARNESS = 0.75
MOST_OFFERED = 6


class Word(Value):
    """A word, a mark or a quoted phrase, with its place in the line."""

    text: str
    key: str
    """The word as it is compared: with no case, accents, quotation marks or leading plus."""
    start: int
    end: int

    @property
    def is_quoted(self) -> bool:
        return self.text.lstrip("+").startswith(tuple(_QUOTES))


def words_of(text: str) -> list[Word]:
    return [
        Word(found[0], search_key(bare(found[0])).replace("’", "'"), *found.span())
        for found in _WORD.finditer(text)
    ]


def bare(word: str) -> str:
    return word.removeprefix("+").strip(_QUOTES).strip()


def keys_of(words: Iterable[Word]) -> tuple[str, ...]:
    """The keys of these words, with a quoted phrase taken apart."""
    return tuple(key for word in words for key in re.findall(r"[&,:]|[^\s&,:]+", word.key))


class Named(Protocol):
    @property
    def names(self) -> Sequence[str]:
        """Every name that it goes by."""


T = TypeVar("T", bound=Named)


class Directory(Generic[T]):
    """Things that can be found by a whole name, by some of its words, or by how those words begin."""

    def __init__(self, entries: Iterable[T] = ()) -> None:
        self._by_name: dict[tuple[str, ...], list[T]] = defaultdict(list)
        self._by_initial: dict[str, list[tuple[tuple[str, ...], T]]] = defaultdict(list)
        self._by_word: dict[str, list[T]] = defaultdict(list)
        for entry in entries:
            self.add(entry)

    def add(self, entry: T) -> None:
        for keys in dict.fromkeys(keys_of(words_of(name)) for name in entry.names if name):
            self._by_name[keys].append(entry)
            for initial in {key[0] for key in keys}:
                self._by_initial[initial].append((keys, entry))
            for word in {*keys, " ".join(keys)}:
                self._by_word[word].append(entry)

    def called(self, words: Sequence[Word]) -> list[T]:
        """List those whose whole name this is."""
        return self._by_name.get(keys_of(words), [])

    def find(self, words: Sequence[Word]) -> list[T]:
        """List the best matches. A whole name beats whole words, which beat the beginnings of words."""
        return self.called(words) or self._having(words, whole=True) or self._having(words, whole=False)

    def completions(self, words: Sequence[Word]) -> list[T]:
        """List all that these words could be the beginning of, with the best matches first."""
        return list(dict.fromkeys((*self.find(words), *self._having(words, whole=False))))

    def near(self, words: Sequence[Word]) -> list[T]:
        """List those whose name, or one word of it, is spelt nearly like this."""
        close = get_close_matches(" ".join(keys_of(words)), list(self._by_word), MOST_OFFERED, _NEARNESS)
        return list(dict.fromkeys(entry for word in close for entry in self._by_word[word]))

    def _having(self, words: Sequence[Word], *, whole: bool) -> list[T]:
        typed = keys_of(words)

        def fits(name: tuple[str, ...]) -> bool:
            remaining = iter(name)
            return all(
                any(key == each if whole else key.startswith(each) for key in remaining) for each in typed
            )

        candidates = self._by_initial.get(typed[0][0], []) if typed else []
        return list(dict.fromkeys(entry for name, entry in candidates if fits(name)))
