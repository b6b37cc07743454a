"""The strip across the top: menus, screens, the story date, whether the last step was saved, and commands."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import (
    QFrame,
    QLayout,
    QSizePolicy,
    QTabBar,
    QToolButton,
)

from gm_companion.desktop.shell.story_date import StoryDateButton
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import STRETCH, row, show_tab
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.locations import resource

_RESIZING = frozenset({QEvent.Type.Resize, QEvent.Type.LayoutRequest})


class _CommandButton(QToolButton):
    """A button of the top bar.

    What follows its name is cut short, and then an icon stands for it, before the screens' tabs give way.
    """

    def width_in_words(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.accessibleName()) + 22

    def width_as_icon(self) -> int:
        return self.fontMetrics().height() + 14

    def show_as_icon(self, is_icon: bool) -> None:
        """Show the icon that is named after the button's first word, or else its words."""
        if is_icon:
            command, line = self.defaultAction(), self.fontMetrics().height()
            if command.icon().isNull():
                name = self.accessibleName().split()[0].rstrip("…").lower()
                command.setIcon(QIcon(str(resource("icons", f"{name}.svg"))))
            self.setIconSize(QSize(line, line))
        styles = Qt.ToolButtonStyle
        self.setToolButtonStyle(styles.ToolButtonIconOnly if is_icon else styles.ToolButtonTextOnly)

    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(QSize(self.fontMetrics().averageCharWidth() * 38, 1000))

    def minimumSizeHint(self) -> QSize:
        is_icon = self.toolButtonStyle() is Qt.ToolButtonStyle.ToolButtonIconOnly
        return QSize(self.width_as_icon() if is_icon else self.width_in_words(), self.sizeHint().height())


class TopBar(QFrame):
    def __init__(self, bench: Workbench, screens: Sequence[str]) -> None:
        super().__init__()
        set_role(self, "bar")
        self._bench, self._screens = bench, screens
        self._buttons: list[_CommandButton] = []
        self._fitted_to: object = None
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Screens")
        set_role(self.tabs, "screens")
        for name in screens:
            self.tabs.addTab(name.title())
        self.saved = label(role="muted")
        self.story_date = StoryDateButton(bench)
        menus = bench.commands.menu_bar
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._line = row(menus, self.tabs, STRETCH, self.story_date, self.saved, spacing=6)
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
        if event.type() == QEvent.Type.StyleChange:
            self._fitted_to = None
        # Undo's new name asks for a layout after every step, but takes no room from the other buttons.
        if event.type() in _RESIZING and (room := self._room()) != self._fitted_to:
            self._fitted_to = room
            self._fit_buttons()
        return super().event(event)

    def _room(self) -> object:
        """Return all on which the room for the buttons depends."""
        texts = self.story_date.text(), self.saved.text()
        return self.width(), self.tabs.sizeHint(), texts, len(self._buttons)

    def _fit_buttons(self) -> None:
        """Use icons if the words have no room, and hide any that still has none. The menus have them all."""
        room = self.width() - self.minimumSizeHint().width()
        as_icons = sum(each.width_in_words() + self._line.spacing() for each in self._buttons) > room
        for button in self._buttons:
            button.show_as_icon(as_icons)
            room -= button.minimumSizeHint().width() + self._line.spacing()
            button.setVisible(room >= 0)

    def _add_button(self, command: QAction, text: str) -> None:
        command.setIconText(text)
        button = _CommandButton()
        button.setDefaultAction(command)
        button.setAccessibleName(text)
        button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keys = worded(command.shortcut().toString())
        command.setToolTip(f"{text} ({keys})" if keys else text)
        command.setIconVisibleInMenu(False)
        self._line.addWidget(button)
        self._buttons.append(button)

    def _show_state(self) -> None:
        failed = self._bench.has_failed_to_write
        self.tabs.setEnabled(self._bench.is_open)
        self.saved.setText("Not saved" if failed else "Saved" if self._bench.is_open else "")
        set_role(self.saved, "bad" if failed else "muted")
