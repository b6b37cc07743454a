"""A bout's show and title are chosen alike on its own screen and on its card."""

import pytest

from gm_companion.campaign.shows import shows, titles
from gm_companion.rules.wrestling.game import GAME
from tests.builders import SLAM, book
from tests.desktop.driving import show, submenu


def items(button, title):
    button.menu().aboutToShow.emit()
    (menu,) = (submenu(each) for each in button.menu().actions() if each.text() == title)
    return [(each.text(), each.isChecked()) for each in menu.actions() if each.isCheckable()]


@pytest.mark.parametrize(("title", "ticked"), [("Title at stake", "Belt"), ("Move to", "Show 1 · ")])
def test_both_screens_tick_what_is_booked_even_if_the_title_has_retired(window, campaign, title, ticked):
    bout_id, show_id = book(campaign, SLAM), campaign.run(shows.add_next)
    title_id = campaign.run(titles.add, GAME, "Belt")
    campaign.run(shows.move_bout, bout_id, show_id)
    campaign.run(titles.put_at_stake, bout_id, title_id)
    campaign.run(titles.set_retired, title_id, True)
    on_its_screen = items(show(window, "wrestling", bout_id).header.booking_button, title)
    assert [text.startswith(ticked) for text, is_ticked in on_its_screen if is_ticked] == [True]
    assert on_its_screen == items(show(window, "shows", show_id).shows.card.bout_button, title)
