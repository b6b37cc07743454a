"""The plans in a forum post, each as the lines that are its spots, without votes, headings or chatter."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto

from gm_companion.exchange.places import quoted
from gm_companion.exchange.wrestling.forum_markup import plain_text, without_quotes
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_SPOTS
from gm_companion.rules.values import Value, replace

_LONGEST_LINE = 2000
_TICKS = "✓✔☑✅☒✗✘✖❌√"
_LEAD = re.compile(
    rf"(?P<indent>[-–—•·◦>\s]*(?:[*+]\s+)?)(?P<vote>\[\s?[xх×*+v{_TICKS}]?\s?\]|\([x{_TICKS}]\)|[{_TICKS}])?"
    r"(?(vote)(?:\s?\[(?P<task>[^\]]{1,40})\])?)[-–—\s]*(?:write[- ]?in\b\W*)?",
    re.IGNORECASE,
)
_UP_TO = r"(?:(?:[-–]| to )(?P<last>[0-9]{1,3})(?=[.:)\s]))?"
_NUMBERS = (
    re.compile(
        rf"[(\[]?(?:(?:minutes?|mins?\.?|spots?|m)\s*#?|#)(?P<first>[0-9]{{1,3}})\b{_UP_TO}[\s.,)\]:\-–—]*",
        re.IGNORECASE,
    ),
    re.compile(rf"[(\[]?(?P<first>[0-9]{{1,3}}){_UP_TO}(?::00\b\W*|[.):\]]+(?![0-9])|\s[-–—]\s|\t)"),
)
_BARE_NUMBER = re.compile(r"(?P<first>[0-9]{1,2})\s")
_REMARK = re.compile(r"\s//.*|\s*[(\[]\d+ vot(?:es?|ers?)[)\]]", re.IGNORECASE)
_CALLING = r"script(?:ed| it| the (?:whole )?match)?|call(?:ed)?(?: it)? in the ring|plan(?:ned)? some spots"
_NEVER_A_SPOT = re.compile(
    rf"(?:calling\W+)?(?:{_CALLING})\W*(?:\(.*\))?|(?:total )?(?:no\.?|number) of vot.*|(?:total )?vot(?:es?|"
    r"ers?)\W*\d*|"
    r"\d+ (?:votes?|voters?|(?:people|person) ha\w+ voted)\W*|.*\b(?:vote (?:tally|count)|nettally)\b.*|"
    r"(?:edit|eta|ooc|p\.?s\.?|note|reasoning|task|voters|last edited)\s?:.*|click to (?:expand|shrink).*",
    re.IGNORECASE,
)
_TITLE = re.compile(r"plan\b.*|(?:\S+ ){1,4}plan:?", re.IGNORECASE)
_SECTION = re.compile(
    r"(?:(?:the|my|our|act|part|phase|stage|one|two|three|i+|\d+|spots?|match|list|opening|opener|start|"
    r"early|beginning|shine|heat|control|middle|mid|late|game|comeback|near[- ]?falls|closing|stretch|finish|"
    r"ending|end|finale|climax|sequence|segment|section)\b\W*)+",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"\b(?:i (?:think|feel|like|guess|reckon|hope|know)|imo|imho|lol|thoughts|thanks|vot(?:e|es|ing)|"
    r"here(?:['’]s| is)|this (?:plan|should|way|is|gives)|the (?:gm|qm))\b|^@|\?$",
    re.IGNORECASE,
)


class _Form(Enum):
    VOTE = auto()
    LISTED = auto()
    PLAIN = auto()


class Line(Value):
    text: str
    minute: int = 0
    """The line's number, or 0 if it has none."""
    last_minute: int = 0
    """The end of a range such as `2-4`."""
    task: str = ""
    """What a vote has in its second bracket, unless that is a number."""
    heading: str = ""
    """The heading that the line stands under."""


class PostedPlan(Value):
    title: str
    lines: tuple[Line, ...]


class _Row(Value):
    line: Line
    form: _Form
    depth: int
    paragraph: int


IsAction = Callable[[str], bool]
"""A test of whether a line names a move or a skill, and so is more than a heading."""


def posted_plans(post: str, is_action: IsAction) -> list[PostedPlan]:
    """Return each different plan in a post. Quotes and spoilers count only if there is none outside them."""
    if too_long := next((line for line in post.splitlines() if len(line) > _LONGEST_LINE), None):
        raise Illegal(f"The line {quoted(too_long)} is too long for a spot. Put each on a line of its own.")
    found: list[tuple[bool, dict[tuple[Line, ...], PostedPlan]]] = []
    for text in dict.fromkeys((without_quotes(post), post)):
        rows = _rows(plain_text(text))
        plans = {plan.lines: plan for plan in _plans(rows, is_action) if plan.lines}
        found.append(
            (
                any(row.form is not _Form.PLAIN or is_action(row.line.text) for row in rows) and bool(plans),
                plans,
            )
        )
    _, plans = max(found, key=lambda each: (each[0], bool(each[1])))
    if (most := max(map(len, plans), default=0)) > MAX_SPOTS:
        raise Illegal(f"A match takes at most {MAX_SPOTS} spots, and this plan has {most:,}.")
    return list(plans.values())


