"""The Shows screen, with Titles, Teams and Storylines as tabs of it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from gm_companion.campaign.people.teams import TEAMS
from gm_companion.campaign.reports import profiles
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.shows.shows import SHOWS
from gm_companion.campaign.shows.titles import TITLES
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.story import narration, telling
from gm_companion.campaign.story.storylines import STORYLINES
from gm_companion.desktop.commands import tab_keys
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.screens.shows.shows_page import ShowsPage
from gm_companion.desktop.screens.shows.storylines.page import StorylinesPage
from gm_companion.desktop.screens.shows.teams_page import TeamsPage
from gm_companion.desktop.screens.shows.titles_page import TitlesPage
from gm_companion.desktop.widgets.controls import column, show_tab
from gm_companion.desktop.widgets.later import Later
from gm_companion.desktop.widgets.panels import GAP
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import storage_for
from gm_companion.rules.ids import ShowId

if TYPE_CHECKING:
    from gm_companion.documents.game_documents import DocumentChoice

_TABS = {SHOWS: "Cards", TITLES: "Titles", TEAMS: "Teams", STORYLINES: "Storylines"}


class ShowsScreen(Screen):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.shows = ShowsPage(bench)
        self._titles, self._teams = Later(partial(TitlesPage, bench)), Later(partial(TeamsPage, bench))
        self._storylines = Later(partial(StorylinesPage, bench))
        pages: tuple[QWidget, ...] = self.shows, self._titles, self._teams, self._storylines
        self.tabs, self._stack = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Cards, titles, teams or storylines")
        self.tabs.setExpanding(False)
        for text, page in zip(_TABS.values(), pages, strict=True):
            self.tabs.addTab(text)
            self._stack.addWidget(page)
        show_tab(
            self.tabs, list(_TABS).index(TEAMS), any(storage_for(name).has_teams for name in bench.games)
        )
        self.tabs.currentChanged.connect(self._stack.setCurrentIndex)
        self.tabs.tabBarClicked.connect(self._turn_to)
        layout = column(self.tabs, self._stack, spacing=6)
        layout.setContentsMargins(GAP, 0, GAP, GAP)
        self.setLayout(layout)
        tab_keys(self, self.tabs, self._turn_to)

    @property
    def titles(self) -> TitlesPage:
        return self._titles.page

    @property
    def teams(self) -> TeamsPage:
        return self._teams.page

    @property
    def storylines(self) -> StorylinesPage:
        return self._storylines.page

    def refresh(self) -> None:
        """Do nothing, since each page keeps itself in step."""

    def choose_where_to_start(self) -> None:
        self.shows.show_item(self.bench.read(shows.due) or 0)

    def show_place(self, place: Place) -> None:
        index = list(_TABS).index(place.screen)
        self._page(index).show_item(place.id)
        if place.id or place.screen != SHOWS:
            show_tab(self.tabs, index, True)
            self.tabs.setCurrentIndex(index)

    def enter(self) -> None:
        self._page(self.tabs.currentIndex()).enter()

    def help_topic(self) -> tuple[str, str]:
        if self.shows.isVisible() and self.shows.is_on_a_week:
            return "week", ""
        if self._stack.currentWidget() is self._storylines:
            return "week", "Storylines"
        return "bookkeeping", ("Shows", "Titles", "Teams")[self.tabs.currentIndex()]

    def show_in_view(self) -> ShowId | None:
        return self.shows.chosen.id if self.shows.chosen and self.tabs.currentIndex() == 0 else None

    def document_choices(self) -> Sequence["DocumentChoice"]:
        from gm_companion.documents.shows import show_choices
        from gm_companion.documents.storylines import storyline_choices

        if self._stack.currentWidget() is self._storylines and (storyline := self.storylines.chosen):
            return storyline_choices(self.bench.read(telling.told, storyline.id))
        show = self.shows.chosen and self.bench.read(shows.find, self.shows.chosen.id)
        return (
            show_choices(
                show.setting,
                self.bench.read(cards.in_full, show.id),
                lambda person: self.bench.read(profiles.of_person, person),
                self.bench.read(narration.of_show, show.id),
            )
            if show
            else ()
        )

    def _page(self, index: int) -> Screen:
        return (self._titles, self._teams, self._storylines)[index - 1].page if index else self.shows

    def _turn_to(self, index: int) -> None:
        self.tabs.setCurrentIndex(index)
        self.enter()
