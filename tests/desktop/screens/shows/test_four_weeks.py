"""Four weeks of a campaign through the window: what happens between shows changes the dice at the next."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.backup import check
from gm_companion.campaign.shows import shows
from gm_companion.rules.log import Rolled
from tests.desktop.driving import click, notice, pick, press, show, type_in
from tests.desktop.screens.records.tables import choose, rows
from tests.desktop.skills import set_xp


def keys(text, *then):
    QTest.keyClicks(QApplication.focusWidget(), text)
    press(*then)


def hire(window):
    """Add two Average wrestlers. Tommy is 30 XP short of Impressive at Aerial, and an Elite heel."""
    screen = show(window, "roster")
    for name in ("Brick Mulligan", "Tommy Vale"):
        type_in(screen.ui.new_name, name)
        form = screen.pages["wrestling"].form
        pick(form.ui.set_all, "Average, only")
    set_xp(form, "Aerial", "470")
    set_xp(form, "Heel", "1500")


def go_to_the_week(window):
    screen = show(window, "shows")
    screen.tabs.setCurrentIndex(0)
    (page := screen.shows).enter()
    press("W")
    return page


def train(window, dice):
    """Train Tommy's Aerial, and return the pool that the line asked for."""
    ui = go_to_the_week(window).week.lines["training"].ui
    press("T")
    keys("tom", "Tab")
    keys("aer")
    pool = ui.dice.placeholderText()
    type_in(ui.dice, dice)
    return pool


def next_show(window, line=""):
    """Go on from the week to its show, book a typed line if there is one, and open the first match."""
    page = go_to_the_week(window)
    press("Space")
    if line:
        press("Ctrl+B")
        keys(line, "Return")
    page.enter()
    press("Space")


def wrestle(qtbot, window, *, turn=False):
    """Give Tommy one Aerial spot, type a 7 for every die and finalise. Return his rolls, by skill."""
    screen = window.bench.screen
    screen.focus_home()
    press("M")
    keys("Tommy hits a missile dropkick on Brick", "Return")
    while need := screen.need:
        type_in(screen.bar.field, "7 " * need.dice.count)
    rolls = {
        each.label: each for each in screen.bout.entries if isinstance(each, Rolled) and each.person == 2
    }
    screen.focus_home()
    press("Space")
    qtbot.waitUntil((bell := QApplication.activeModalWidget()).isActiveWindow)
    if turn:
        pick(bell.ui.add_other, "A turn")
        choose(bell.ui.editor.ui.person, "Tommy Vale")
        choose(bell.ui.editor.ui.choice, "Heel")
    press("Ctrl+Return")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return rolls


def plan_a_beat(window, text):
    page = show(window, "storylines").storylines
    click(page, "New wrestling storyline")
    type_in(page.ui.name, "Bad Blood")
    for name in ("tom", "bri"):
        type_in(page.ui.picker, name)
    press("Ctrl+B")
    choose(page.story.form.ui.when, "Planned for a new show")
    type_in(QApplication.focusWidget(), text)
    return page


def test_training_a_beat_and_a_turn_each_change_a_later_show(qtbot, window, campaign):
    hire(window)
    typed_match = "Tommy v Brick 1 scripted Tommy pin"

    # One success is 15 XP, which leaves Tommy Average.
    assert train(window, "7 2") == "Or type 2 dice, 7+"
    next_show(window, typed_match)
    first = wrestle(qtbot, window)

    # A second lesson makes him Impressive, which is one more die in the ring.
    train(window, "7 2")
    assert notice(window) == "Level up: Tommy Vale is now Impressive at Aerial."
    next_show(window, typed_match)
    second = wrestle(qtbot, window)
    assert (first["Aerial"].count, second["Aerial"].count) == (3, 4)

    # A beat falls due, and is booked from the week's reminder. Tommy turns at its bell.
    beat = "Brick v Tommy 1 scripted Brick pin"
    story = plan_a_beat(window, beat).story
    (due,) = go_to_the_week(window).week.reminders.rows
    assert (due.tag, due.title) == ("Beat due", beat)
    press("Down", "Return")
    pick(QApplication.activePopupWidget(), "Book as typed")
    assert not go_to_the_week(window).week.reminders.rows
    next_show(window)
    third = wrestle(qtbot, window, turn=True)

    # His next entrance is rolled on Heel, at which he is Elite.
    assert train(window, "7 2 2") == "Or type 3 dice, 7+"
    next_show(window, typed_match)
    fourth = wrestle(qtbot, window)
    assert ("Heel" in third, "Face" in fourth) == (False, False)
    assert [(roll.count, roll.goal) for roll in (third["Face"], fourth["Heel"])] == [(2, "7+"), (3, "6+")]

    show(window, "storylines")
    told = "\n".join(rows(story.table))
    assert "In Brick Mulligan v Tommy Vale" in told
    assert "Tommy Vale turned heel" in told
    assert [len(campaign.read(shows.card, each.id)) for each in campaign.read(shows.listing)] == [1] * 4
    assert campaign.read(check.problems) == []
