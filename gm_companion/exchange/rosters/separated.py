"""Text with a separator between its cells: CSV, TSV, and cells pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from gm_companion.exchange.rosters.cells import without_markup
from gm_companion.exchange.rosters.headings import name_columns
from gm_companion.exchange.rosters.sheets import HEADER_WITHIN, Row, Sheet, rows_of

_USUAL = "\t,;|"
_RARE = ":~^¦/\x1f、，； "
_NONE = "\0"
"""A separator that is never in decoded text, so that it reads each line as one cell."""
_SAMPLE = 64 * 1024
_HINT = re.compile(r'\A"?sep=([^\n"])"?[^\n]*')
_ENTITY = re.compile(
    r"(&(?:amp|quot|apos|lt|gt|nbsp|#x?[0-9a-fA-F]{2,6}|\w(?:acute|grave|tilde|uml|circ|cedil)));"
)
_HIDDEN = "\x01"
_LIST_MARK = re.compile(r"^[ \t]*(?:[-*•–]|[0-9]{1,5}[.)])[ \t]+(?=\S)", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|: \t]+$", re.MULTILINE)
"""The line under the headings of a Markdown table."""
_ALIGNED = re.compile(r"(?<=\S) {2,}(?=\S)")


def read_separated(text: str, name: str) -> Sheet:
    if _MARKDOWN_RULE.search(text, endpos=_SAMPLE):
        text = without_markup(text)
    if hint := _HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = _separator(_ENTITY.sub("_", text[:_SAMPLE]))
        if separator in (_NONE, " ") and _separator(_ALIGNED.sub("\t", text[:_SAMPLE])) == "\t":
            text, separator = _ALIGNED.sub("\t", text), "\t"
        if separator == _NONE:
            text = _unlisted(text)
    # The semicolon that ends an entity separates nothing, so it is hidden while the cells are cut.
    text, hidden = _ENTITY.subn(rf"\1{_HIDDEN}", text) if separator == ";" else (text, 0)
    try:
        rows = rows_of(_strictly(text, separator))
    except csv.Error:
        rows = rows_of(_leniently(text, separator))
    if hidden:
        rows = tuple(Row(row.number, tuple(cell.replace(_HIDDEN, ";") for cell in row.cells)) for row in rows)
    return Sheet(name, rows, separated=True)


def _unlisted(text: str) -> str:
    """The text without the numbers or bullets of a list, if every line after the first has one."""
    bare, marks = _LIST_MARK.subn("", text)
    _, *rest = [line for line in text.split("\n") if line.strip()] or [""]
    return bare if marks > 1 and all(map(_LIST_MARK.match, rest)) else text


def _separator(sample: str) -> str:
    """The separator that gives a header, or else the evenest rows.

    `csv.Sniffer` is thrown by title rows, and splits a plain list of names on a letter.
    """
    fits: dict[str, tuple[bool, float, int]] = {
        mark: _fit(sample, mark) for mark in (*_USUAL, *_RARE) if mark in sample
    }
    headed = [
        mark for mark, (has_header, even, _) in fits.items() if has_header and (mark in _USUAL or even > 0.9)
    ]
    if " " in headed and fits[" "][1] < 1:
        headed.remove(" ")
    if headed:
        return max(headed, key=lambda mark: (mark in _USUAL, fits[mark]))
    if name_columns([sample.lstrip().partition("\n")[0]]):
        return _NONE
    even = [mark for mark in fits if mark in _USUAL and fits[mark][1] > 0.5]
    return max(even, key=lambda mark: (mark == "\t", fits[mark]), default=_NONE)


def _fit(sample: str, separator: str) -> tuple[bool, float, int]:
    """Whether some row is a header, the share of rows that have the usual width, and that width."""
    filled = (row for row in _leniently(sample, separator) if "".join(row).strip())
    rows = list(islice(filled, 2 * HEADER_WITHIN))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return False, 0, 0
    width, count = widths.most_common(1)[0]
    # A space would find a heading in any title, and in “Ring name” itself.
    heads = rows[:1] if separator == " " else rows[:HEADER_WITHIN]
    has_header = any(
        len(row) > 1 and name_columns(row) and not name_columns([" ".join(row)] if separator == " " else [])
        for row in heads
    )
    return has_header, count / len(rows), width


def _strictly(text: str, separator: str) -> Iterator[list[str]]:
    if separator == _NONE:
        return _leniently(text, separator)
    first = text.lstrip().partition("\n")[0].split(separator)
    quote = "'" if all(re.fullmatch(r" *'[^']*'", cell) for cell in first) else '"'
    return csv.reader(
        io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )


def _leniently(text: str, separator: str) -> Iterator[list[str]]:
    """Split rows written by hand, where a cell such as `"Stone" Cole` only begins with a quotation mark."""
    mark = re.escape(separator)
    pad = "" if separator == " " else " *+"
    ends = rf"{pad}(?={mark}|\n|\Z)"
    cells = re.compile(
        rf'(?:{pad}"((?:[^"]++|"")*+)"{ends}|{pad}"((?:[^"\\\n]++|\\.)*+)"{ends}|([^{mark}\n]*+))({mark}|\n|\Z)'
    )
    row: list[str] = []
    for cell in cells.finditer(text):
        doubled, escaped, bare, end = cell.groups()
        row.append(
            doubled.replace('""', '"')
            if doubled
            else re.sub(r"\\(.)", r"\1", escaped)
            if escaped
            else bare or ""
        )
        if end != separator:
            yield row
            row = []
