"""The strip across the top: menus, screens, the story date, whether the last step was saved, and commands."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QFrame,
    QLayout,
    QSizePolicy,
    QTabBar,
    QToolButton,
)

from gm_companion.desktop.shell.story_date import StoryDateButton
from gm_companion.desktop.widgets.controls import STRETCH, row, show_tab
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.desktop.workbench import Workbench

_RESIZING = frozenset({QEvent.Type.Resize, QEvent.Type.LayoutRequest})


class _CommandButton(QToolButton):
    """A button of the top bar.

    What follows its name is cut short before the screens' tabs have to give way.
    """

    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(QSize(self.fontMetrics().averageCharWidth() * 38, 1000))

    def minimumSizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance(self.accessibleName()) + 34, self.sizeHint().height()
        )


class TopBar(QFrame):
    def __init__(self, bench: Workbench, screens: Sequence[str]) -> None:
        super().__init__()
        set_role(self, "bar")
        self._bench, self._screens = bench, screens
        self._buttons: list[_CommandButton] = []
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Screens")
        set_role(self.tabs, "screens")
        for name in screens:
            self.tabs.addTab(name.title())
        self.saved = label(role="muted")
        self.story_date = StoryDateButton(bench)
        menus = bench.commands.menu_bar
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._line = row(menus, self.tabs, STRETCH, self.story_date, self.saved)
        self._line.setContentsMargins(6, 0, 8, 0)
        self._line.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._line)
        bench.commands.button_wanted.connect(self._add_button)
        for signal in (bench.changed, bench.opened, bench.write_failed):
            signal.connect(self._show_state)

    def show_tabs(self, in_use: Collection[str], current: str) -> None:
        """Show the tabs in use. That of a game which is off appears only while one of its bouts is open."""
        with QSignalBlocker(self.tabs):
            for at, name in enumerate(self._screens):
                show_tab(self.tabs, at, name in in_use or name == current)
            self.tabs.setCurrentIndex(self._screens.index(current))

    def minimumSizeHint(self) -> QSize:
        """The size without the buttons, so that large text cannot make the window wider than the screen."""
        always = self._bench.commands.menu_bar, self.tabs, self.story_date, self.saved
        width = sum(each.sizeHint().width() + self._line.spacing() for each in always)
        return QSize(width + 2 * self._line.spacing(), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESIZING:
            self._fit_buttons()
        return super().event(event)

    def _fit_buttons(self) -> None:
        """Hide the buttons that have no room. The menus have all their commands."""
        room = self.width() - self.minimumSizeHint().width()
        for button in self._buttons:
            room -= button.minimumSizeHint().width() + self._line.spacing()
            button.setVisible(room >= 0)

    def _add_button(self, command: QAction, text: str) -> None:
        command.setIconText(text)
        button = _CommandButton()
        button.setDefaultAction(command)
        button.setAccessibleName(text)
        button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        command.setToolTip(command.shortcut().toString(QKeySequence.SequenceFormat.NativeText) or text)
        self._line.addWidget(button)
        self._buttons.append(button)

    def _show_state(self) -> None:
        failed = self._bench.has_failed_to_write
        self.tabs.setEnabled(self._bench.is_open)
        self.saved.setText("Not saved" if failed else "Saved" if self._bench.is_open else "")
        set_role(self.saved, "bad" if failed else "muted")
