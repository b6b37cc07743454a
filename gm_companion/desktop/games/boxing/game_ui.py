"""What boxing adds to the window."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import FightPlan

if TYPE_CHECKING:
    from gm_companion.desktop.games.boxing.form import BoxerForm
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.desktop.screens.roster.tools import RosterTools


def screen(bench: Workbench) -> Screen:
    from gm_companion.desktop.games.boxing.screen import BoxingScreen

    return BoxingScreen(bench)


def new_plan(bench: Workbench) -> FightPlan:
    return FightPlan()


def card_tools(bench: Workbench, view: QWidget) -> None:
    return None


def person_form(bench: Workbench) -> "BoxerForm":
    from gm_companion.desktop.games.boxing.form import BoxerForm

    return BoxerForm(bench)


def roster_tools(bench: Workbench) -> "RosterTools":
    from gm_companion.desktop.screens.roster.tools import RosterTools

    return RosterTools(bench, GAME)


def career_page(bench: Workbench) -> "CareerPage":
    from gm_companion.desktop.screens.roster.career.page import CareerPage

    return CareerPage(bench, GAME)


def settings_pages(bench: Workbench) -> dict[str, QWidget]:
    from gm_companion.desktop.games.boxing.scene_table import SceneTablePage
    from gm_companion.desktop.games.boxing.tactic_table import TacticTable

    return {"Boxing tactics": TacticTable(bench), "Boxing scenes": SceneTablePage(bench)}
