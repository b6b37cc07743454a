"""A first name for something new, until the GM types its own."""

from collections.abc import Iterable
from itertools import chain, count

from gm_companion.rules.words import name_key


def numbered(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
    return next(name for name in names if name_key(name) not in keys)
