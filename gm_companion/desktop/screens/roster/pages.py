"""One game's form and its career page, as tabs."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabWidget

from gm_companion.desktop.widgets.later import Later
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
        self._person_id = NOBODY
        parts = ui_for(game)
        self.form = parts.person_form(bench)
        self._career = Later(partial(parts.career_page, bench))
        self.addTab(scrolling(self.form), "Sheet")
        self.addTab(self._career, "Career")
        self.currentChanged.connect(lambda: self.show_person(self._person_id))

    @property
    def career(self) -> "CareerPage":
        return self._career.page

    def show_person(self, person_id: PersonId) -> None:
        self._person_id = person_id
        self.form.show_person(person_id)
        if self.currentWidget() is self._career:
            self.career.show_person(person_id)
