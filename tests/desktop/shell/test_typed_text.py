"""Text that is still being typed is stored before a command that would show the old text over it."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows, titles
from gm_companion.rules.wrestling.game import GAME
from tests.builders import SLAM, book
from tests.desktop.driving import click, press, show, type_in


def test_a_note_on_a_match_outlasts_booking_another(window, campaign):
    bout_id = book(campaign, SLAM)
    screen = show(window, "wrestling", bout_id)
    press("B")
    type_in(screen.brief.ui.gm_notes, "He turns heel", then="Ctrl+B")
    assert screen.bout.id != bout_id
    assert campaign.read(bouts.state_of, GAME, bout_id).plan.gm_notes == "He turns heel"


def test_a_shows_town_outlasts_a_click_on_a_chip(window, campaign):
    show_id = campaign.run(shows.add_next)
    page = show(window, "shows", show_id).shows
    type_in(page.details.ui.town, "Dover", then="")
    click(page, "+ Note")
    assert campaign.read(shows.get, show_id).town == "Dover"


def test_a_titles_name_outlasts_a_click_on_a_chip(window, campaign):
    title_id = campaign.run(titles.add, GAME, "Belt")
    page = show(window, "titles", title_id).titles
    type_in(page.name, "Harbour Cup", then="")
    click(page, "+ Note")
    assert campaign.read(titles.get, title_id).name == "Harbour Cup"
