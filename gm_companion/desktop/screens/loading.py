"""Making a top-level screen, whose code is imported only when the GM first goes there."""

from gm_companion.desktop.screen import Screen
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import loaders_for, past_of, ui_for
from gm_companion.rules.game import BoutKind


def make_screen(name: str, bench: Workbench) -> Screen:
    match name:
        case "shows":
            from gm_companion.desktop.screens.shows.screen import ShowsScreen

            return ShowsScreen(bench)
        case "roster":
            from gm_companion.desktop.screens.roster.screen import RosterScreen

            return RosterScreen(bench)
        case "records":
            from gm_companion.desktop.screens.records.screen import RecordsScreen

            return RecordsScreen(bench)
        case game:
            return ui_for(game).screen(bench)


def make_stand_in(game: str, kind: BoutKind, bench: Workbench) -> Screen:
    """Make the screen that takes a game's tab for something other than one of its own bouts."""
    if kind is BoutKind.PAST:
        from gm_companion.desktop.games.past_screen import PastScreen

        return PastScreen(bench, past_of(game))
    scenes = loaders_for(game).scenes
    assert scenes is not None
    return scenes.screen(bench)
