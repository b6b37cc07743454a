"""The main window. It holds the screens, and knows nothing of what is on them."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.storage.db import Place
from gm_companion.desktop.commands import Section
from gm_companion.desktop.dialogs.about import commands as about
from gm_companion.desktop.dialogs.backups import commands as backups
from gm_companion.desktop.dialogs.help import commands as help_commands
from gm_companion.desktop.dialogs.importing import commands as importing
from gm_companion.desktop.dialogs.settings import commands as settings
from gm_companion.desktop.dialogs.sharing import commands as sharing
from gm_companion.desktop.games.scene import commands as checks
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.screens.loading import make_screen, make_stand_in
from gm_companion.desktop.screens.records import commands as records
from gm_companion.desktop.shell import appearance, file_events, undo
from gm_companion.desktop.shell.curtain import Curtain
from gm_companion.desktop.shell.files import Files
from gm_companion.desktop.shell.focus import move_focus
from gm_companion.desktop.shell.geometry import Geometry
from gm_companion.desktop.shell.keys import KeyRouter
from gm_companion.desktop.shell.notices import Notice
from gm_companion.desktop.shell.stage import Stage
from gm_companion.desktop.shell.top_bar import TopBar
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.panels import EmptyState
from gm_companion.desktop.workbench import Workbench
from gm_companion.locations import APP_NAME
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.game import BoutKind
from gm_companion.rules.ids import BoutId

SCREENS = ("shows", "roster", *GAME_NAMES, "records")
FEATURES = (
    undo,
    appearance,
    file_events,
    help_commands,
    about,
    settings,
    importing,
    sharing,
    records,
    checks,
    backups,
)
"""The modules whose `install(bench)` adds their commands, in the order of the menus."""

_LAST_SCREEN = "last screen"
_SCENE_SCREENS = {Place.of_scenes(game).screen: game for game in GAME_NAMES}
_SUBPAGES = {**_SCENE_SCREENS, "titles": "shows", "teams": "shows", "storylines": "shows"}


def screens_in_use(bench: Workbench) -> list[str]:
    return [name for name in SCREENS if name in bench.games or name not in GAME_NAMES]


class MainWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bench = bench = Workbench(self)
        appearance.apply(bench.preferences)
        self.screens: dict[str, Screen] = {}
        self._left_between_bouts: dict[str, bool] = {}
        """Whether each game's tab was showing its interlude when the GM left it."""
        self.top_bar = TopBar(bench, SCREENS)
        self.files = Files(bench)
        ways_in = {
            "Open…": self.files.ask_open,
            "New campaign…": self.files.ask_new,
            "Open a sample": self.files.open_sample,
        }
        self.welcome = EmptyState(
            "No campaign is open", "Open one, start your own, or try the sample.", dict(ways_in)
        )
        self.stage = Stage(self.welcome)
        self.curtain = Curtain(bench, self.stage)
        self.setLayout(column(self.top_bar, self.curtain, spacing=0))
        self.notice = Notice(self, self.top_bar)
        self._geometry = Geometry(bench)
        self.keys = KeyRouter(self)
        self._screen_commands = {
            name: bench.commands.add(Section.SCREENS, name.title(), partial(bench.go, name))
            for name in SCREENS
        }
        bench.commands.add(Section.QUIT, "&Quit", self.close, "Ctrl+Q", needs_campaign=False)
        for feature in FEATURES:
            feature.install(bench)
        self.top_bar.tabs.currentChanged.connect(lambda index: bench.go(SCREENS[index]))
        bench.place_wanted.connect(self._go)
        bench.closing.connect(self._remember_screen)
        bench.opened.connect(self._start_afresh)
        bench.games_changed.connect(self._follow_games)
        bench.noticed.connect(self.notice.say)
        bench.changed.connect(self.notice.hide)
        bench.secrecy_changed.connect(self.notice.hide)
        bench.adopt(None)

    def screen_named(self, name: str, kind: BoutKind = BoutKind.BOUT) -> Screen:
        """Return a tab's screen. A game's tab has others for its scenes and its imported results."""
        key = name if kind is BoutKind.BOUT else f"{name} {kind}s"
        if key not in self.screens:
            made = (
                make_screen(name, self.bench)
                if kind is BoutKind.BOUT
                else make_stand_in(name, kind, self.bench)
            )
            made.setObjectName(name)
            self.screens[key] = made
            made.setParent(self.stage)
            made.hide()
        return self.screens[key]

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards=forwards) or super().focusNextPrevChild(forwards)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bench.runner.is_held:
            QTimer.singleShot(0, self, self.bench.runner.release)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._geometry.remember()
        self.bench.adopt(None)
        self.bench.runner.close()
        super().closeEvent(event)

    def _go(self, place: Place) -> None:
        name = _SUBPAGES.get(place.screen, place.screen)
        if name not in SCREENS or not self.bench.is_open:
            return
        screen = self.screen_named(name, self._kind_at(place))
        is_a_switch = screen is not self.bench.screen
        if not screen.has_been_visited:
            screen.has_been_visited = True
            screen.choose_where_to_start()
        if is_a_switch:
            self.bench.commit_edits()
            self._note_leaving(name)
            self.bench.screen = screen
        screen.show_place(place)
        if is_a_switch:
            self.stage.bring_forward(screen)
            self.top_bar.show_tabs(screens_in_use(self.bench), name)
            screen.enter()

    def _note_leaving(self, for_tab: str) -> None:
        self._left_between_bouts.pop(for_tab, None)
        if self.bench.screen and (tab := self.bench.screen.objectName()) != for_tab:
            self._left_between_bouts[tab] = self._is_between_bouts(tab)

    def _is_between_bouts(self, game: str) -> bool:
        interlude = self.bench.interlude
        return self._left_between_bouts.get(game, interlude is not None and interlude.game == game)

    def _kind_at(self, place: Place) -> BoutKind:
        """With no id, a game's tab goes back to the scene that was on show last, if one was."""
        if place.screen not in GAME_NAMES:
            return BoutKind.SCENE if place.screen in _SCENE_SCREENS else BoutKind.BOUT
        if not place.id and self._is_between_bouts(place.screen):
            return BoutKind.SCENE
        head = self.bench.read(bouts.header, BoutId(place.id) or self.bench.bout_id)
        is_meant = head and head.game == place.screen and (place.id or head.kind is BoutKind.SCENE)
        return head.kind if head and is_meant else BoutKind.BOUT

    def _remember_screen(self) -> None:
        if self.bench.screen:
            self.bench.preferences.set(_LAST_SCREEN, self.bench.screen.objectName())

    def _follow_games(self) -> None:
        self._remember_screen()
        self._start_afresh()

    def _start_afresh(self) -> None:
        bench = self.bench
        bench.screen = None
        self.stage.bring_forward(self.welcome)
        for screen in self.screens.values():
            screen.deleteLater()
        self.screens, self._left_between_bouts = {}, {}
        self.setWindowTitle(f"{bench.campaign.path.stem} – {APP_NAME}" if bench.is_open else APP_NAME)
        in_use = screens_in_use(bench)
        for name, command in self._screen_commands.items():
            command.setVisible(name in in_use)
            command.setShortcut(f"Ctrl+{in_use.index(name) + 1}" if name in in_use else "")
        if bench.is_open:
            self.notice.clear_problem()
            last = bench.preferences.get(_LAST_SCREEN, "")
            bench.go(last if last in in_use else bench.games[0])
