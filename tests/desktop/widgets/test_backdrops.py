"""A kept picture is opaque, so it must be filled with the very colour that is behind its widget."""

from collections import defaultdict

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.widgets import pictures
from tests.desktop.tour import tour


def test_pictures_on_every_screen_and_dialog_have_the_colour_that_is_behind_them(sample_window, monkeypatch):
    corners, wrong, kinds = defaultdict(list), [], set()

    def note_in_place_of_painting(self, painter, area, *_):
        corners[self._widget].append(painter.deviceTransform().map(area.topLeft() + QPoint(3, 3)))

    monkeypatch.setattr(pictures.Pictures, "paint", note_in_place_of_painting)
    for name, top in tour(sample_window):
        corners.clear()
        for widget in top.findChildren(QWidget):
            widget.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        image = top.grab().toImage()
        for widget, points in corners.items():
            seen = [each for each in points if top.childAt(each) in (widget, *widget.children())]
            # Qt paints the selection behind one row of the roster.
            if behind := {image.pixelColor(each).name() for each in seen}:
                kinds.add(type(widget).__name__)
                if pictures.backdrop(widget).name() not in behind:
                    wrong.append(f"{name}: {type(widget).__name__} is on {behind}")
    assert {"ChipButton", "Table", "DiceLog", "Scorecard", "StatTiles"} <= kinds
    assert not wrong, "\n".join(wrong)
