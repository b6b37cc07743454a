"""A boxer's sheet: Traits, stats and Connections, beside his record and ledger."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableWidgetItem, QWidget

from gm_companion.campaign.reports import standings
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.boxer_form_ui import Ui_BoxerForm
from gm_companion.desktop.screens.roster.career.accounts import Accounts
from gm_companion.desktop.screens.roster.form import PersonForm
from gm_companion.desktop.widgets import controls, painting
from gm_companion.desktop.widgets.fields import SpinBox, show_number
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Connection
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.ledger import BY_HAND
from gm_companion.rules.values import replace

_COLUMNS = {"name": "Name", "tie": "Who they are", "hope": "A hope", "fear": "A fear"}


class BoxerForm(PersonForm[Boxer]):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME)
        own = QWidget()
        self.ui = ui = Ui_BoxerForm()
        ui.setupUi(own)
        self.accounts = Accounts(bench, GAME)
        self.accounts.form.amount.setValue(1)
        # The lists take what room is left, so that they scroll and the form does not.
        filling = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        filling.setVerticalStretch(1)
        for listing in (self.accounts.table, ui.connections):
            listing.setMinimumHeight(4 * self.fontMetrics().height())
            listing.setSizePolicy(filling)
        # A form with wrapped text would overlook the list's least height, but not that of a layout round it.
        place = ui.sheet.indexOf(ui.connections)
        ui.sheet.removeWidget(ui.connections)
        ui.sheet.insertLayout(place, controls.row(ui.connections), 1)
        ui.ledger.addWidget(self.accounts, 1)
        self.body.addWidget(own, 1)
        self.basics.player.setText("A Contender, not an NPC")
        self._ratings: dict[str, SpinBox] = {name.lower(): getattr(ui, name.lower()) for name in RATINGS}
        for name, field in self._ratings.items():
            field.valueChanged.connect(partial(self._set_rating, name))
        ui.connections.setHorizontalHeaderLabels(list(_COLUMNS.values()))
        ui.connections.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        ui.connections.horizontalHeader().setDefaultAlignment(painting.LEFT)
        ui.connections.verticalHeader().hide()
        ui.connections.itemChanged.connect(self._edit_connection)
        for adds in (ui.add_connection.clicked, ui.new_connection.returnPressed, ui.new_tie.returnPressed):
            adds.connect(lambda: self._add_connection())
        ui.remove_connection.clicked.connect(lambda: self._remove_connection())
        action(ui.connections, "Remove the Connection", self._remove_connection, "Del")

    def refresh(self) -> None:
        super().refresh()
        if self.person:
            record = self.bench.read(standings.record_of, self.person.id)
            self.ui.record.setText(f"{record.won} won · {record.lost} lost · {record.drawn} drawn")
            self.accounts.show_person(self.person.id)

    def show_fields(self, person: Boxer) -> None:
        ui = self.ui
        for name, field in self._ratings.items():
            show_number(field, getattr(person, name))
        ui.remove_connection.setEnabled(bool(person.connections))
        with QSignalBlocker(ui.connections):
            ui.connections.setRowCount(len(person.connections))
            for row, connection in enumerate(person.connections):
                for column, text in enumerate(getattr(connection, field) for field in _COLUMNS):
                    if (item := ui.connections.item(row, column)) is None:
                        ui.connections.setItem(row, column, item := QTableWidgetItem())
                    item.setText(text)
                    item.setToolTip(tip(text))

    def _set_rating(self, name: str, value: int) -> None:
        if self.person:
            self.change(reason=BY_HAND, **{name: value})

    def _add_connection(self) -> None:
        ui = self.ui
        if self.person and (name := ui.new_connection.text().strip()):
            wanted = (*self.person.connections, Connection(name, ui.new_tie.text().strip()))
            self.change(connections=wanted)
            if self.person.connections == wanted:
                ui.new_connection.clear()
                ui.new_tie.clear()
        ui.new_connection.setFocus()

    def _edit_connection(self, item: QTableWidgetItem) -> None:
        if self.person:
            connections, field = list(self.person.connections), list(_COLUMNS)[item.column()]
            connections[item.row()] = replace(connections[item.row()], **{field: item.text().strip()})
            self.change(connections=tuple(connections))

    def _remove_connection(self) -> None:
        if (row := self.ui.connections.currentRow()) < 0:
            self.bench.notify("Select the Connection to remove.")
        elif self.person:
            self.change(connections=self.person.connections[:row] + self.person.connections[row + 1 :])
