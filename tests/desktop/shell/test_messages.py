"""A message that is shown over a dialog is not lost if that dialog closes first."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from gm_companion.desktop.shell.faults import FaultReporter
from tests.desktop.driving import click, notice, press


@pytest.fixture
def dialog(window):
    press("Ctrl+T")
    return QApplication.activeModalWidget()


def close(dialog):
    dialog.reject()
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def test_an_unread_problem_moves_to_the_window(window, dialog):
    window.bench.complain("The disk is full.")
    close(dialog)
    assert notice(window) == "The disk is full."


def test_a_problem_that_was_read_is_not_repeated(window, dialog):
    window.bench.complain("The disk is full.")
    click(dialog.findChild(QMessageBox), "OK")
    close(dialog)
    assert notice(window) == ""


def test_an_unexpected_error_outlasts_the_dialog_that_met_it(window, dialog):
    reporter = FaultReporter(window.bench)
    reporter.report(KeyError, KeyError("lost"), None)
    close(dialog)
    click(window.findChild(QMessageBox), "Copy the details")
    assert "KeyError: 'lost'" in QApplication.clipboard().text()
