import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcutEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from gm_companion.desktop.commands import action
from tests.desktop.driving import press, show


def hold(keys, text=""):
    """Send the repeats of a key that stays down. Qt offers each to the shortcuts first."""
    key = QKeySequence(keys)[0]
    for _ in range(5):
        repeat = QKeyEvent(QEvent.Type.KeyPress, key.key(), key.keyboardModifiers(), text, True)
        QApplication.sendEvent(QApplication.focusWidget(), repeat)


@pytest.mark.parametrize("in_the_dice_field", [False, True])
def test_a_held_key_takes_one_step(sample_window, in_the_dice_field):
    bench, screen = sample_window.bench, show(sample_window, "wrestling")
    steps = []
    bench.changed.connect(lambda: steps.append(1))
    if in_the_dice_field:
        screen.bar.field.setFocus()
    press("Space")
    hold("Space", " ")
    assert len(steps) == 1
    press("Ctrl+Z")
    hold("Ctrl+Z")
    assert len(steps) == 2


def test_arrows_and_typing_still_repeat(window):
    field, moves = QLineEdit("a", window), []
    action(field, "Move", lambda: moves.append(1), "Alt+Up")
    field.show()
    field.setFocus()
    hold("Alt+Up")
    hold("Space", " ")
    assert (len(moves), field.text()) == (5, "a     ")


def test_keys_that_arrive_before_a_dialog_has_the_focus_do_not_open_it_again(window):
    command = action(window, "Ask", lambda: QDialog(window).open(), "J")
    for _ in range(3):
        QApplication.sendEvent(command, QShortcutEvent(command.shortcut(), None))
    (dialog,) = window.findChildren(QDialog)
    dialog.reject()
