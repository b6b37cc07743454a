import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import settings
from gm_companion.campaign.story import week
from gm_companion.campaign.wrestling import counters
from gm_companion.desktop.games.scene.check_bar import CheckBar
from gm_companion.desktop.games.wrestling.catalogue.counters import CountersPage
from gm_companion.desktop.games.wrestling.catalogue.xp import XpRatesPage
from gm_companion.desktop.games.wrestling.form.counters import CounterFields
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.counters import Counter, WeeklyStep
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import XpFor, XpRates
from tests.builders import BRICK, TOMMY
from tests.desktop.driving import click, command, notice, press, show, type_in


@pytest.fixture(autouse=True)
def cast(campaign):
    tommy = replace(TOMMY, player=True, skills=TOMMY.skills | {"Cardio": 499})
    campaign.run(roster.add_all, GAME, [tommy, replace(BRICK, overused=True)])


@pytest.fixture
def page(window, campaign):
    """On the week after the first show."""
    campaign.run(shows.start_next)
    page = show(window, "shows").shows
    press("W")
    return page


def keys(text, *then):
    QTest.keyClicks(QApplication.focusWidget(), text)
    press(*then)


def wrestler(campaign, who=1):
    return campaign.read(people.get, GAME, who)


def test_the_week_opens_on_what_needs_the_gm_and_leads_to_it(window, page):
    assert [row.title for row in page.list.rows] == ["Outside any show", "This week", "Show 1"]
    assert [(row.tag, row.title) for row in page.week.reminders.rows] == [("Overused", "Brick Mulligan")]
    press("Down", "Return")
    assert window.bench.screen.person_id == 2


@pytest.mark.parametrize("taking_the_name", ["Tab", "Return"])
def test_training_is_a_name_a_skill_and_enter(window, page, campaign, taking_the_name):
    press("T")
    keys("tom", taking_the_name)
    keys("car", "Return")
    assert wrestler(campaign).level("Cardio").name == "Impressive"
    assert notice(window) == "Level up: Tommy Vale is now Impressive at Cardio."
    (row,) = page.week.scenes.rows
    assert row.title == "Training: Tommy Vale"
    assert f"+{wrestler(campaign).skills['Cardio'] - 499} Cardio XP" in row.detail
    press("Ctrl+Z")
    assert (list(page.week.scenes.rows), wrestler(campaign).skills["Cardio"]) == ([], 499)


def test_wrong_dice_lose_nothing_and_a_bonus_die_is_asked_for(window, page, campaign):
    ui = page.week.lines["training"].ui
    press("T", "Return")
    assert notice(window).startswith("Who?")
    keys("tom", "Tab")
    assert ui.dice.placeholderText() == "Or type 2 dice, 7+"
    type_in(ui.dice, "7")
    assert (ui.dice.text(), campaign.read(week.scene_counts)) == ("7", {})
    type_in(ui.dice, "10 7")
    type_in(window.bench.screen.bar.field, "8")
    press("Space", "Ctrl+Return")
    assert wrestler(campaign).skills["Aerial"] == 275
    press("Space")
    assert page.week.isVisible()


def test_scouting_and_a_scene_are_a_line_each_and_stay_in_their_week(page, campaign):
    press("S")
    keys("tom", "Return")
    keys("bri", "Return")
    assert wrestler(campaign, 2).scouted
    press("Esc", "N")
    keys("<b>Fish</b> & chips", "Return")
    keys("tom", "Return", "Esc", "Space")
    assert page.chosen.name == "Show 2"
    campaign.run(shows.start_next)
    assert [row.title for row in page.list.rows[1:]] == ["This week", "Show 2", "After Show 1", "Show 1"]
    page.list.select_key(page.list.rows[3].key)
    assert page.week.scenes.rows[0].title == "Scene: Tommy Vale · <b>Fish</b> & chips"
    page.enter()
    press("Down", "Down", "Del")
    assert not wrestler(campaign, 2).scouted


def test_tab_after_the_opponent_leaves_the_scouting_open_for_a_roll(page, campaign):
    press("S")
    keys("tom", "Return")
    keys("bri", "Tab")
    assert not page.week.scenes.rows


def test_a_check_is_rolled_from_the_roster_against_someone(window, campaign):
    screen = show(window, "roster", 2)
    click(screen, "Roll a check")
    bar = window.findChild(CheckBar)
    keys("pow")
    bar.line.ui.other.setFocus()
    keys("tom", "Tab")
    type_in(bar.line.ui.dice, "7 8 / 2 9")
    assert bar.result.text() == (
        "Power 7+: 7 8 → 2 successes · Aerial 7+: 2 9 → 1 success · "
        "Brick Mulligan gets the better of Tommy Vale"
    )
    press("Ctrl+Z")
    assert (window.bench.screen, bar.result.text()) == (screen, "")
    press("Esc")
    assert window.findChild(CheckBar) is None


def test_hiding_the_secrets_takes_the_check_away(window):
    press("Ctrl+Shift+R")
    assert window.findChild(CheckBar).isVisible()
    window.bench.set_secrets_hidden(True)
    assert window.findChild(CheckBar) is None


def test_the_settings_edit_rates_and_counters(window, campaign):
    command(window, "House Rules")
    dialog = QApplication.activeModalWidget()
    dialog.show_page(rates := dialog.findChild(XpRatesPage))
    type_in(rates.form.a_roll, "4")
    dialog.show_page(page := dialog.findChild(CountersPage))
    for name in ("Heat", "Money", "money"):
        type_in(page.new_name, name)
    assert page.problem.text() == "There is already a counter called “Money”."
    page.form.secret.click()
    page.form.step.setFocus()
    press("Down")
    type_in(page.form.step_amount, "-30")
    rules = campaign.read(settings.house_rules, GAME)
    assert rules.xp == XpRates(XpFor.PLAYERS, a_roll=4)
    assert rules.counters == (
        Counter("Heat"),
        Counter("Money", secret=True, step=WeeklyStep.ADD, step_amount=-30),
    )


def test_a_counter_is_edited_on_the_sheet(window, campaign):
    campaign.run(counters.add, Counter("Money", below_zero=True))
    type_in(show(window, "roster", 1).findChild(CounterFields).fields[0], "-12")
    assert wrestler(campaign).counters == {"Money": -12}
