"""What a GM and the players see of a run of scenes."""

from PySide6.QtWidgets import QApplication

from gm_companion.desktop.player_screen.view import PlayerView
from gm_companion.documents.boxing.rules_card import rules_card
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.documents.posts import recap_post
from gm_companion.registry import documents_of
from gm_companion.rules.game import AFRESH
from tests.desktop.driving import click, pick, press, show, type_in
from tests.rules.boxing.fights import MAE, SAL


def work(table, reds):
    press("W", "2")
    type_in(table.turn.ui.typed, reds)


def test_the_player_screen_follows_a_turn_that_is_given_away(table, window, qtbot):
    view = PlayerView(window.bench, window)
    view.show()
    press("Right")
    qtbot.waitUntil(lambda: f"{MAE.name}’s turn" in view.accessibleDescription())
    panels = window.bench.read(window.bench.interlude.account).panels
    assert [each.is_up for each in panels] == [False, True]
    work(table, "1 0")
    qtbot.waitUntil(lambda: f"{SAL.name}’s turn" in view.accessibleDescription())


def test_a_scenes_log_has_no_number_and_explains_a_tie(table, window):
    work(table, "1 1")
    for log in (table.scene.log, show(window, "records").findChild(type(table.scene.log))):
        assert log.lines()[1] == "Work, for 2 Cash"
        assert log.lines()[-2:] == ["The hands are tied, and a tie loses.", f"{SAL.name} loses the draw."]


def test_a_scenes_post_and_sheet_say_what_it_changed(table, bench):
    work(table, "1 0")
    scene = bench.current_bout()
    post = plain.render(recap_post(scene, Audience.PLAYER))
    assert f"\n{SAL.name} wins the draw. +2 Cash.\n" in post
    assert documents_of(scene).account(scene, Audience.PLAYER).result == f"{SAL.name} wins the draw: +2 Cash"
    assert "Won the draw: +2 Cash" in plain.render(table.document_choices()[0].build(Audience.PLAYER))


def test_the_rules_card_says_what_a_sum_is(table):
    assert "Cash that you spend" in plain.render(rules_card(table.table.rules, Audience.PLAYER))


def test_a_scene_drawn_again_after_an_undo_says_so_for_that_contender_alone(table, bench):
    def is_afresh():
        return AFRESH in plain.render(recap_post(bench.current_bout(), Audience.PLAYER))

    work(table, "0 1")
    press("Ctrl+Z", "Right")
    work(table, "1 0")
    assert not is_afresh()
    work(table, "1 0")
    assert is_afresh()
    work(table, "1 0")
    assert not is_afresh()


def test_a_booked_fight_is_recalled_at_its_contenders_turn_and_scenes_stay_out_of_go_to(table, bench):
    press("P", "Space")
    type_in(QApplication.focusWidget(), "2")
    fights = bench.screen
    name, menu = fights.header.title.text(), fights.header.switch_button.menu()
    menu.aboutToShow.emit()
    assert [each.text() for each in menu.actions() if each.text()] == [name, "All records…"]
    click(fights, "The table")
    work(table, "1 0")
    assert table.turn.ui.odds.text() == f"Booked, for a Fight scene: {name}"


def test_the_boxing_tab_comes_back_as_it_was_left(table, window):
    show(window, "grappling")
    assert show(window, "boxing") is table
    press("Y")
    fights = window.bench.screen
    show(window, "grappling")
    assert show(window, "boxing") is fights is not table


def test_a_players_own_hand_can_be_left_to_the_app_under_the_cover(table):
    pick(table.game_button, "Own cards", "Sal")
    press("W", "F9", "Shift+Space", "F9")
    assert len(table.table.story) == 1
