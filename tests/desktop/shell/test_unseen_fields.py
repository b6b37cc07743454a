"""A key that goes to a field does nothing while that field is out of sight, so the next keys still work."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.builders import SLAM, book
from tests.desktop.driving import press, show


def leaves_the_focus_alone(key):
    before = QApplication.focusWidget()
    press(key)
    return before.isVisible() and QApplication.focusWidget() is before


@pytest.mark.parametrize(
    ("place", "key"), [("boxing scenes", "N"), ("boxing scenes", "D"), ("storylines", "Ctrl+B")]
)
def test_an_empty_screen_has_no_field_to_go_to(window, place, key):
    show(window, place)
    assert leaves_the_focus_alone(key)


def test_a_bout_away_from_the_booth_has_no_queue_to_go_to(window):
    screen = show(window, "grappling")
    press("Ctrl+B")
    screen.setFocus()
    assert leaves_the_focus_alone("Q")


def test_a_question_stands_in_place_of_the_dice_field(window, campaign):
    screen = show(window, "wrestling", book(campaign, SLAM))
    press("N")
    screen.focus_home()
    assert leaves_the_focus_alone("T")


def test_the_cover_keeps_the_keys_through_a_change_of_screen(window, campaign):
    screen = show(window, "wrestling", book(campaign, SLAM, SLAM))
    press("F9", "Ctrl+2", "Ctrl+3", "Space", "Space")
    assert len(screen.match.played) == 1
