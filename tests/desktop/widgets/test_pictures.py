"""Kept pictures. The `launch` fixture also checks each one against a fresh drawing, in every window test."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import set_role


@pytest.fixture
def paint(app, qtbot):
    """Paints a row of a list that shows ten, and says whether it had to be drawn."""
    panel, look = QWidget(), theme.applied()
    qtbot.addWidget(panel)
    set_role(panel, "panel")
    panel.resize(100, 100)
    pictures, page = Pictures(panel), QImage(100, 100, QImage.Format.Format_RGB32)

    def paint_row(row, contents, width=100):
        drawn = []
        with QPainter(page) as painter:
            pictures.paint(painter, QRect(0, 0, width, 10), row, contents, lambda *_: drawn.append(row))
        assert page.pixelColor(0, 0) == theme.colours().panel
        return bool(drawn)

    theme.apply(app, dark=False, point_size=10)
    yield paint_row
    theme.apply(app, dark=look.dark, point_size=look.point_size or 10)


def test_a_part_is_drawn_again_only_when_it_would_look_different(app, paint):
    assert [paint(0, "a"), paint(0, "a"), paint(0, "b"), paint(0, "b", width=90)] == [True, False, True, True]
    for dark, size in (True, 10), (True, 12):
        theme.apply(app, dark=dark, point_size=size)
        assert [paint(0, "b", width=90), paint(0, "b", width=90)] == [True, False]


def test_rows_that_have_scrolled_far_away_are_let_go(paint):
    assert all(paint(row, "") for row in range(30))
    assert [paint(29, ""), paint(20, ""), paint(0, "")] == [False, False, True]
