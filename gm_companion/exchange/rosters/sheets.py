"""A roster file as rows of cells, and the choices that reading it may take."""

from collections.abc import Iterable
from typing import Literal

from gm_companion.exchange.files import MEGABYTE
from gm_companion.rules.errors import Malformed, Refusal
from gm_companion.rules.values import Value

MAX_BYTES = 20 * MEGABYTE
MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
HEADER_WITHIN = 50
"""How many rows at the top may be titles and headings. They do not count towards `MAX_ROWS`."""

Topic = Literal["encoding", "name_column", "decimal_mark", "date_order"]


class Question(Refusal):
    """A refusal to guess, where the file does not say and a guess could be wrong."""

    def __init__(self, message: str, topic: Topic) -> None:
        super().__init__(message)
        self.topic = topic


class Row(Value):
    number: int
    """The row's number, as a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(Value):
    name: str
    rows: tuple[Row, ...]
    """The sheet's rows, without the empty ones."""
    keyed: bool = False
    """Whether the first row is certainly the header, as the keys of a JSON roster are."""
    separated: bool = False
    """Whether it came from separated text, in which one stray separator shifts the rest of a row."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def rows_of(table: Iterable[Iterable[str]], first: int = 1) -> tuple[Row, ...]:
    """The rows that hold anything, refused as soon as there are too many."""
    rows: list[Row] = []
    for number, given in enumerate(table, first):
        cells = tuple(given)
        if "".join(cells).strip():
            if len(cells) > MAX_COLUMNS:
                check_extent(0, max(column for column, cell in enumerate(cells, 1) if cell))
            rows.append(Row(number, cells[:MAX_COLUMNS]))
            check_extent(len(rows) - HEADER_WITHIN, 0)
    return tuple(rows)


def check_extent(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise Malformed(f"It has too many rows: a roster takes at most {MAX_ROWS:,}.")
    if columns > MAX_COLUMNS:
        raise Malformed(f"It has too many columns: a roster takes at most {MAX_COLUMNS:,}.")
