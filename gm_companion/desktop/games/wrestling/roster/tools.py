"""Wrestling's part in the roster screen. The table's columns and the dialog are loaded on first use."""

from typing import TYPE_CHECKING

from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import injuries
from gm_companion.desktop.screens.roster.tools import RosterTools
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling.game import GAME

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.grid.columns import GridColumn


class WrestlerTools(RosterTools):
    can_invent = True

    def injuries(self) -> dict[PersonId, str]:
        return {
            who: listed(map(str, own)).capitalize() for who, own in self.bench.read(injuries.carried).items()
        }

    def columns(self) -> "list[GridColumn]":
        from gm_companion.desktop.games.wrestling.roster.columns import grid_columns

        return grid_columns(self.bench.read(settings.house_rules, GAME))

    def invent(self) -> None:
        from gm_companion.desktop.games.wrestling.roster.invent_dialog import InventDialog

        InventDialog(self.bench).open()
