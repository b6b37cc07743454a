"""Reading a sheet of results."""

import re

from gm_companion.exchange.columns import is_yes
from gm_companion.exchange.files import parse_json
from gm_companion.exchange.history.dates import DateOrder, find_date
from gm_companion.exchange.history.layout import Holds
from gm_companion.exchange.history.lineups import VERB, Cast, Lineup, Names
from gm_companion.exchange.history.ratings import read_rating
from gm_companion.exchange.history.rows import Line, lines_of
from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.merging import Remark
from gm_companion.exchange.rosters.sheets import Question
from gm_companion.exchange.shapes import convert
from gm_companion.rules.errors import Malformed, Refusal
from gm_companion.rules.history import Result
from gm_companion.rules.limits import MAX_WRESTLERS
from gm_companion.rules.stars import stars_at
from gm_companion.rules.words import capitalised, name_key

_DRAW = re.compile(r"\bdrawn?\b|\btied?\b|time.?limit|\bdouble (?:count|dq|disq|pin|k)", re.IGNORECASE)
_NO_CONTEST = re.compile(r"no.?contest|^n/?c$|^(?:none|nobody|no winner)$", re.IGNORECASE)
_TITLE = re.compile(
    r"(?:^|to (?:retain|win|capture) the |for the |, )([^,]+? (?i:titles?|championships?|belt))\b"
)
_NO_TITLE = re.compile(r"no|n|none|false|0|non.?title.*|yes|y|x|true|1", re.IGNORECASE)
"""Cells of a Title column that name no title."""
_BEGINS_A_PHRASE = re.compile(r"(?:by|via|in|at|to|for|with|after)\b", re.IGNORECASE)
_UNREADABLE = "?"


def read_results(layout: Layout, cast: Cast, order: DateOrder | None) -> tuple[list[Result], list[Remark]]:
    """Read every row that can be read, oldest first. A result that no row dates has an empty date."""
    reader, results = _Reader(layout, cast), []
    for line in lines_of(layout, order):
        try:
            result = reader.read(line)
        except Question as question:
            raise Question(f"row {line.number}: {question}", question.topic) from question
        except Refusal as refusal:
            reader.remarks.append(Remark(line.number, f"Skipped. {refusal}"))
        else:
            results += [result] if result else []
    return sorted(results, key=lambda result: result.date), reader.remarks


