"""Finding the header among titles, dummy headings and second rows of them, or finding that there is none."""

import re
from itertools import zip_longest

from gm_companion.exchange.rosters.cells import Exact, tidy
from gm_companion.exchange.rosters.headings import KEEP, NAME, Vocabulary, is_name_heading, name_columns
from gm_companion.exchange.rosters.sheets import HEADER_WITHIN, Row, Sheet, rows_of

_SAMPLE = 50
_UNIT = re.compile(r"[(\[].*[)\]]|xp|level|points|pts|text|string|int(?:eger)?|number", re.IGNORECASE)
_DUMMY = re.compile(r"(?:column|col|field|unnamed:?|spalte|columna|colonne|var|v) ?[0-9]+", re.IGNORECASE)


def upright(sheet: Sheet, vocabulary: Vocabulary) -> Sheet:
    """The sheet with a person in each row, if it has one in each column and its headings down the side."""
    across, *rows = (_tidied(row) for row in sheet.rows[:HEADER_WITHIN])
    known = sum(vocabulary.meaning(row[0]) != KEEP for row in rows)
    is_corner = not across[0] or name_columns(across[:1])
    if sheet.keyed or not is_corner or known < 2 or 2 * known < len(rows) or not any(across[1:]):
        return sheet
    if any(vocabulary.meaning(cell) != KEEP or name_columns([cell]) for cell in across[1:]):
        return sheet
    columns = zip_longest(
        (NAME, *sheet.rows[0].cells[1:]), *(row.cells for row in sheet.rows[1:]), fillvalue=""
    )
    return Sheet(sheet.name, rows_of(columns))


def first_person(sheet: Sheet, vocabulary: Vocabulary) -> int:
    if sheet.keyed:
        return 1
    top = [_tidied(row) for row in sheet.rows[: HEADER_WITHIN + _SAMPLE]]

    def known(position: int) -> int:
        cells = {cell for cell in top[position] if vocabulary.meaning(cell) != KEEP}
        return sum(_is_heading(cell, position, top) for cell in cells)

    def filled(position: int) -> int:
        return sum(map(bool, top[position]))

    header, column = None, 0
    for position, cells in enumerate(top[:HEADER_WITHIN]):
        found = name_columns(cells)
        found = found if found and _is_heading(cells[found[0][0]], position, top) else []
        # A title such as “Wrestlers” gives way to a wider row of headings below it.
        if found and (
            header is None or (filled(position) > filled(header) and known(position) >= known(header))
        ):
            header, column = position, found[0][0]
    if header is not None:
        return below_header(sheet, header, column, vocabulary)
    widest = max(map(filled, range(len(top))))
    start = next(each for each in range(len(top)) if 2 * filled(each) > widest or not widest)
    while start + 1 < len(top) and all(_DUMMY.fullmatch(cell) for cell in top[start] if cell):
        start += 1
    return start + _heads(top[start], top[start + 1 :], vocabulary)


def _tidied(row: Row) -> list[str]:
    return [tidy(cell) for cell in row.cells]


def _is_heading(cell: str, position: int, rows: list[list[str]]) -> bool:
    """Whether a cell is a heading rather than a value.

    “Wrestler” or “Face” is a value if it recurs in rows that are otherwise different. Text that an export has
    guarded is known to be a value, and says nothing of the cell above it.
    """
    row = rows[position]
    column = row.index(cell)
    repeats = (other for other in rows if other[column : column + 1] == [cell])
    return bool(cell) and all(isinstance(other[column], Exact) or _is_like(other, row) for other in repeats)


def _is_like(one: list[str], other: list[str]) -> bool:
    return all(a == b for a, b in zip(one, other, strict=False) if a and b)


def _heads(row: list[str], below: list[list[str]], vocabulary: Vocabulary) -> bool:
    """Whether a row with no heading for the names is a header all the same."""
    for column, cell in enumerate(row):
        values = [each[column] for each in below if each[column:] and each[column]]
        if not has_letters(cell) or not values or vocabulary.only_column_for([cell]) != KEEP:
            continue
        are_figures = not any(map(has_letters, values)) and not vocabulary.is_value(cell)
        if are_figures or vocabulary.meaning(cell) != KEEP or vocabulary.only_column_for(values) != KEEP:
            return True
    return False


def below_header(sheet: Sheet, header: int, name_column: int, vocabulary: Vocabulary) -> int:
    """The position of the first row past the header, and past any second row of headings or units."""
    if sheet.keyed or header + 1 == len(sheet.rows):
        return header + 1
    row = sheet.rows[header + 1]
    name, cells = tidy(row.cell(name_column)), [cell for cell in _tidied(row) if cell]
    are_headings = (
        bool(cells)
        and all(map(has_letters, cells))
        and any(
            _UNIT.fullmatch(cell) or (vocabulary.meaning(cell) != KEEP and not vocabulary.is_value(cell))
            for cell in cells
        )
    )
    is_second = (are_headings and (not name or _UNIT.fullmatch(name))) or is_name_heading(
        row.cell(name_column).strip()
    )
    return header + (2 if is_second else 1)


def headings_of(sheet: Sheet, first: int, vocabulary: Vocabulary) -> tuple[str, ...]:
    own = sheet.rows[first - 1] if first else Row(0, ())
    above = (
        sheet.rows[first - 2] if first > 1 and sheet.rows[first - 2].number == own.number - 1 else Row(0, ())
    )
    filled = [cell for cell in _tidied(own) if cell]
    if len(filled) == 1 and sheet.width > 2 and not above.cells and not name_columns(filled):
        own = above  # A title over people who have no header.
    headings = []
    for column in range(sheet.width):
        lower, upper = (" ".join(tidy(row.cell(column)).split()) for row in (own, above))
        is_known = vocabulary.meaning(upper) != KEEP or name_columns([upper])
        headings.append(upper if is_known and (not lower or _UNIT.fullmatch(lower)) else lower)
    return tuple(headings)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
