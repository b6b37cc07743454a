"""A wrestler's counters, each with its amount."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from gm_companion.desktop.widgets.fields import SpinBox, show_number
from gm_companion.desktop.widgets.text import label
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.words import clipped
from gm_companion.rules.wrestling.counters import Counter
from gm_companion.rules.wrestling.wrestler import Wrestler

_IN_A_ROW = 3
_LONGEST_NAME = 24


class CounterFields(QWidget):
    changed = Signal(str, int)
    """The GM has given the counter with this id a new amount."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fields: list[SpinBox] = []
        self._captions: list[QLabel] = []
        self._counters: tuple[Counter, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(2 * _IN_A_ROW, 1)

    def show_counters(self, wrestler: Wrestler, counters: tuple[Counter, ...]) -> None:
        self._counters = counters
        self.setVisible(bool(counters))
        while len(self.fields) < len(counters):
            self._add_field(len(self.fields))
        for at, (caption, field) in enumerate(zip(self._captions, self.fields, strict=True)):
            caption.setVisible(at < len(counters))
            field.setVisible(at < len(counters))
        for counter, caption, field in zip(counters, self._captions, self.fields, strict=False):
            held = wrestler.counters.get(counter.id, 0)
            caption.setText(clipped(counter.name, _LONGEST_NAME) + " (secret)" * counter.secret)
            field.setAccessibleName(counter.name)
            with QSignalBlocker(field):
                field.setRange(-MAX_NUMBER if counter.below_zero else min(0, held), MAX_NUMBER)
            show_number(field, held)

    def _add_field(self, at: int) -> None:
        caption, field = label(), SpinBox()
        field.setFixedWidth(field.fontMetrics().horizontalAdvance("0" * 13))
        field.valueChanged.connect(partial(self._edited, at))
        row, column = divmod(at, _IN_A_ROW)
        self._grid.addWidget(caption, row, 2 * column)
        self._grid.addWidget(field, row, 2 * column + 1)
        self._captions.append(caption)
        self.fields.append(field)

    def _edited(self, at: int, amount: int) -> None:
        self.changed.emit(self._counters[at].id, amount)
