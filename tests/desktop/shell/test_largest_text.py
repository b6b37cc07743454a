"""Every screen and dialog at the largest text, in a window of 1366x768."""

from itertools import combinations
from typing import NamedTuple

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QTabBar,
    QToolButton,
    QWidget,
)

from gm_companion.desktop.games.boxing.scorecard import Scorecard
from gm_companion.desktop.games.grappling.corner import CornerCard
from gm_companion.desktop.games.grappling.gauges import Gauge
from gm_companion.desktop.shell import appearance
from gm_companion.desktop.shell.focus import FocusRing
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.table import Table
from gm_companion.desktop.widgets.text import ElidedLabel
from tests.desktop.driving import click, show
from tests.desktop.tour import played, settle, tour

LAPTOP = QSize(1366, 768)
SPARE = QSize(16, 16)
"""Each screen leaves this much over, since another system's font may be a little larger."""
DIALOG = QSize(1346, 700)
"""A dialog leaves room for its frame and a task bar."""
PADDING, ARROW = 12, 30
LETTERS = 8
"""A longer choice or hint may end in an ellipsis, after at least this many letters."""


@pytest.fixture
def large_window(sample_window):
    preferences = sample_window.bench.preferences
    preferences.set(appearance.TEXT_SIZE, 99)
    appearance.apply(preferences)
    yield sample_window
    preferences.set(appearance.TEXT_SIZE, 0)
    appearance.apply(preferences)


def name_of(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    return words or type(widget).__name__


def is_cut_short(widget):
    """Say whether a control lacks the room for its own words. The GM's long names may give way."""
    width = widget.fontMetrics().horizontalAdvance
    match widget:
        case ElidedLabel():
            return False
        case QLabel() if widget.wordWrap():
            return widget.height() < widget.heightForWidth(widget.width())
        case QLabel() | QPushButton() | QCheckBox() | QRadioButton() if widget.text():
            room, wanted = widget.size(), widget.sizeHint()
            return room.width() < wanted.width() - PADDING or room.height() < widget.fontMetrics().height()
        case QComboBox():
            return widget.width() < width(widget.currentText()[:LETTERS]) + ARROW
        case QLineEdit() if not widget.text():
            return widget.width() < width(widget.placeholderText()[:LETTERS]) + PADDING
        case QTabBar():
            return widget.tabRect(widget.count() - 1).right() > widget.width()
    return False


def faults(top):
    needed = top.size() if isinstance(top, QDialog) else top.minimumSizeHint() + SPARE
    if needed.boundedTo(DIALOG if isinstance(top, QDialog) else LAPTOP) != needed:
        yield f"it needs {needed.toTuple()}"
    shown = [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top]
    for widget in (top, *shown):
        if is_cut_short(widget):
            yield f"{name_of(widget)} is cut short"
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"{name_of(widget.widget())} scrolls sideways by {widget.horizontalScrollBar().maximum()}"
        if isinstance(widget, Table) and widget.horizontalHeader().length() > widget.viewport().width():
            yield f"{name_of(widget)} loses its last column"
        if widget.layout():
            placed = [each for each in shown if each.parent() is widget and not isinstance(each, FocusRing)]
            for one, other in combinations(placed, 2):
                if one.geometry().intersects(other.geometry()):
                    yield f"{name_of(one)} overlaps {name_of(other)}"


def test_every_screen_and_dialog_fits_and_nothing_on_it_overlaps_or_is_cut_short(large_window):
    found = []
    for name, top in tour(large_window):
        found += [f"{name}: {fault}" for fault in faults(top)]
        large_window.resize(LAPTOP)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("extra_points", [2, 4, 99])
def test_each_part_in_the_match_can_be_read_in_the_brief(large_window, extra_points):
    large_window.bench.preferences.set(appearance.TEXT_SIZE, extra_points)
    appearance.apply(large_window.bench.preferences)
    screen = show(large_window, "wrestling")
    click(screen, "Brief")
    part = screen.brief.entrants.rows[0].standing
    assert (
        part.width()
        >= max(map(part.fontMetrics().horizontalAdvance, ("Competes alone", "Hidden outsider"))) + ARROW
    )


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


def test_the_top_bar_keeps_its_buttons_and_names_them(large_window):
    settle()
    buttons = [each for each in large_window.top_bar.findChildren(QToolButton) if each.isVisible()][1:]
    assert [each.accessibleName() for each in buttons] == ["Undo", "Copy post", "Print…", "Player screen"]
    assert not any(each.icon().pixmap(16).isNull() for each in buttons)
    assert all(each.toolTip().startswith(each.accessibleName()) for each in buttons)


def test_a_careers_captions_are_clear_of_each_other_and_its_rows_keep_their_words(large_window, monkeypatch):
    pages = show(large_window, "roster").pages["wrestling"]
    pages.setCurrentIndex(1)
    settle()
    assert "Minor injury (back)" in {line.text for line in painted_lines(pages.career.history, monkeypatch)}
    for width in (800, 300):
        pages.career.plot.setFixedWidth(width)
        lines = painted_lines(pages.career.plot, monkeypatch)
        assert any("mean" in line.text for line in lines)
        assert overprinted(lines) == []


def test_the_champion_can_be_told_from_the_challenger(large_window):
    cards = played(large_window, "grappling").findChildren(CornerCard)
    roles = [card.ui.role_label for card in cards]
    assert [each.text() for each in roles] == ["Champion", "Challenger"]
    assert all(each.width() >= each.fontMetrics().horizontalAdvance(each.text()) for each in roles)


def test_a_boxers_conduct_is_shown_whole(large_window):
    screen = played(large_window, "boxing")
    screen.tabs.setCurrentWidget(screen.ring)
    settle()
    conduct = screen.ring.round.book.ui.red_conduct
    assert conduct.width() >= conduct.fontMetrics().horizontalAdvance(conduct.currentText()) + ARROW


def test_the_roster_shows_a_grapplers_three_stats(large_window):
    screen = show(large_window, "roster")
    screen.ui.games.setCurrentIndex(1)
    about = screen.model.index(0, 1).data()
    assert "CON" in about
    assert screen.ui.table.columnWidth(1) > screen.fontMetrics().horizontalAdvance(about)
