from PySide6.QtWidgets import QApplication

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import settings
from gm_companion.desktop.dialogs.settings.dialog import SettingsDialog
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.games.boxing.scene_table import SceneTablePage
from gm_companion.desktop.player_screen.view import PlayerView
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet, Corner, FightPlan
from gm_companion.rules.values import replace
from tests.desktop.driving import click, notice, pick, press, show, type_in


def write(text, then="Return"):
    type_in(QApplication.focusWidget(), text, then)


def figures(table):
    return {
        each.boxer.name: (each.boxer.hope, each.boxer.pain, each.boxer.cash, each.boxer.rep)
        for each in table.table.seats
    }


def knock_out(arrow):
    """Stop the fight on show in its first round, finalise it, and go back to the table."""
    press(arrow, "5", "Return", "Space")
    click(QApplication.activeModalWidget(), "Finalise")
    press("Space")


def test_three_players_play_from_creation_to_the_epilogues(window, campaign, bench):
    campaign.run(
        settings.set_house_rules, GAME, replace(campaign.read(settings.house_rules, GAME), endgame_rep=2)
    )
    click(show(window, "boxing"), "Play a game of Contenders")
    table = bench.screen
    press("Space")
    dialog = QApplication.activeModalWidget()
    for name, friend, button in (
        ("Ada <b>", "Wren", "Seat, and"),
        ("Bo & Co", "Pip", "Seat, and"),
        ("Cy", "Nan", "Take a"),
    ):
        ui = dialog.ui
        for field, text in ((ui.name, name), (ui.name_1, friend), (ui.hope_1, "A farm"), (ui.fear_1, "Debt")):
            type_in(field, text, then="")
        click(dialog, button)
    assert figures(table) == dict.fromkeys(("Ada <b>", "Bo & Co", "Cy"), (3, 2, 2, 1))

    press("W", "3")
    assert table.turn.ui.odds.text() == "35% to win, with 3 cards against 3"
    press("N")
    write("Ada hauls coal.", then="Esc")
    press("D")
    write("2 1")
    press("T", "2", "Down", "D")
    write("2 0")
    press("H", "D")
    write("1 1")
    press("L")
    write("The bailiffs find Nan.")
    assert figures(table) == {"Ada <b>": (3, 2, 5, 1), "Bo & Co": (3, 2, 0, 1), "Cy": (2, 3, 2, 1)}
    assert (table.title.text(), table.table.seats[1].boxer.power) == ("Act 2", 4)
    assert not table.endgame_button.isVisible()

    press("P", "Space")
    write("4")
    rival = bench.screen.bout.state.booking.people[1]
    assert (rival.player, rival.rep) == (False, 4)
    click(bench.screen, "The table")
    press("C", "0", "D")
    write("0 1")
    press("R", "Space", "F", "Space")
    knock_out("Left")
    assert (bench.screen, figures(table)["Ada <b>"]) == (table, (3, 2, 8, 2))
    assert table.progress.text() == "Bo & Co’s turn · Ada <b> has Rep 2, so the endgame can begin"

    press("E")
    first, main_event = (each.name for each in table.table.fights_left)
    assert (first.startswith("Cy v "), main_event) == (True, "Ada <b> v Bo & Co")
    for arrow in ("Right", "Left"):
        press("Space")
        knock_out(arrow)
    assert "The hope for Wren: A farm" in table.turn.ui.stakes.text()
    for story in ("Ada buys the farm.", "Bo keeps the gym.", "Cy leaves town."):
        press("N")
        write(story)
    assert table.title.text() == "The end"

    told = plain.render(choices.of_screen(bench)[0].build(Audience.PLAYER))
    at = 0
    for words in (
        *("Act 1", "Ada hauls coal.", "+3 Cash", "+1 Power", "The bailiffs find Nan.", "Act 2", "Act 3"),
        *(rival.name, "The endgame", "Ada <b> v Bo & Co", "A happy ending", "Ada buys the farm."),
        *("A bittersweet ending", "Bo keeps the gym.", "A sad ending", "Cy leaves town."),
    ):
        at = told.casefold().index(words.casefold(), at)
    click(table, "Begin another game")
    assert table.empty.isVisible()
    assert plain.render(choices.of_screen(bench)[1].build(Audience.PLAYER)) == told
    assert campaign.read(check.problems) == []


