"""The menus and the top bar's buttons, to which each feature adds its own commands."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QTabBar, QWidget

from gm_companion.desktop.system_keys import sequences

Keys = str | QKeySequence.StandardKey
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_OF_A_SCREEN = (Qt.ShortcutContext.WidgetShortcut, Qt.ShortcutContext.WidgetWithChildrenShortcut)


class Section(Enum):
    """A group of commands between two separators: its menu, and its place there."""

    CAMPAIGN = "&File", 0
    COPIES = "&File", 1
    EXCHANGE = "&File", 2
    SHARING = "&File", 3
    QUIT = "&File", 4
    HISTORY = "&Edit", 0
    FIND = "&Edit", 1
    SETTINGS = "&Edit", 2
    SCREENS = "&View", 0
    TABLE = "&View", 1
    APPEARANCE = "&View", 2
    HELP = "&Help", 0


class _Command(QAction):
    """An action that ignores its keys behind an open menu, or once its window has opened a modal dialog.

    A menu does not take the focus, so its letters would play the screen behind it. Qt also goes on
    delivering shortcuts until the system has moved the focus to a dialog, which would open again.
    """

    def event(self, event: QEvent) -> bool:
        return (event.type() == QEvent.Type.Shortcut and self._is_covered()) or super().event(event)

    def _is_covered(self) -> bool:
        if isinstance(QApplication.activePopupWidget(), QMenu) and self.shortcutContext() in _OF_A_SCREEN:
            return True
        dialog, owner = QApplication.activeModalWidget(), self.parent()
        opener = dialog.parentWidget() if dialog else None
        return opener is not None and isinstance(owner, QWidget) and opener.window() is owner.window()


def action(owner: QWidget, text: str, slot: Callable[[], object], keys: Keys = "") -> QAction:
    """A command whose keys work while the focus is in `owner`. The list of shortcuts finds it there."""
    made = _Command(text, owner)
    if isinstance(keys, str):
        made.setShortcuts(sequences(keys))
    else:
        made.setShortcuts(keys)
    # Repeats can come faster than steps are saved, and would go on playing after the key was released.
    made.setAutoRepeat(any(each[0].key() in _ARROWS for each in made.shortcuts()))  # type: ignore[index]
    made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.triggered.connect(lambda: slot())
    owner.addAction(made)
    return made


def tab_keys(owner: QWidget, tabs: QTabBar, turn_to: Callable[[int], object]) -> None:
    """Add the keys that go round a screen's own tabs."""

    def step(by: int) -> None:
        shown = list(filter(tabs.isTabVisible, range(tabs.count())))
        turn_to(shown[(shown.index(tabs.currentIndex()) + by) % len(shown)])

    action(owner, "Go to the next tab", lambda: step(1), "Ctrl+Tab; Ctrl+PgDown")
    action(owner, "Go to the previous tab", lambda: step(-1), "Ctrl+Shift+Tab; Ctrl+PgUp")


class Commands(QObject):
    button_wanted = Signal(QAction, str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.menu_bar = QMenuBar(window)
        self._ends: dict[Section, tuple[QMenu, QAction]] = {}
        self._for_a_campaign: list[QAction] = []
        self._by_section: dict[Section, list[QAction]] = {section: [] for section in Section}
        menus: dict[str, QMenu] = {}
        for section in Section:
            title = section.value[0]
            menu = menus[title] = menus.get(title) or self.menu_bar.addMenu(title)
            self._ends[section] = menu, menu.addSeparator()
        for menu in menus.values():
            menu.aboutToShow.connect(partial(menu.installEventFilter, self))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep an open menu's underlined letters from the screen, which has shortcuts for most of them."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.modifiers() == Qt.KeyboardModifier.NoModifier and event.text().isalpha())
        return False

    def add(
        self,
        section: Section,
        text: str,
        slot: Callable[[], object],
        keys: Keys = "",
        *,
        button: str = "",
        needs_campaign: bool = True,
    ) -> QAction:
        """Add a menu command; with `button`, also a button of that name in the top bar."""
        made = action(self._window, text, slot, keys)
        made.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        menu, end = self._ends[section]
        menu.insertAction(end, made)
        self._by_section[section].append(made)
        if needs_campaign:
            self._for_a_campaign.append(made)
        if button:
            self.button_wanted.emit(made, button)
        return made

    def add_menu(self, section: Section, title: str) -> QMenu:
        menu, end = self._ends[section]
        submenu = QMenu(title, menu)
        menu.insertMenu(end, submenu)
        submenu.installEventFilter(self)
        return submenu

    def set_secrets_hidden(self, hidden: bool) -> None:
        """Take away the commands that would open the GM's own pages over the players' view."""
        for section in (Section.EXCHANGE, Section.FIND, Section.SETTINGS, Section.HELP):
            for command in self._by_section[section]:
                command.setVisible(not hidden)

    def set_campaign_open(self, is_open: bool) -> None:
        for command in self._for_a_campaign:
            command.setEnabled(is_open)
