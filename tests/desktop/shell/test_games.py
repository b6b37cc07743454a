import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QTabBar

from gm_companion import locations
from gm_companion.campaign.people import imports
from gm_companion.campaign.reports import finder, records
from gm_companion.campaign.storage import games
from gm_companion.desktop.dialogs.settings.games import GamesPage
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.registry import GAME_NAMES, game_named
from tests.desktop.driving import command, press, show, type_in

TRACES = {"wrestling": "wrestl|Roll a &?Check|Teams", "grappling": "grappl", "boxing": "boxing|boxer"}


def tabs(bar):
    return [bar.tabText(at) for at in range(bar.count()) if bar.isTabVisible(at)]


def offered(root):
    """Every word on a tab, a button, a menu or a drop-down list."""
    buttons = [each for each in root.findChildren(QAbstractButton) if not each.isHidden()]
    for menu in filter(None, (getattr(each, "menu", lambda: None)() for each in buttons)):
        menu.aboutToShow.emit()
    return [
        *(text for bar in root.findChildren(QTabBar) for text in tabs(bar)),
        *(each.text() for each in buttons),
        *(each.text() for menu in root.findChildren(QMenu) for each in menu.actions() if each.isVisible()),
        *(box.itemText(at) for box in root.findChildren(QComboBox) for at in range(box.count())),
    ]


@pytest.mark.parametrize("played", GAME_NAMES)
def test_the_other_games_stay_out_of_sight(window, campaign, played):
    campaign.run(games.choose, [played])
    for name in ("shows", "titles", "storylines", "roster", "records"):
        show(window, name)
    words = "\n".join([*offered(window), *(title for title, _ in choices.groups(window.bench, None))])
    assert [name for name, trace in TRACES.items() if re.search(trace, words, re.IGNORECASE)] == [played]
    press("Ctrl+3")
    assert window.bench.screen.game.name == played


def test_a_new_campaign_asks_its_name_and_games(qtbot, window):
    assert window.bench.games == GAME_NAMES
    press("Ctrl+N")
    qtbot.waitUntil((dialog := QApplication.activeModalWidget()).isActiveWindow)
    type_in(dialog.ui.name, "AC/DC", then="Tab")
    press("Space", "Return")
    assert dialog.ui.problem.text() == "Tick at least one game."
    press("Tab", "Tab", "Space", "Return")
    assert window.bench.campaign.path == locations.campaigns_folder().resolve() / "AC-DC.gmc"
    assert tabs(window.top_bar.tabs) == ["Shows", "Roster", "Boxing", "Records"]
    assert window.bench.screen.objectName() == "roster"
    command(window, "New Campaign")
    type_in((dialog := QApplication.activeModalWidget()).ui.name, "AC-DC", then=None)
    assert dialog.ui.problem.text().startswith("There is already")
    dialog.reject()


def settings_pages(dialog):
    contents = dialog.ui.contents
    return [contents.item(row).text().strip() for row in range(contents.count())]


def test_every_page_of_the_settings_is_in_sight_and_the_arrows_skip_the_headings(window):
    show(window, "grappling")
    command(window, "House Rules")
    dialog = QApplication.activeModalWidget()
    contents = dialog.ui.contents
    assert settings_pages(dialog)[-6:-2] == ["Grappling", "Grappling rules", "Boxing", "Boxing rules"]
    assert (contents.verticalScrollBar().maximum(), contents.horizontalScrollBar().maximum()) == (0, 0)
    assert "saving_roll" in dialog.ui.pages.currentWidget().fields
    press("Down")
    assert "endgame_rep" in dialog.ui.pages.currentWidget().fields
    dialog.reject()


def test_the_settings_turn_games_on_and_off_and_never_all_off(window, campaign):
    campaign.run(games.choose, ["boxing"])
    command(window, "House Rules")
    dialog = QApplication.activeModalWidget()
    dialog.show_page(page := dialog.findChild(GamesPage))
    assert "Skills" not in settings_pages(dialog)
    page.games.boxes["boxing"].click()
    refusal = QApplication.activeModalWidget()
    assert (refusal.text(), page.games.ticked()) == ("A campaign plays at least one game.", ["boxing"])
    refusal.accept()
    page.games.boxes["wrestling"].click()
    assert "Skills" in settings_pages(dialog)
    assert "Wrestling" in tabs(window.top_bar.tabs)
    dialog.reject()
    press("Ctrl+Z")
    assert "Wrestling" not in tabs(window.top_bar.tabs)


def test_a_game_that_is_off_leaves_the_records_and_an_import_brings_it_back(sample_window):
    bench, boxing = sample_window.bench, game_named("boxing")

    def listed():
        found = [*bench.read(records.find, records.BoutFilter()), *bench.read(finder.people_named, "")]
        return {each.game for each in found}

    assert listed() == set(GAME_NAMES)
    bench.campaign.run(games.choose, ["grappling"])
    assert (listed(), bench.screen.objectName()) == ({"grappling"}, "grappling")
    bench.campaign.run(
        imports.merge_roster, boxing, [boxing.person_type("Al")], [], boxing.rules_type(), "a.csv"
    )
    assert listed() == set(bench.games) == {"grappling", "boxing"}
