"""Star ratings as fans write them: `3.5`, `***1/2`, `★★★½`, `DUD`."""

import re
import unicodedata

from gm_companion.exchange.places import quoted
from gm_companion.rules.errors import Malformed

_STARS = re.compile(r"(-?)(\*+) ?\+? ?(?:([123])/([24]))?")
_NUMBER = re.compile(
    r"(-?)(?:(\d(?:[.,]\d+)?)(?!/[24])) ?(?:([123])/([24]))? ?(?:\*|stars?|(?:/|out of) ?5(?: stars)?)?"
)
_FRACTION = re.compile(r"(-?)()([123])/([24]) ?(?:\*|stars?)?")
_SPELLINGS = str.maketrans(
    {"★": "*", "⭐": "*", "☆": "", "\ufe0f": "", "\\": "", "⁄": "/", "−": "-", "–": "-"}
)
_HIGHEST = 7
"""Fans do give more than five stars, but a figure above this is on some other scale."""


def read_rating(cell: str) -> float:
    spaced = re.sub(r"[¼½¾]", r" \g<0>", cell)
    text = " ".join(unicodedata.normalize("NFKC", spaced).translate(_SPELLINGS).lower().split())
    if text in ("", "dud"):
        return 0
    found = _STARS.fullmatch(text) or _FRACTION.fullmatch(text) or _NUMBER.fullmatch(text)
    if found:
        sign, whole, above, below = found.groups()
        rating = len(whole) if "*" in whole else float(whole.replace(",", ".") or 0)
        rating += int(above) / int(below) if above else 0
        if rating <= _HIGHEST:
            return -rating if sign else rating
    raise Malformed(f"{quoted(cell)} is not a rating out of five stars.")
