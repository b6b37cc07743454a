"""The roster list. It sorts and filters in Python, which is hundreds of times quicker than a proxy model."""

from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from gm_companion.campaign.people.people import Listed
from gm_companion.desktop import theme
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.legible import legible
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import search_key

_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_INK = Qt.ItemDataRole.ForegroundRole
_TIP, _SPOKEN = (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole)
_HEADINGS = ("Name", "About", "")
MARKS = 2
"""The column that marks champions and the injured."""


class Marks(NamedTuple):
    titles: tuple[str, ...] = ()
    injury: str = ""

    @property
    def signs(self) -> str:
        return "★" * bool(self.titles) + "✚" * bool(self.injury)

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (*self.titles, self.injury)))


def _about(person: Listed) -> str:
    return " · ".join(filter(None, (person.summary, "player" * person.player, "retired" * person.retired)))


class RosterModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.everyone: list[Listed] = []
        self.rows: list[Listed] = []
        self._in_order: list[Listed] = []
        self._bystanders: frozenset[PersonId] = frozenset()
        self.marks: dict[PersonId, Marks] = {}
        self._words: list[str] = []
        self._with_retired = False
        self._column, self._descending = 0, False

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        return _HEADINGS[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if index.column() == MARKS:
            return self._mark(self.rows[index.row()].id, role)
        if role == _DISPLAY and index.isValid():
            person = self.rows[index.row()]
            return _about(person) if index.column() else legible(person.name)
        return theme.colours().muted if role == _INK and index.column() > 0 else None

    def _mark(self, person: PersonId, role: int) -> object:
        if (marks := self.marks.get(person)) is None:
            return None
        if role == _INK:
            return theme.colours().bad if marks.injury else theme.colours().notable
        if role in (_TIP, _SPOKEN):
            return tip(marks.words) if role == _TIP else marks.words
        return marks.signs if role == _DISPLAY else None

    def show_marks(self, marks: dict[PersonId, Marks]) -> None:
        if marks != self.marks:
            self.marks = marks
            if self.rows:
                self.dataChanged.emit(self.index(0, MARKS), self.index(len(self.rows) - 1, MARKS))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = column, order == Qt.SortOrder.DescendingOrder
        self._sort_and_show()

    def show_people(self, everyone: list[Listed], bystanders: frozenset[PersonId]) -> None:
        if (everyone, bystanders) != (self.everyone, self._bystanders):
            self.everyone, self._bystanders = everyone, bystanders
            self._sort_and_show()

    def _sort_and_show(self) -> None:
        by_name = sorted(self.everyone, key=attrgetter("search"))
        if self._column == MARKS:
            by_name.sort(key=lambda person: self.marks.get(person.id, Marks()).signs, reverse=True)
        elif self._column > 0:
            by_name.sort(key=_about)
        self._in_order = by_name
        if self._descending:
            self._in_order.reverse()
        self._rebuild()

    def filter(self, text: str, *, with_retired: bool) -> None:
        self._words, self._with_retired = search_key(text).split(), with_retired
        self._rebuild()

    def row_of(self, person_id: PersonId) -> int | None:
        return next((row for row, person in enumerate(self.rows) if person.id == person_id), None)

    def _rebuild(self) -> None:
        rows = self._in_order
        if not self._with_retired:
            rows = [person for person in rows if not person.retired and person.id not in self._bystanders]
        for word in self._words:
            rows = [person for person in rows if word in person.search]
        if rows != self.rows:
            self.beginResetModel()
            self.rows = list(rows)
            self.endResetModel()
