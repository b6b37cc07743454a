"""A date, typed or picked from a calendar."""

from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QDateEdit, QWidget

FORMAT = "d MMM yyyy"


class DateField(QDateEdit):
    """Speaks ISO 8601, and emits `dateChanged` for a whole date rather than each digit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setKeyboardTracking(False)
        self.setCalendarPopup(True)
        self.setDisplayFormat(FORMAT)
        self.setMinimumDate(QDate(100, 1, 1))

    def iso(self) -> str:
        return self.date().toString(Qt.DateFormat.ISODate)

    def show_iso(self, date: str) -> None:
        if date != self.iso():
            with QSignalBlocker(self):
                self.setDate(QDate.fromString(date, Qt.DateFormat.ISODate))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def date_words(date: str) -> str:
    """`3 May 2025`, from ISO 8601."""
    return QDate.fromString(date, Qt.DateFormat.ISODate).toString(FORMAT)
