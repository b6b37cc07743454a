"""What a finished fight pays each person, in the place where its odds were."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from gm_companion.desktop.widgets.controls import STRETCH, column
from gm_companion.desktop.widgets.panels import Panel, scrolling
from gm_companion.desktop.widgets.text import label
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.settlement import items_words, totals_words
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import (
    Change,
    Consequence,
    only,
)

_MOST_LINES = 12


class PayPanel(Panel):
    def __init__(self) -> None:
        super().__init__("Settlement")
        self.lines: list[QLabel] = []
        self._list = column(STRETCH, spacing=2)
        content = QWidget()
        content.setLayout(self._list)
        self._area = scrolling(content)
        self.body.addWidget(self._area)

    def show_pay(self, bout: Bout[Fight], consequences: Sequence[Consequence]) -> None:
        self.aside.setText("Posted" if bout.status is Status.FINAL else "Not posted yet")
        for line in self.lines:
            line.hide()
            line.deleteLater()
        self.lines, fight = [], bout.state
        for person in fight.plan.cast:
            own = [each for each in only(Change, consequences) if each.person == person]
            self.lines += (
                label(f"{fight.booking.person(person).name}: {totals_words(own)}", "strong", wrap=True),
                label(items_words(fight, bout.overruling, person, own), "small", wrap=True),
            )
        for place, line in enumerate(self.lines):
            self._list.insertWidget(place, line)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Make room for every line as it wraps, short of crowding out the log."""
        width = self._area.width()
        wanted = sum(line.heightForWidth(width) + self._list.spacing() for line in self.lines)
        self._area.setFixedHeight(min(wanted, _MOST_LINES * self.fontMetrics().height()))
