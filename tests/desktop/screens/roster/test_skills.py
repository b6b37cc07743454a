"""The table of skills on a wrestler's sheet."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import people, roster
from gm_companion.desktop.shell import appearance
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Trait, Wrestler
from tests.desktop.driving import pick, press, show
from tests.desktop.shell.test_largest_text import painted_lines
from tests.desktop.skills import click_on, set_xp, skill


@pytest.fixture
def form(campaign, window):
    campaign.run(roster.add_all, GAME, [Wrestler("Ana"), Wrestler("Zed")])
    form = show(window, "roster").pages["wrestling"].form
    QAbstractItemModelTester(form.ui.skills.model, form)
    return form


@pytest.fixture
def table(form):
    """The table, reached by Tab."""
    form.ui.set_all.setFocus()
    press("Tab")
    return form.ui.skills.table


@pytest.fixture
def set_text_size(window):
    def set_to(extra_points):
        window.bench.preferences.set(appearance.TEXT_SIZE, extra_points)
        appearance.apply(window.bench.preferences)
        for _ in range(3):
            QApplication.processEvents()

    yield set_to
    set_to(0)


def place(table):
    index = table.currentIndex()
    return index.siblingAtColumn(0).data(), ("", "Level", "XP")[index.column()]


def test_a_skill_is_set_by_xp_or_level_with_the_mouse_and_shows_its_pool(form):
    set_xp(form, "Aerial", "375")
    assert list(skill(form, "Aerial").values()) == ["Aerial", "Average", "375 XP", "125 to go", "2 dice, 7+"]
    assert form.ui.skills.model.lines[0].share == 0.5
    click_on(form, "Aerial", "Level")
    pick(QApplication.activePopupWidget(), "Average")
    assert form.person.skills == {"Aerial": 375}
    click_on(form, "Aerial", "Level")
    pick(QApplication.activePopupWidget(), "Impressive")
    assert (form.person.skills, skill(form, "Aerial")["Pool"]) == ({"Aerial": 500}, "3 dice, 7+")


def test_levels_and_xp_are_typed_straight_in_and_each_is_one_undo_step(form, table):
    press("M", "M", "Tab", "Tab", "Tab", "4", "2", "Tab", "E")
    assert form.person.skills == {"Aerial": 5000, "Power": 42, "Striking": 1500}
    press("Ctrl+Z", "Ctrl+Z")
    assert form.person.skills == {"Aerial": 5000}


def test_a_number_typed_at_a_level_is_its_xp(form, table):
    press("6", "0", "Return")
    assert form.person.skills == {"Aerial": 60}


@pytest.mark.parametrize("key", ["Return", "Space", "F2", "Alt+Down"])
def test_the_list_of_levels_opens_at_the_present_one(form, table, key):
    press("A", key, "Down", "Return")
    assert form.person.skills == {"Aerial": 500}


def test_escape_drops_what_was_typed_and_enter_keeps_it(form, table):
    press("Right", "9", "Escape")
    assert (form.person.skills, table.hasFocus()) == ({}, True)
    press("Return", "7", "Up", "Return")
    assert (form.person.skills, table.hasFocus(), place(table)) == ({"Aerial": 8}, True, ("Aerial", "XP"))


def test_xp_being_typed_goes_to_the_person_it_was_typed_for(form, window, campaign):
    set_xp(form, "Power", "90", then=None)
    window.bench.commit_edits()
    assert (form.person.skills, form.ui.skills.table.hasFocus()) == ({"Power": 90}, True)
    set_xp(form, "Power", "95", then=None)
    window.bench.screen.ui.table.setFocus()
    press("Down")
    assert [each.skills for each in campaign.read(people.everyone, GAME)] == [{"Power": 95}, {}]


def test_tab_follows_the_skills_in_their_order_and_leaves_at_each_end(form, table):
    for line in form.ui.skills.model.lines:
        for field in ("Level", "XP"):
            assert (table.hasFocus(), place(table)) == (True, (line.id, field))
            press("Tab")
    assert form.ui.moves.add_button.hasFocus()
    press("Shift+Backtab", "5", "Tab")
    assert (form.person.skills, form.ui.moves.add_button.hasFocus()) == ({"Tweener": 5}, True)
    press("Shift+Backtab", "Home", "Shift+Backtab")
    assert form.ui.set_all.hasFocus()


def test_the_arrows_follow_the_skills_as_they_lie_and_the_sheet_scrolls_after_them(
    form, table, set_text_size
):
    press("Up", "Down", "Right")
    assert place(table) == ("Striking", "XP")
    set_text_size(99)
    press("Down")
    assert place(table) == ("Technical", "XP")
    press("End")
    field, seen = table.visualRect(table.currentIndex()), form.parentWidget()
    assert seen.rect().contains(QRect(table.mapTo(seen, QPoint()) + field.topLeft(), field.size()))


@pytest.mark.parametrize("extra_points", [0, 99])
def test_no_level_xp_or_pool_is_clipped(form, set_text_size, monkeypatch, extra_points):
    set_text_size(extra_points)
    form.change(skills={"Showmanship": 50, "Power": 25000}, traits=(Trait("Gifted", 3, ("Aerial",)),))
    lines = painted_lines(form.ui.skills.table, monkeypatch)
    assert {each.text for each in lines} >= {
        "Showmanship",
        "Disappointing",
        "25000 XP",
        "4 dice, 10+",
        "50 to go",
    }


def test_a_skill_outside_the_rules_goes_when_it_is_emptied(form):
    form.change(skills={"Juggling": 30})
    set_xp(form, "Juggling", "0", then="Tab")
    assert (form.person.skills, form.ui.skills.model.lines[-1].id) == ({}, "Tweener")


def test_a_screen_reader_finds_a_table_with_headers(form):
    form.change(skills={"Power": 375})
    table = QAccessible.queryAccessibleInterface(form.ui.skills.table)
    children = [table.child(at) for at in range(table.childCount())]

    def names(role):
        return [each.text(QAccessible.Text.Name) for each in children if each.role() == role]

    assert names(QAccessible.Role.ColumnHeader) == ["Skill", "Level", "XP", "Next level", "Pool"]
    assert names(QAccessible.Role.RowHeader)[:2] == ["Aerial", "Power"]
    assert names(QAccessible.Role.Cell)[5:10] == ["Power", "Average", "375 XP", "125 to go", "2 dice, 7+"]
    level = next(each for each in children if each.text(QAccessible.Text.Name) == "Average")
    assert level.text(QAccessible.Text.Description) == "Power: 2 dice, 7+; 125 to go"
