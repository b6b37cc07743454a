"""What the tabs of the Shows screen share: a list at the left, and the one chosen from it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QStackedWidget, QWidget

from gm_companion.campaign.people.teams import Team
from gm_companion.campaign.shows.titles import Title
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.widgets.controls import row
from gm_companion.desktop.widgets.panels import EmptyState, Panel
from gm_companion.desktop.widgets.row_list import RowList
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.story import Storyline

T = TypeVar("T", Team, Title, Storyline)


class ListPage(Screen):
    def __init__(self, bench: Workbench, name: str) -> None:
        super().__init__(bench)
        self.wanted = 0
        """The key of the row to show, which may no longer exist."""
        self.list = RowList(name=name)
        self.side = Panel(name)
        self.side.body.addWidget(self.list, 1)
        self.list.chosen.connect(self.follow_list)

    def follow_list(self) -> None:
        self.show_item(self.list.key() or 0)

    def show_item(self, item: int) -> None:
        if item and item != self.wanted:
            self.bench.commit_edits()
            self.wanted = item
            self.invalidate()


class RegisterPage(ListPage, Generic[T]):
    """A page that lists all the things of one kind, and gives way to `empty` while there are none."""

    def __init__(self, bench: Workbench, name: str, empty: EmptyState) -> None:
        super().__init__(bench, name)
        self.chosen: T | None = None
        self.empty = empty
        self._pages = QStackedWidget()
        self._pages.addWidget(empty)
        self.setLayout(row(self._pages))

    def set_body(self, body: QWidget) -> None:
        self._pages.addWidget(body)

    def choose_from(self, listing: Sequence[T]) -> T | None:
        """The item of the listing that is wanted, or else the first."""
        self.chosen = next((each for each in listing if each.id == self.wanted), next(iter(listing), None))
        self._pages.setCurrentIndex(int(self.chosen is not None))
        if self.chosen:
            self.wanted = self.chosen.id
        return self.chosen

    def enter(self) -> None:
        (self.list if self.chosen else self.empty).setFocus()
