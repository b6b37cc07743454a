from PySide6.QtCore import QDate

from gm_companion.campaign.people import teams
from gm_companion.campaign.shows import past, titles
from gm_companion.rules.booking import Side
from gm_companion.rules.history import HistoryImport, Lineage, PastReign
from gm_companion.rules.wrestling.game import GAME
from tests.campaign.books import promotion
from tests.desktop.driving import click, notice, press, show, type_in


def enter(page, holder, year):
    ui = page.form.ui
    ui.holder.setText(holder)
    ui.date.setDate(QDate(year, 1, 1))
    ui.enter.click()


def test_a_title_is_made_and_given_a_past(window, campaign):
    promotion(campaign)
    page = show(window, "titles").titles
    click(page, "New wrestling title")
    type_in(page.name, "The <Big> Belt")
    assert page.form.ui.date.iso() == "2031-03-07"
    for holder, year in (("tommy vale", 2030), ("Old Timer", 1999), ("", 2000)):
        enter(page, holder, year)
    assert campaign.read(titles.listing) == [
        titles.Title(1, "wrestling", "The <Big> Belt", False, Side("Tommy Vale", (1,)))
    ]
    assert [(row.title, row.detail) for row in page.lineage.rows] == [
        ("Tommy Vale", "Since 1 Jan 2030"),
        ("Vacant", "1 Jan 2000 to 1 Jan 2030 · 10958 days"),
        ("Old Timer", "1 Jan 1999 to 1 Jan 2000 · 365 days"),
    ]
    page.lineage.select_key(page.lineage.rows[2].key)
    enter(page, "Older Timer", 1998)
    page.lineage.select_key(page.lineage.rows[1].key)
    click(page, "Remove")
    assert [row.title for row in page.lineage.rows] == ["Tommy Vale", "Older Timer"]


def test_a_team_or_several_names_can_hold_a_title(window, campaign):
    promotion(campaign)
    campaign.run(teams.add, "Odd Couple", [1, 2])
    belt = campaign.run(titles.add, GAME, "Tag Belts")
    page = show(window, "titles").titles
    for year, holder in enumerate(("odd couple", "Tommy Vale & Brick Mulligan"), 2000):
        enter(page, holder, year)
        assert campaign.read(titles.champion, belt).members == (1, 2)


def test_a_defence_opens_its_bout(sample_window):
    page = show(sample_window, "titles", 1).titles
    page.lineage.select_key(next(row.key for row in page.lineage.rows if row.minor))
    page.lineage.setFocus()
    press("Return")
    assert sample_window.bench.screen.header.title.text() == "Odessa Crane v Mirren Ash"


def test_a_team_is_named_and_filled(window, campaign):
    promotion(campaign)
    campaign.run(teams.add, "Saints")
    page = show(window, "teams").teams
    click(page, "New team")
    type_in(page.ui.name, "saints")
    assert notice(window) == "There is already a team called “saints”."
    type_in(page.ui.name, "Sinners & Co")
    for name in ("bri", "tom"):
        type_in(page.ui.picker, name)
    assert (page.chosen.name, page.chosen.members) == ("Sinners & Co", (2, 1))
    page.ui.members.select_key(2)
    click(page, "Take out")
    assert campaign.read(teams.listing)[1].member_names == ("Tommy Vale",)


def test_undo_shows_the_tab_that_it_changed(window, campaign):
    campaign.run(teams.rename, campaign.run(teams.add, "Saints"), "Sinners")
    screen = show(window, "shows")
    press("Ctrl+Z")
    assert screen.teams.isVisible()
    assert screen.teams.ui.name.text() == "Saints"


def test_enter_in_the_holder_box_enters_the_holder_once(window, campaign):
    promotion(campaign)
    page = show(window, "titles").titles
    click(page, "New wrestling title")
    page.form.ui.holder.setText("Tommy Vale")
    page.form.ui.holder.setFocus()
    press("Return", "Return")
    assert [row.title for row in page.lineage.rows] == ["Tommy Vale"]


def test_enter_on_a_suggested_holder_takes_the_name_and_enters_no_half_of_it(window, campaign):
    promotion(campaign)
    page = show(window, "titles").titles
    click(page, "New wrestling title")
    holder = page.form.ui.holder
    type_in(holder, "Tom", then="Down")
    press("Return")
    assert (holder.text(), list(page.lineage.rows)) == ("Tommy Vale", [])
    press("Return")
    assert (holder.text(), [row.title for row in page.lineage.rows]) == ("", ["Tommy Vale"])


def test_a_title_with_imported_defences_takes_a_new_holder(window, campaign):
    lineage = Lineage("Old Belt", (PastReign("Old Timer", "1999-01-01", 2, ""),), False)
    campaign.run(past.add_history, GAME, HistoryImport(lineages=(lineage,), holders={"Old Timer": ()}), "")
    page = show(window, "titles").titles
    assert page.form.title.text() == "Enter a holder"
    enter(page, "Newcomer", 2000)
    assert [row.title for row in page.lineage.rows] == ["Newcomer", "Old Timer"]


def test_enter_completes_a_surname_and_a_holder_who_is_nobody_is_pointed_out(window, campaign):
    promotion(campaign)
    page = show(window, "titles").titles
    click(page, "New wrestling title")
    type_in(page.form.ui.holder, "Vale")
    press("Return")
    assert campaign.read(titles.champion, 1) == Side("Tommy Vale", (1,))
    enter(page, "Vale", 2040)
    assert notice(window).startswith("“Vale” is not on the roster")
