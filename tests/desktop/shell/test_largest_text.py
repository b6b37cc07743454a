"""Every screen at the largest text, in a window of 1366x768."""

from itertools import combinations
from typing import NamedTuple

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gm_companion.desktop.games.boxing.scorecard import Scorecard
from gm_companion.desktop.games.grappling.gauges import Gauge
from gm_companion.desktop.shell import appearance
from gm_companion.desktop.shell.focus import FocusRing
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import ElidedLabel
from tests.desktop.tour import played, settle, tour

LAPTOP = QSize(1366, 768)


@pytest.fixture
def large_window(sample_window):
    preferences = sample_window.bench.preferences
    preferences.set(appearance.TEXT_SIZE, 99)
    appearance.apply(preferences)
    yield sample_window
    preferences.set(appearance.TEXT_SIZE, 0)
    appearance.apply(preferences)


def name_of(widget):
    words = widget.text() if isinstance(widget, QLabel | QPushButton) else widget.accessibleName()
    return words or type(widget).__name__


def must_fit(widget):
    is_one_line = isinstance(widget, QLabel) and not (isinstance(widget, ElidedLabel) or widget.wordWrap())
    return (is_one_line or isinstance(widget, QPushButton)) and widget.text()


def faults(window):
    if window.size() != LAPTOP:
        yield f"the window needs {window.size().toTuple()}"
    if window.top_bar.height() < window.top_bar.minimumSizeHint().height():
        yield "the top bar is squashed"
    shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
    for widget in shown:
        if (
            must_fit(widget)
            and widget.width()
            < widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text()).width()
        ):
            yield f"{name_of(widget)} is cut short"
        if widget.layout():
            placed = [each for each in shown if each.parent() is widget and not isinstance(each, FocusRing)]
            for one, other in combinations(placed, 2):
                if one.geometry().intersects(other.geometry()):
                    yield f"{name_of(one)} overlaps {name_of(other)}"


def test_every_screen_fits_and_nothing_on_it_overlaps_or_is_cut_short(large_window):
    found = []
    for name in tour(large_window):
        settle(large_window)
        found += [f"{name}: {fault}" for fault in faults(large_window)]
        large_window.resize(LAPTOP)
    assert not found, "\n".join(found)


class Painted(NamedTuple):
    text: str
    place: QRectF


def painted_lines(widget, monkeypatch):
    """Paint a widget, and return each line of text as it was cut to fit, with the place that it took."""
    lines, paint = [], painting.line_of_text

    def record(painter, area, text, colour, font, align=painting.LEFT):
        metrics = QFontMetricsF(font)
        shown = metrics.elidedText(text, painting.ELIDE, area.width() + 1)
        lines.append(Painted(shown, metrics.boundingRect(area, align, shown)))
        paint(painter, area, text, colour, font, align)

    with monkeypatch.context() as patch:
        patch.setattr(painting, "line_of_text", record)
        widget.grab()
    return lines


def overprinted(lines):
    return [
        (one.text, other.text)
        for one, other in combinations(lines, 2)
        if abs(one.place.center().y() - other.place.center().y()) < 4 and one.place.intersects(other.place)
    ]


def test_a_grapplers_labels_are_clear_of_their_numbers(large_window, monkeypatch):
    gauges = played(large_window, "grappling").findChildren(Gauge)
    assert large_window.size() == LAPTOP
    each_gauge = [painted_lines(gauge, monkeypatch) for gauge in gauges if gauge.isVisible()]
    assert [pair for lines in each_gauge for pair in overprinted(lines)] == []
    words = {line.text for lines in each_gauge for line in lines}
    assert words >= {"STR", "DEX", "CON", "15", "base 15", "Keep the hold"}


def test_the_scorecard_keeps_its_names_and_its_figures(large_window, monkeypatch):
    scorecard = played(large_window, "boxing").findChild(Scorecard)
    words = {line.text for line in painted_lines(scorecard, monkeypatch)}
    assert words >= {"Marty", "Marty – Otis", "10", "30", "27"}
