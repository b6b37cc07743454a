"""Blocks of cells: as a spreadsheet copies them, where they land, and what they make of people."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from gm_companion.desktop.screens.roster.grid.columns import GridColumn
from gm_companion.exchange.rosters.cells import guard, tidy
from gm_companion.rules.errors import Illegal, Malformed, Refusal
from gm_companion.rules.people import Person
from gm_companion.rules.words import counted

Block = Sequence[Sequence[str]]
Cell = tuple[int, int]
"""A row and a column of the table."""


def as_text(rows: Iterable[Iterable[str]]) -> str:
    """Write cells for the clipboard, so that no spreadsheet runs one as a formula."""
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(map(guard, row) for row in rows)
    return text.getvalue().removesuffix("\n")


def from_text(text: str) -> Block:
    try:
        return [
            list(map(tidy, row or [""])) for row in csv.reader(io.StringIO(text, newline=""), csv.excel_tab)
        ]
    except csv.Error as error:
        raise Malformed(f"The clipboard cannot be read as cells: {error}.") from None


def landing(block: Block, selected: Sequence[Cell], size: Cell) -> dict[Cell, str]:
    """Say where pasted cells go: one row to every selected row, and a block from the first selected cell."""
    top, left = min(row for row, _ in selected), min(column for _, column in selected)
    width = max(map(len, block))
    if (len(block), width) == (1, 1):
        return dict.fromkeys(selected, block[0][0])
    if top + len(block) > size[0] or left + width > size[1]:
        raise Illegal(
            f"There is no room here for {counted(len(block), 'row')} of {counted(width, 'cell')}. "
            "To add people, copy their headings too."
        )
    rows = enumerate(block, top) if len(block) > 1 else ((row, block[0]) for row, _ in selected)
    return {(row, column): text for row, cells in rows for column, text in enumerate(cells, left)}


def edited(person: Person, cells: Mapping[GridColumn, str]) -> Person:
    """Apply cells to a person. A refusal names him and the column."""
    name = person.name
    for column, text in cells.items():
        try:
            person = column.read(person, text.strip()) if column.read else person
        except Refusal as refusal:
            raise Illegal(f"{name}, {column.heading}: {refusal} Nothing was changed.") from None
    return person
