"""The head of a game's screen: which bout this is, and the way to another."""

from collections.abc import Callable
from itertools import product
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import schedule, shows
from gm_companion.desktop.widgets.controls import add_item, button, menu_button, row
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, scenes_of
from gm_companion.rules.game import AnyGame, Bout, BoutKind, Status, billing
from gm_companion.rules.ids import NO_BOUT, BoutId

_STATUS_WORDS = {Status.LIVE: "under way", Status.OVER: "to finalise", Status.FINAL: "finalised"}


class BoutHeader(QWidget):
    new_wanted = Signal()
    bell_wanted = Signal()

    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        super().__init__()
        self._bench, self._game, self._bout_id = bench, game, NO_BOUT
        self.title, self.where = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.new_button = button(f"New {game.bout_noun}", self.new_wanted.emit)
        self.switch_button = menu_button("Go to", self._fill_switch_menu)
        self.booking_button = menu_button("Booking", self._fill_booking_menu)
        self.line = row(self.title, self.where, self.booking_button, self.switch_button, self.new_button)
        """The header's row of controls. A game's screen may insert its own, from position 2."""
        self.line.setStretch(1, 1)
        self.where.setContentsMargins(8, 3, 0, 0)
        self.setLayout(self.line)

    def show_bout(self, bout: Bout[Any]) -> None:
        self._bout_id = bout.id
        booking = self._game.booking(bout.state)
        card = [each.id for each in self._bench.read(schedule.card_of, bout.id)]
        stake = booking.setting.championship
        words = (
            booking.setting.show or "Not on a show",
            f"{self._game.bout_noun} {card.index(bout.id) + 1} of {len(card)}" if card else "",
            f"for the {stake}" if stake else "",
            _STATUS_WORDS.get(bout.status, ""),
        )
        self.title.setText(billing(self._game, booking))
        self.where.setText(" · ".join(filter(None, words)))
        self.where.setMinimumWidth(
            min(self.where.sizeHint().width(), self.fontMetrics().averageCharWidth() * 42, 280)
        )

    def _fill_switch_menu(self, menu: QMenu) -> None:
        name = self._game.name
        kinds: list[AnyGame] = [game_named(name), *filter(None, [scenes_of(name)])]
        # Finished scenes far outnumber bouts, so only a scene's own screen lists them.
        finished = kinds if self._game.kind is BoutKind.SCENE else kinds[:1]
        for query, game in (
            *product([schedule.to_play], kinds),
            *product([schedule.lately_finalised], finished),
        ):
            for bout in self._bench.read(query, game):
                text = " · ".join(
                    filter(None, (bout.name[:70], bout.show[:40], _STATUS_WORDS.get(bout.status)))
                )
                add_item(menu, text, self._go_to(bout.id), checked=bout.id == self._bout_id)
            menu.addSeparator()
        add_item(menu, "All records…", lambda: self._bench.go("records"))

    def _go_to(self, bout_id: BoutId) -> Callable[[], None]:
        return lambda: self._bench.go(self._game.name, bout_id)

    def _fill_booking_menu(self, menu: QMenu) -> None:
        from gm_companion.desktop.games.bout.booking_menus import add_shows_menu, add_titles_menu

        bench, head = self._bench, self._bench.read(bouts.header, self._bout_id)
        if head is None:
            return
        own_show = bench.read(shows.find, head.show_id) if head.show_id else None
        if head.status is Status.BOOKED and (own_show or not head.show_id):
            add_shows_menu(bench, menu, head.id, head.show_id)
        if head.status is not Status.FINAL and head.kind is BoutKind.BOUT:
            add_titles_menu(bench, menu, self._game, head.id, head.title_id)
        if head.status is Status.FINAL:
            add_item(menu, "See what was posted, or reopen…", self.bell_wanted.emit)
        if own_show:
            add_item(menu, f"Open {own_show.name}", lambda: bench.go(shows.SHOWS, own_show.id))
        menu.addSeparator()
        add_item(menu, f"Delete this {self._game.bout_noun}", self._delete)

    def _delete(self) -> None:
        name = self.title.text()
        if self._bench.done_or_reported(bouts.delete, self._bout_id):
            self._bench.notify(f"Deleted {name}. Undo brings it back.")
