import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.builders import BRICK, DIVE, SLAM, TOMMY, plan_of


@pytest.fixture
def match(bench):
    """A match on screen, between a player's character and a stranger."""
    bench.run_or_report(roster.add_all, GAME, [replace(TOMMY, name="<Big> Daddy & Son", player=True), BRICK])
    bout_id = bench.run_or_report(bouts.book, GAME, plan_of(*[SLAM, DIVE] * 15, gm_notes="zzSecret"))
    bench.go("wrestling", bout_id)
    return bout_id


@pytest.fixture
def roll(bench, match):
    def each(*rolls):
        for faces in rolls:
            assert bench.done_or_reported(
                bouts.answer, GAME, match, Faces(tuple(map(int, faces.split()))), "Roll"
            )

    return each


@pytest.fixture
def press(window, qtbot):
    """Presses keys in the main window, and returns the dialog that they opened, if any."""

    def keys(sequence):
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        QTest.keySequence(window, QKeySequence(sequence))
        return QApplication.activeModalWidget()

    return keys


@pytest.fixture
def choose():
    def by_label(dialog, label):
        documents = dialog.ui.documents
        labels = [documents.item(row).text().strip() for row in range(documents.count())]
        documents.setCurrentRow(labels.index(label))

    return by_label
