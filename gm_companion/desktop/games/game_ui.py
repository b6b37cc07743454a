"""What a game adds to the window."""

from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.career.page import CareerPage
    from gm_companion.desktop.screens.roster.form import PersonForm
    from gm_companion.desktop.screens.roster.tools import RosterTools
    from gm_companion.desktop.screens.shows.card_list import CardList
    from gm_companion.desktop.screens.shows.card_tools import CardTools


class GameUi(Protocol):
    """The functions of each game’s `game_ui.py`. Each imports its widget late, to keep the launch quick."""

    def screen(self, bench: Workbench) -> Screen: ...

    def new_plan(self, bench: Workbench) -> Any:
        """The plan that a bout starts with, on whichever screen it is booked."""

    def card_tools(self, bench: Workbench, view: "CardList") -> "CardTools | None":
        """What the game adds under a show's card, if anything."""

    def person_form(self, bench: Workbench) -> "PersonForm[Any]": ...

    def roster_tools(self, bench: Workbench) -> "RosterTools": ...

    def career_page(self, bench: Workbench) -> "CareerPage": ...

    def settings_pages(self, bench: Workbench) -> dict[str, QWidget]:
        """The game's pages of settings by their titles, besides the switches, which every game is given."""


def game_in_mind(bench: Workbench) -> str:
    """Name the game of the screen on show, or else the first that the campaign plays."""
    game = getattr(bench.screen, "game", None)
    return str(game.name) if game and game.name in bench.games else bench.games[0]
