"""Random clicks and keys, on whatever a GM could reach at that moment."""

from collections import deque
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from tests.desktop.driving import strike, submenu

KEYS = (
    *["Space", "Return", "Tab", "Down"] * 3,
    *("Up", "Left", "Right", "Home", "End", "PgDown", "Del", "Backspace", "Shift+Tab", "Esc", "F2"),
    *("Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Shift+Down", "Alt+Down"),
    *"1234ADFGKLMNQRST",
)
TEXTS = (
    *("", " ", "0", "1", "3", "-1", "7 8", "10 1 4", "99999999999", "3d6+1", "r b r", "2031-02-30"),
    *("a", "Jory", "Power", "La Peña", "力道山", "<b>Big & 100% {0}", "O'Hara \"_\\", "Long name " * 12),
)
PASTES = (*TEXTS, "Name\tAerial\nAna\t12\nBo\tmany", "1. Dropkick (Aerial)\n2. Slam")
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_ELSEWHERE = ("&Quit", "&New Campaign…", "&Open…", "Open a Fresh Sa&mple")
"""Commands that would spend the run outside the campaign. The tests of files use them."""


class Monkey:
    """It acts from a timer, so that it goes on inside a menu or a dialog that runs its own event loop."""

    def __init__(self, window, rng):
        self.window, self.rng = window, rng
        self.trail = deque(maxlen=12)
        """The latest acts, for the report of a fault."""
        self._loop, self._left = QEventLoop(), 0

    def play(self, acts):
        self._left = acts
        QTimer.singleShot(0, self._step)
        self._loop.exec()

    def stop(self):
        self._left = 0

    def _step(self):
        popup, modal = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        if not (self._left or popup or modal):
            self._loop.quit()
            return
        QTimer.singleShot(0, self._step)
        if not self._left:
            (popup or modal).close()
            return
        self._left -= 1
        if popup:
            self._choose_from(popup)
            return
        top = modal or self._any_window()
        if not top.isActiveWindow():
            top.activateWindow()
        elif top is not self.window and self.rng.random() < 0.04:
            self._note("close", top)
            top.close()
        elif self.window.bench.secrets_hidden and self.rng.random() < 0.1:
            self._note("show the secrets", top)
            self.window.curtain.command.trigger()
        else:
            acts = {self._click: 8, self._press: 5, self._type: 2, self._command: 2, self._context: 1}
            self.rng.choices(list(acts), acts.values())[0](top)

    def _any_window(self):
        active = QApplication.activeWindow()
        if active and active.isVisible() and not isinstance(active, QMenu) and self.rng.random() < 0.9:
            return active
        others = [each for each in self.window.findChildren(QWidget) if each.isWindow() and each.isVisible()]
        return self.rng.choice([self.window, *others])

    def _choose_from(self, popup):
        if not isinstance(popup, QMenu):
            self.rng.choice((self._click, self._press))(popup)
        elif (items := [each for each in popup.actions() if _can_run(each)]) and self.rng.random() < 0.9:
            item = self.rng.choice(items)
            self._note(f"choose {item.text()}", popup)
            popup.setActiveAction(item)
            QTest.keyClick(popup, Qt.Key.Key_Return)
        else:
            popup.close()

    def _click(self, top):
        widget, point = self._somewhere(top)
        twice = not isinstance(widget, QAbstractButton) and self.rng.random() < 0.25
        self._note(f"{'double-' * twice}click at {point.toTuple()}", widget)
        QTest.mouseClick(widget, _LEFT, _PLAIN, point)
        if twice and shiboken6.isValid(widget) and widget.isVisible() and not _is_covered(widget):
            QTest.mouseDClick(widget, _LEFT, _PLAIN, point)

    def _context(self, top):
        widget, point = self._somewhere(top, QAbstractScrollArea)
        self._note(f"right-click at {point.toTuple()}", widget)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)

    def _press(self, top):
        key, target = self.rng.choice(KEYS), top.focusWidget() or top
        if key == "Ctrl+V":
            QApplication.clipboard().setText(self.rng.choice(PASTES))
        self._note(f"press {key}", target)
        combination = QKeySequence(key)[0]
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def _type(self, top):
        kinds = QLineEdit | QPlainTextEdit | QAbstractSpinBox
        if fields := [each for each in _controls(top) if isinstance(each, kinds)]:
            field, text = self.rng.choice(fields), self.rng.choice(TEXTS)
            self._note(f"type {text!r}", field)
            field.setFocus()
            field.selectAll()
            for keys in (text[:1], text[1:]):
                strike(field, keys)

    def _command(self, top):
        owners = [top, *(each for each in top.findChildren(QWidget) if _is_live(each, top))]
        commands = [each for owner in owners for each in owner.actions() if _can_run(each)]
        if commands := [each for each in commands if not submenu(each)]:
            command = self.rng.choice(commands)
            self._note(f"run {command.text()}", top)
            QApplication.clipboard().setText(self.rng.choice(PASTES[-4:]))
            command.trigger()

    def _somewhere(self, top, kind=QWidget):
        controls = [each for each in _controls(top) if isinstance(each, kind)] or [top]
        weights = [4 if isinstance(each, QAbstractScrollArea | QTabBar) else 1 for each in controls]
        # Leaving at once would leave most of a screen or a dialog untried.
        weights = [0.3 if self._leaves(each) else w for each, w in zip(controls, weights, strict=True)]
        (widget,) = self.rng.choices(controls, weights)
        widget = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        if isinstance(widget, QAbstractButton):
            return widget, QPoint(min(8, widget.width() // 2), widget.height() // 2)
        # A list's rows are at its top.
        x, y = self.rng.random() * widget.width(), self.rng.random() ** 2 * widget.height()
        return widget, QPoint(int(x), int(y))

    def _leaves(self, widget):
        is_a_way_out = isinstance(widget, QAbstractButton) and widget.text() in ("Cancel", "Close")
        return is_a_way_out or widget is self.window.top_bar.tabs

    def _note(self, act, widget):
        name = widget.accessibleName() or widget.objectName()
        text = widget.text() if isinstance(widget, QAbstractButton) else ""
        self.trail.append(
            f"{act}: {type(widget).__name__} {name or text} in {type(widget.window()).__name__}"
        )


def _is_live(widget, top):
    return widget.isVisible() and widget.isEnabled() and widget.window() is top


def _is_covered(widget):
    over = QApplication.activePopupWidget() or QApplication.activeModalWidget()
    return over not in (None, widget.window())


def _controls(top):
    return [
        each
        for each in top.findChildren(QWidget)
        if _is_live(each, top)
        and (
            each.focusPolicy() != Qt.FocusPolicy.NoFocus
            or isinstance(each, QAbstractButton | QAbstractScrollArea)
        )
    ]


def _can_run(action):
    return action.isEnabled() and action.isVisible() and action.text() not in ("", *_ELSEWHERE)


def answer_the_system(monkeypatch, rng, folder, files):
    """Stand in for the system's dialogs and browser. All that is written goes in `folder`."""
    from PySide6.QtGui import QDesktopServices
    from PySide6.QtPrintSupport import QPrintDialog
    from PySide6.QtWidgets import QFileDialog

    def to_open(*_, **__):
        return str(rng.choice(files)), ""

    def to_save(*_, **__):
        return rng.choice(("", str(folder / "Saved"), str(folder / f"Saved {rng.randrange(99)}"))), ""

    def choose(dialog):
        is_saving = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave
        if name := (to_save if is_saving else to_open)()[0]:
            suffix = Path(next(iter(dialog.selectedFiles()), "")).suffix if is_saving else ""
            dialog.fileSelected.emit(name + suffix)
        dialog.reject()

    def print_to_a_file(dialog):
        dialog.printer().setOutputFileName(str(folder / "Printed.pdf"))
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr(QFileDialog, "getOpenFileName", to_open)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", to_save)
    monkeypatch.setattr(QFileDialog, "open", choose)
    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
