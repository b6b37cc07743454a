"""A list of small forms, one a line, for things such as moves and traits."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gm_companion.desktop.widgets.controls import STRETCH, button, column, row

T = TypeVar("T")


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
    """An editable list of values, one to a row.

    Call `set_up` before use. Rows are reused from one refresh to the next, so that the focus stays where it
    was.
    """

    changed = Signal(object)
    """The GM has changed the list. The signal carries all the values, as a tuple."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row[Any]] = []
        self._values: tuple[Any, ...] = ()
        self._make_row: Callable[[], Row[Any]] = Row
        self._new_value: Callable[[], object] = object
        self._lines = column(spacing=4)
        self.add_button = button("", self._add)
        self.setLayout(column(self._lines, row(self.add_button, STRETCH), STRETCH, spacing=4))

    def set_up(
        self, make_row: Callable[[], Row[T]], add_text: str = "", new_value: Callable[[], T] | None = None
    ) -> None:
        self._make_row, self._new_value = make_row, new_value or object
        self.add_button.setText(add_text)
        self.add_button.setVisible(new_value is not None)

    def show_values(self, values: Sequence[object]) -> None:
        self._values = tuple(values)
        while len(self.rows) < len(values):
            self._add_row(len(self.rows))
        for index, line in enumerate(self.rows):
            if index < len(values):
                line.show_value(values[index])
            line.setVisible(index < len(values))

    def _add_row(self, index: int) -> None:
        line = self._make_row()
        line.edited.connect(lambda: self._edit(index))
        line.removed.connect(lambda: self.changed.emit(self._values[:index] + self._values[index + 1 :]))
        self.rows.append(line)
        self._lines.addWidget(line)

    def _edit(self, index: int) -> None:
        if index < len(self._values):
            value = self.rows[index].edited_value(self._values[index])
            self.changed.emit((*self._values[:index], value, *self._values[index + 1 :]))

    def _add(self) -> None:
        count = len(self._values)
        self.changed.emit((*self._values, self._new_value()))
        if len(self._values) > count:
            first = self.rows[count].fields[0]
            first.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(first, QLineEdit):
                first.selectAll()
