"""Using the window as a GM does: keys go to whatever has the focus, and menus are picked by their text."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QProgressDialog


def press(*keys):
    """`press("Ctrl+Z", "Space")`"""
    for key in keys:
        combination = QKeySequence(key)[0]
        _reactivate()
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or QApplication.activeWindow()
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        QApplication.processEvents()


def _reactivate():
    """The offscreen platform makes a popup the active window, and never hands that back as a desktop does."""
    active = QApplication.activeWindow()
    if not (QApplication.activePopupWidget() or (active and active.isVisible())):
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        (QApplication.activeModalWidget() or shown[0]).activateWindow()
        QApplication.processEvents()


def type_in(field, text, then="Return"):
    """Replace a field's text."""
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    for char in text:
        strike(field, char)
    if then:
        press(then)


def strike(field, text):
    """Press and release a key that types this text."""
    key, plain = Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier
    if text.isascii():
        QTest.sendKeyEvent(QTest.KeyAction.Click, field, key, text, plain)
    else:
        # PySide 6.9's QTest would send only the first byte of such a letter.
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(field, QKeyEvent(kind, key, plain, text))


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def click(root, text):
    """Click the visible button whose text starts so."""
    buttons = root.findChildren(QAbstractButton)
    found = [each for each in buttons if each.isVisible() and _plain(each.text()).startswith(text)]
    assert found, f"no button “{text}” among {[each.text() for each in buttons if each.isVisible()]}"
    QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def submenu(item):
    """Return the menu that an item opens, if any.

    After `item.menu()`, PySide 6.9 takes the menu for deleted as soon as Python lets go of the item.
    """
    return QMenu.menuInAction(item)


def pick(menu, *path):
    """Choose from a menu, or from a button's, by the start of each item's text."""
    menu = menu.menu() if isinstance(menu, QAbstractButton) else menu
    menu.aboutToShow.emit()
    items = {_plain(item.text()): item for item in menu.actions()}
    found = [item for text, item in items.items() if text.startswith(path[0])]
    assert found, f"no item “{path[0]}” among {list(items)}"
    if path[1:]:
        pick(submenu(found[0]), *path[1:])
    else:
        menu.hide()
        found[0].trigger()
        QApplication.processEvents()


def command(window, text):
    """Trigger the menu command whose text starts so."""
    next(each for each in window.findChildren(QAction) if _plain(each.text()).startswith(text)).trigger()
    QApplication.processEvents()


def show(window, screen, item=0):
    window.bench.go(screen, item)
    QApplication.processEvents()
    return window.bench.screen


def cancel_when_shown(window):
    """Press Cancel on the next progress dialog, from inside the work that it watches."""
    timer = QTimer(window, interval=0)

    def press_cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            timer.stop()
            click(dialog, "Cancel")

    timer.timeout.connect(press_cancel)
    timer.start()


def notice(window):
    return window.notice.text.text() if window.notice.isVisible() else ""
