"""What each column of a history holds, and telling a history from a roster."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from gm_companion.exchange.history.dates import find_date
from gm_companion.exchange.history.lineups import VERB
from gm_companion.exchange.rosters.cells import is_vacancy, tidy
from gm_companion.exchange.rosters.headings import LEAVE_OUT, PATH, heading_key, name_rank
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.sheets import HEADER_WITHIN, Sheet

_SAMPLE = 200


class Contents(StrEnum):
    """What a file is imported as."""

    ROSTER = "roster"
    RESULTS = "results"
    TITLES = "titles"


class Holds(StrEnum):
    """What a column of a history holds, in the words that the preview offers."""

    DATE = "Date"
    SHOW = "Show"
    BOUT = "Who fought whom"
    SIDE = "A side"
    WINNER = "Winner"
    LOSER = "Loser"
    DRAWN = "Drawn"
    FINISH = "Finish"
    STARS = "Stars"
    RATING = "Exact rating"
    TITLE = "Title"
    HOLDER = "Champion"
    DEFENCES = "Defences"
    NOTE = "Note"
    RETIRED = "Retired"
    REIGNS = "Reigns, as JSON"


_TITLE = "title championship belt titles titlename titleontheline titleatstake atstake"
_HEADINGS = {
    Contents.RESULTS: {
        Holds.DATE: "date showdate eventdate matchdate airdate when day",
        Holds.SHOW: "show event showname eventname card episode ppv",
        Holds.BOUT: "match bout fight matchup contest matches participants competitors",
        Holds.SIDE: "sides opponent opponents challenger red blue redcorner bluecorner home away",
        Holds.WINNER: "winner winners victor wonby winningteam winningside",
        Holds.LOSER: "loser losers defeated losingteam losingside beat def",
        Holds.DRAWN: "drawn draw",
        Holds.FINISH: "finish result results method how decision ending outcome wintype via by",
        Holds.STARS: "stars star starrating rating matchrating",
        Holds.RATING: "exactrating",
        Holds.TITLE: _TITLE,
    },
    Contents.TITLES: {
        Holds.TITLE: _TITLE,
        Holds.HOLDER: "champion champions holder holders champ newchampion winner wonby team",
        Holds.DATE: "from won datewon wonon date start started startdate since reignstart began",
        Holds.DEFENCES: "defences defenses successfuldefences successfuldefenses def",
        Holds.NOTE: "note notes comment comments remarks",
        Holds.RETIRED: "retired",
        Holds.REIGNS: "reigns",
    },
}
_NUMBERED_SIDE = re.compile(
    r"(?:side|team|corner|wrestler|boxer|fighter|grappler|competitor|participant)s?(?:\d+|[a-d])"
)
_SEVERAL_COLUMNS = (Holds.SIDE, Holds.WINNER, Holds.LOSER)


def meanings_for(contents: Contents) -> list[str]:
    return [each.value for each in _HEADINGS[contents]]


def guess_layout(sheets: Sequence[Sheet], contents: Contents) -> Layout:
    """Lay out the first sheet that has the columns that this kind of history needs."""
    layouts = [lay_out(sheet, contents) for sheet in sheets]
    return max(layouts, key=lambda each: has_enough(each, contents))


def lay_out(sheet: Sheet, contents: Contents, first: int | None = None) -> Layout:
    def known(position: int) -> int:
        return len({_meaning(tidy(cell), contents) for cell in sheet.rows[position].cells} - {LEAVE_OUT})

    if first is None:
        header = 0 if sheet.keyed else max(range(min(len(sheet.rows), HEADER_WITHIN)), key=known)
        first = header + 1 if known(header) >= min(2, sheet.width) or sheet.keyed else 0
    headings = tuple(tidy(sheet.rows[first - 1].cell(each)) if first else "" for each in range(sheet.width))
    sample = sheet.rows[first : first + _SAMPLE]
    values = [[text for row in sample if (text := tidy(row.cell(each)))] for each in range(sheet.width)]
    meanings = [_meaning(heading, contents) for heading in headings]
    fitted = _for_results if contents is Contents.RESULTS else _for_titles
    return Layout(sheet, first, headings, _each_once(fitted(meanings, headings, values)))


def has_enough(layout: Layout, contents: Contents) -> bool:
    """Say whether the columns tell who fought whom, or who held a title."""
    held = layout.meanings
    if contents is Contents.TITLES:
        return Holds.REIGNS in held or (Holds.HOLDER in held and Holds.DATE in held)
    is_listed = Holds.SIDE in held and (layout.sheet.keyed or held.count(Holds.SIDE) > 1)
    return is_listed or Holds.BOUT in held or (Holds.WINNER in held and Holds.LOSER in held)


def recognise(sheets: Sequence[Sheet]) -> Contents:
    """Tell what a file's first sheet holds. It is a roster unless it is plainly a history."""
    results, titles = (lay_out(sheets[0], each) for each in (Contents.RESULTS, Contents.TITLES))
    is_roster = any(name_rank(heading) is not None for heading in results.headings)
    if has_enough(results, Contents.RESULTS) and (Holds.DATE in results.meanings or not is_roster):
        return Contents.RESULTS
    if not has_enough(titles, Contents.TITLES):
        return Contents.ROSTER
    keys = set(map(heading_key, titles.headings))
    has_vacancy = any(is_vacancy(tidy(cell)) for row in sheets[0].rows[:_SAMPLE] for cell in row.cells)
    is_lineage = (
        has_vacancy or Holds.DEFENCES in titles.meanings or keys & {"reign", "reigns", "days", "daysheld"}
    )
    return (
        Contents.TITLES
        if is_lineage or not any(name_rank(each) is not None for each in keys)
        else Contents.ROSTER
    )