def test_a_scene_is_three_keys_and_one_undo_step(window, table):
    before = table.table
    press("W", "2", "Space")
    assert figures(table)["Sal Romero"] in ((2, 2, 6, 3), (2, 3, 4, 3))
    assert [len(entry.cards) for entry in table.scene.log.rows[2:4]] == [3, 2]
    show(window, "roster")
    press("Ctrl+Z")
    assert (window.bench.screen, table.table) == (table, before)


def test_cards_that_do_not_fit_are_refused_and_nothing_typed_is_lost(window, table):
    press("Right", "W", "1", "N")
    write("Mae sweeps up.", then="Esc")
    press("D")
    write("3 0")
    assert "Mae Tully draws 2 cards, so 3 cannot be red" in notice(window)
    assert (table.table.story, table.turn.ui.story.text()) == ((), "Mae sweeps up.")
    write("0 0")
    pick(table.scene.gm_button, "Overrule: the draw is won")
    assert figures(table)["Mae Tully"] == (0, 1, 6, 1)


def test_the_player_screen_shows_the_table_until_a_fight_is_on_show(window, table):
    press("R", "Space", "F9")
    QApplication.processEvents()
    told = window.findChild(PlayerView).stage.picture
    assert [(panel.title, panel.is_up) for panel in told.seats] == [
        ("Sal Romero", False),
        ("Mae Tully", True),
    ]
    press("F9", "P", "Space", "F9")
    QApplication.processEvents()
    told = window.curtain.currentWidget().findChild(PlayerView).stage.picture
    assert ([corner.name for corner in told.corners], told.seats) == (["Mae Tully"], ())


def test_the_boxing_tab_comes_back_to_the_table_or_the_fights_as_it_was_left(window, table):
    show(window, "roster")
    assert show(window, "boxing") is table
    press("Y")
    show(window, "roster")
    assert show(window, "boxing") is not table


def test_an_edited_scene_table_is_played_and_a_bad_outcome_is_explained(bench, table, qtbot):
    dialog = SettingsDialog(bench)
    page = dialog.findChild(SceneTablePage)
    dialog.show_page(page)
    dialog.open()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog)
    type_in(page.ui.work_wins, "+1 Luck")
    assert "Work: “+1 Luck” is not an outcome" in page.ui.problem.text()
    type_in(page.ui.work_wins, "+2 x sum cash, +1 rep")
    page.ui.work_draws_plus.setValue(3)
    dialog.reject()
    press("W", "2", "D")
    write("5 0")
    assert figures(table)["Sal Romero"] == (2, 2, 8, 4)


def test_creation_counts_the_pools_and_keeps_what_was_typed_when_it_is_refused(table):
    press("Ctrl+B")
    ui = QApplication.activeModalWidget().ui
    ui.power.setValue(5)
    ui.pain.setValue(3)
    assert (ui.traits_left.text(), ui.stats_left.text()) == ("2 points too many", "1 point left")
    type_in(ui.name, "Sal Romero")
    assert ("already a boxer called" in ui.problem.text(), ui.power.value()) == (True, 5)


def test_spending_cash_that_is_staked_is_warned_of_before_the_draw(table, campaign):
    sal, mae = (seat.boxer for seat in table.table.seats)
    campaign.run(roster.save, GAME, replace(sal, cash=5))
    other = campaign.run(roster.add, GAME, replace(mae, name="Ike", player=False))
    campaign.run(bouts.book, GAME, FightPlan(boxers=(mae.id, other), bets=(Bet(sal.id, Corner.RED, 3),)))
    QApplication.processEvents()
    press("T", "2")
    assert "bet" not in table.turn.ui.stakes.text()
    press("3")
    assert "This leaves 2 Cash against a bet of 3" in table.turn.ui.stakes.text()
    press("W", "3")
    assert "bet" not in table.turn.ui.stakes.text()
