"""What grappling adds to the window."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.grappling.plan import ContestPlan

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.desktop.screens.roster.form import PersonForm
    from gm_companion.desktop.screens.roster.tools import RosterTools


def screen(bench: Workbench) -> Screen:
    from gm_companion.desktop.games.grappling.screen import GrapplingScreen

    return GrapplingScreen(bench)


def new_plan(bench: Workbench) -> ContestPlan:
    return ContestPlan()


def card_tools(bench: Workbench, view: QWidget) -> None:
    return None


def person_form(bench: Workbench) -> "PersonForm[Any]":
    from gm_companion.desktop.games.grappling.form import GrapplerForm

    return GrapplerForm(bench)


def roster_tools(bench: Workbench) -> "RosterTools":
    from gm_companion.desktop.games.grappling.roster_tools import GrapplingRoster
    from gm_companion.rules.grappling.game import GAME

    return GrapplingRoster(bench, GAME)


def career_page(bench: Workbench) -> "CareerPage":
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.rules.grappling.game import GAME

    return CareerPage(bench, GAME)


def settings_pages(bench: Workbench) -> dict[str, QWidget]:
    return {}
