"""The roster screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QSignalBlocker

from gm_companion.campaign.people import people, roster, table
from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.importing.commands import transfers
from gm_companion.desktop.forms.roster_screen_ui import Ui_RosterScreen
from gm_companion.desktop.games.game_ui import game_in_mind
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.screens.roster.model import Marks, RosterModel
from gm_companion.desktop.screens.roster.pages import PersonPages
from gm_companion.desktop.screens.roster.tools import RosterTools
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import attach_menu
from gm_companion.desktop.widgets.panels import EmptyState, Splitter
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, ui_for
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.grid.view import RosterGrid
    from gm_companion.documents.game_documents import DocumentChoice

_SIZES_WITH_TABLE = [640, 700]


class RosterScreen(Screen):
    watches = frozenset({"people", "postings", "shows", "titles", "title_events", "title_holders"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.ui = ui = Ui_RosterScreen()
        ui.setupUi(self)
        for tool in (ui.as_table, ui.invent):
            tool.setToolTip(worded(tool.toolTip()))
        self._panes = Splitter(bench, "roster", {ui.list_panel: 350, ui.detail_panel: 992})
        self._sizes_with_list: list[int] = []
        ui.panes.addWidget(self._panes)
        self.game: AnyGame = game_named(game_in_mind(bench))
        self.person_id = NOBODY
        self.model = RosterModel(bench, self)
        self.pages: dict[str, PersonPages] = {}
        self.grids: dict[str, RosterGrid] = {}
        """Each game's table, which is made when it is first asked for."""
        self.empty = EmptyState("", "")
        ui.pages.addWidget(self.empty)
        self._games = bench.games
        ui.games.setHidden(len(self._games) == 1)
        for name in self._games:
            ui.games.addTab(f"{game_named(name).person_noun.title()}s")
        ui.table.show_model(self.model)
        ui.table.selectionModel().currentRowChanged.connect(self._row_chosen)
        ui.table.horizontalHeader().sortIndicatorChanged.connect(self._show_selection)
        ui.games.currentChanged.connect(self._game_chosen)
        ui.search.textChanged.connect(self._filter)
        ui.search.returnPressed.connect(self.enter)
        ui.show_retired.toggled.connect(self._filter)
        ui.new_name.returnPressed.connect(self._add)
        ui.add.clicked.connect(self._add)
        ui.duplicate.clicked.connect(self._duplicate)
        ui.retire.clicked.connect(self._retire)
        ui.bring_in.clicked.connect(lambda: transfers(bench).choose_roster())
        ui.remove.clicked.connect(self._delete)
        ui.invent.clicked.connect(self._invent)
        ui.as_table.toggled.connect(self._switch_view)
        ui.show_sheet.toggled.connect(self._show_view)
        attach_menu(ui.columns, lambda menu: self.grids[self.game.name].fill_column_menu(menu))
        action(self, "Switch between the list and the table", ui.as_table.toggle, "Ctrl+G")
        action(self, "Invent an opponent or a roster", self._invent, "Ctrl+Shift+I")
        action(self, "Search the roster", ui.search.setFocus, "Ctrl+F")
        action(self, "Add a person", ui.new_name.setFocus, "Ins; Ctrl+B")
        action(ui.table, "Duplicate the person", self._duplicate, "Ctrl+D")
        action(ui.table, "Paste cells from a spreadsheet", lambda: transfers(bench).paste_roster(), "Ctrl+V")
        action(ui.table, "Delete the person", self._delete, "Del")

    @property
    def grid(self) -> "RosterGrid | None":
        """The table, if it is on show in place of the list."""
        return self.grids.get(self.game.name) if self.ui.as_table.isChecked() else None

    @property
    def _tools(self) -> RosterTools:
        return ui_for(self.game.name).roster_tools(self.bench)

    def choose_where_to_start(self) -> None:
        if (game := game_named(game_in_mind(self.bench))) is not self.game:
            self.game, self.person_id = game, NOBODY
            self.invalidate()

    def enter(self) -> None:
        ((self.grid or self.ui.table) if self.model.is_anyone_there() else self.ui.new_name).setFocus()

    def help_topic(self) -> tuple[str, str]:
        return "roster", "The table" if self.grid else "People"

    def document_choices(self) -> "list[DocumentChoice]":
        from gm_companion.desktop.dialogs.sharing.choices import character_choice

        chosen = [self.bench.read(people.get, self.game, self.person_id)] if self.person_id else []
        return [character_choice(self.bench, self.game, person) for person in chosen]

    def show_item(self, item: int) -> None:
        if (game := self.bench.read(people.game_of, PersonId(item))) and game.name in self._games:
            self.game, self.person_id = game, PersonId(item)
            self.refresh(reveal=True)

    def refresh(self, *, reveal: bool = False) -> None:
        ui, wanted = self.ui, self.person_id
        with QSignalBlocker(ui.games):
            ui.games.setCurrentIndex(self._games.index(self.game.name))
        ui.new_name.setPlaceholderText(f"Name of a new {self.game.person_noun}")
        ui.invent.setVisible(self._tools.can_invent)
        held, hurt = self.bench.read(table.champions, self.game), self._tools.injuries()
        marks = {who: Marks(held.get(who, ()), hurt.get(who, "")) for who in held | hurt}
        self._show_view()
        ui.show_retired.setText(self._tools.others_label)
        ui.show_retired.setToolTip(self._tools.others_hint)
        bystanders = tuple(self._tools.bystanders())
        self.model.show_people(self.game.name, bystanders, marks)
        if (reveal or wanted in bystanders) and self.model.rows.row_of(wanted) is None:
            ui.search.clear()
            ui.show_retired.setChecked(self.model.rows.row_of(wanted) is None or ui.show_retired.isChecked())
            self.person_id = wanted
        self._show_selection()

    def _filter(self) -> None:
        text, with_retired = self.ui.search.text(), self.ui.show_retired.isChecked()
        self.model.filter(text, with_retired=with_retired)
        for grid in self.grids.values():
            grid.model.filter(text, with_retired=with_retired)
        self._show_selection()

    def _switch_view(self, as_table: bool) -> None:
        self.bench.commit_edits()
        self.ui.games.setExpanding(not as_table)
        if as_table:
            self._sizes_with_list = self._panes.sizes()
        self._show_view()
        self._panes.setSizes(_SIZES_WITH_TABLE if as_table else self._sizes_with_list)
        self._show_selection()
        self.enter()

    def _show_view(self) -> None:
        """Show the list beside the sheet, or the table with or without it."""
        ui, as_table = self.ui, self.ui.as_table.isChecked()
        if as_table and self.grid is None:
            self._make_grid()
        for name, grid in self.grids.items():
            grid.setVisible(as_table and name == self.game.name)
        ui.table.setVisible(not as_table)
        ui.columns.setVisible(as_table)
        ui.show_sheet.setVisible(as_table)
        ui.detail_panel.setVisible(not as_table or ui.show_sheet.isChecked())

    def _make_grid(self) -> None:
        from gm_companion.desktop.screens.roster.grid.view import RosterGrid

        ui = self.ui
        grid = self.grids[self.game.name] = RosterGrid(self._tools)
        grid.model.filter(ui.search.text(), with_retired=ui.show_retired.isChecked())
        grid.table.person_chosen.connect(self._choose)
        ui.list_layout.insertWidget(ui.list_layout.indexOf(ui.table), grid, 1)

    def _invent(self) -> None:
        if self._tools.can_invent:
            self._tools.invent()

    def _game_chosen(self, index: int) -> None:
        self.bench.commit_edits()
        self.game = game_named(self._games[index])
        self.refresh()

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid():
            self._choose(self.model.rows[index.row()].id)

    def _choose(self, person_id: PersonId) -> None:
        if person_id != self.person_id:
            self.person_id = person_id
            self._show_selection()

    def _show_selection(self) -> None:
        ui, rows = self.ui, self.model.rows
        for control in (ui.duplicate, ui.retire, ui.remove):
            control.setEnabled(bool(rows))
        if not rows:
            self.person_id = NOBODY
            self._show_nobody()
            return
        row = rows.row_of(self.person_id) or 0
        self.person_id = rows[row].id
        if ui.table.currentIndex().row() != row:
            ui.table.setCurrentIndex(self.model.index(row, 0))
        if self.grid:
            self.grid.table.show_person(self.person_id)
        ui.retire.setText("Unretire" if rows[row].retired else "Retire")
        if self.game.name not in self.pages:
            self.pages[self.game.name] = PersonPages(self.bench, self.game.name)
            ui.pages.addWidget(self.pages[self.game.name])
        self.pages[self.game.name].show_person(self.person_id)
        ui.pages.setCurrentWidget(self.pages[self.game.name])

    def _show_nobody(self) -> None:
        if self.model.is_anyone_there():
            self.empty.title.setText("Nobody matches")
            self.empty.advice.setText(f"Change the search, or tick {self._tools.others_label}.")
        else:
            self.empty.title.setText(f"No {self.game.person_noun}s yet")
            self.empty.advice.setText(
                "Type a name at the foot of the list and press Enter, or drop a spreadsheet on this window."
                + " Invent… makes up a whole roster." * self._tools.can_invent
            )
        self.ui.pages.setCurrentWidget(self.empty)

    def _add(self) -> None:
        if not (name := self.ui.new_name.text().strip()):
            self.ui.new_name.setFocus()
            self.bench.notify(f"Type the new {self.game.person_noun}’s name first.")
        elif person_id := self.bench.run_or_report(roster.add, self.game, self.game.person_type(name)):
            self.ui.new_name.clear()
            self.show_item(person_id)

    def _duplicate(self) -> None:
        if self.person_id and (
            copy_id := self.bench.run_or_report(roster.duplicate, self.game, self.person_id)
        ):
            self.show_item(copy_id)

    def _retire(self) -> None:
        person = self.bench.read(people.get, self.game, self.person_id)
        if (
            self.bench.done_or_reported(roster.save, self.game, replace(person, retired=not person.retired))
            and not person.retired
        ):
            self.bench.notify(
                f"{person.name} has retired. Tick {self._tools.others_label} to see retired people."
            )

    def _delete(self) -> None:
        if (row := self.model.rows.row_of(self.person_id)) is None:
            return
        rows = self.model.rows
        doomed, self.person_id = rows[row], rows[row + 1 if row + 1 < len(rows) else max(0, row - 1)].id
        if self.bench.done_or_reported(roster.delete, self.game, doomed.id):
            self.bench.notify(f"Deleted {doomed.name}. Undo brings everything back.")
        else:
            self.person_id = doomed.id
