"""The size at which a dialog opens. `ui/compile.py` has every dialog's form call this."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog

_USUAL_LINE = 16
"""The height in pixels of the line of text for which the forms are drawn."""
_FRAME = QSize(30, 70)


def size_for_text(dialog: QDialog, width: int, height: int) -> None:
    """Give a dialog its form's size, grown with large text as far as the window under it allows."""
    drawn = QSize(width, height)
    grown = drawn * (dialog.fontMetrics().height() / _USUAL_LINE)
    parent = dialog.parentWidget()
    room = parent.window().size() - _FRAME if parent else drawn
    dialog.resize(grown.boundedTo(room).expandedTo(drawn))
