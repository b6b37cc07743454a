"""The theme and the text size: the system's, or the GM's own choice."""

from functools import cache, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion.desktop import theme
from gm_companion.desktop.commands import Section
from gm_companion.desktop.preferences import Preferences
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.workbench import Workbench

THEME, TEXT_SIZE = "theme", "text size"
_THEMES = {"system": "As the System", "light": "Light", "dark": "Dark"}
_SMALLEST, _LARGEST = -2, 8


@cache
def _system_point_size() -> float:
    """The system's font size, which must be asked for before the app sets a font of its own."""
    size = QApplication.font().pointSizeF()
    return size if size > 0 else 9.0


def apply(preferences: Preferences) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    chosen = preferences.get(THEME, "system")
    dark = chosen == "dark" or (chosen != "light" and theme.system_is_dark())
    theme.apply(app, dark=dark, point_size=_system_point_size() + _extra_points(preferences))


def _extra_points(preferences: Preferences) -> int:
    return max(_SMALLEST, min(_LARGEST, preferences.get(TEXT_SIZE, 0)))


class Appearance(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._preferences = bench.preferences
        self._menu: QMenu = bench.commands.add_menu(Section.APPEARANCE, "&Theme")
        self._menu.aboutToShow.connect(self._fill_menu)
        add = partial(bench.commands.add, Section.APPEARANCE, needs_campaign=False)
        add("&Larger Text", lambda: self._resize(1), "Ctrl++; Ctrl+=")
        add("&Smaller Text", lambda: self._resize(-1), "Ctrl+-")
        add("System Text Si&ze", lambda: self._set(TEXT_SIZE, 0), "Ctrl+0")
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def _fill_menu(self) -> None:
        self._menu.clear()
        chosen = self._preferences.get(THEME, "system")
        for key, text in _THEMES.items():
            add_item(self._menu, text, partial(self._set, THEME, key), checked=key == chosen)
            self._menu.actions()[-1].setText(f"&{text}")

    def _resize(self, points: int) -> None:
        self._set(TEXT_SIZE, _extra_points(self._preferences) + points)

    def _set(self, key: str, value: object) -> None:
        self._preferences.set(key, value)
        self._apply()

    def _apply(self) -> None:
        apply(self._preferences)


def install(bench: Workbench) -> None:
    Appearance(bench)
