"""Numbers, lists and names as the GM reads and types them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from gm_companion.rules.values import Part

_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
_ISO_DATE = re.compile(r"([0-9]{4})-(0[1-9]|1[0-2])-([0-3][0-9])")
_LEAD_IN = 3


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    return f"+{amount}" if amount > 0 else number(amount)


def percent(chance: float) -> str:
    """A chance as a whole percentage, which never rounds a real chance to 0% or a doubt to 100%."""
    certain = 1e-9
    if certain < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - certain else f"{chance:.0%}"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("ch") else "s")


def counted(amount: int, one: str, many: str = "") -> str:
    """An amount with its noun in the singular or the plural: `1 die`, `3 dice`."""
    return f"{number(amount)} {one if abs(amount) == 1 else many or plural(one)}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """The items as a list in prose: `a, b and c`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def itemised(parts: tuple[Part, ...]) -> str:
    """The parts of a sum on one line: `Impressive 3 · Daredevil +1 · off script −1`."""
    return " · ".join(
        f"{part.label} {signed(part.amount) if index else number(part.amount)}"
        for index, part in enumerate(parts)
    )


def numbered(name: str) -> Iterator[str]:
    """Yield `Show`, `Show 2`, `Show 3` and so on, so that the caller can take the first that is free."""
    return (f"{name} {each}" if each > 1 else name for each in count(1))


def reworded(text: str, names: Mapping[str, str]) -> str:
    """The text with new names for old, as whole words.

    Of two that overlap the longer counts. `names` must not be empty.
    """
    longest_first = sorted(names, key=len, reverse=True)
    mention = "|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in longest_first)
    return re.sub(mention, lambda found: names[found[0]], text)


def name_key(name: str) -> str:
    """A key that is equal for two spellings of one name.

    Letter case and spacing are ignored, and accents are not.
    """
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def search_key(text: str) -> str:
    """The text as a search compares it, so that `pena` finds `La Peña`."""
    key = name_key(text)
    if key.isascii():
        return key
    return "".join(char for char in unicodedata.normalize("NFKD", key) if not unicodedata.combining(char))


def clipped(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


def capitalised(text: str) -> str:
    """Raise a text's first letter. Unlike `str.capitalize`, this leaves the GM's other capitals alone."""
    return text[:1].upper() + text[1:]


def date_words(day: str) -> str:
    """Write an ISO 8601 date as the window does: `3 May 2025`. Any other text is left as it is."""
    if (found := _ISO_DATE.fullmatch(day)) is None:
        return day
    year, month, day_of_month = map(int, found.groups())
    return f"{day_of_month} {_MONTHS[month - 1]} {year}"


def excerpt(text: str, sought: str) -> str:
    """Return a text on one line, from a little before the first of its words that holds a sought one."""
    words, keys = text.split(), search_key(sought).split()
    found = next((at for at, word in enumerate(words) if any(key in search_key(word) for key in keys)), 0)
    start = found - _LEAD_IN if found > 2 * _LEAD_IN else 0
    return "…" * bool(start) + " ".join(words[start:])
