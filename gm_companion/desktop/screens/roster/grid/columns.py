"""The table's columns: what each shows, how it sorts, and how typing in it changes a person."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from gm_companion.campaign.people.table import Line
from gm_companion.campaign.reports.standings import Record
from gm_companion.exchange.columns import Column, flag_column, text_column
from gm_companion.rules.game import AnyGame
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import rating_text
from gm_companion.rules.words import date_words, search_key


@dataclass(frozen=True)
class GridColumn:
    key: str
    """The name under which the GM's choice of columns remembers this one."""
    heading: str
    text: Callable[[Line], str]
    """The cell as it is edited and copied."""
    read: Callable[[Any, str], Any] | None = None
    """A function that gives the person with a typed cell applied, or None if the column cannot be edited."""
    shown: Callable[[Line], str] | None = None
    """The cell as it is shown, if that differs from `text`."""
    order: Callable[[Line], Any] | None = None
    """The key by which the column sorts, if that is not its text."""
    about: Callable[[Line], str] | None = None
    """The cell's tool tip, if that is not its text."""
    tone: Callable[[Line], Tone | None] = lambda line: None
    choices: tuple[str, ...] = ()
    """The words that the editor completes."""
    letters: int = 8
    """The width of the column's usual cell."""
    is_number: bool = False
    is_usual: bool = True
    """Whether the column is shown until the GM says otherwise."""
    group: str = ""
    """The submenu of the column, whose columns can be shown or hidden together."""

    def sort_key(self, line: Line) -> Any:
        return self.order(line) if self.order else search_key(self.text(line))


def from_file(column: Column[Any], *, blank: str = "", **details: Any) -> GridColumn:
    """Make a column that reads and writes its cells as a roster file does. An empty cell means `blank`."""
    write = column.write
    assert write is not None
    made = GridColumn(
        column.heading,
        column.heading,
        lambda line: write(line.person),
        lambda person, cell: column.read(person, cell or blank),
        order=(lambda line: int(write(line.person))) if column.numeric else None,
        is_number=column.numeric,
        letters=5 if column.numeric else 8,
    )
    return replace(made, **details)


def flag(field: str, heading: str) -> GridColumn:
    return from_file(
        flag_column(field, heading), blank="no", choices=("yes", "no"), letters=4, is_usual=False
    )


def words(field: str, heading: str, letters: int = 36) -> GridColumn:
    return from_file(text_column(field, heading), letters=letters, is_usual=False)


def of_the_record(game: AnyGame, *, rated: bool = False) -> list[GridColumn]:
    """List the columns that are counted from bouts and titles, and so cannot be edited."""
    stars = GridColumn(
        "stars",
        "Mean ★",
        lambda line: "" if line.record.mean_rating is None else rating_text(line.record.mean_rating),
        order=lambda line: (line.record.mean_rating is not None, line.record.mean_rating or 0),
        letters=5,
        is_number=True,
    )
    return [
        GridColumn(
            "record",
            "Record",
            lambda line: str(line.record) if line.record.bouts else "",
            order=lambda line: _by_wins(line.record),
            about=lambda line: f"Won {line.record.won}, lost {line.record.lost}, drawn {line.record.drawn}",
        ),
        *[stars] * rated,
        GridColumn(
            "last",
            f"Last {game.bout_noun}",
            lambda line: line.last_bout,
            shown=lambda line: date_words(line.last_bout),
            letters=12,
        ),
        GridColumn(
            "titles", "Titles", lambda line: ", ".join(line.titles), tone=lambda _: Tone.NOTABLE, letters=22
        ),
    ]


def _by_wins(record: Record) -> tuple[bool, int, int]:
    return record.bouts > 0, record.won - record.lost, record.won


NAME = from_file(text_column("name", "Name"), letters=24, order=lambda line: line.search)
PERSONAL = (
    flag("player", "Player"),
    flag("own_dice", "Own dice"),
    flag("retired", "Retired"),
    words("description", "Description"),
    words("notes", "Notes"),
)
