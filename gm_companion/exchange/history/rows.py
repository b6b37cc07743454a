"""A history's rows, read by what each column holds."""

from collections.abc import Iterator

from gm_companion.exchange.history.dates import DateOrder, order_of, read_date
from gm_companion.exchange.history.layout import Holds
from gm_companion.exchange.rosters.cells import tidy
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.sheets import Row, check_extent


class Line:
    """One row of a history."""

    def __init__(self, row: Row, layout: Layout, order: DateOrder | None) -> None:
        self.number, self._order = row.number, order
        self.cells = [tidy(row.cell(column)) for column in range(len(layout.meanings))]
        self._meanings = layout.meanings

    def every(self, holds: Holds) -> list[str]:
        """Return the filled cells of all the columns that hold this."""
        return [
            cell
            for cell, meaning in zip(self.cells, self._meanings, strict=True)
            if meaning == holds and cell
        ]

    def __getitem__(self, holds: Holds) -> str:
        return next(iter(self.every(holds)), "")

    @property
    def lone_cell(self) -> str:
        """The row's only filled cell, as a heading over the rows below has; otherwise empty."""
        filled = list(filter(None, self.cells))
        return filled[0] if len(filled) == 1 else ""

    def date_in(self, text: str) -> str:
        return read_date(text, self._order)


def lines_of(layout: Layout, order: DateOrder | None) -> Iterator[Line]:
    """Yield the rows below the header, except repeats of it. The file's dates settle a missing `order`."""
    rows = layout.sheet.rows
    check_extent(len(rows) - layout.first, 0)
    header = rows[layout.first - 1].cells if layout.first else None
    order = order or order_of(cell for row in rows for cell in row.cells)
    lines = (Line(row, layout, order) for row in rows[layout.first :] if row.cells != header)
    return (line for line in lines if any(line.cells))
