"""The table as a widget: its selection, its sorting, and the names that stay in sight."""

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from gm_companion.desktop.screens.roster.grid.cells import Cell
from gm_companion.desktop.screens.roster.grid.editor import CellEditor
from gm_companion.desktop.screens.roster.grid.model import GridModel
from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.rules.people import NOBODY, PersonId

_Trigger = QTableView.EditTrigger


class GridTable(QTableView):
    person_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cells, self.editor = GridModel(self), CellEditor(self)
        self._person, self._column = NOBODY, 0
        self._widths: dict[str, int] = {}
        self.setAccessibleName("The roster as a table")
        self.setModel(self.cells)
        self.setItemDelegate(self.editor)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(_Trigger.DoubleClicked | _Trigger.EditKeyPressed | _Trigger.AnyKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        names, headings = self.verticalHeader(), self.horizontalHeader()
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.hide()
        for header in (names, headings):
            # A header that follows the selection asks for every cell's flags each time that it is painted.
            header.setSelectionModel(QItemSelectionModel(self.cells, header))
        headings.setHighlightSections(False)
        headings.sectionPressed.disconnect()
        headings.sectionClicked.connect(self.sort_by)
        headings.sectionResized.connect(self._note_width)
        self.horizontalScrollBar().valueChanged.connect(self._keep_names_in_sight)
        self.selectionModel().currentChanged.connect(self._follow)
        self.cells.modelReset.connect(self._start_afresh)

    def selected_cells(self) -> list[Cell]:
        """List the selected cells from their ranges, since asking for each index calls the model for each."""
        return sorted(
            {
                (row, column)
                for block in self.selectionModel().selection().toList()
                for row in range(block.top(), block.bottom() + 1)
                for column in range(block.left(), block.right() + 1)
            }
        )

    def show_person(self, person: PersonId) -> None:
        self._person, current = person, self.currentIndex()
        if person in self.cells.ids and not (current.isValid() and self.cells.ids[current.row()] == person):
            index = self.cells.index(
                self.cells.ids.index(person), min(self._column, len(self.cells.columns) - 1)
            )
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def sort_by(self, column: int) -> None:
        """Sort by a column, or the other way if it is sorted by that one already."""
        if column >= 0:
            is_reversal = self.cells.columns[column].key == self.cells.sorted_by and not self.cells.descending
            self._column = column
            self.cells.sort(
                column, Qt.SortOrder.DescendingOrder if is_reversal else Qt.SortOrder.AscendingOrder
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.state() is not QTableView.State.EditingState:
            self.edit(self.currentIndex(), _Trigger.EditKeyPressed, event)

    def _follow(self) -> None:
        if (index := self.currentIndex()).isValid():
            self._column, person = index.column(), self.cells.ids[index.row()]
            if person != self._person:
                self._person = person
                self.person_chosen.emit(person)

    def _start_afresh(self) -> None:
        metrics = self.fontMetrics()
        self.verticalHeader().setDefaultSectionSize(metrics.height() + 12)
        for at, column in enumerate(self.cells.columns):
            usual = max(
                column.letters * metrics.averageCharWidth(), metrics.horizontalAdvance(f"{column.heading} ▾")
            )
            self.setColumnWidth(at, self._widths.get(column.key, usual + 16))
        self.show_person(self._person)

    def _note_width(self, column: int, _old: int, width: int) -> None:
        if self.horizontalHeader().underMouse():
            self._widths[self.cells.columns[column].key] = width

    def _keep_names_in_sight(self, columns_hidden: int) -> None:
        """Once the Name column has scrolled away, the rows' headings take its place."""
        self.verticalHeader().setFixedWidth(self.columnWidth(0))
        self.verticalHeader().setVisible(columns_hidden > 0)
