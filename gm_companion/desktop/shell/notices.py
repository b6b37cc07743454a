"""Messages that float over the window, so that nothing under the pointer moves."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QMessageBox, QWidget

from gm_companion.desktop.widgets.controls import button, row
from gm_companion.desktop.widgets.text import label, message_box, set_role

_WIDTH = 620
_LINES_FROM_THE_FOOT = 6
"""How far up a problem is shown: just above the action bar, where most of what is refused was typed."""
_PASSING_MS = 6000


class Notice(QFrame):
    """A message over the window.

    A problem stays until it is dealt with. Other news passes, clear of the controls and of any click.
    """

    def __init__(self, over: QWidget, top_bar: QWidget) -> None:
        super().__init__(over)
        self._over, self._top_bar = over, top_bar
        self.is_problem = False
        self._unread = ""
        """The problem that is in a box over a dialog, until the GM closes that box."""
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._dismiss = button("Dismiss", self.hide, "flat")
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        line = row(self.text, self._dismiss, margin=8)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._timer = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    def say(self, text: str, is_problem: bool) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleEvent

        dialog = QApplication.activeModalWidget()
        if is_problem and dialog and not isinstance(dialog, QMessageBox):
            self._unread, box = text, message_box(dialog, "GM Companion", text)
            box.finished.connect(self._note_read)
            box.destroyed.connect(self._say_unread, Qt.ConnectionType.QueuedConnection)
            box.open()
            return
        self.is_problem = is_problem
        self.text.setText(text)
        self.setAccessibleName(text)
        self._dismiss.setVisible(is_problem)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_problem)
        set_role(self, "problem" if is_problem else "notice")
        if is_problem:
            self._timer.stop()
        else:
            self._timer.start()
        self._place()
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))

    def clear_problem(self) -> None:
        if self.is_problem:
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._place()
        return False

    def _note_read(self) -> None:
        self._unread = ""

    def _say_unread(self) -> None:
        """Say a problem again if its dialog closed, and took the box with it, before it was read."""
        if text := self._unread:
            self._unread = ""
            self.say(text, True)

    def _place(self) -> None:
        wanted = (
            self.text.fontMetrics().horizontalAdvance(self.text.text())
            + self._dismiss.sizeHint().width() * self.is_problem
            + 48
        )
        width = min(wanted, _WIDTH, self._over.width() - 24)
        height = self.heightForWidth(width) + 2
        top = self._over.height() - height - self.fontMetrics().height() * _LINES_FROM_THE_FOOT
        top = top if self.is_problem else self._top_bar.height() + 4
        self.setGeometry((self._over.width() - width) // 2, top, width, height)
