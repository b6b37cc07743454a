import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QStyle, QStyleOptionButton, QTabWidget

from gm_companion.desktop.shell.focus import FocusRing, tab_stops
from gm_companion.desktop.shell.window import SCREENS
from gm_companion.rules.wrestling.skills import STANDARD_SKILLS
from tests.desktop.driving import press, show


def name_of(control):
    if isinstance(control.parent(), QTabWidget):
        return control.parent().accessibleName()
    return control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())


@pytest.mark.parametrize("name", SCREENS)
def test_tab_reaches_every_control_and_each_has_a_name(qtbot, sample_window, name):
    show(sample_window, name)
    qtbot.waitUntil(lambda: not sample_window.bench.runner.is_busy(), timeout=60_000)
    stops = list(tab_stops(sample_window))
    stops[0].setFocus()
    visited = {}
    # A date takes one Tab for each of its parts, and the table of skills one for each of its fields.
    for _ in range(len(stops) + 4 + 2 * len(STANDARD_SKILLS) * (name == "roster")):
        visited[QApplication.focusWidget()] = None
        press("Tab")
    assert list(visited) == stops
    assert [each for each in stops if not name_of(each)] == []


def test_the_match_is_tabbed_in_reading_order_and_the_focus_is_ringed(sample_window):
    screen = show(sample_window, "wrestling")
    landmarks = [
        screen.brief_button,
        screen.header.new_button,
        screen.moves.list,
        screen.timeline.view,
        screen.log,
    ]
    assert [each for each in tab_stops(sample_window) if each in landmarks] == landmarks
    screen.timeline.menu_button.setFocus()
    press("Tab")
    assert [ring.parent() for ring in sample_window.findChildren(FocusRing) if ring.isVisible()] == [
        screen.timeline.view
    ]


def test_a_check_box_leaves_room_for_the_ring_after_its_last_letter(sample_window):
    box, option = show(sample_window, "roster").findChild(QCheckBox), QStyleOptionButton()
    box.initStyleOption(option)
    words = box.style().subElementRect(QStyle.SubElement.SE_CheckBoxContents, option, box)
    assert box.rect().right() - words.right() >= 4
