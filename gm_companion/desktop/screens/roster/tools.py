"""What a game adds to the roster screen."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId

if TYPE_CHECKING:
    from gm_companion.desktop.screens.roster.grid.columns import GridColumn


class RosterTools:
    """A game's part in the roster's list and table. Each game overrides only what it needs."""

    can_invent = False
    others_label, others_hint = "Retired", "Also list people who have retired."
    """The words of the tick box that lists the people who are usually left out."""

    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        self.bench, self.game = bench, game

    def injuries(self) -> dict[PersonId, str]:
        """Say what is wrong with each person who is hurt."""
        return {}

    def bystanders(self) -> Collection[PersonId]:
        """List the people who never compete. Like the retired, they are shown only when the GM asks."""
        return ()

    def columns(self) -> "list[GridColumn]":
        """List the table's columns. Unless a game says otherwise, they are those of its roster files."""
        from gm_companion.campaign.storage import settings
        from gm_companion.desktop.screens.roster.grid import columns
        from gm_companion.registry import format_named

        filed = format_named(self.game.name).columns(self.bench.read(settings.house_rules, self.game))
        numbers = (columns.from_file(each, blank="0") for each in filed if each.numeric and each.write)
        return [columns.NAME, *numbers, *columns.of_the_record(self.game), *columns.PERSONAL]

    def invent(self) -> None:
        """Ask what people to invent, and add them."""
        raise NotImplementedError
