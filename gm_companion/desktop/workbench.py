"""What every screen and command is handed: the open campaign, and the ways to act on it."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.storage import games
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import FileProblem
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.storage.undo import Change
from gm_companion.desktop.commands import Commands
from gm_companion.desktop.preferences import Preferences
from gm_companion.desktop.runner import Runner
from gm_companion.desktop.widgets import fields
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout
from gm_companion.rules.ids import NO_BOUT, BoutId

if TYPE_CHECKING:
    from gm_companion.desktop.screen import Screen
    from gm_companion.documents.account import Account

P = ParamSpec("P")
T = TypeVar("T")


class Interlude(NamedTuple):
    """What the player screen shows in place of a bout, while a game's scenes are being played."""

    game: str
    account: Callable[[Db], "Account"]


class Workbench(QObject):
    changed = Signal(Change)
    """A step was taken, undone or redone."""
    closing = Signal()
    """The campaign is about to close."""
    opened = Signal()
    """Another campaign is open, or none is. The screens have been thrown away."""
    games_changed = Signal()
    """A game of the open campaign was turned on or off. The screens are made afresh."""
    bout_changed = Signal()
    """Another bout is in play, or that one may have moved on."""
    write_failed = Signal()
    noticed = Signal(str, bool)
    """A message for the GM, and whether it is a problem."""
    place_wanted = Signal(Place)
    file_wanted = Signal(Path)
    """Emit this to have the window open another campaign."""
    layout_reset = Signal()
    secrecy_changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.preferences = Preferences()
        self.commands = Commands(window)
        self.runner = Runner(self)
        self.runner.refused.connect(self.complain)
        self.screen: Screen | None = None
        """The screen that is on show."""
        self.games = GAME_NAMES
        """The names of the games that the campaign plays."""
        self.bout_id = NO_BOUT
        """The bout that a game's screen showed last."""
        self.interlude: Interlude | None = None
        self.has_failed_to_write = False
        """Whether the last attempt at a step was lost to a problem with the file."""
        self.secrets_hidden = False
        self._campaign: Campaign | None = None

    @property
    def is_open(self) -> bool:
        return self._campaign is not None

    @property
    def campaign(self) -> Campaign:
        if self._campaign is None:
            raise Refusal("No campaign is open. Use File ▸ New or File ▸ Open.")
        return self._campaign

    def adopt(self, campaign: Campaign | None) -> None:
        """Close the open campaign and take over this one."""
        if self._campaign:
            self.commit_edits()
            self.closing.emit()
            self.runner.cancel()
            self._campaign.close()
        self._campaign, self.bout_id, self.has_failed_to_write = campaign, NO_BOUT, False
        self.interlude = None
        if campaign:
            campaign.listeners.append(self._announce)
        self.games = self._read_games()
        self.commands.set_campaign_open(self.is_open)
        self.opened.emit()
        self.bout_changed.emit()

    def read(self, query: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        self.runner.make_way()
        return self.campaign.read(query, *args, **kwargs)

    def run_or_raise(
        self, operation: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do an operation, for a caller that shows any refusal itself."""
        self.runner.make_way()
        try:
            return self.campaign.run(operation, *args, **kwargs)
        except FileProblem:
            self._note_failed_write()
            raise

    def run_or_report(
        self, operation: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | None:
        """Do an operation and return its result. If it is refused, tell the GM why and return None."""
        try:
            return self.run_or_raise(operation, *args, **kwargs)
        except Refusal as refusal:
            self.complain(str(refusal))
            return None

    def done_or_reported(
        self, operation: Callable[Concatenate[Db, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Do an operation and say whether it was done. If it is refused, tell the GM why."""

        def and_confirm(db: Db) -> bool:
            operation(db, *args, **kwargs)
            return True

        return bool(self.run_or_report(and_confirm))

    def refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, FileProblem):
            self._note_failed_write()
        self.complain(str(refusal))

    def complain(self, text: str) -> None:
        """Show a problem, until it is dismissed or the next step succeeds."""
        self.noticed.emit(text, True)

    def notify(self, text: str) -> None:
        """Show a passing message."""
        self.noticed.emit(text, False)

    def go(self, screen: str, item: int = 0) -> None:
        """Show a screen, and on it that show, person or bout."""
        self.runner.make_way()
        with self._campaign.reading() if self._campaign else nullcontext():
            self.place_wanted.emit(Place(screen, item))

    def set_bout(self, bout_id: BoutId, interlude: Interlude | None = None) -> None:
        if (bout_id, interlude) != (self.bout_id, self.interlude):
            self.bout_id, self.interlude = bout_id, interlude
            self.bout_changed.emit()

    def set_secrets_hidden(self, hidden: bool) -> None:
        self.secrets_hidden = hidden
        self.commands.set_secrets_hidden(hidden)
        self.secrecy_changed.emit()

    def current_bout(self) -> Bout[Any] | None:
        if not (self.is_open and self.bout_id and self.read(bouts.header, self.bout_id)):
            return None
        return self.read(bouts.load_any, self.bout_id)

    def commit_edits(self) -> None:
        """Store any text that is still being typed."""
        fields.commit_edits()

    def _note_failed_write(self) -> None:
        self.has_failed_to_write = True
        self.write_failed.emit()

    def _read_games(self) -> tuple[str, ...]:
        """Read the games that are played. With no campaign, or with damaged settings, that is all of them."""
        try:
            return self.campaign.read(games.played)
        except Refusal:
            return GAME_NAMES

    def _announce(self, change: Change) -> None:
        self.has_failed_to_write = False
        if "settings" in change.tables and (played := self._read_games()) != self.games:
            self.games, self.bout_id, self.interlude = played, NO_BOUT, None
            self.games_changed.emit()
        self.changed.emit(change)
        self.bout_changed.emit()
