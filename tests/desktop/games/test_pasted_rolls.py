from PySide6.QtWidgets import QApplication

from gm_companion.rules.log import Rolled
from tests.campaign.books import booked, promotion
from tests.desktop.driving import notice, press, show


def test_pasted_lines_answer_the_coming_rolls_and_stop_at_the_first_that_does_not_fit(window, campaign):
    screen = show(window, "wrestling", booked(campaign, promotion(campaign)))
    first = " ".join("9" * screen.need.dice.count)
    QApplication.clipboard().setText(f"Ana rolls ({first})\nGood luck!\nBo rolls 2d6 (3 4)\nAna rolls (8)")
    press("T", "Ctrl+V", "Return")
    assert [set(each.faces) for each in screen.bout.entries if isinstance(each, Rolled)] == [{9}]
    assert (
        notice(window)
        == "1 roll was taken, but not the next. That was a roll of d6s, and this one is of d10s."
    )
    assert screen.bar.field.text().endswith("Ana rolls (8)")
