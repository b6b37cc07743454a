"""Keeping the GM's text as text. Qt reads `<Big>` in a label as HTML, and `&` on a button as a shortcut.

It also obeys a character that reverses the rest of a line, so all that is shown goes through `legible`.
"""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from gm_companion.rules.legible import legible


def literal(text: str) -> str:
    """The text with `&` escaped, so that a button, tab, menu or form label shows it as it is."""
    return legible(text).replace("&", "&&")


def tip(text: str) -> str:
    """The text escaped as HTML, so that a tool tip shows it as it is."""
    return f"<qt>{html.escape(legible(text)).replace(chr(10), '<br>')}</qt>" if text else ""


def qt_length(text: str) -> int:
    """Count a text as Qt does, in UTF-16, where an emoji takes two places."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the looks in `resources/themes/app.qss`."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


class Label(QLabel):
    """A label of plain text. Every label of the app is one, those of the Designer forms included."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(legible(text))


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = Label()
    made.setText(text)
    made.setWordWrap(wrap)
    set_role(made, role)
    return made


def message_box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    """A warning box with plain text, not yet shown. The caller adds any buttons, then calls `open`."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(legible(text))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


class ElidedLabel(Label):
    """One line that gives way to its neighbours, so that a long name cannot widen the window."""

    def __init__(self, parent: QWidget | None = None, role: str = "") -> None:
        super().__init__(parent)
        self._whole = ""
        set_role(self, role)

    def setText(self, text: str) -> None:
        if text != self._whole:
            self._whole = text
            super().setText(" ".join(text.splitlines()))
            self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        metrics, text = self.fontMetrics(), self.text()
        if metrics.horizontalAdvance(text) > area.width():
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)
