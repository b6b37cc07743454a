"""One game's form and its career page, as tabs."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabWidget, QWidget

from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.panels import scrolling
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import ui_for
from gm_companion.rules.people import NOBODY, PersonId

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.career.page import CareerPage


class PersonPages(QTabWidget):
    def __init__(self, bench: Workbench, game: str) -> None:
        super().__init__()
        self.setAccessibleName("Sheet or career")
        self._bench, self._parts, self._person_id = bench, ui_for(game), NOBODY
        self.form = self._parts.person_form(bench)
        self.career: CareerPage | None = None
        """The career page, which is made when its tab is first chosen."""
        self._career_slot = column()
        holder = QWidget()
        holder.setLayout(self._career_slot)
        self.addTab(scrolling(self.form), "Sheet")
        self.addTab(holder, "Career")
        self.currentChanged.connect(self._make_career)

    def show_person(self, person_id: PersonId) -> None:
        self._person_id = person_id
        self.form.show_person(person_id)
        if self.career:
            self.career.show_person(person_id)

    def _make_career(self) -> None:
        if self.career is None:
            self.career = self._parts.career_page(self._bench)
            self.career.show_person(self._person_id)
            self._career_slot.addWidget(self.career)
