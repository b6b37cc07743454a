"""The Records screen: a tab for each way of looking back."""

from typing import TypeVar

from PySide6.QtWidgets import QStackedWidget, QTabBar

from gm_companion.desktop.commands import tab_keys
from gm_companion.desktop.screen import Screen, View
from gm_companion.desktop.screens.records.bouts import Bouts
from gm_companion.desktop.screens.records.dice import Dice
from gm_companion.desktop.screens.records.head_to_head import HeadToHead
from gm_companion.desktop.screens.records.journal import Journal
from gm_companion.desktop.screens.records.rankings import Rankings
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.panels import GAP
from gm_companion.desktop.workbench import Workbench

V = TypeVar("V", bound=View)

TABS: dict[type[View], str] = {
    Bouts: "Bouts",
    Rankings: "Rankings",
    HeadToHead: "Head to head",
    Dice: "Dice",
    Journal: "Journal",
}


class RecordsScreen(Screen):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.tabs, self._pages = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Kind of record")
        self.tabs.setExpanding(False)
        for title in TABS.values():
            self.tabs.addTab(title)
        layout = column(self.tabs, self._pages)
        layout.setContentsMargins(GAP, 0, GAP, GAP)
        self.setLayout(layout)
        self.tabs.currentChanged.connect(lambda index: self.show_tab(list(TABS)[index]))
        tab_keys(self, self.tabs, lambda index: self.show_tab(list(TABS)[index]).setFocus())
        self.show_tab(Bouts)

    def show_tab(self, kind: type[V]) -> V:
        """Show the tab of this kind, which is made when it is first wanted."""
        page = self._pages.findChild(kind)
        if page is None:
            self._pages.addWidget(page := kind(self.bench))
        self._pages.setCurrentWidget(page)
        self.tabs.setCurrentIndex(list(TABS).index(kind))
        self.setFocusProxy(page)
        return page

    def refresh(self) -> None:
        """Do nothing, since each tab keeps itself in step."""

    def choose_where_to_start(self) -> None:
        self.show_tab(Bouts).return_to_the_latest()

    def show_item(self, item: int) -> None:
        """Show a note of the journal, which is the only thing that is written on this screen."""
        if item:
            page = self.show_tab(Journal)
            page.show_note(item)
            self.setFocusProxy(page.form.text)
            page.form.text.setFocus()

    def help_topic(self) -> tuple[str, str]:
        return "records", self.tabs.tabText(self.tabs.currentIndex())
