"""The campaign's games, with the house rules and tables of each, as tabs."""

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.settings.games import GamesPage
from gm_companion.desktop.dialogs.settings.house_rules import HouseRulesPage
from gm_companion.desktop.forms.settings_dialog_ui import Ui_SettingsDialog
from gm_companion.desktop.games.game_ui import game_in_mind
from gm_companion.desktop.shell.undo import travel
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, ui_for


class SettingsDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench = bench
        self.ui = Ui_SettingsDialog()
        self.ui.setupUi(self)
        self._pages: dict[str, list[QWidget]] = {}
        self.ui.tabs.addTab(GamesPage(bench), "Games")
        self._show_games()
        if pages := self._pages.get(game_in_mind(bench)):
            self.ui.tabs.setCurrentWidget(pages[0])
        bench.games_changed.connect(self._show_games)
        self.ui.buttons.rejected.connect(self.reject)
        action(self, "Undo", lambda: travel(bench, back=True), "Ctrl+Z")
        action(self, "Redo", lambda: travel(bench, back=False), "Ctrl+Shift+Z; Ctrl+Y")

    def done(self, result: int) -> None:
        self._bench.commit_edits()
        super().done(result)

    def _show_games(self) -> None:
        """Give each game that is played its tabs, and take away those of the others."""
        bench, tabs = self._bench, self.ui.tabs
        for name in self._pages.keys() - bench.games:
            for page in self._pages.pop(name):
                tabs.removeTab(tabs.indexOf(page))
                page.deleteLater()
        for name in (name for name in bench.games if name not in self._pages):
            pages = ui_for(name).settings_pages(bench)
            if (game := game_named(name)).switches:
                pages = {f"{name.title()} rules": HouseRulesPage(bench, game), **pages}
            self._pages[name] = list(pages.values())
            for title, page in pages.items():
                tabs.addTab(page, title)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
