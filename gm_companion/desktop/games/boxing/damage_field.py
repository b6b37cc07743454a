"""The field for a round's Damage."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.widgets.fields import SpinBox

_OVERRIDE = QEvent.Type.ShortcutOverride
_THE_SCREENS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_Z, Qt.Key.Key_X, Qt.Key.Key_M)


class DamageField(SpinBox):
    """The field for a round's Damage. It leaves the round's other keys to the screen."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setKeyboardTracking(True)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == _OVERRIDE and event.key() in _THE_SCREENS:
            return False
        return super().event(event)
