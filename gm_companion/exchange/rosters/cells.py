"""One cell's text: tidied on the way in, and guarded on the way out so that it comes back the same."""

import html
import html.entities
import json
import math
import re
import sys
from functools import lru_cache

from gm_companion.exchange.rosters.headings import is_name_heading, is_total

_NOTHING = re.compile(
    r"[-–—−_?.:]*|NaN|NAN|nan|NaT|NA|<NA>|\\N|None|NULL|null|undefined"
    r"|(?i:n/a|n\.a\.|\(blank\)|#(?:n/a|ref!|value!|name\?|div/0!|num!|null!))"
)
_PADDING = re.compile(r"\A(?:\s|&nbsp;|[\u200b\u2060\ufeff])+")
_PADDING_REVERSED = re.compile(r"\A(?:\s|;psbn&|[\u200b\u2060\ufeff])+")
# Only with its semicolon: `R&B` and `Rock&regret` are not entities.
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_UNSAFE = re.compile(r"\A[\s\u200b\u2060\ufeff]|[\s\u200b\u2060\ufeff]\Z|[\x00-\x08\x0b-\x1f]")
_FORMULA = tuple("=+-@")
_RULE_OR_COMMENT = re.compile(r"(?:# |// |```).*|[=*~+#_ -]{3,}", re.DOTALL)
_VACANCY = re.compile(
    r"\W*(?:(?:title|belt|championship) )?(?:vacan(?:t|te|cy)|vacated"
    r"|held up|stripped|deactivated|no champion)"
    r"(?: ?[(\[:–—-].*|\W*)",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"!?\[([^\[\]]*)\]\([^()\s]*(?:\([^()\s]*\)[^()\s]*)?(?: \"[^\"]*\")?\)"
    r"|\[\[(?:[^\[\]|]*\\?\|)?([^\[\]|]*)\]\]"
)
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?![\s*])(?!\1)([^\n|]{0,300}?[^\s\\*])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([*_`\[\]#])")


class Exact(str):
    """A cell that means just what it says: a number from a workbook, or text that we guarded ourselves."""

    __slots__ = ()


def cell_of(value: object) -> str:
    """A typed value from a workbook or from JSON, as a cell."""
    match value:
        case str():
            return value
        case bool():
            return "yes" if value else "no"
        case int():
            return Exact(value)
        case float():
            return "" if math.isnan(value) else Exact(f"{value:.15g}")
        case list() | dict() | None:
            return Exact(json.dumps(value, ensure_ascii=False, default=str)) if value else ""
    return str(value).removesuffix(" 00:00:00")


@lru_cache(maxsize=8192, typed=True)
def tidy(cell: str) -> str:
    """What the cell says; empty for `NaN`, `--` and their kin."""
    if isinstance(cell, Exact) or cell.isdigit():
        return cell
    text = cell.strip()
    if "&" in text or not text.isascii():
        text = _PADDING_REVERSED.sub("", _PADDING.sub("", text)[::-1])[::-1]
    if text.startswith("'") and _needs_a_guard(text):
        return Exact(_ENTITY.sub(_character, text[1:]))
    return "" if _NOTHING.fullmatch(text) else _ENTITY.sub(_character, text)


def without_markup(markdown: str) -> str:
    """Return Markdown's text without its links and emphasis."""
    text = _LINK.sub(lambda link: link[1] or link[2] or "", markdown)
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text)))


def guard(text: str) -> str:
    """The text as a cell that no spreadsheet runs as a formula, and that `tidy` turns back into `text`."""
    cell = _ENTITY.sub(lambda entity: f"&amp;{entity[0][1:]}", text)
    cell = _UNSAFE.sub(lambda character: f"&#{ord(character[0])};", cell)
    return f"'{cell}" if _needs_a_guard(cell) else cell


def is_aside(name: str) -> bool:
    """Whether a row with this in its name column is a heading, a total or a comment, not a person."""
    if isinstance(name, Exact):
        return False
    return is_name_heading(name) or is_total(name) or _RULE_OR_COMMENT.fullmatch(name) is not None


def is_vacancy(name: str) -> bool:
    """Say whether a name only says that nobody holds a title."""
    return not isinstance(name, Exact) and _VACANCY.fullmatch(name) is not None


def _needs_a_guard(cell: str) -> bool:
    bare = cell.lstrip("'")
    return bool(bare) and (
        bare.startswith(_FORMULA) or bool(_NOTHING.fullmatch(bare)) or is_aside(bare) or is_vacancy(bare)
    )


def _character(entity: re.Match[str]) -> str:
    code = int(entity[1]) if entity[1] else sys.maxunicode
    # The standard would drop the control characters that `guard` writes.
    if code < ord(" ") or (code < sys.maxunicode and chr(code).isspace()):
        return chr(code)
    return (
        html.entities.html5.get(entity[0][1:], entity[0]) if entity[0][1] != "#" else html.unescape(entity[0])
    )
