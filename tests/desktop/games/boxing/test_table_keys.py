"""The table's keys, with a player who draws his own cards and a GM who also uses the mouse."""

from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import roster
from gm_companion.desktop.widgets import painting
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.log import Drawn
from gm_companion.rules.values import replace
from tests.desktop.driving import click, pick, press, type_in
from tests.rules.boxing.fights import SAL


def hands(table):
    return [each for each in table.scene.scene.entries if isinstance(each, Drawn)]


def test_a_scene_stops_for_a_players_own_hand_and_the_app_draws_against_it(table):
    pick(table.game_button, "Own cards", "Sal")
    press("W", "2", "Space", "Space")
    assert (table.table.story, QApplication.focusWidget()) == ((), table.turn.ui.typed)
    type_in(table.turn.ui.typed, "KH QH JH")
    own, other = hands(table)
    assert (own.cards, own.typed, len(other.cards), other.typed) == (("K♥", "Q♥", "J♥"), True, 2, False)
    assert table.table.seats[0].boxer.cash == SAL.cash + 2
    press("W", "Space")
    assert len(table.table.story) == 2


def test_a_players_own_hand_can_be_left_to_the_app(table):
    pick(table.game_button, "Own cards", "Sal")
    press("W", "Space", "Shift+Space")
    assert [each.typed for each in hands(table)] == [False, False]


def test_scenes_are_drawn_under_the_cover(table):
    pick(table.game_button, "Own cards", "Sal")
    press("W", "2", "F9")
    type_in(QApplication.focusWidget(), "3")
    press("F9")
    assert table.table.seats[0].boxer.cash == SAL.cash + 2
    press("W", "F9", "Space", "F9")
    assert len(table.table.story) == 2


def test_the_arrows_pass_the_turn_after_a_contender_was_made_by_mouse(table):
    click(table, "New Contender")
    type_in(QApplication.activeModalWidget().ui.name, "Cy")
    press("Left")
    assert table.turn_panel.title.text() == "Cy’s scene"


def test_the_heading_follows_a_turn_that_is_given_away(table):
    press("Right")
    assert table.progress.text().startswith("Mae Tully’s turn")


def test_a_full_table_shortens_a_traits_name_and_never_cuts_it(table, campaign, monkeypatch):
    campaign.run(roster.add_all, GAME, [replace(SAL, name=f"Sal {place}") for place in range(4)])
    QApplication.processEvents()
    written = []
    monkeypatch.setattr(painting, "line_of_text", lambda painter, area, text, *style: written.append(text))
    table.seats.cards[0].grab()
    assert {"Cond.", "Power"} <= set(written)
