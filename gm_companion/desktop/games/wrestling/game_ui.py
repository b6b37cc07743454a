"""What wrestling adds to the window."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.wrestling.plan import MatchPlan

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.desktop.screens.roster.form import PersonForm

USUAL_MINUTES = 8


def screen(bench: Workbench) -> Screen:
    from gm_companion.desktop.games.wrestling.screen import WrestlingScreen

    return WrestlingScreen(bench)


def new_plan() -> MatchPlan:
    return MatchPlan(minutes=USUAL_MINUTES)


def person_form(bench: Workbench) -> "PersonForm[Any]":
    from gm_companion.desktop.games.wrestling.form.wrestler import WrestlerForm

    return WrestlerForm(bench)


def career_page(bench: Workbench) -> "CareerPage":
    from gm_companion.desktop.games.wrestling.career import WrestlerCareer

    return WrestlerCareer(bench)


def settings_pages(bench: Workbench) -> dict[str, QWidget]:
    from gm_companion.desktop.games.wrestling.catalogue.injuries import InjuryTablePage
    from gm_companion.desktop.games.wrestling.catalogue.library import LibraryPage
    from gm_companion.desktop.games.wrestling.catalogue.skills import SkillsPage

    return {
        "Skills": SkillsPage(bench),
        "Move library": LibraryPage(bench),
        "Injuries": InjuryTablePage(bench),
    }
