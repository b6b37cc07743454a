"""Named tag teams and stables, with their members and their history."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.people import people, teams
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.people.teams import Team
from gm_companion.campaign.shows import titles
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.team_ui import Ui_Team
from gm_companion.desktop.screens.shows.page import RegisterPage
from gm_companion.desktop.screens.shows.team_history import TeamHistory
from gm_companion.desktop.widgets.controls import button
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import start_renaming, unused_name
from gm_companion.desktop.widgets.panels import EmptyState, Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import GAME_NAMES, game_named, storage_for
from gm_companion.rules.booking import Side
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import listed

_ADVICE = (
    "Name a team or a stable and add its wrestlers. Type its name into a match to book them all as one side."
)


class TeamsPage(RegisterPage[Team]):
    watches = frozenset({"teams", "team_members", "team_events", "people", "titles", "title_events"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "Teams", EmptyState("No teams yet", _ADVICE, {"New team": self._add}))
        self._game = next(game_named(name) for name in GAME_NAMES if storage_for(name).has_teams)
        self.new_button = button("New team", self._add)
        self.side.body.addWidget(self.new_button)
        fields = QWidget()
        self.ui = ui = Ui_Team()
        ui.setupUi(fields)
        ui.members.placeholder = "Nobody is in this team yet. Add its wrestlers below."
        ui.picker.why_left_out = "is already in this team"
        ui.picker.offer(bench, self._game)
        self.delete_button = button("Delete team", self._delete, "flat")
        self._panel = Panel("The team")
        self._panel.header.addWidget(self.delete_button)
        self._panel.body.addWidget(fields, 1)
        self.history = TeamHistory(bench)
        self.set_body(Splitter(bench, "teams", {self.side: 250, self._panel: 740, self.history: 340}))
        ui.name.editingFinished.connect(self._rename)
        ui.picker.picked.connect(self._join)
        ui.remove.clicked.connect(self._leave)
        ui.members.chosen.connect(self._enable_removal)
        ui.members.opened.connect(lambda person: bench.go(ROSTER, person))
        action(ui.members, "Take the wrestler out of the team", self._leave, "Del")

    def refresh(self) -> None:
        listing, ui = self.bench.read(teams.listing), self.ui
        if (team := self.choose_from(listing)) is None:
            return
        self.list.show_keyed(
            [Row(each.id, each.name, listed(each.member_names)) for each in listing], team.id
        )
        show_text(ui.name, team.name)
        self.history.show_team(team.id)
        members = self.bench.read(people.several, self._game, team.members)
        rows = [
            Row(
                each.id,
                each.name,
                " · ".join(filter(None, (self._game.summary(each), each.description))),
                "Retired" * each.retired,
            )
            for each in members
        ]
        ui.members.show_keyed(rows, ui.members.key())
        ui.picker.left_out = team.members
        side = Side(team.name, team.members)
        held = [
            each.name
            for each in self.bench.read(titles.listing, self._game)
            if side.is_same_as(each.champion)
        ]
        self._panel.aside.setText(
            f"Holds the {listed(held)}" if held else "Type its name into a match to book it as a side"
        )
        self._enable_removal()

    def _enable_removal(self) -> None:
        self.ui.remove.setEnabled(self.ui.members.key() is not None)

    def _add(self) -> None:
        name = unused_name("New team", (team.name for team in self.bench.read(teams.listing)))
        if team_id := self.bench.run_or_report(teams.add, name):
            self.show_item(team_id)
            start_renaming(self.ui.name)

    def _rename(self) -> None:
        if self.chosen and self.ui.name.text() != self.chosen.name:
            self.bench.run_or_report(teams.rename, self.chosen.id, self.ui.name.text())
            show_text(self.ui.name, self.chosen.name)

    def _join(self, person: PersonId) -> None:
        if self.chosen:
            self.bench.run_or_report(teams.set_members, self.chosen.id, (*self.chosen.members, person))

    def _leave(self) -> None:
        if self.chosen:
            staying = [person for person in self.chosen.members if person != self.ui.members.key()]
            self.bench.run_or_report(teams.set_members, self.chosen.id, staying)

    def _delete(self) -> None:
        if (team := self.chosen) and self.bench.done_or_reported(teams.delete, team.id):
            self.bench.notify(f"Deleted the team {team.name}. Its wrestlers are still on the roster.")
