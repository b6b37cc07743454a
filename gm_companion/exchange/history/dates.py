"""Dates as GMs and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum

from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.sheets import Question
from gm_companion.rules.errors import Malformed


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]}|{name[3:4]})?" for name in _MONTHS)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"['’]?(?P<year>\d{4}|\d{2}(?![:\d]))"
_FORMS = tuple(
    re.compile(rf"(?<![^\W_]){form}(?!\d)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/. 年] ?(?P<month>\d{1,2})[-/. 月] ?(?P<day>\d{1,2})日?",
        rf"(?P<year>\d{{4}})[-/., ]+(?P<month>{_MONTH})[-/. ]+{_DAY}",
        rf"{_DAY}(?: of)?[-/. ]*(?P<month>{_MONTH})[-/., ]*{_YEAR}",
        rf"(?P<month>{_MONTH})[-/. ]+{_DAY}[-/., ]+{_YEAR}",
        rf"(?P<one>\d{{1,2}})[-/.] ?(?P<other>\d{{1,2}})[-/.] ?{_YEAR}",
    )
)
_COMPACT = re.compile(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
"""A spreadsheet's count of days, which is how a date comes out of a cell that has lost its format."""
_DAY_ZERO = date(1899, 12, 30)
_FIRST_OF_THE_1900S = 69
"""Years of two digits run from 1969 to 2068."""


def find_date(text: str) -> re.Match[str] | None:
    """Find a date anywhere in a text, such as a heading that also names a show."""
    return next(filter(None, (form.search(text[:200]) for form in _FORMS)), None)


def order_of(cells: Iterable[str]) -> DateOrder | None:
    """Return the order of day and month, if some date can be read only one way and none only the other."""
    orders = set()
    for found in filter(None, map(find_date, set(cells))):
        if "one" in found.re.groupindex and (int(found["one"]) > 12) != (int(found["other"]) > 12):
            orders.add(DateOrder.DAY_FIRST if int(found["one"]) > 12 else DateOrder.MONTH_FIRST)
    return orders.pop() if len(orders) == 1 else None


def read_date(cell: str, order: DateOrder | None) -> str:
    """Return a cell's date in ISO 8601. It raises a `Question` if only a missing `order` could settle it."""
    text = unicodedata.normalize("NFKC", cell).strip()
    if serial := _SERIAL.fullmatch(text):
        return (_DAY_ZERO + timedelta(int(serial[1]))).isoformat()
    found = _COMPACT.fullmatch(text) or find_date(text)
    if found is None:
        raise Malformed(f"{quoted(cell)} is not a date with a day, a month and a year.")
    if "one" in found.re.groupindex:
        day, month = _day_and_month(int(found["one"]), int(found["other"]), order, cell)
    else:
        day, month = int(found["day"]), _month(found["month"])
    year = int(found["year"])
    if len(found["year"]) == 2:
        year += 1900 if year >= _FIRST_OF_THE_1900S else 2000
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        raise Malformed(f"{quoted(cell)} is not a day of the calendar.") from None


def _month(written: str) -> int:
    return (
        int(written) if written.isdigit() else 1 + [name[:3] for name in _MONTHS].index(written[:3].lower())
    )


def _day_and_month(one: int, other: int, order: DateOrder | None, cell: str) -> tuple[int, int]:
    if order is None and one != other and 1 <= min(one, other) <= max(one, other) <= 12:
        readings = f"{one} {_MONTHS[other - 1].title()} or {other} {_MONTHS[one - 1].title()}"
        raise Question(f"{quoted(cell)} could be {readings}.", "date_order")
    is_month_first = other > 12 if order is None else order is DateOrder.MONTH_FIRST
    return (other, one) if is_month_first else (one, other)
