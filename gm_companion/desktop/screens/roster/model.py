"""The model of the roster's list. It reads a page of people only when one of them is needed."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from gm_companion.campaign.people import browsing
from gm_companion.campaign.people.browsing import Order, Wanted
from gm_companion.campaign.people.people import Listed
from gm_companion.campaign.storage.paging import Page
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.legible import legible
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace

_ROOT = QModelIndex()
_DISPLAY, _TIP, _SPOKEN = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
)
_HEADINGS = ("Name", "About", "")
NAME, ABOUT, MARKS = Order
"""The columns. The last marks champions and the injured."""
_ON_A_PAGE = 32
_GONE = Listed(NOBODY, "", "", "", player=False, retired=False)
"""This stands for anyone who was counted, and then deleted before his page was read."""


class Marks(NamedTuple):
    titles: tuple[str, ...] = ()
    injury: str = ""

    @property
    def signs(self) -> str:
        return "★" * bool(self.titles) + "✚" * bool(self.injury)

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (*self.titles, self.injury)))


def about(person: Listed) -> str:
    return " · ".join(filter(None, (person.summary, "player" * person.player, "retired" * person.retired)))


class ListedPeople:
    """The wanted people, in order. The first page is read at once, and each other when it is needed."""

    def __init__(self, bench: Workbench, wanted: Wanted) -> None:
        self._bench, self.wanted = bench, wanted
        first = bench.read(browsing.page, wanted, Page(0, _ON_A_PAGE))
        self._read = dict(enumerate(first))
        self._count = len(first) if len(first) < _ON_A_PAGE else bench.read(browsing.count, wanted)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, row: int) -> Listed:
        if not 0 <= row < self._count:
            raise IndexError(row)
        if row not in self._read:
            page = Page(row - row % _ON_A_PAGE, _ON_A_PAGE)
            self._read.update(enumerate(self._bench.read(browsing.page, self.wanted, page), page.start))
        return self._read.get(row, _GONE)

    def __iter__(self) -> Iterator[Listed]:
        return map(self.__getitem__, range(self._count))

    def row_of(self, person_id: PersonId) -> int | None:
        row = next((row for row, person in self._read.items() if person.id == person_id), None)
        if row is None and person_id and len(self._read) < self._count:
            return self._bench.read(browsing.place_of, self.wanted, person_id)
        return row


class RosterModel(QAbstractTableModel):
    reloaded = Signal()
    """The people have been read afresh, whether or not they have changed."""

    def __init__(self, bench: Workbench, parent: QObject) -> None:
        super().__init__(parent)
        self._bench = bench
        self.rows = ListedPeople(bench, Wanted())
        self.marks: dict[PersonId, Marks] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        return _HEADINGS[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, _TIP, _SPOKEN) or not index.isValid():
            return None
        person = self.rows[index.row()]
        if index.column() == MARKS:
            return self._mark(person.id, role)
        return None if role == _TIP else legible(about(person) if index.column() == ABOUT else person.name)

    def _mark(self, person: PersonId, role: int) -> str | None:
        if (marks := self.marks.get(person)) is None:
            return None
        if role == _DISPLAY:
            return marks.signs
        return tip(marks.words) if role == _TIP else marks.words

    def show_people(self, game: str, bystanders: tuple[PersonId, ...], marks: dict[PersonId, Marks]) -> None:
        self.marks = marks
        hurt = tuple(who for who, own in marks.items() if own.injury)
        champions = tuple(who for who, own in marks.items() if own.titles)
        self._reload(game=game, bystanders=bystanders, hurt=hurt, champions=champions)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._reload(order=Order(max(0, column)), descending=order == Qt.SortOrder.DescendingOrder)

    def filter(self, text: str, *, with_retired: bool) -> None:
        self._reload(text=text, with_others=with_retired)

    def is_anyone_there(self) -> bool:
        """Say whether the game has any people, listed or not."""
        return bool(self.rows or ListedPeople(self._bench, Wanted(self.rows.wanted.game, with_others=True)))

    def _reload(self, **changes: object) -> None:
        rows = ListedPeople(self._bench, replace(self.rows.wanted, **changes))
        if len(rows) != len(self.rows):
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        else:
            self.rows = rows
            if rows:
                self.dataChanged.emit(self.index(0, NAME), self.index(len(rows) - 1, MARKS))
        self.reloaded.emit()
