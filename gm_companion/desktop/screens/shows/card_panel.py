"""The card, and all that can be done to it: book, reorder, play down it and finalise."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import calendar, shows
from gm_companion.campaign.shows.cards import MOST_OUTSIDE, Card, Slot
from gm_companion.campaign.shows.shows import Show
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.booking_menus import SHOWS_OFFERED, add_shows_menu, add_titles_menu
from gm_companion.desktop.screens.shows.card_list import CardList
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import STRETCH, add_item, button, menu_button, pop_up
from gm_companion.desktop.widgets.folding import FoldingRow
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.text import literal
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, rules_of, scenes_of, ui_for
from gm_companion.rules.booking import Plan
from gm_companion.rules.game import AnyGame, BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.scenes.scene import ScenePlan

_VERBS = {Status.BOOKED: "Play", Status.LIVE: "Go on with", Status.OVER: "Finalise"}


class CardPanel(Panel):
    next_show_wanted = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__("The card")
        self._bench, self._card = bench, Card()
        self._show: Show | None = None
        self._next: Callable[[], object] = lambda: None
        self.list = CardList(self)
        self.play_button = button("", lambda: self._next(), "primary")
        self.book_button = menu_button("Book", self._fill_booking_menu)
        self.bout_button = menu_button("Selected bout", self._fill_bout_menu)
        self.tools = [each for name in bench.games if (each := ui_for(name).card_tools(bench, self.list))]
        self.body.addWidget(self.list, 1)
        for tools in self.tools:
            self.body.addWidget(tools)
        own_buttons = (each for tools in self.tools for each in tools.buttons())
        playing = FoldingRow([self.play_button, STRETCH], [*own_buttons, STRETCH])
        playing.give_slack_to(playing.right)
        self.body.addWidget(FoldingRow([playing], [self.book_button, self.bout_button, STRETCH]))
        self.list.opened.connect(self._open)
        self.list.moved.connect(self._reorder)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._pop_up)
        action(self.list, "Delete the bout", self._delete, "Del")

    def show_card(self, show: Show | None, card: Card) -> None:
        """Show the card of a show, or with `show` None the bouts outside any."""
        self._show, self._card, ids = show, card, [slot.id for slot in card.slots]
        kept, was_next = self.list.key(), self.list.card.next_up
        # A selection that was resting on the next bout goes on down the card with it.
        is_done = any(slot.id == kept and slot.status is Status.FINAL for slot in card.slots)
        if kept not in ids or (was_next and was_next.id == kept and is_done):
            kept = card.next_up.id if card.next_up else next(iter(ids), None)
        self.list.placeholder = (
            f"Nothing is booked yet. {'Type a match below, or choose' if self.tools else 'Choose'} Book."
            if show
            else "A bout needs no show. Book one here, and find it under Records once it is finalised."
        )
        self.list.show_card(card, kept, is_a_show=show is not None)
        self.title.setText("The card" if show else "Bouts outside any show")
        cut_short = f"The latest {MOST_OUTSIDE}" if len(ids) == MOST_OUTSIDE else ""
        self.aside.setText(worded("Drag to reorder, or Alt+↑↓") * (len(ids) > 1) if show else cut_short)
        self.bout_button.setEnabled(bool(ids))
        self._offer(*self._next_step())
        for tools in self.tools:
            tools.show_card(show, card)

    def invite(self, add_show: Callable[[], object]) -> None:
        """Invite the GM to add a show, in a campaign that has neither a show nor a bout."""
        self.title.setText("No shows yet")
        self.list.placeholder = (
            "Add a show, give it a town and a crowd, and book its card.\n"
            "Any bout that was played and finalised outside a show is under Records."
        )
        self._offer("Add the first show", add_show)
        for tools in self.tools:
            tools.hide()

    def _offer(self, text: str, step: Callable[[], object]) -> None:
        self._next = step
        self.play_button.setText(literal(f"{text}   Space"))
        self.play_button.setAccessibleName(text)

    def begin_booking(self) -> None:
        """Go to a game's own way to book. From there, or with none, open the menu."""
        if not any(tools.begin_booking() for tools in self.tools):
            self.book_button.showMenu()

    def do_next(self) -> None:
        self._next()

    def _next_step(self) -> tuple[str, Callable[[], object]]:
        if slot := self._card.next_up:
            text = f"{_VERBS[slot.status]} {rules_of(slot).bout_noun} {self._card.slots.index(slot) + 1}"
            return text, partial(self._ring_bell if slot.status is Status.OVER else self._open, slot.id)
        if not (self._show and self._card.slots):
            first = self._bench.games[0]
            return f"Book a {game_named(first).bout_noun}", partial(self._book, first)
        if (current := self._bench.read(calendar.current_show)) and current != self._show.id:
            return "Go to the current show", partial(self._bench.go, shows.SHOWS, current)
        return "Start the next show", self.next_show_wanted.emit

    def _selected(self) -> Slot | None:
        return next((slot for slot in self._card.slots if slot.id == self.list.key()), None)

    def _open(self, bout_id: BoutId) -> None:
        self._bench.go(next(slot.game for slot in self._card.slots if slot.id == bout_id), bout_id)

    def _ring_bell(self, bout_id: BoutId) -> None:
        from gm_companion.desktop.dialogs.bell.dialog import BellDialog

        BellDialog(self._bench, bout_id, self).open()

    def _reorder(self, bout_id: BoutId, place: int) -> None:
        if self._show:
            self._bench.run_or_report(shows.reorder, self._show.id, bout_id, place)

    def _book(self, name: str) -> None:
        self._book_plan(game_named(name), ui_for(name).new_plan(self._bench))

    def _book_plan(self, game: AnyGame, plan: Plan) -> None:
        if bout_id := self._bench.run_or_report(
            bouts.book, game, plan, self._show.id if self._show else None
        ):
            self._bench.go(game.name, bout_id)

    def _delete(self) -> None:
        if (slot := self._selected()) and self._bench.done_or_reported(shows.delete_bout, slot.id):
            posted = ", with all that it posted" if slot.status is Status.FINAL else ""
            self._bench.notify(f"Deleted {slot.name}{posted}. Undo brings it back.")

    def _fill_booking_menu(self, menu: QMenu) -> None:
        for name in self._bench.games:
            add_item(menu, f"A {name} {game_named(name).bout_noun}", partial(self._book, name))
        for scenes in filter(None, map(scenes_of, self._bench.games)):
            menu.addSeparator()
            for each in (each for each in scenes.types if not each.line):
                book = partial(self._book_plan, scenes, ScenePlan(type=each.key))
                add_item(menu, f"{each.label} {scenes.bout_noun}", book)
        menu.addSeparator()
        for tools in self.tools:
            tools.fill_booking_menu(menu)
        if self._show:
            for bout_id, name in self._bench.read(shows.booked_outside, SHOWS_OFFERED):
                add_item(
                    menu,
                    f"Bring in {name}",
                    partial(self._bench.run_or_report, shows.move_bout, bout_id, self._show.id),
                )

    def _pop_up(self, at: QPoint) -> None:
        if self._selected():
            pop_up(self.list.viewport(), at, self._fill_bout_menu)

    def _fill_bout_menu(self, menu: QMenu) -> None:
        if (slot := self._selected()) is None:
            return
        add_item(menu, "Open\tEnter", partial(self._open, slot.id))
        if slot.status in (Status.OVER, Status.FINAL):
            text = "Finalise…" if slot.status is Status.OVER else "See what was posted, or reopen…"
            add_item(menu, text, partial(self._ring_bell, slot.id))
        if slot.status is not Status.FINAL and slot.kind is BoutKind.BOUT:
            add_titles_menu(self._bench, menu, game_named(slot.game), slot.id, slot.title_id)
        menu.addSeparator()
        for tools in self.tools:
            tools.fill_bout_menu(menu, slot)
        menu.addSeparator()
        if self._show:
            add_item(menu, worded("Move up\tAlt+↑"), partial(self.list.nudge, -1))
            add_item(menu, worded("Move down\tAlt+↓"), partial(self.list.nudge, 1))
        if slot.status is Status.BOOKED:
            add_shows_menu(self._bench, menu, slot.id, self._show.id if self._show else None)
        menu.addSeparator()
        add_item(menu, "Delete\tDel", self._delete)
