"""The columns of a roster: how a cell changes a person, and how a person fills a cell."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gm_companion.exchange.files import parse_json
from gm_companion.exchange.places import quoted
from gm_companion.exchange.shapes import convert, plain
from gm_companion.rules.booking import PersonT
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import replace
from gm_companion.rules.words import number, search_key

T = TypeVar("T")

_YES = frozenset({"yes", "y", "true", "t", "1", "x", "on", "✓", "✔", "☑", "si", "ja", "oui", "wahr", "vrai"})
_NO = frozenset({"no", "n", "false", "f", "0", "off", "☐", "nein", "non", "falsch", "faux", "falso"})
COUNTER_MARK = "(counter)"
"""What ends the heading of a column that holds one of a campaign's counters."""
UNDECIDED = frozenset({"tbd", "tba"})
_EMPTY_LIST = UNDECIDED | {"none"}
_THE_GMS = _EMPTY_LIST | {"npc", "gm", "dm", "qm", "cpu", "ai", "nobody", "narrator"}
"""What a Player column says of someone whom no player plays."""
_LONGEST_LIST = 32_767
"""The longest list that is read, which is the most that a spreadsheet's cell holds."""
_WHOLE = re.compile(r"[-+]?\d{1,18}")
# A comma inside brackets belongs to one item's details.
_SEPARATORS = (re.compile(r"[|\n]"), re.compile(r";(?![^()]*\))"), re.compile(r",(?![^()]*\))"))


@dataclass(frozen=True)
class Column(Generic[PersonT]):
    heading: str
    """The column's heading, as it is exported and as the import preview offers it."""
    read: Callable[[PersonT, str], PersonT]
    """A function that gives the person with one cell, never blank, applied.

    A refusal skips only that cell.
    """
    write: Callable[[PersonT], str] | None
    """A function that gives a person's cell, or None for a column that is read but not exported."""
    aliases: tuple[str, ...] = ()
    """Other headings for the column, in any letter case.

    Its key in a JSON roster is one of them or `heading`.
    """
    numeric: bool = False
    """Whether `1.500` and `50,0` reach `read` as plain digits."""
    otherwise: str = ""
    """What someone new is without this column, if the import's report should say so: `Untrained`."""
    adds: bool = False
    """Whether a cell adds to a list, so that several of a file's columns may mean this one."""
    matters_to: Callable[[PersonT], bool] = lambda person: True
    """Whether lacking this column makes a difference to a person, so that the report should say so."""
    known_by_its_cells: bool = False
    """Whether a column that holds nothing but this one's words must be this one, whatever its heading."""
    says_more: Callable[[str], bool] = lambda cell: False
    """Whether a cell says more than `read` takes from it, and so goes into the notes as well."""
    unticked: str = ""
    """What a blank cell says of someone new, if the other cells only ever say yes."""


def whole_number(cell: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if not _WHOLE.fullmatch(cell):
        raise Malformed(f"{quoted(cell)} is not a whole number.")
    if not least <= int(cell) <= most:
        raise Illegal(f"{number(int(cell))} is not from {number(least)} to {most:,}.")
    return int(cell)


def yes_or_no(cell: str) -> bool:
    if not is_yes(cell) and search_key(cell) not in _NO:
        raise Malformed(f"{quoted(cell)} is neither yes nor no.")
    return is_yes(cell)


def is_yes(cell: str) -> bool:
    return search_key(cell) in _YES


def text_column(field: str, heading: str, *aliases: str) -> Column[Any]:
    return Column(
        heading,
        lambda person, cell: replace(person, **{field: cell}),
        lambda person: getattr(person, field),
        (field, *aliases),
    )


def number_column(
    field: str, heading: str, *aliases: str, least: int = 0, most: int = MAX_NUMBER
) -> Column[Any]:
    return Column(
        heading,
        lambda person, cell: replace(person, **{field: whole_number(cell, least, most)}),
        lambda person: str(getattr(person, field)),
        (field, *aliases),
        numeric=True,
    )


def flag_column(field: str, heading: str, *aliases: str, opposite: bool = False) -> Column[Any]:
    """A column of yes or no.

    An `opposite` one says yes where the field is false, as NPC does for `player`.
    """
    return Column(
        heading,
        lambda person, cell: replace(person, **{field: yes_or_no(cell) != opposite}),
        lambda person: "yes" if getattr(person, field) != opposite else "no",
        aliases if opposite else (field, *aliases),
        unticked="no" if opposite else "",
    )


def player_column(heading: str = "Player") -> Column[Any]:
    """Make the column that says yes or no, or else names the player whose character this is."""

    def is_a_name(cell: str) -> bool:
        return search_key(cell) not in _YES | _NO | _THE_GMS | {"pc", "player"}

    return Column(
        heading,
        lambda person, cell: replace(person, player=search_key(cell) not in _NO | _THE_GMS),
        lambda person: "yes" if person.player else "no",
        ("player", "pc", "player character", "player name", "played by"),
        says_more=is_a_name,
    )


def read_items(cell: str, shape: type[T], from_words: Callable[[str], T]) -> list[T]:
    """Read a list from one cell: `Keelhaul | Walk the Plank`, or JSON, as a JSON roster's lists arrive."""
    if len(cell) > _LONGEST_LIST:
        raise Malformed(f"A list takes at most {_LONGEST_LIST:,} characters.")
    if re.match(r'\[\s*["{\]]|\{\s*"', cell):
        parsed = parse_json(cell)
        data = parsed if isinstance(parsed, list) else [parsed]
        return [
            from_words(item) if isinstance(item, str) and shape is not str else convert(item, shape)
            for item in data
        ]
    if cell.casefold() in _EMPTY_LIST:
        return []
    separator = next((each for each in _SEPARATORS if each.search(cell)), _SEPARATORS[0])
    return [from_words(item.strip()) for item in separator.split(cell) if item.strip()]


def write_items(
    items: Sequence[T], shape: type[T], from_words: Callable[[str], T], to_words: Callable[[T], str]
) -> str:
    """The cell that `read_items` reads back: in words wherever those are enough, otherwise JSON."""
    words = " | ".join(map(to_words, items))
    try:
        if read_items(words, shape, from_words) == list(items):
            return words
    except (Malformed, Illegal):
        pass
    return json.dumps(plain(tuple(items)), ensure_ascii=False)
