"""The lines of a plan as players post it, without the forum's votes, bullets, numbers and markup."""

import re
from itertools import pairwise

from gm_companion.exchange.places import quoted
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_SPOTS
from gm_companion.rules.values import Value, replace

_LONGEST_LINE = 2000
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|list|quote|spoiler|colou?r|size|font|center|indent)(?:=[^\]]{0,80})?\]|\[\*\]|\*\*|__",
    re.IGNORECASE,
)
_LEAD = re.compile(r"(?P<indent>[-–—•·>\s]*(?:[*+]\s+)?)(?P<vote>\[\s?[x✓✔×]?\s?\])?[-–—\s]*", re.IGNORECASE)
_NAMED_NUMBER = r"(?:(?:minute|min\.?|spot)\s*#?|#)([0-9]{1,3})\b[\s.):\-–—]*"
_NUMBER = re.compile(
    rf"{_NAMED_NUMBER}|[(\[]?([0-9]{{1,3}})(?::00\b\W*|[.):\]]+(?![0-9])|\s[-–—]\s|\t)", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"([0-9]{1,2})\s")
_NOT_A_SPOT = re.compile(
    r"plan\b.*|.*\bplan:?|(?:script it|call it in the ring|plan some spots)\W*|(?:the )?spots?:?",
    re.IGNORECASE,
)


class Line(Value):
    text: str
    minute: int
    depth: int = 0


def spot_lines(text: str) -> list[Line]:
    """Each line that is a spot. Its number is its minute, as long as the numbers rise."""
    lines = [line for written in text.splitlines() if (line := _line(written))]
    if len(lines) > 1 and all(_BARE_NUMBER.match(line.text) or _is_title(line) for line in lines):
        lines = [_numbered(line, _BARE_NUMBER) for line in lines]
    headings = {
        position
        for position, (line, below) in enumerate(pairwise(lines))
        if not line.minute and (line.text.endswith(":") or 0 == line.depth < below.depth)
    }
    spots = [line for position, line in enumerate(lines) if position not in headings and not _is_title(line)]
    minutes = [0]
    for line in spots:
        minutes.append(line.minute or minutes[-1] + 1)
    if minutes[-1] > MAX_SPOTS or any(earlier >= later for earlier, later in pairwise(minutes)):
        minutes = list(range(len(spots) + 1))
    if len(spots) > MAX_SPOTS:
        raise Illegal(f"A match takes at most {MAX_SPOTS} spots, and this plan has {len(spots):,}.")
    return [replace(line, minute=minute) for line, minute in zip(spots, minutes[1:], strict=True)]


def _line(written: str) -> Line | None:
    if len(written) > _LONGEST_LINE:
        raise Illegal(f"The line {quoted(written)} is too long for a spot. Put each on a line of its own.")
    text = _MARKUP.sub("", written).replace("\u200b", "").strip()
    lead = _LEAD.match(text)
    assert lead is not None
    # Only a vote's dashes say that it belongs under the line above.
    depth = len(lead["indent"].strip()) if lead["vote"] else -1
    line = _numbered(Line(text[lead.end() :], 0, depth), _NUMBER)
    return line if any(map(str.isalnum, line.text)) else None


def _numbered(line: Line, pattern: re.Pattern[str]) -> Line:
    found = pattern.match(line.text)
    if found is None:
        return line
    return replace(line, text=line.text[found.end() :].strip(), minute=int(found[found.lastindex or 0]))


def _is_title(line: Line) -> bool:
    return not line.minute and _NOT_A_SPOT.fullmatch(line.text) is not None
