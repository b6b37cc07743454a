"""Seeing and setting the story date."""

from PySide6.QtWidgets import QApplication

from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import clock
from tests.desktop.driving import press, show, type_in


def test_it_is_always_shown_and_is_set_by_keyboard_and_undone(window, campaign):
    campaign.run(clock.set_today, "1487-02-02")
    shown = window.top_bar.story_date
    press("Ctrl+T", "Up", "Tab", "Tab", "Tab")
    type_in(QApplication.focusWidget(), "3rd of <Frost> & Moon")
    assert (shown.isVisible(), shown.text()) == (True, "3 Feb 1487")
    assert campaign.read(clock.label_of, "1487-02-03") == "3rd of <Frost> & Moon"
    press("Ctrl+Z")
    assert (shown.text(), campaign.read(clock.label_of, "1487-02-03")) == ("2 Feb 1487", "")


def test_a_show_has_its_days_label_and_starting_it_moves_the_date(window, campaign):
    campaign.run(clock.set_today, "1487-02-03")
    campaign.run(shows.start_next)
    page = show(window, "shows", campaign.run(shows.add_next)).shows
    type_in(page.details.ui.in_world, "Midwinter")
    page.start_button.click()
    assert window.top_bar.story_date.accessibleName() == "Story date: 10 Feb 1487 · Midwinter"
