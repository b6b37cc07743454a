"""The campaign's games, with the house rules and tables of each, chosen from a list."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QListWidgetItem, QPushButton, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.dialogs.settings.games import GamesPage
from gm_companion.desktop.dialogs.settings.house_rules import HouseRulesPage
from gm_companion.desktop.forms.settings_dialog_ui import Ui_SettingsDialog
from gm_companion.desktop.games.game_ui import game_in_mind
from gm_companion.desktop.shell.undo import add_undo_keys
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, ui_for

_INDENT = "   "


class SettingsDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench = bench
        self.ui = Ui_SettingsDialog()
        self.ui.setupUi(self)
        self._pages: dict[str, dict[str, QWidget]] = {}
        """Each game's pages, by their titles."""
        self._rows: list[QWidget | None] = []
        """The page that each row of the list opens. A heading has none."""
        self._games_page: QWidget = GamesPage(bench)
        self.ui.pages.addWidget(self._games_page)
        self._show_games()
        self.ui.contents.currentRowChanged.connect(self._open_row)
        self.show_page(next(iter(self._pages.get(game_in_mind(bench), {}).values()), self._games_page))
        bench.games_changed.connect(self._show_games)
        self.ui.buttons.rejected.connect(self.reject)
        add_undo_keys(self, bench)

    def done(self, result: int) -> None:
        self._bench.commit_edits()
        super().done(result)

    def show_page(self, page: QWidget) -> None:
        self.ui.contents.setCurrentRow(self._rows.index(page))

    def _open_row(self, row: int) -> None:
        if row >= 0 and (page := self._rows[row]):
            self.ui.pages.setCurrentWidget(page)

    def _show_games(self) -> None:
        """Give each game that is played its pages, and take away those of the others."""
        bench, stack = self._bench, self.ui.pages
        for name in self._pages.keys() - bench.games:
            for page in self._pages.pop(name).values():
                stack.removeWidget(page)
                page.deleteLater()
        for name in (name for name in bench.games if name not in self._pages):
            pages = ui_for(name).settings_pages(bench)
            if (game := game_named(name)).switches:
                pages = {f"{name.title()} rules": HouseRulesPage(bench, game), **pages}
            self._pages[name] = pages
            for page in pages.values():
                stack.addWidget(page)
        self._list_pages()
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

    def _list_pages(self) -> None:
        groups = {"Campaign": {"Games": self._games_page}}
        groups |= {name.title(): self._pages[name] for name in self._bench.games}
        contents, self._rows = self.ui.contents, []
        with QSignalBlocker(contents):
            contents.clear()
            for group, pages in groups.items():
                heading = QListWidgetItem(group, contents)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(theme.font(bold=True))
                heading.setForeground(theme.colours().muted)
                contents.addItems([_INDENT + title for title in pages])
                self._rows += (None, *pages.values())
            self.show_page(self.ui.pages.currentWidget() or self._games_page)
        contents.setFixedWidth(contents.sizeHintForColumn(0) + 2 * self.fontMetrics().height())
