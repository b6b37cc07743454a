"""Stat blocks as fantasy games print them: a name, then a table of STR, DEX and CON."""

import re
from itertools import pairwise

from gm_companion.exchange.rosters.cells import without_markup
from gm_companion.exchange.rosters.headings import NAME, NOTES
from gm_companion.exchange.rosters.sheets import Sheet, rows_of

_ABILITY = r"(?:STR|DEX|CON|INT|WIS|CHA)\b"
_SCORE = r"[0-9]{1,3}\b(?: ?\( ?[-+−–]?[0-9]{1,2} ?\)| +[-+−–][0-9]{1,2}\b)*+"
_GAP = r"[\s|:,;>-]*+"
_ABILITIES = re.compile(
    rf"^[ \t|>]*+((?:{_ABILITY}{_GAP}){{3,6}}(?:{_SCORE}{_GAP}){{2,5}}{_SCORE}"
    rf"|(?:{_ABILITY}{_GAP}{_SCORE}{_GAP}){{2,5}}{_ABILITY}{_GAP}{_SCORE})[ \t|]*+$",
    re.IGNORECASE | re.MULTILINE,
)
"""The abilities as a row of headings over a row of scores, or each beside its score."""
_SIZE = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan)\b.*,", re.IGNORECASE)
_RULE = re.compile(r"[-_*=|>\s]*")


def read_stat_blocks(text: str) -> Sheet | None:
    """Make a row of each stat block, with the rest of its text as notes. Return None if there is none."""
    around = _ABILITIES.split(without_markup(text)) if re.search(r"\bDEX\b", text, re.IGNORECASE) else []
    tables, passages = around[1::2], [passage.split("\n") for passage in around[::2]]
    if not tables or not any(map(_says_something, passages[0])):
        return None
    starts = [_start(lines, is_first=not place) for place, lines in enumerate(passages[:-1])]
    starts.append(len(passages[-1]))
    people = []
    for place, table in enumerate(tables):
        lines = passages[place][starts[place] :] + passages[place + 1][: starts[place + 1]]
        name, *notes = [line.strip("#>| \t") for line in lines if _says_something(line)] or [""]
        abilities = (each.upper() for each in re.findall(_ABILITY, table, re.IGNORECASE))
        scores = (re.split(r"\D", each)[0] for each in re.findall(_SCORE, table))
        people.append({NAME: name, **dict(zip(abilities, scores, strict=False)), NOTES: "\n".join(notes)})
    headings = list(dict.fromkeys(heading for person in people for heading in person))
    rows = ([person.get(heading, "") for heading in headings] for person in people)
    return Sheet("", rows_of([headings], first=0) + rows_of(rows), keyed=True)


def _says_something(line: str) -> bool:
    return not _RULE.fullmatch(line)


def _start(lines: list[str], *, is_first: bool) -> int:
    """Find the line with the name among those that lead up to a table."""
    filled = [at for at, line in enumerate(lines) if _says_something(line)]
    above_a_size = [one for one, other in pairwise(filled) if _SIZE.match(lines[other].lstrip("> "))]
    headings = [at for at in filled if lines[at].lstrip("> ").startswith("#")]
    paragraphs = [at for at in filled if at and not lines[at - 1].strip()]
    likeliest = above_a_size or headings or (filled[:1] if is_first else paragraphs or filled)
    return likeliest[-1] if likeliest else len(lines)
