"""One game's table: reading it, choosing its columns, and editing, copying and pasting its cells."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion.campaign.people import people, table
from gm_companion.campaign.people.table import Line
from gm_companion.campaign.storage import readers
from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.importing.commands import transfers
from gm_companion.desktop.runner import Job
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.roster.grid import cells
from gm_companion.desktop.screens.roster.grid.cells import Cell
from gm_companion.desktop.screens.roster.grid.columns import NAME, GridColumn
from gm_companion.desktop.screens.roster.grid.table import GridTable
from gm_companion.desktop.screens.roster.tools import RosterTools
from gm_companion.desktop.widgets.controls import add_item, column
from gm_companion.exchange.rosters.headings import is_name_heading
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.words import counted, listed

_LINES_A_READ = 400


class RosterGrid(View):
    def __init__(self, tools: RosterTools) -> None:
        super().__init__(tools.bench)
        self._tools, self._game = tools, tools.game
        self._preference = f"columns/{self._game.name}"
        self._columns: list[GridColumn] = []
        self.table = grid = GridTable()
        self.model = grid.cells
        self.setLayout(column(grid))
        self.setFocusProxy(grid)
        grid.editor.entered.connect(self._enter)
        grid.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        action(grid, "Copy the cells", self._copy, "Ctrl+C")
        action(grid, "Copy with headings", partial(self._copy, with_headings=True))
        action(grid, "Paste into the cells", self._paste, "Ctrl+V")
        action(grid, "Clear the cells", lambda: self._write(dict.fromkeys(grid.selected_cells(), "")), "Del")
        action(grid, "Sort by this column", lambda: grid.sort_by(grid.currentIndex().column()), "Alt+Down")

    def refresh(self) -> None:
        self._columns = self._tools.columns()
        self._show_columns()
        path, game = self.bench.campaign.path_to_read, self._game

        def read(job: Job) -> list[Line]:
            found: list[Line] = []
            while True:
                job.check()
                with readers.reading(path) as db:
                    more = table.lines(db, game, found[-1].person.id if found else NOBODY, _LINES_A_READ)
                found += more
                if len(more) < _LINES_A_READ:
                    return found

        self.bench.runner.submit(self, read, self.model.show_lines)

    def fill_column_menu(self, menu: QMenu) -> None:
        groups: dict[str, list[GridColumn]] = defaultdict(list)
        for each in self._columns:
            groups[each.group].append(each)
        for group, members in sorted(groups.items(), reverse=True):
            place = menu.addMenu(group) if group else menu
            if group:
                add_item(place, "All", partial(self._choose, members, shown=True))
                add_item(place, "None", partial(self._choose, members, shown=False))
                place.addSeparator()
            for each in (each for each in members if each is not NAME):
                shown = each in self.model.columns
                add_item(place, each.heading, partial(self._choose, [each], shown=not shown), checked=shown)

    def _unusual(self) -> set[str]:
        """Return the keys of the columns that the GM has shown or hidden against the usual choice."""
        return set(self.bench.preferences.get(self._preference, [], list[str]))

    def _choose(self, columns: Iterable[GridColumn], *, shown: bool) -> None:
        unusual = self._unusual()
        for each in columns:
            (unusual.discard if shown == each.is_usual else unusual.add)(each.key)
        self.bench.preferences.set(self._preference, sorted(unusual))
        self._show_columns()

    def _show_columns(self) -> None:
        unusual = self._unusual() - {NAME.key}
        self.model.show_columns([each for each in self._columns if each.is_usual != (each.key in unusual)])

    def _enter(self, row: int, at: int, text: str) -> None:
        """Put what was typed into each selected cell of its column, and of the others in its group."""
        columns, selected = self.model.columns, self.table.selected_cells()
        typed_in = columns[at]
        alike = {n for n, each in enumerate(columns) if n == at or each.group == typed_in.group != ""}
        is_for_all = (row, at) in selected and typed_in is not NAME
        self._write({cell: text for cell in (selected if is_for_all else [(row, at)]) if cell[1] in alike})

    def _copy(self, *, with_headings: bool = False) -> None:
        if selected := self.table.selected_cells():
            lines = map(self.model.line, sorted({row for row, _ in selected}))
            columns = [self.model.columns[at] for at in sorted({at for _, at in selected})]
            headings = [[each.heading for each in columns]] * with_headings
            rows = ([each.text(line) for each in columns] for line in lines)
            QApplication.clipboard().setText(cells.as_text([*headings, *rows]))

    def _paste(self) -> None:
        selected, size = self.table.selected_cells(), (self.model.rowCount(), self.model.columnCount())
        try:
            block = cells.from_text(QApplication.clipboard().text())
            if not (block and selected) or (len(block) > 1 and any(map(is_name_heading, block[0]))):
                transfers(self.bench).paste_roster()
            else:
                self._write(cells.landing(block, selected, size))
        except Refusal as refusal:
            self.bench.refuse(refusal)

    def _write(self, texts: Mapping[Cell, str]) -> None:
        """Change any number of cells as one step, or none if any is refused."""
        bench, game = self.bench, self._game
        wanted: dict[PersonId, dict[GridColumn, str]] = defaultdict(dict)
        for (row, at), text in texts.items():
            wanted[self.model.ids[row]][self.model.columns[at]] = text
        touched = [self.model.columns[at] for at in sorted({at for _, at in texts})]
        fixed = listed(each.heading for each in touched if not each.read)
        try:
            if fixed and not any(each.read for each in touched):
                raise Illegal(f"{fixed} cannot be edited here: bouts and titles decide what is shown.")
            before = bench.read(people.several, game, wanted)
            edits = [new for old in before if (new := cells.edited(old, wanted[old.id])) != old]
            if not edits:
                return
            bench.run_or_raise(table.save, game, edits)
        except Refusal as refusal:
            bench.refuse(refusal)
            return
        self.model.show_people(edits)
        if len(edits) > 1 or fixed:
            skipped = f" {fixed} cannot be edited here." * bool(fixed)
            bench.notify(f"Changed {counted(len(edits), game.person_noun)}.{skipped} Undo takes it all back.")
