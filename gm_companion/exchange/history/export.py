"""Results and lineages as JSON or CSV. The CSV holds everything that the JSON does."""

import re
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from gm_companion.exchange import tables
from gm_companion.rules.history import Lineage, Result

_LOOKS_LIKE_SEVERAL = re.compile(r'[&,;/+"()\[\]©]|\b(?:and|vs?|versus)\b', re.IGNORECASE)


def results_text(results: Sequence[Result], *, as_json: bool) -> str:
    """In CSV a bout is one row, with a column for each side."""
    if as_json:
        return tables.json_list(msgspec.to_builtins(results))
    width = max([2, *(len(result.sides) for result in results)])

    def row(result: Result) -> Iterator[str]:
        yield from (result.date, result.show or "")
        yield from map(_names, result.sides + ((),) * (width - len(result.sides)))
        yield from (_names(result.winners), _flag(result.drawn), result.result)
        yield from ("" if result.stars is None else str(result.stars), result.championship or "")
        yield "" if result.rating is None else str(result.rating)

    sides = (f"Side {number}" for number in range(1, width + 1))
    headings = "Date", "Show", *sides, "Winners", "Drawn", "Result", "Stars", "Championship", "Exact rating"
    return tables.csv_table(headings, map(row, results))


def titles_text(lineages: Sequence[Lineage], *, as_json: bool) -> str:
    """In CSV a reign is one row. A vacancy has no holder, and a title that was never held has no date."""
    if as_json:
        return tables.json_list(msgspec.to_builtins(lineages))

    def rows(title: Lineage) -> Iterator[tuple[str, ...]]:
        reigns = [(each.holder or "", each.since, str(each.defences), each.note) for each in title.reigns]
        for reign in reigns or [("", "", "", "")]:
            yield title.name, *reign, _flag(title.retired)

    headings = "Title", "Holder", "From", "Defences", "Note", "Retired"
    return tables.csv_table(headings, (row for title in lineages for row in rows(title)))


def _names(names: Iterable[str]) -> str:
    """Join names by `&`. One that could be taken for several people is quoted, as a CSV cell would be."""
    return " & ".join(
        '"' + name.replace('"', '""') + '"' if _LOOKS_LIKE_SEVERAL.search(name) else name for name in names
    )


def _flag(value: bool) -> str:
    return "yes" if value else ""