def _rows(text: str) -> list[_Row]:
    rows, paragraph = list[_Row](), 0
    for written in text.splitlines():
        paragraph += not written.strip()
        lead = _LEAD.match(written.rstrip())
        assert lead is not None
        line = _numbered(
            Line(" ".join(_REMARK.sub("", written[lead.end() :]).replace("\t", " - ", 1).split())), *_NUMBERS
        )
        if task := lead["task"]:
            numbered = _numbered(Line(f"{task}."), *_NUMBERS)
            line = replace(numbered, text=line.text) if numbered.minute else replace(line, task=task)
        is_listed = line.minute or lead["indent"].strip(" \t>")
        form = _Form.VOTE if lead["vote"] else _Form.LISTED if is_listed else _Form.PLAIN
        if any(map(str.isalpha, line.text)) or (form is not _Form.PLAIN and any(map(str.isalnum, line.text))):
            rows.append(_Row(line, form, len(lead["indent"].replace(">", "")), paragraph))
    if len(rows) > 1 and all(_BARE_NUMBER.match(row.line.text) or _is_title(row) for row in rows):
        rows = [replace(row, line=_numbered(row.line, _BARE_NUMBER)) for row in rows]
    return [row for row in rows if not _NEVER_A_SPOT.fullmatch(row.line.text)]


def _numbered(line: Line, *patterns: re.Pattern[str]) -> Line:
    found = next(filter(None, (pattern.match(line.text) for pattern in patterns)), None)
    if found is None:
        return line
    last = int(found.groupdict().get("last") or 0)
    return Line(line.text[found.end() :].strip(), int(found["first"]), last)


def _is_title(row: _Row) -> bool:
    # A tally puts the number of votes where a spot has its minute.
    is_a_plan = row.line.text.casefold().startswith("plan ") and not row.depth
    return (is_a_plan or not row.line.minute) and _TITLE.fullmatch(row.line.text) is not None


def _plans(rows: list[_Row], is_action: IsAction) -> Iterator[PostedPlan]:
    """Split the rows into plans. One starts at a title, or at an outermost vote that has others under it."""
    outermost = min((row.depth for row in rows if row.form is _Form.VOTE), default=0)
    groups: list[tuple[_Row | None, list[_Row]]] = [(None, [])]
    for row, below in zip(rows, (*rows[1:], None), strict=False):
        is_outer = row.form is _Form.VOTE and row.depth == outermost and not row.line.minute
        has_more_under = below is not None and below.form is not _Form.PLAIN and below.depth > row.depth
        is_a_spot_or_section = is_outer and (is_action(row.line.text) or _SECTION.fullmatch(row.line.text))
        title, members = groups[-1]
        if (_is_title(row) and (row.form is _Form.VOTE or not _OPINION.search(row.line.text))) or (
            is_outer and has_more_under and not is_a_spot_or_section
        ):
            groups.append((row, []))
        elif is_outer and title and members and members[0].depth > outermost and not has_more_under:
            # This is a vote on some other matter, which ends the plan above it.
            groups.append((None, [row]))
        else:
            members.append(row)
    is_voted = any(row.form is _Form.VOTE for row in rows)
    plans = [
        PostedPlan(
            title.line.text.rstrip(":") if title else "", tuple(_spots(members, is_action, is_voted=is_voted))
        )
        for title, members in groups
        if not is_voted
        or (title and title.form is _Form.VOTE)
        or any(row.form is _Form.VOTE for row in members)
    ]
    has_a_title = any(plan.title and plan.lines for plan in plans)
    return (plan for plan in plans if plan.title or not has_a_title)


def _spots(rows: list[_Row], is_action: IsAction, *, is_voted: bool) -> Iterator[Line]:
    """Yield the rows that are spots. Beside votes or a list, plain lines are chatter."""
    headings = {at for at in range(len(rows)) if _is_heading(rows, at, is_action)}
    body = [row for at, row in enumerate(rows) if at not in headings]
    form = next((form for form in _Form if any(row.form is form for row in body)), _Form.PLAIN)
    paragraphs = [row.paragraph for row in body if row.form is form]
    heading = ""
    for at, row in enumerate(rows):
        text = row.line.text
        if at in headings:
            heading = text.rstrip(":")
            continue
        if row.form is _Form.PLAIN:
            is_beside_the_spots = row.paragraph == paragraphs[0] if is_voted else row.paragraph in paragraphs
            is_wanted = form is _Form.PLAIN or (form is _Form.LISTED and is_action(text))
            is_opinion = (
                len(rows) > 1 and _OPINION.search(text) and not (form is _Form.PLAIN and is_action(text))
            )
            is_a_spot = is_beside_the_spots and is_wanted and not is_opinion
        else:
            is_a_spot = row.form is form or (
                row.paragraph in paragraphs and (bool(row.line.minute) or is_action(text))
            )
        if is_a_spot:
            yield replace(row.line, heading=heading)


def _is_heading(rows: list[_Row], at: int, is_action: IsAction) -> bool:
    row = rows[at]
    if row.line.minute or at + 1 == len(rows):
        return False
    has_more_under = rows[at + 1].depth > row.depth
    if row.line.text.endswith(":"):
        return True
    if _SECTION.fullmatch(row.line.text):
        return row.form is _Form.PLAIN or has_more_under
    return has_more_under and row.form is not _Form.PLAIN and not is_action(row.line.text)
