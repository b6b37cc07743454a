"""A list of small forms, one a line, for things such as moves and traits."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gm_companion.desktop.widgets.controls import STRETCH, button, column, row
from gm_companion.desktop.widgets.pager import Pager

T = TypeVar("T")

_ON_A_PAGE = 12


class Row(QWidget, Generic[T]):
    edited = Signal()
    removed = Signal()

    def lay_out(self, noun: str, fields: dict[QWidget, int]) -> None:
        """Lay out the row's fields, each with the share of the width that `fields` gives it."""
        self.fields = list(fields)
        self.remove_button = button("✕", self.removed.emit, "flat")
        self.remove_button.setAccessibleName(f"Remove this {noun}")
        self.remove_button.setToolTip(f"Remove this {noun}")
        line = row(*fields, self.remove_button, spacing=6)
        for index, share in enumerate(fields.values()):
            line.setStretch(index, share)
        self.setLayout(line)

    def show_value(self, value: T) -> None:
        """Fill the fields, without making them emit."""
        raise NotImplementedError

    def edited_value(self, old: T) -> T:
        raise NotImplementedError


class Rows(QWidget):
    """An editable list of values, one to a row, and in pages if it is long.

    Call `set_up` before use. Rows are reused from one refresh to the next, so that the focus stays where it
    was.
    """

    changed = Signal(object)
    """The GM has changed the list. The signal carries all the values, as a tuple."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row[Any]] = []
        self._values: tuple[Any, ...] = ()
        self._page = range(0)
        self._make_row: Callable[[], Row[Any]] = Row
        self._new_value: Callable[[], object] = object
        self._lines = column(spacing=4)
        self.add_button = button("", self._add)
        self.pager = Pager(_ON_A_PAGE, self)
        self.pager.activated.connect(lambda: self.show_values(self._values))
        self.setLayout(
            column(row(self.pager, STRETCH), self._lines, row(self.add_button, STRETCH), STRETCH, spacing=4)
        )

    def set_up(
        self, make_row: Callable[[], Row[T]], add_text: str = "", new_value: Callable[[], T] | None = None
    ) -> None:
        self._make_row, self._new_value = make_row, new_value or object
        self.add_button.setText(add_text)
        self.add_button.setVisible(new_value is not None)

    def show_values(self, values: Sequence[object]) -> None:
        """Show the values, turning to the page of the first that has changed."""
        changed = (at for at, (old, new) in enumerate(zip_longest(self._values, values)) if old != new)
        self._page = page = self.pager.page_of(len(values), next(changed, None))
        self._values = tuple(values)
        while len(self.rows) < len(page):
            self._add_row(len(self.rows))
        for place, line in enumerate(self.rows):
            if place < len(page):
                line.show_value(values[page[place]])
            line.setVisible(place < len(page))

    def _add_row(self, place: int) -> None:
        line = self._make_row()
        line.edited.connect(lambda: self._edit(place))
        line.removed.connect(lambda: self._replace(place))
        self.rows.append(line)
        self._lines.addWidget(line)

    def _edit(self, place: int) -> None:
        if place < len(self._page):
            self._replace(place, self.rows[place].edited_value(self._values[self._page[place]]))

    def _replace(self, place: int, *values: object) -> None:
        """Put a value, or nothing, instead of the one at this place on the page."""
        index = self._page[place]
        self.changed.emit((*self._values[:index], *values, *self._values[index + 1 :]))

    def _add(self) -> None:
        count = len(self._values)
        self.changed.emit((*self._values, self._new_value()))
        if len(self._values) > count:
            first = self.rows[count - self._page.start].fields[0]
            first.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(first, QLineEdit):
                first.selectAll()
