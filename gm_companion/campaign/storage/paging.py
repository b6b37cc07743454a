"""Reading a long list a page at a time, and narrowing it by what the GM types."""

from typing import TypeVarTuple

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, or_

from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

_Columns = TypeVarTuple("_Columns")
_LONGEST_SEARCH = 200
"""The most characters of a search that count. A post pasted by mistake would pass SQLite's limits."""


class Page(Value):
    start: int = 0
    size: int = 50

    def of(self, query: Select[*_Columns]) -> Select[*_Columns]:
        return query.offset(self.start).limit(self.size)


FIRST_PAGE = Page()


def holding(
    words: str, search: SQLColumnExpression[str], date: SQLColumnExpression[str] | None = None
) -> list[ColumnElement[bool]]:
    """Conditions that every word is in the `search` column. One such as `2031-04` may start the date."""
    conditions = []
    for word in search_key(words[:_LONGEST_SEARCH]).split():
        found: ColumnElement[bool] = search.contains(word, autoescape=True)
        if date is not None and len(word) >= 4 and word[:4].isdigit():
            found = or_(found, date.startswith(word, autoescape=True))
        conditions.append(found)
    return conditions
