from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.desktop.driving import press

_NAMED = {"\n": "Return", "\t": "Tab"}


def type_keys(text):
    """Press one key for each character, wherever the focus is."""
    for char in text:
        if char in _NAMED:
            press(_NAMED[char])
        else:
            QTest.keyClick(QApplication.focusWidget(), char, Qt.KeyboardModifier.NoModifier)
