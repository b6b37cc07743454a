"""Real pointer and key events from xdotool. Run under an X server, as `.ci/run` does."""

import subprocess

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from gm_companion.rules.game import Status
from tests.builders import DIVE, SLAM, TAUNT, book
from tests.desktop.driving import show


@pytest.fixture
def xdotool(qtbot, app):
    assert QApplication.platformName() == "xcb", "set QT_QPA_PLATFORM=xcb, under xvfb-run"

    def run(script):
        with subprocess.Popen(["xdotool", *script.split()]) as process:
            qtbot.waitUntil(lambda: process.poll() is not None, timeout=30_000)
        qtbot.wait(150)

    return run


def point(view, row, height=0.5):
    area = view.area_of(row)
    return (
        view.viewport().mapToGlobal(QPointF(area.center().x(), area.top() + area.height() * height)).toPoint()
    )


def drag(start, end, then="mouseup 1"):
    path = (start + (end - start) * (step / 8) for step in range(1, 9))
    moves = " ".join(f"mousemove {at.x()} {at.y()} sleep 0.06" for at in path)
    grab = f"mousemove {start.x()} {start.y()} sleep 0.1 mousedown 1"
    return f"{grab} sleep 0.1 {moves} sleep 0.2 {then} sleep 0.2"


def headlines(screen):
    return [spot and spot.headline(screen.match.booking) for spot in screen.match.plan.timeline]


def test_drag_a_match_together_and_roll_it(campaign, window, xdotool):
    screen = show(window, "wrestling", book(campaign, SLAM, DIVE, TAUNT, minutes=4))
    moves, timeline = screen.moves.list, screen.timeline.view
    finisher = next(row for row, item in enumerate(moves.rows) if item.text == "Comet Splash")

    xdotool(drag(point(moves, finisher), point(timeline, 3)))
    assert headlines(screen) == ["Slam", "Dive", "Taunt", "Comet Splash"]

    xdotool(drag(point(timeline, 2), point(timeline, 0, height=0.2)))
    assert headlines(screen) == ["Taunt", "Slam", "Dive", "Comet Splash"]

    xdotool(drag(point(timeline, 1), point(timeline, 3), then="key Escape sleep 0.2 mouseup 1"))
    xdotool(drag(point(timeline, 1), screen.crowd.mapToGlobal(screen.crowd.rect().center())))
    assert headlines(screen) == ["Taunt", "Slam", "Dive", "Comet Splash"]

    for played in range(5):
        xdotool("key space")
        assert (len(screen.match.entrances), len(screen.match.played)) == (2, played)
    assert screen.bout.status is Status.OVER
    assert screen.crowd.reception.isVisible()
