"""The guide is followed through the window, with the very lines that it says to type."""

import re

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion import locations
from gm_companion.campaign.shows import shows
from gm_companion.rules.game import Status
from tests.desktop.driving import click, pick, press, show, type_in

GUIDE = (locations.manual_folder() / "first-week.md").read_text("utf-8")


def keys(text, *then):
    assert text in GUIDE
    QTest.keyClicks(QApplication.focusWidget(), text)
    press(*then)


def hire(window):
    screen = show(window, "roster")
    for name, box in (("Jory Finch", "A player’s character"), ("Mack Dunnage", "Scouted")):
        type_in(screen.ui.new_name, name)
        form = screen.pages["wrestling"].form
        pick(form.ui.set_all, "Average, only")
        click(form, box)


def book_and_play(qtbot, window):
    page = show(window, "shows").shows
    click(page, "New show")
    page.enter()
    press("Ctrl+B")
    for line in re.findall(r"```\n(.*?)```", GUIDE, re.DOTALL)[0].splitlines():
        keys(line, "Return")
    press("Esc", "Shift+U", "Space")
    screen = window.bench.screen
    press("M")
    keys("Finch dropkicks Dunnage", "Return", "Esc", "F")
    qtbot.waitUntil(lambda: not window.bench.runner.is_busy())
    # A called match stops after each failed Safety check.
    for _ in range(30):
        if screen.need:
            press("R")
    press("Space")
    qtbot.waitUntil(QApplication.activeModalWidget().isActiveWindow)
    press("Ctrl+Return")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return screen.bout


def test_the_guide_leads_from_an_empty_campaign_to_its_second_show(qtbot, window, campaign):
    hire(window)
    assert book_and_play(qtbot, window).status is Status.FINAL

    show(window, "shows").shows.enter()
    press("W", "T")
    keys("Finch", "Tab")
    keys("Aerial", "Return")
    (training,) = window.bench.screen.shows.week.scenes.rows
    assert "Jory Finch" in training.title

    page = show(window, "storylines").storylines
    click(page, "New wrestling storyline")
    for name in ("Finch", "Dunnage"):
        type_in(page.ui.picker, name)
    click(page, "Add it")
    press("Ctrl+B")
    assert page.story.form.ui.when.currentText() == "Planned for a new show"
    keys("Dunnage v Finch 12 Dunnage dq", "Return")
    show(window, "shows").tabs.setCurrentIndex(0)
    window.bench.screen.enter()
    press("W", "Down", "Return")
    pick(QApplication.activePopupWidget(), "Book as typed")
    assert [len(campaign.read(shows.card, each.id)) for each in campaign.read(shows.listing)] == [1, 2]
