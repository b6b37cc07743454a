import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.builders import book
from tests.desktop.driving import notice, press, show


@pytest.fixture
def screen(campaign, window):
    return show(window, "wrestling", book(campaign, minutes=4, notes=("Brick targets Tommy’s ribs",)))


def paste(post):
    QApplication.clipboard().setText(post)
    press("Ctrl+V")


def test_the_gm_chooses_among_several_plans(screen):
    paste("[X] Plan Low\n-[X] Chinlock on Brick\n\n[X] Plan High\n-[X] Moonsault on Brick\n-[X] Comet Splash")
    menu = screen.timeline.view.findChild(QMenu)
    assert [each.text() for each in menu.actions()[1:]] == [
        "Plan Low · 1 spot · Chinlock on Brick",
        "Plan High · 2 spots · Moonsault on Brick, Comet Splash",
    ]
    assert not any(screen.match.plan.spots)
    QTest.keyClick(menu, Qt.Key.Key_Down)
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert [spot.text for spot in screen.match.plan.spots if spot] == ["Moonsault on Brick", "Comet Splash"]


def test_a_note_that_a_line_seems_to_deliver_is_offered(screen, window):
    paste("Tommy hits a Dropkick\nBrick stomps on Tommy's ribs (Striking)")
    assert "Spot 2 seems to deliver" in notice(window)
    assert not screen.match.plan.spots[1].beats
    press("Y")
    assert [spot.beats for spot in screen.match.plan.spots[:2]] == [(), ("Brick targets Tommy’s ribs",)]
    press("Ctrl+Z")
    assert not screen.match.plan.spots[1].beats
