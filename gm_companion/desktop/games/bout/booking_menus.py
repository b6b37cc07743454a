"""The menus that give a bout its show and its title, on its own screen and on its card."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gm_companion.campaign.shows import shows, titles
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId, ShowId, TitleId
from gm_companion.rules.words import date_words

SHOWS_OFFERED = 12


def latest_shows(bench: Workbench) -> dict[ShowId, str]:
    """Return the shows that a menu offers, latest first, each with its label."""
    latest = bench.read(shows.listing, SHOWS_OFFERED)
    return {each.id: f"{each.name} · {date_words(each.date)}" for each in latest}


def add_shows_menu(bench: Workbench, menu: QMenu, bout_id: BoutId, current: ShowId | None) -> None:
    submenu = menu.addMenu("Move to")
    for show_id, name in (*latest_shows(bench).items(), (None, "Outside any show")):
        move = partial(bench.run_or_report, shows.move_bout, bout_id, show_id)
        add_item(submenu, name, move, checked=show_id == current)


def add_titles_menu(
    bench: Workbench, menu: QMenu, game: AnyGame, bout_id: BoutId, current: TitleId | None
) -> None:
    submenu, own = menu.addMenu("Title at stake"), bench.read(titles.listing, game)
    offered = ((each.id, each.name) for each in own if not each.retired or each.id == current)
    for title_id, name in ((None, "None"), *offered):
        stake = partial(bench.run_or_report, titles.put_at_stake, bout_id, title_id)
        add_item(submenu, name, stake, checked=title_id == current)
    submenu.addSeparator()
    add_item(submenu, "Go to Titles", partial(bench.go, titles.TITLES))
