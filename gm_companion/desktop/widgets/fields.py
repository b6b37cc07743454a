"""Fields that commit when the GM has finished with them, and that a refresh does not disturb."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

_FRAME_AND_ARROW = 36
"""The pixels of a drop-down list's width that the style sheet keeps from its text, or a few more."""


class NotesEdit(QPlainTextEdit):
    """A field of several lines, with the `editingFinished` signal that a single line has."""

    editingFinished = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTabChangesFocus(True)

    def text(self) -> str:
        # `toPlainText` would turn a no-break space into an ordinary one.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.document().setModified(False)
            self.editingFinished.emit()


class SpinBox(QSpinBox):
    """A spin box that emits `valueChanged` for a whole number, not each digit.

    It lets its form scroll under the wheel.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ComboBox(QComboBox):
    """A drop-down list that lets its form scroll under the wheel, and is not widened by a long name."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)

    def fit_choices(self) -> None:
        """Take the width of the longest choice, for a list whose words are the app's own."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumContentsLength(0)

    def minimumSizeHint(self) -> QSize:
        # Qt keeps the least size that it found while the list was still empty.
        return super().minimumSizeHint() if self.minimumContentsLength() else self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """End a choice that does not fit with an ellipsis. Qt would cut it through a letter."""
        if self.fontMetrics().horizontalAdvance(self.currentText()) <= self.width() - _FRAME_AND_ARROW:
            super().paintEvent(event)
            return
        # These take PySide a hundredth of a second to set up, which a launch rarely need pay.
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

        option, whole = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(whole, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room.width()
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(whole, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(480, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def show_text(field: QLineEdit | NotesEdit, text: str) -> None:
    """Set a field without a signal, and without moving its cursor if the text is the same."""
    if field.text() == text:
        return
    with QSignalBlocker(field):
        if isinstance(field, QLineEdit):
            field.setText(text)
            field.setCursorPosition(0)
        else:
            field.setPlainText(text)


def show_number(field: QSpinBox, value: int) -> None:
    if field.value() != value:
        with QSignalBlocker(field):
            field.setValue(value)


def focus_if_shown(field: QWidget) -> None:
    """Go to a field unless it is out of sight. Qt would let it take the focus, and so swallow every key."""
    if field.isVisible():
        field.setFocus()


def commit_edits() -> None:
    """Store any text that is still being typed. Fields commit as they lose the focus."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        if QApplication.focusWidget() is None:
            focus_if_shown(field)
