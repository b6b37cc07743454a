"""The roster screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView

from gm_companion.campaign.people import people, roster
from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.importing.commands import transfers
from gm_companion.desktop.forms.roster_screen_ui import Ui_RosterScreen
from gm_companion.desktop.games.game_ui import game_in_mind
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.screens.roster.model import RosterModel
from gm_companion.desktop.screens.roster.pages import PersonPages
from gm_companion.desktop.widgets.panels import EmptyState, Splitter
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace

if TYPE_CHECKING:
    from gm_companion.documents.game_documents import DocumentChoice


class RosterScreen(Screen):
    watches = frozenset({"people"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.ui = ui = Ui_RosterScreen()
        ui.setupUi(self)
        ui.panes.addWidget(Splitter(bench, "roster", {ui.list_panel: 350, ui.detail_panel: 992}))
        self.game: AnyGame = game_named(game_in_mind(bench))
        self.person_id = NOBODY
        self.model = RosterModel(self)
        self.pages: dict[str, PersonPages] = {}
        self.empty = EmptyState("", "")
        ui.pages.addWidget(self.empty)
        for name in GAME_NAMES:
            ui.games.addTab(f"{game_named(name).person_noun.title()}s")
        ui.table.setModel(self.model)
        ui.table.verticalHeader().hide()
        ui.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        ui.table.horizontalHeader().setHighlightSections(False)
        ui.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        ui.table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        ui.table.selectionModel().currentRowChanged.connect(self._row_chosen)
        ui.table.horizontalHeader().sortIndicatorChanged.connect(self._show_selection)
        ui.games.currentChanged.connect(self._game_chosen)
        ui.search.textChanged.connect(self._filter)
        ui.search.returnPressed.connect(ui.table.setFocus)
        ui.show_retired.toggled.connect(self._filter)
        ui.new_name.returnPressed.connect(self._add)
        ui.add.clicked.connect(self._add)
        ui.duplicate.clicked.connect(self._duplicate)
        ui.retire.clicked.connect(self._retire)
        ui.bring_in.clicked.connect(lambda: transfers(bench).choose_roster())
        ui.remove.clicked.connect(self._delete)
        action(self, "Search the roster", ui.search.setFocus, "Ctrl+F")
        action(self, "Add a person", ui.new_name.setFocus, "Ins; Ctrl+B")
        action(ui.table, "Duplicate the person", self._duplicate, "Ctrl+D")
        action(ui.table, "Paste cells from a spreadsheet", lambda: transfers(bench).paste_roster(), "Ctrl+V")
        action(ui.table, "Delete the person", self._delete, "Del")

    def enter(self) -> None:
        (self.ui.table if self.model.everyone else self.ui.new_name).setFocus()

    def help_topic(self) -> tuple[str, str]:
        return "first-match", "The roster"

    def document_choices(self) -> "list[DocumentChoice]":
        from gm_companion.desktop.dialogs.sharing.choices import character_choice

        chosen = [self.bench.read(people.get, self.game, self.person_id)] if self.person_id else []
        return [character_choice(self.bench, self.game, person) for person in chosen]

    def show_item(self, item: int) -> None:
        if game := self.bench.read(people.game_of, PersonId(item)):
            self.game, self.person_id = game, PersonId(item)
            self.refresh(reveal=True)

    def refresh(self, *, reveal: bool = False) -> None:
        ui, wanted = self.ui, self.person_id
        with QSignalBlocker(ui.games):
            ui.games.setCurrentIndex(GAME_NAMES.index(self.game.name))
        ui.new_name.setPlaceholderText(f"Name of a new {self.game.person_noun}")
        self.model.show_people(self.bench.read(people.listing, self.game))
        if reveal and self.model.row_of(wanted) is None:
            ui.search.clear()
            ui.show_retired.setChecked(self.model.row_of(wanted) is None or ui.show_retired.isChecked())
            self.person_id = wanted
        self._show_selection()

    def _filter(self) -> None:
        self.model.filter(self.ui.search.text(), with_retired=self.ui.show_retired.isChecked())
        self._show_selection()

    def _game_chosen(self, index: int) -> None:
        self.bench.commit_edits()
        self.game = game_named(GAME_NAMES[index])
        self.refresh()

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and (person_id := self.model.rows[index.row()].id) != self.person_id:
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
        row = self.model.row_of(self.person_id) or 0
        self.person_id = rows[row].id
        if ui.table.currentIndex().row() != row:
            ui.table.setCurrentIndex(self.model.index(row, 0))
        ui.retire.setText("Unretire" if rows[row].retired else "Retire")
        if self.game.name not in self.pages:
            self.pages[self.game.name] = PersonPages(self.bench, self.game.name)
            ui.pages.addWidget(self.pages[self.game.name])
        self.pages[self.game.name].show_person(self.person_id)
        ui.pages.setCurrentWidget(self.pages[self.game.name])

    def _show_nobody(self) -> None:
        if self.model.everyone:
            self.empty.title.setText("Nobody matches")
            self.empty.advice.setText("Change the search, or tick Retired.")
        else:
            self.empty.title.setText(f"No {self.game.person_noun}s yet")
            self.empty.advice.setText(
                "Type a name at the foot of the list and press Enter, or drop a spreadsheet on this window."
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
            self.bench.notify(f"{person.name} has retired. Tick Retired to see retired people.")

    def _delete(self) -> None:
        if (row := self.model.row_of(self.person_id)) is None:
            return
        rows = self.model.rows
        doomed, self.person_id = rows[row], rows[row + 1 if row + 1 < len(rows) else row - 1].id
        if self.bench.done_or_reported(roster.delete, self.game, doomed.id):
            self.bench.notify(f"Deleted {doomed.name}. Undo brings everything back.")
        else:
            self.person_id = doomed.id