def _meaning(heading: str, contents: Contents) -> str:
    last = heading.rpartition(PATH)[2]
    for key in (heading_key(heading), heading_key(re.sub(r"\(.*\)|\d+$", "", last))):
        if contents is Contents.RESULTS and _NUMBERED_SIDE.fullmatch(key):
            return Holds.SIDE.value
        if found := next((holds for holds, keys in _HEADINGS[contents].items() if key in keys.split()), None):
            return found.value
    return Holds.HOLDER.value if contents is Contents.TITLES and name_rank(heading) is not None else LEAVE_OUT


def _mostly(cells: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _for_results(meanings: list[str], headings: tuple[str, ...], values: list[list[str]]) -> list[str]:
    """Settle by the cells what headings leave open: “Match” may be a number, and “Result” a sentence."""
    has_sides = Holds.LOSER in meanings or Holds.SIDE in meanings
    plain = (LEAVE_OUT, Holds.BOUT, Holds.FINISH)
    sentences = [
        at for at, cells in enumerate(values) if meanings[at] in plain and _mostly(cells, VERB.search)
    ]
    found = [LEAVE_OUT if each == Holds.BOUT else each for each in meanings]
    if sentences and not has_sides:
        found[sentences[0]] = Holds.BOUT.value
    keys = list(map(heading_key, headings))
    if "stars" in keys and "rating" in keys:
        found[keys.index("rating")] = Holds.RATING.value
    if found.count(Holds.SIDE) == 1:
        # “Wrestler” and “Opponent”, or “Champion” and “Challenger”; or else whom the winner beat.
        named = [
            at for at, each in enumerate(headings) if name_rank(each) is not None or keys[at] == "champion"
        ]
        if other := [at for at in named if found[at] == LEAVE_OUT]:
            found[other[0]] = Holds.SIDE.value
        elif Holds.WINNER in found and "sides" not in keys:
            found[found.index(Holds.SIDE)] = Holds.LOSER.value
    return _with_a_date(found, headings, values)


def _for_titles(meanings: list[str], headings: tuple[str, ...], values: list[list[str]]) -> list[str]:
    is_nested = any(
        each == Holds.REIGNS and cells[:1] and cells[0].startswith("[")
        for each, cells in zip(meanings, values, strict=True)
    )
    if is_nested or (
        Holds.REIGNS in meanings
        and Holds.DATE not in meanings
        and not any(values[meanings.index(Holds.REIGNS)])
    ):
        return [Holds.TITLE.value if each == Holds.HOLDER else each for each in meanings]
    return _with_a_date([LEAVE_OUT if each == Holds.REIGNS else each for each in meanings], headings, values)


def _with_a_date(meanings: list[str], headings: tuple[str, ...], values: list[list[str]]) -> list[str]:
    """Take a column of dates that has no heading for the date, if no other is."""
    dated = [
        at
        for at, cells in enumerate(values)
        if meanings[at] == LEAVE_OUT and not headings[at] and _mostly(cells, find_date)
    ]
    return [
        Holds.DATE.value if [at] == dated[:1] and Holds.DATE not in meanings else each
        for at, each in enumerate(meanings)
    ]


def _each_once(meanings: list[str]) -> tuple[str, ...]:
    return tuple(
        each if each in _SEVERAL_COLUMNS or meanings.index(each) == at else LEAVE_OUT
        for at, each in enumerate(meanings)
    )
