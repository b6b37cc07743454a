"""The window, given a Mac's keyboard."""

import re

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from gm_companion.desktop import system_keys
from gm_companion.desktop.shell.window import SCREENS
from tests.desktop.driving import press, show


@pytest.fixture(autouse=True)
def mac(monkeypatch):
    monkeypatch.setattr(system_keys, "IS_MAC", True)


def test_every_screen_has_a_macs_keys_and_names_them_so(sample_window):
    for name in SCREENS:
        show(sample_window, name)
    keys = [[key.toString() for key in each.shortcuts()] for each in sample_window.findChildren(QAction)]
    for pc, mac in (("Del", "Backspace"), ("Ctrl+Tab", "Meta+Tab"), ("F7", "Ctrl+Shift+P")):
        assert {each.count(mac) for each in keys if pc in each} == {1}
    hints = [each.text() for each in sample_window.findChildren(QLabel)]
    hints += [each.placeholderText() for each in sample_window.findChildren(QLineEdit)]
    # Qt itself words a tip that is only a key.
    hints += [each.toolTip() for each in sample_window.findChildren(QWidget) if " " in each.toolTip()]
    assert [hint for hint in hints if re.search(r"Ctrl\+|Alt\+|\bF[789]\b", hint)] == []
    assert any("(⌘G)" in hint for hint in hints)


def test_the_secrets_are_hidden_without_a_media_key(sample_window):
    press("Ctrl+Shift+H")
    assert sample_window.bench.secrets_hidden


def test_a_recent_campaigns_folder_does_not_follow_a_tab(window):
    window.files.open_sample()
    window.files.recent_menu.aboutToShow.emit()
    shown = window.files.recent_menu.actions()[0].text().partition("\t")[0]
    assert str(window.bench.campaign.path.parent) in shown
