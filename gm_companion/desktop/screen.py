"""Widgets that keep themselves in step with the campaign."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar, NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.storage.undo import Change
from gm_companion.desktop.workbench import Workbench


@contextmanager
def shielded() -> Iterator[None]:
    """Report an error at once. PySide can crash later if one leaves an event that Python code set off."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


class View(QWidget):
    """A widget that refreshes after each change while it is visible, and otherwise when it is next shown."""

    watches: ClassVar[frozenset[str]] = frozenset()
    """The tables whose changes refresh the view. If it is empty, all do."""

    def __init__(self, bench: Workbench, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bench = bench
        self._stale = True
        self._campaign = bench.campaign
        bench.changed.connect(self._note_change)

    def refresh(self) -> None:
        """Read the campaign and show it."""
        raise NotImplementedError

    def invalidate(self) -> None:
        """Refresh now if visible, or else when next shown."""
        # A view outlives its campaign until the event loop deletes it.
        is_current = self.bench.is_open and self.bench.campaign is self._campaign
        self._stale = True
        if self.isVisible() and is_current:
            with self._campaign.reading():
                self.refresh()
            self._stale = False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            with shielded():
                self.invalidate()

    def _note_change(self, change: Change) -> None:
        if not self.watches or self.watches & change.tables:
            self.invalidate()


class UnseenChoice(NamedTuple):
    """One person's secret choice, which can be made by a key while the GM's secrets are covered."""

    who: str
    keys: Mapping[str, tuple[str, Callable[[], object]]]
    """The label and the action of each option, by its letter."""
    is_made: bool


class Screen(View):
    """One of the main window's tabs. It may be made and refreshed before it is first visited."""

    has_been_visited = False

    def choose_where_to_start(self) -> None:
        """Choose what the first visit shows, if that depends on what the GM has been doing."""

    def show_place(self, place: Place) -> None:
        if place.id:
            self.show_item(place.id)

    def show_item(self, item: int) -> None:
        """Bring a show, person or bout into view. It may no longer exist."""

    def enter(self) -> None:
        """The GM has switched to this screen: put the focus where work starts."""
        self.setFocus()

    def play_unseen(self) -> bool:
        """Space was pressed while the secrets are hidden. Say whether there was something to roll."""
        return False

    def unseen_choices(self) -> Iterable[UnseenChoice]:
        """List the choices that players can make now, while the secrets are hidden."""
        return ()

    def unseen_roll(self) -> str:
        """Ask, in words that players may read, for any dice or cards that one of them must supply now."""
        return ""

    def type_unseen(self, text: str) -> bool:
        """Take what was typed for `unseen_roll`, and say whether it was accepted."""
        return False

    def stand_in_unseen(self) -> None:
        """Have the app make the `unseen_roll` in the player's place."""

    def help_topic(self) -> tuple[str, str]:
        """Return the page of the manual, and the heading there, that F1 opens."""
        return "first-week", ""
