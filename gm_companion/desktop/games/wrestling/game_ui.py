"""What wrestling adds to the window."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.wrestling.plan import MatchPlan

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.desktop.screens.roster.form import PersonForm
    from gm_companion.desktop.screens.roster.tools import RosterTools
    from gm_companion.desktop.screens.shows.card_list import CardList
    from gm_companion.desktop.screens.shows.card_tools import CardTools


def screen(bench: Workbench) -> Screen:
    from gm_companion.desktop.games.wrestling.screen import WrestlingScreen

    return WrestlingScreen(bench)


def new_plan(bench: Workbench) -> MatchPlan:
    from gm_companion.campaign.wrestling.booking import usual_plan

    return bench.read(usual_plan)


def card_tools(bench: Workbench, view: "CardList") -> "CardTools":
    from gm_companion.desktop.games.wrestling.card.tools import WrestlingTools

    return WrestlingTools(bench, view)


def person_form(bench: Workbench) -> "PersonForm[Any]":
    from gm_companion.desktop.games.wrestling.form.wrestler import WrestlerForm

    return WrestlerForm(bench)


def roster_tools(bench: Workbench) -> "RosterTools":
    from gm_companion.desktop.games.wrestling.roster.tools import WrestlerTools
    from gm_companion.rules.wrestling.game import GAME

    return WrestlerTools(bench, GAME)


def career_page(bench: Workbench) -> "CareerPage":
    from gm_companion.desktop.games.wrestling.career import WrestlerCareer

    return WrestlerCareer(bench)


def settings_pages(bench: Workbench) -> dict[str, QWidget]:
    from gm_companion.desktop.games.wrestling.catalogue.counters import CountersPage
    from gm_companion.desktop.games.wrestling.catalogue.injuries import InjuryTablePage
    from gm_companion.desktop.games.wrestling.catalogue.library import LibraryPage
    from gm_companion.desktop.games.wrestling.catalogue.match_types import MatchTypesPage
    from gm_companion.desktop.games.wrestling.catalogue.skills import SkillsPage
    from gm_companion.desktop.games.wrestling.catalogue.xp import XpRatesPage

    return {
        "Skills": SkillsPage(bench),
        "Move library": LibraryPage(bench),
        "Match types": MatchTypesPage(bench),
        "Injuries": InjuryTablePage(bench),
        "XP": XpRatesPage(bench),
        "Counters": CountersPage(bench),
    }
