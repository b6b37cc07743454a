"""A few lines of plain text that take only the room that they need, and scroll if there are many."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from gm_companion.desktop.widgets.text import label, set_role


class ReadOut(QScrollArea):
    def __init__(self, name: str, most_lines: int = 6) -> None:
        super().__init__()
        self._most_lines, self._label = most_lines, label(wrap=True)
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setAccessibleName(name)
        self.setWidget(self._label)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._label.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, text: str, role: str = "") -> None:
        """Show this text in one of the theme's looks. With none, take no room at all."""
        self._label.setText(text)
        set_role(self._label, role)
        self.setVisible(bool(text))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        most = self._most_lines * self.fontMetrics().lineSpacing()
        self.setFixedHeight(max(0, min(self._label.heightForWidth(self.width()), most)) + 2)
