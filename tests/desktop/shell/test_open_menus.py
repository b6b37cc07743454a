"""The offscreen platform matches no shortcut while a menu is open, so these send what a desktop would."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShortcutEvent
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion.desktop.commands import action


def test_a_screens_key_does_nothing_behind_an_open_menu(window):
    played, menu = [], QMenu(window)
    run_on = action(window, "Run on", lambda: played.append(menu.isVisible()), "R")
    menu.addAction("Anything")
    menu.popup(window.pos())
    QApplication.sendEvent(run_on, QShortcutEvent(run_on.shortcut(), 0))
    menu.close()
    QApplication.sendEvent(run_on, QShortcutEvent(run_on.shortcut(), 0))
    assert played == [False]


def test_an_open_menu_keeps_its_underlined_letters(window):
    view = window.bench.commands.menu_bar.findChildren(
        QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
    )[-2]
    view.popup(window.pos())
    offer = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_T, Qt.KeyboardModifier.NoModifier, "t")
    offer.ignore()
    QApplication.sendEvent(view, offer)
    view.close()
    assert offer.isAccepted()
