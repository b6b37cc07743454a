"""Whole numbers as spreadsheets write them: `1,500`, `1.500`, `1 500`, `50,0`, `$4`, `310 XP`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.cells import Exact
from gm_companion.exchange.rosters.sheets import Question

POINT, COMMA = ".", ","

_DRESSED = re.compile(
    r"""['="]{0,2}(?P<sign>[-+−–]?) ?[$£€¥]? ?(?P<figure>[0-9][0-9.,'’ ]{0,24}?)"""
    r"""(?P<power>e[-+]?[0-9]{1,2})?(?: ?(?:[$£€¥]|xp|pts?|points))?"?""",
    re.IGNORECASE,
)
_EITHER = re.compile(r"[1-9][0-9]{0,2}([.,])([0-9]{3})")
"""A mark before exactly three digits, which could group thousands or begin decimals."""
_WITH_MODIFIER = re.compile(
    r"([0-9]{1,3}) ?[(\[] ?(?:[-+−–][0-9]{1,3}|0) ?[)\]]|[-+−–][0-9]{1,3} ?\(([0-9]{1,3})\)"
)
"""A score beside its modifier, as in `19 (+4)` or `+4 (19)`."""
_WRITTEN_WITH = {
    mark: re.compile(
        rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{other}'’ ][0-9]{{2,3}})*[{other}'’ ][0-9]{{3}})(?:[{mark}][0-9]*)?"
    )
    for mark, other in ((POINT, COMMA), (COMMA, POINT))
}


def _dressed(cell: str) -> re.Match[str] | None:
    return None if isinstance(cell, Exact) else _DRESSED.fullmatch(unicodedata.normalize("NFKC", cell))


def decimal_mark_of(cells: Iterable[str]) -> str:
    """The decimal mark, if the file's numbers agree on it; otherwise empty."""
    certain, implied = set[str](), set[str]()
    for cell in cells:
        if (POINT in cell or COMMA in cell) and (found := _dressed(cell)):
            possible = [mark for mark, form in _WRITTEN_WITH.items() if form.fullmatch(found["figure"])]
            if len(possible) == 1:
                certain.update(possible)
            elif (either := _EITHER.fullmatch(found["figure"])) and either[2] != "000":
                # Only as thousands is 1.500 a whole number.
                implied.add(POINT if either[1] == COMMA else COMMA)
    marks = certain or implied
    return marks.pop() if len(marks) == 1 else ""


def groups_thousands(column: Iterable[str]) -> bool:
    """Whether `1.000` must be a thousand here, since the column is not written to three decimal places."""
    return any(cell.isdigit() for cell in column)


@lru_cache(maxsize=8192, typed=True)
def plain_digits(cell: str, decimal_mark: str, grouped: bool) -> str:
    """The cell as digits if it is a whole number. Anything else is left for its column to judge."""
    if score := _WITH_MODIFIER.fullmatch(cell):
        return score[1] or score[2]
    found = _dressed(cell)
    if found is None:
        return cell
    figure, either = found["figure"], _EITHER.fullmatch(found["figure"])
    if found["power"] and either:
        decimal_mark = either[1]
    elif either and not decimal_mark:
        if either[2] == "000" and not grouped:
            small = int(figure[:-4])
            raise Question(f"{quoted(cell)} could be {small} or {small * 1000}.", "decimal_mark")
        decimal_mark = POINT if either[1] == COMMA else COMMA
    mark = next(
        (each for each in (decimal_mark, POINT, COMMA) if each and _WRITTEN_WITH[each].fullmatch(figure)), ""
    )
    if not mark:
        return cell
    whole, _, fraction = figure.partition(mark)
    amount = Decimal(f"{re.sub(r'[^0-9]', '', whole)}.{fraction}{found['power'] or ''}")
    if amount != int(amount):
        return cell
    return str(-int(amount) if found["sign"] not in ("", "+") else int(amount))
