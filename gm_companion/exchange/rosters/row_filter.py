"""Telling the rows that are not people, or that cannot be trusted."""

import re

from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.cells import is_aside, is_vacancy
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.sheets import Row
from gm_companion.rules.words import name_key

_LONGEST_NAME = 200
_FOOTNOTE = re.compile(
    r"[0-9]{4}|:|^(?:exported|generated|printed|updated|source|notes?|page)\b", re.IGNORECASE
)


class RowFilter:
    def __init__(self, layout: Layout) -> None:
        rows = layout.sheet.rows
        self._header = rows[layout.first - 1].cells if layout.first else None
        self._footer = (
            rows[-1] if len(rows) > layout.first + 1 and rows[-1].number > rows[-2].number + 1 else None
        )
        """The last row, if it stands apart."""
        self._width = _width(layout)

    def objection(self, name: str, row: Row, cells: list[str]) -> str:
        """Why the row is skipped; empty if it is not."""
        if not name_key(name):
            return "It has no name."
        if is_vacancy(name):
            return f"{quoted(name)} is a gap in a title’s history, not a name."
        is_footnote = row is self._footer and sum(map(bool, cells)) == 1 and _FOOTNOTE.search(name)
        if is_footnote or is_aside(name) or row.cells == self._header:
            return f"{quoted(name)} is a heading, a total or a comment, not a name."
        if len(name) > _LONGEST_NAME:
            return f"{quoted(name)} is too long for a name. Is a quotation mark missing?"
        if any(cells[self._width :]):
            return f"{quoted(name)} has more cells than the header. Is there a separator inside a cell?"
        return ""


def _width(layout: Layout) -> int:
    """The number of cells in a proper row.

    A further cell means that a stray separator has shifted its row.
    """
    sheet = layout.sheet
    if not sheet.separated or not any(layout.headings):
        return len(layout.meanings)
    header, rows = len(sheet.rows[layout.first - 1].cells), sheet.rows[layout.first :]
    # A cell that every row has is only missing its heading, unless it is the end of a bare 1,500.
    if len(rows) < 2 or all(re.fullmatch(r"[0-9]{3}", row.cell(header)) for row in rows):
        return header
    return max(header, min(len(row.cells) for row in rows))
