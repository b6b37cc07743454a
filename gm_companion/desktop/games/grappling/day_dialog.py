"""Opening a booth, or changing one day's terms."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QSpinBox, QWidget

from gm_companion.campaign.grappling import casting
from gm_companion.campaign.people import people
from gm_companion.campaign.story import clock
from gm_companion.desktop.forms.booth_day_ui import Ui_BoothDay
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal
from gm_companion.rules.grappling.day import Booth, Day
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import MAX_STAT, STATS, Grappler
from gm_companion.rules.ids import BoutId
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

_USUAL_CROWD = 50
_USUAL_CHAMPION = {"strength": 18, "dexterity": 13, "constitution": 15}
"""Tanzor's stats, which are a match for an invented local's."""


class DayDialog(QDialog):
    def __init__(
        self, bench: Workbench, day: Day | None, parent: QWidget, unused_bout: BoutId | None = None
    ) -> None:
        """`unused_bout` is an empty bout that opening a new booth makes needless."""
        super().__init__(parent)
        self._bench, self._day, self._unused_bout = bench, day, unused_bout
        self._booth = shown = day.booth if day else Booth(spectators=_USUAL_CROWD)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ui = ui = Ui_BoothDay()
        ui.setupUi(self)
        ui.problem.setTextFormat(Qt.TextFormat.PlainText)
        ui.name.setText(shown.name)
        ui.date.show_iso(shown.date or bench.read(clock.today))
        ui.town.setText(shown.town)
        ui.stake.setValue(shown.stake_gp)
        ui.spectators.setValue(shown.spectators)
        self._stats: dict[str, QSpinBox] = {stat: getattr(ui, stat) for stat in STATS}
        for stat, box in self._stats.items():
            box.setMaximum(MAX_STAT)
            box.setValue(_USUAL_CHAMPION[stat])
        ui.fields.setRowVisible(ui.stats, False)
        for picker, person in ((ui.champion, day and day.champion), (ui.manager, day and day.manager)):
            picker.offer(bench, GAME)
            picker.setText(person.name if isinstance(person, Grappler) else "")
            picker.picked.connect(partial(self._show_name, picker))
            picker.extras = partial(self._new_name, picker)
            picker.textChanged.connect(self._point_out_newcomers)
        ui.champion.left_out, ui.champion.why_left_out = bench.read(casting.bystanders), "does not wrestle"
        set_role(ui.buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        ui.buttons.accepted.connect(self.accept)
        ui.buttons.rejected.connect(self.reject)

    def accept(self) -> None:
        try:
            bout_id = self._save()
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            return
        super().accept()
        self._bench.go(GAME.name, bout_id)

    def _say(self, text: str, role: str) -> None:
        self.ui.problem.setText(text)
        set_role(self.ui.problem, role)

    def _is_new(self, name: str) -> bool:
        return bool(name) and self._bench.read(people.named, GAME, name) is None

    def _point_out_newcomers(self) -> None:
        typed = {
            picker.text().strip(): self._stats_for(picker) for picker in (self.ui.manager, self.ui.champion)
        }
        new = listed(f"“{name}”, {stats}" for name, stats in reversed(typed.items()) if self._is_new(name))
        self.ui.fields.setRowVisible(self.ui.stats, self._is_new(self.ui.champion.text().strip()))
        self._say(new and f"Not on the roster, and so to be added: {new}.", "notable")

    def _stats_for(self, picker: PersonPicker) -> str:
        return "with the stats that you give" if picker is self.ui.champion else "with no stats"

    def _show_name(self, picker: PersonPicker, person: PersonId) -> None:
        picker.setText(self._bench.read(people.get, GAME, person).name)

    def _new_name(self, picker: PersonPicker, typed: str) -> dict[str, Callable[[], object]]:
        return (
            {f"Someone new: “{typed}”, {self._stats_for(picker)}": partial(picker.setText, typed)}
            if self._is_new(typed)
            else {}
        )

    def _save(self) -> int:
        """Store the form, and return the bout to go to, or 0 to stay."""
        ui = self.ui
        stats = {stat: box.value() for stat, box in self._stats.items()}
        staff = casting.Staff(
            replace(Grappler(ui.champion.text().strip()), **stats), ui.manager.text().strip()
        )
        terms = replace(
            self._booth,
            name=ui.name.text().strip(),
            date=ui.date.iso(),
            town=ui.town.text().strip(),
            stake_gp=ui.stake.value(),
            spectators=ui.spectators.value(),
        )
        if self._day:
            self._bench.run_or_raise(casting.edit_booth, self._day.id, terms, staff)
            return 0
        return self._bench.run_or_raise(casting.open_booth, terms, staff, self._unused_bout)