class _Reader:
    def __init__(self, layout: Layout, cast: Cast) -> None:
        self.remarks: list[Remark] = []
        self._cast = cast
        # In a file that we wrote, every row is whole, and its words are the result as it was recorded.
        self._is_ours = Holds.DRAWN in layout.meanings and Holds.SIDE in layout.meanings
        self._date = self._show = ""

    def read(self, line: Line) -> Result | None:
        """Read a row. One that only names a show or a date, for the rows below it, gives None."""
        named = [
            cell
            for holds in (Holds.SIDE, Holds.WINNER, Holds.LOSER, Holds.BOUT)
            for cell in line.every(holds)
        ]
        if line.lone_cell and not VERB.search(line.lone_cell) and (find_date(line.lone_cell) or not named):
            self._read_heading(line)
            return None
        self._move_on(line, line[Holds.DATE], line[Holds.SHOW])
        if not named:
            return None
        lineup = self._lineup(line)
        finish = ", ".join(filter(None, (line[Holds.FINISH], lineup.finish)))
        winners, drawn = self._decision(line, lineup, finish)
        stars, rating = self._rating(line)
        return Result(
            self._date,
            self._show or None,
            lineup.sides,
            winners,
            str(finish) if self._is_ours and finish else _in_words(winners, finish, drawn=drawn),
            stars,
            self._title(line, finish),
            drawn,
            rating,
        )

    def _read_heading(self, line: Line) -> None:
        text = line.lone_cell
        if found := find_date(text):
            name = (text[: found.start()] + text[found.end() :]).strip(" -–—:,|()[]")
            self._move_on(line, found[0], name)
        else:
            self._move_on(
                line, line[Holds.DATE] if text[:1].isdigit() else "", "" if text[:1].isdigit() else text
            )

    def _move_on(self, line: Line, date: str, show: str) -> None:
        """Take a row's date and show. Each is kept for the rows below it, until the other changes."""
        show, before = " ".join(show.split()), self._date
        if date or (show and name_key(show) != name_key(self._show)):
            # If this date cannot be read, the rows that share it must not take the one before.
            self._date = _UNREADABLE
            self._date = line.date_in(date) if date else "" if self._show else before
        if self._date == _UNREADABLE:
            raise Malformed("It shares a date that cannot be read.")
        if show or self._is_ours or before not in ("", self._date):
            self._show = show

    def _lineup(self, line: Line) -> Lineup:
        cells, winners, losers = (line.every(each) for each in (Holds.SIDE, Holds.WINNER, Holds.LOSER))
        if cells:
            lineup = Lineup(tuple(side for cell in cells for side in self._sides_in(cell)))
        elif winners and losers:
            lineup = self._cast.beaten(self._joined(winners), self._joined(losers, len(winners) == 1))
        elif line[Holds.BOUT]:
            lineup = self._cast.lineup(line[Holds.BOUT])
        else:
            raise Malformed(f"It has {'a winner but no loser' if winners else 'a loser but no winner'}.")
        everyone = [name for side in lineup.sides for name in side]
        if len(lineup.sides) < 2 and not self._is_ours:
            raise Malformed("It has only one side.")
        if len(everyone) > MAX_WRESTLERS:
            raise Malformed(f"A bout takes at most {MAX_WRESTLERS} people, not {len(everyone)}.")
        if twice := next((name for name in everyone if everyone.count(name) > 1), None):
            raise Malformed(f"{quoted(twice)} is on two sides.")
        return lineup

    def _sides_in(self, cell: str) -> tuple[Names, ...]:
        """Read one side, or from JSON a list of names or a list of sides."""
        if not cell.startswith(('["', "[[")):
            return (self._cast.side(cell),)
        sides = convert(parse_json(cell if cell.startswith("[[") else f"[{cell}]"), tuple[Names, ...])
        if not any(sides):
            raise Malformed(f"{quoted(cell)} names nobody.")
        return tuple(tuple(map(self._cast.spelt, side)) for side in sides if side)

    def _joined(self, cells: list[str], are_rivals: bool = False) -> str:
        """Join the cells of several Winner or Loser columns, or the names of a JSON list, into one text."""
        lists = (self._sides_in(cell)[0] if cell.startswith('["') else (cell,) for cell in cells)
        return (", " if are_rivals else " & ").join(" & ".join(names) for names in lists)

    def _decision(self, line: Line, lineup: Lineup, finish: str) -> tuple[Names, bool]:
        """Return the winners, and whether it was a draw."""
        named = line[Holds.WINNER]
        if self._is_ours:
            return self._side_meant(named, lineup.sides) if named else (), is_yes(line[Holds.DRAWN])
        sides = () if lineup.winners and line.every(Holds.LOSER) else lineup.sides
        is_a_name = any(name_key(named) == name_key(name) for side in lineup.sides for name in side)
        verdict = finish if is_a_name else f"{named}\n{finish}".strip()
        if is_yes(line[Holds.DRAWN]) or _DRAW.search(verdict) or name_key(verdict) == "d":
            return (), True
        if _NO_CONTEST.search(verdict):
            return (), False
        if named and sides:
            return self._side_meant(named, sides), False
        return lineup.winners or _winner_by_result(finish, sides), False

    def _side_meant(self, cell: str, sides: tuple[Names, ...]) -> Names:
        """Find the side that a Winner cell means: by its place, or by all or part of a member's name."""
        place = re.fullmatch(r"(?:side |team )?([1-9a-d])", name_key(cell))
        if place and not any(name_key(name) == name_key(cell) for side in sides for name in side):
            found = [side for at, side in enumerate(sides) if place[1] in (str(at + 1), "abcd"[at : at + 1])]
        else:
            names = [name_key(name) for name in self._sides_in(cell)[0]]
            found = [side for side in sides if names[0] in map(name_key, side)]
            found = found or [
                side for side in sides if any(f" {names[0]} " in f" {name_key(each)} " for each in side)
            ]
        if len(found) != 1:
            raise Malformed(f"The winner, {quoted(cell)}, is not one of its sides.")
        return found[0]

    def _rating(self, line: Line) -> tuple[int | None, float | None]:
        """Return the band of stars, which is rounded down, and the exact rating for the rankings."""
        if not line[Holds.STARS]:
            return None, None
        try:
            rating = read_rating(line[Holds.STARS])
        except Refusal as refusal:
            self.remarks.append(Remark(line.number, f"It has no stars. {refusal}"))
            return None, None
        exact = re.fullmatch(r"-?\d{1,9}(?:\.\d+)?(?:e-\d+)?", line[Holds.RATING]) if self._is_ours else None
        return stars_at(rating), float(exact[0]) if exact else rating

    def _title(self, line: Line, finish: str) -> str | None:
        if (cell := line[Holds.TITLE]) and not _NO_TITLE.fullmatch(cell):
            return " ".join(cell.split())
        named = [] if self._is_ours else [each[1] for each in _TITLE.finditer(finish) if each[1][0].isupper()]
        return next((each for each in named if not _NO_TITLE.fullmatch(each)), None)


def _winner_by_result(finish: str, sides: tuple[Names, ...]) -> Names:
    """Read a winner from a Result cell: `Win` or `Loss` for the first side, or a sentence about him."""
    if verdict := re.match(r"(w|win|won|l|loss|lost)\b", finish, re.IGNORECASE):
        return sides[0] if verdict[1][0] in "wW" else sides[1] if len(sides) == 2 else ()
    starts = (side for side in sides if any(name_key(finish).startswith(name_key(name)) for name in side))
    return (
        next(starts, ())
        if re.search(r"\b(?:wins?|won|retains?|def)", finish) or len(finish.split()) < 4
        else ()
    )


def _in_words(winners: Names, finish: str, *, drawn: bool) -> str:
    if not winners:
        said = finish if _DRAW.search(finish) or not drawn else f"a draw, {finish}".strip(", ")
        return capitalised(said) or "No winner was recorded"
    if any(name_key(name) in name_key(finish) for name in winners):
        return str(finish)
    finish = re.sub(r"^(?:w|win|won|l|loss|lost)\b\W*", "", finish, flags=re.IGNORECASE)
    finish = re.sub(r"(?:^|, )(\d+:\d\d)$", r" in \1", finish).strip()
    manner = finish if finish.isupper() or finish[1:2].isupper() else finish[:1].lower() + finish[1:]
    joiner = "" if not finish else " " if _BEGINS_A_PHRASE.match(finish) else " by "
    if re.search(r"(?i:title|championship|belt|match)\b", finish) and joiner == " by ":
        joiner, manner = ": ", finish
    return f"{' & '.join(winners)} {'wins' if len(winners) == 1 else 'win'}{joiner}{manner}"
