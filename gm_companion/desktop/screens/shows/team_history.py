"""Who joined and left a team, and when."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.people import teams
from gm_companion.campaign.story import happenings
from gm_companion.desktop.forms.team_change_ui import Ui_TeamChange
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import date_words


class TeamHistory(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__("History")
        self._bench = bench
        self._dates: dict[int | None, str] = {}
        self.ui, fields = Ui_TeamChange(), QWidget()
        self.ui.setupUi(fields)
        self.ui.changes.placeholder = "Each joining and leaving is listed here, under the story date."
        self.body.addWidget(fields, 1)
        self.ui.changes.chosen.connect(self._show_date)
        self.ui.date.dateChanged.connect(self._redate)

    def show_team(self, team_id: int) -> None:
        changes, listed = self._bench.read(happenings.of_team, team_id)[::-1], self.ui.changes
        self._dates = {each.id: each.date for each in changes}
        rows = [Row(each.id, each.name, date_words(each.date)) for each in changes]
        listed.show_keyed(
            rows, listed.key() if listed.key() in self._dates else next(iter(self._dates), None)
        )
        self._show_date()

    def _show_date(self) -> None:
        day = self._dates.get(self.ui.changes.key())
        for widget in (self.ui.date_label, self.ui.date):
            widget.setVisible(day is not None)
        if day:
            self.ui.date.show_iso(day)

    def _redate(self) -> None:
        if change := self.ui.changes.key():
            self._bench.run_or_report(teams.redate, change, self.ui.date.iso())
