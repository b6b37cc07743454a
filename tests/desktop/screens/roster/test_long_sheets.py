"""A wrestler at the limits of skills, moves and traits."""

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import settings
from gm_companion.rules.limits import MAX_MOVES, MAX_SKILLS, MAX_TRAITS
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.skills import Skill
from gm_companion.rules.wrestling.wrestler import Move, Trait, Wrestler
from tests.desktop.driving import click, press, show, type_in
from tests.desktop.skills import set_xp, skill


@pytest.fixture
def form(campaign, window):
    skills = tuple(Skill(f"Art {at + 1}") for at in range(MAX_SKILLS))
    moves = tuple(Move(f"Slam {at + 1}") for at in range(MAX_MOVES - 1))
    traits = tuple(Trait(f"Knack {at + 1}") for at in range(MAX_TRAITS))
    campaign.run(settings.set_house_rules, GAME, HouseRules(skills=skills))
    campaign.run(roster.add_all, GAME, [Wrestler("Ana", moves=moves, traits=traits), Wrestler("Zed")])
    return show(window, "roster").pages["wrestling"].form


def turn(pager, *keys):
    pager.setFocus()
    press(*keys)
    return pager.currentText()


def test_only_a_page_of_each_list_has_widgets_and_a_short_list_has_no_pages(form, window):
    lists = form.ui.skills, form.ui.moves, form.ui.traits
    assert [form.ui.skills.model.rowCount(), len(form.ui.moves.rows), len(form.ui.traits.rows)] == [
        20,
        12,
        12,
    ]
    assert len(form.findChildren(QWidget)) < 1000
    window.bench.screen.ui.table.setFocus()
    press("Down")
    assert [each.pager.isVisible() for each in lists] == [True, False, False]


def test_an_edit_on_a_later_page_changes_that_row_and_undo_turns_back_to_it(form):
    moves = form.ui.moves
    assert turn(moves.pager, "Down") == "13 to 24 of 299"
    type_in(moves.rows[1].name, "Lariat")
    moves.rows[0].remove_button.click()
    assert [move.name for move in form.person.moves[11:14]] == ["Slam 12", "Lariat", "Slam 15"]
    assert turn(moves.pager, "End") == "289 to 298 of 298"
    press("Ctrl+Z")
    assert (moves.pager.currentText(), moves.rows[0].name.text()) == ("13 to 24 of 299", "Slam 13")


def test_a_new_move_is_shown_ready_to_be_named(form):
    click(form, "Add a move")
    type_in(QApplication.focusWidget(), "Lariat")
    assert (form.person.moves[-1].name, form.ui.moves.pager.currentText()) == ("Lariat", "289 to 300 of 300")


def test_the_last_skill_can_be_reached_and_set(form):
    assert turn(form.ui.skills.pager, "End") == "81 to 100 of 100"
    set_xp(form, "Art 100", "500")
    assert (form.person.skills, skill(form, "Art 100")["Pool"]) == ({"Art 100": 500}, "3 dice, 7+")
