"""A show's name, date, place and crowd."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.shows import shows
from gm_companion.campaign.shows.shows import Show
from gm_companion.desktop.forms.show_details_ui import Ui_ShowDetails
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.stars import USUAL_STAR_FACTOR
from gm_companion.rules.values import replace


class ShowDetails(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.ui = ui = Ui_ShowDetails()
        ui.setupUi(self)
        self._bench = bench
        self._show: Show | None = None
        ui.star_factor.setSpecialValueText(f"Usual ({USUAL_STAR_FACTOR})")
        ui.name.editingFinished.connect(lambda: self._change(name=ui.name.text()))
        ui.town.editingFinished.connect(lambda: self._change(town=ui.town.text()))
        ui.venue.editingFinished.connect(lambda: self._change(venue=ui.venue.text()))
        ui.date.dateChanged.connect(lambda: self._change(date=ui.date.iso()))
        ui.in_world.editingFinished.connect(lambda: self._change(date_label=ui.in_world.text()))
        ui.attendance.valueChanged.connect(lambda value: self._change(attendance=value))
        ui.star_factor.valueChanged.connect(lambda value: self._change(star_factor=value or None))

    def show_details(self, show: Show | None) -> None:
        self._show, ui = show, self.ui
        if show:
            show_text(ui.name, show.name)
            show_text(ui.town, show.town)
            show_text(ui.venue, show.venue)
            ui.date.show_iso(show.date)
            show_text(ui.in_world, show.date_label)
            show_number(ui.attendance, show.attendance)
            show_number(ui.star_factor, show.star_factor or 0)

    def _change(self, **changes: object) -> None:
        if self._show and (edited := replace(self._show, **changes)) != self._show:
            self._bench.run_or_report(shows.save, edited)
            self.show_details(self._show)
