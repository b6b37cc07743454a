"""Every game's house rules and tables, as tabs."""

from PySide6.QtWidgets import QDialog, QPushButton

from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.settings.house_rules import HouseRulesPage
from gm_companion.desktop.forms.settings_dialog_ui import Ui_SettingsDialog
from gm_companion.desktop.shell.undo import travel
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import GAME_NAMES, game_named, ui_for


class SettingsDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench = bench
        self.ui = Ui_SettingsDialog()
        self.ui.setupUi(self)
        for name in GAME_NAMES:
            first = self.ui.tabs.count()
            if (game := game_named(name)).switches:
                self.ui.tabs.addTab(HouseRulesPage(bench, game), f"{name.title()} rules")
            for title, page in ui_for(name).settings_pages(bench).items():
                self.ui.tabs.addTab(page, title)
            if bench.screen and bench.screen.objectName() == name:
                self.ui.tabs.setCurrentIndex(first)
        self.ui.buttons.rejected.connect(self.reject)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        action(self, "Undo", lambda: travel(bench, back=True), "Ctrl+Z")
        action(self, "Redo", lambda: travel(bench, back=False), "Ctrl+Shift+Z; Ctrl+Y")

    def done(self, result: int) -> None:
        self._bench.commit_edits()
        super().done(result)
