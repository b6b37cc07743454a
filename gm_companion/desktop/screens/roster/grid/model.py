"""The table's rows and columns. Sorting and filtering are done in Python, and no cell reads the campaign."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from gm_companion.campaign.people.table import Line
from gm_companion.desktop import theme
from gm_companion.desktop.screens.roster.grid.columns import NAME, GridColumn
from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.painting import LEFT, RIGHT
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.legible import legible
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import search_key

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_DISPLAY, _EDIT, _TIP = _Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole
_INK, _ALIGNMENT = _Role.ForegroundRole, _Role.TextAlignmentRole
_ACROSS = Qt.Orientation.Horizontal
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable


class GridModel(QAbstractTableModel):
    """An edit never moves a row. Rows are sorted when the GM asks, and when someone comes or goes."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[GridColumn] = ()
        self.ids: list[PersonId] = []
        """The people on show, in their order."""
        self.sorted_by, self.descending = NAME.key, False
        self._lines: dict[PersonId, Line] = {}
        self._in_order: list[PersonId] = []
        self._words: list[str] = []
        self._with_retired = False

    def line(self, row: int) -> Line:
        return self._lines[self.ids[row]]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.columns[index.column()].read else _FIXED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != _ACROSS:
            return (
                legible(self.line(section).person.name)
                if role == _DISPLAY and section < len(self.ids)
                else None
            )
        if role not in (_DISPLAY, _ALIGNMENT) or section >= len(self.columns):
            return None
        column = self.columns[section]
        if role == _ALIGNMENT:
            return RIGHT if column.is_number else LEFT
        return column.heading + (" ▾" if self.descending else " ▴") * (column.key == self.sorted_by)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role not in (_DISPLAY, _INK, _ALIGNMENT, _EDIT, _TIP) or not index.isValid():
            return None
        column, line = self.columns[index.column()], self.line(index.row())
        if role == _DISPLAY:
            return legible((column.shown or column.text)(line))
        if role == _INK:
            return theme.colours().tone(tone) if (tone := column.tone(line)) else None
        if role == _ALIGNMENT:
            return RIGHT if column.is_number else LEFT
        return column.text(line) if role == _EDIT else tip((column.about or column.text)(line))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by, self.descending = self.columns[column].key, order == Qt.SortOrder.DescendingOrder
        self._sort()
        self._show()
        self.headerDataChanged.emit(_ACROSS, 0, len(self.columns) - 1)

    def show_columns(self, columns: Sequence[GridColumn]) -> None:
        if [(each.key, each.heading) for each in columns] == [
            (each.key, each.heading) for each in self.columns
        ]:
            self.columns = columns
            return
        self.beginResetModel()
        self.columns = columns
        if all(each.key != self.sorted_by for each in columns):
            self.sorted_by, self.descending = NAME.key, False
        self.endResetModel()

    def show_lines(self, lines: Iterable[Line]) -> None:
        old, new = self._lines, {line.person.id: line for line in lines}
        if old.keys() == new.keys():
            self._lines = new
            self._show()
            return
        self.beginResetModel()
        self._lines = new
        self._sort()
        self.ids = self._filtered()
        self.endResetModel()

    def show_people(self, edited: Iterable[Person]) -> None:
        """Show edited sheets at once, without waiting for the whole table to be read again."""
        self._lines |= {each.id: replace(self._lines[each.id], person=each) for each in edited}
        self._show()

    def filter(self, text: str, *, with_retired: bool) -> None:
        self._words, self._with_retired = search_key(text).split(), with_retired
        self._show()

    def _sort(self) -> None:
        column = next((each for each in self.columns if each.key == self.sorted_by), NAME)
        by_name = sorted(self._lines.values(), key=NAME.sort_key)
        by_name.sort(key=column.sort_key, reverse=self.descending)
        self._in_order = [line.person.id for line in by_name]

    def _filtered(self) -> list[PersonId]:
        lines = self._lines
        ids = [each for each in self._in_order if self._with_retired or lines[each].person.is_listed]
        for word in self._words:
            ids = [each for each in ids if word in lines[each].search]
        return ids

    def _show(self) -> None:
        if (ids := self._filtered()) != self.ids:
            self.beginResetModel()
            self.ids = ids
            self.endResetModel()
        elif ids and self.columns:
            self.dataChanged.emit(self.index(0, 0), self.index(len(ids) - 1, len(self.columns) - 1))
