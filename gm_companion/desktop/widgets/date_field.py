"""A date, typed or picked from a calendar."""

from PySide6.QtCore import QDate, QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QIcon, QTextCharFormat, QWheelEvent
from PySide6.QtWidgets import QCalendarWidget, QDateEdit, QToolButton, QWidget

FORMAT = "d MMM yyyy"


class DateField(QDateEdit):
    """A date field that speaks ISO 8601, and emits `dateChanged` for a whole date rather than each digit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setKeyboardTracking(False)
        self.setCalendarPopup(True)
        self.setDisplayFormat(FORMAT)
        self.setMinimumDate(QDate(100, 1, 1))
        self._has_calendar = False

    def iso(self) -> str:
        return self.date().toString(Qt.DateFormat.ISODate)

    def show_iso(self, date: str) -> None:
        if date != self.iso():
            with QSignalBlocker(self):
                self.setDate(QDate.fromString(date, Qt.DateFormat.ISODate))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A calendar is slow to make, and most date fields are never touched.
        if not self._has_calendar:
            self._has_calendar = True
            _Calendar.dress(self.calendarWidget())
        super().focusInEvent(event)


class _Calendar(QObject):
    """Qt's calendar, fitted to the theme and with its keys kept from the screen's shortcuts."""

    @classmethod
    def dress(cls, calendar: QCalendarWidget) -> None:
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(day, QTextCharFormat())
        for name, arrow in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
            if button := calendar.findChild(QToolButton, name):
                button.setIcon(QIcon())
                button.setText(arrow)
        line = calendar.fontMetrics().height()
        calendar.setMinimumSize(17 * line, 14 * line)
        calendar.installEventFilter(cls(calendar))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return False
