"""Who gets a key: the control with the focus, or the window's shortcut."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from gm_companion.desktop.shell.focus import BY_KEY, FocusRing
from gm_companion.desktop.widgets.controls import ENTER

_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_OVERRIDE = QEvent.Type.ShortcutOverride


class KeyRouter(QObject):
    """Watches only the focused control, since a Python filter on the whole app would slow every event.

    - A field with no typing of its own to undo leaves Undo and Redo to the campaign.
    - A button that was reached by Tab keeps Space. One that was clicked does not, or Space would repeat it.
    - Whatever is reached by Tab is ringed, unless it has a text cursor or the property `ringsItself`.
    - A drop-down list keeps the letters that choose from it.
    - Space and Enter act once however long they are held, except where they type.
    """

    pressed = Signal()
    """The GM has pressed a key, whoever gets it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._tabbed_to = False
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            self._tabbed_to = event.reason() in BY_KEY
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return event.isAutoRepeat() and _would_act(watched, event)
        if not (isinstance(event, QKeyEvent) and event.type() == _OVERRIDE):
            return False
        self.pressed.emit()
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            return not _has_own_history(watched)
        is_space = event.key() == Qt.Key.Key_Space
        if isinstance(watched, QAbstractButton | QComboBox) and is_space and self._tabbed_to:
            event.accept()
        if isinstance(watched, QComboBox) and event.text().isalnum() and not event.modifiers() & _COMMANDING:
            event.accept()
        return False

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)
            has_cursor = isinstance(new, QAbstractSpinBox | QLineEdit | QPlainTextEdit)
            if self._tabbed_to and not (has_cursor or new.property("ringsItself")):
                FocusRing(new)


def _would_act(control: QObject, event: QKeyEvent) -> bool:
    """Whether a key would play, choose or confirm in this control. Space plays in an empty field of dice."""
    if isinstance(control, QPlainTextEdit):
        return False
    if event.key() == Qt.Key.Key_Space:
        return not (isinstance(control, QLineEdit) and control.text())
    return event.key() in ENTER


def _has_own_history(field: QObject) -> bool:
    if isinstance(field, QAbstractSpinBox):
        return False
    if isinstance(field, QLineEdit):
        return field.isModified() and bool(field.text())
    return isinstance(field, QPlainTextEdit) and field.document().isModified()
