"""Wrestling's tools under a card: who is free, the typed line, unattended play and the Star Factor."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gm_companion import entropy
from gm_companion.campaign.people import people
from gm_companion.campaign.shows import cards, news, shows
from gm_companion.campaign.shows.cards import Card, Slot
from gm_companion.campaign.shows.shows import Show
from gm_companion.campaign.wrestling import booking, roll_call, unattended
from gm_companion.campaign.wrestling.unattended import Undercard
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.booking_menus import latest_shows
from gm_companion.desktop.games.wrestling.advice.fill_button import usual_style
from gm_companion.desktop.games.wrestling.card.booking_line import BookingLine
from gm_companion.desktop.games.wrestling.card.star_advice import StarAdvice
from gm_companion.desktop.screens.shows.card_list import CardList
from gm_companion.desktop.screens.shows.card_tools import CardTools
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import add_item, button, column, pop_up
from gm_companion.desktop.widgets.read_out import ReadOut
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import star_marks
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish

_MOST_NAMED = 40
_MOST_IN_A_CHIP = 3
_ALONE, _TO_THE_PLAYERS = "Play it unattended", "Play unattended up to a player’s match"
_UNDERCARD_TIP = (
    "Fill, roll and finalise down the card, up to the next match with a player’s character.\n"
    "U plays only the selected match, and E enters its result with no dice."
)
_NO_DICE = "Enter a result with no dice"


class WrestlingTools(CardTools):
    def __init__(self, bench: Workbench, view: CardList) -> None:
        super().__init__()
        self._bench, self._view, self._card = bench, view, Card()
        self._show: Show | None = None
        self.summary = ReadOut("What was played unattended")
        self.advice, self.roll_call, self.line = StarAdvice(bench), Chips(most_rows=2), BookingLine(bench)
        self.setLayout(column(self.summary, self.advice, self.roll_call, self.line, spacing=6))
        self.advice.forecast.connect(view.show_remarks)
        self.advice.used.connect(lambda: view.setFocus())
        self.line.booked.connect(view.scrollToBottom)
        self.undercard_button = button("Play the undercard   Shift+U", self._play_to_the_players)
        self.undercard_button.setToolTip(tip(_UNDERCARD_TIP))
        action(view, "Play the selected match unattended", self._play_selected, "U")
        action(view, _TO_THE_PLAYERS, self._play_to_the_players, "Shift+U")
        action(view, _NO_DICE, self._ask_result, "E")
        action(view, "Paste lines to book", self._paste, QKeySequence.StandardKey.Paste)

    def buttons(self) -> list[QWidget]:
        return [self.undercard_button]

    def show_card(self, show: Show | None, card: Card) -> None:
        self._show, self._card = show, card
        self.summary.say("")
        self.setVisible(self._is_in_use())
        self.undercard_button.setVisible(bool(show and card.next_up and card.next_up.game == GAME.name))
        self.advice.show_card(show, card)
        chips = list(self._roll_call(show.id)) if show and (card.next_up or not card.slots) else []
        self.roll_call.show_chips(chips)
        self.roll_call.setVisible(bool(chips))
        self.line.follow(show.id if show else None)

    def begin_booking(self) -> bool:
        if self.isHidden() or self.line.hasFocus():
            return False
        self.line.setFocus()
        return True

    def fill_booking_menu(self, menu: QMenu) -> None:
        if self._show is None:
            return
        if others := {key: name for key, name in latest_shows(self._bench).items() if key != self._show.id}:
            copies = menu.addMenu("Copy the card of")
            for show_id, name in others.items():
                copy = partial(self._bench.run_or_report, booking.copy_card, show_id, self._show.id)
                add_item(copies, name, copy)

    def fill_bout_menu(self, menu: QMenu, slot: Slot) -> None:
        if slot.game != GAME.name:
            return
        if slot.status is not Status.FINAL:
            add_item(menu, f"{_ALONE}\tU", self._play_selected)
        if self._show and self._card.next_up:
            add_item(menu, f"{_TO_THE_PLAYERS}\tShift+U", self._play_to_the_players)
        if _can_be_entered(slot):
            self._offer_results(slot, menu.addMenu(f"{_NO_DICE}\tE"))
        if slot.is_of(GAME):
            rematches = menu.addMenu("Book a rematch on")
            for show_id, name in latest_shows(self._bench).items():
                add_item(rematches, name, partial(self._rematch, slot, show_id))
            add_item(rematches, "No show", partial(self._rematch, slot, None))

    def _is_in_use(self) -> bool:
        """A campaign that has only boxers or grapplers has no use for these tools."""
        read, games = self._bench.read, self._bench.games
        return read(people.has_anyone_to_book, GAME.name) or not any(
            read(people.has_anyone_to_book, name) for name in games
        )

    def _roll_call(self, show_id: ShowId) -> Iterator[Chip]:
        if twice := list(self._card.booked_twice.values()):
            # A battle royal books many twice, and their names must leave room for the hurt and the unbooked.
            who = listed(twice) if len(twice) <= _MOST_IN_A_CHIP else f"{len(twice)} people"
            yield Chip(
                f"Booked twice: {who}", Tone.NOTABLE, f"In more than one bout on this card: {listed(twice)}."
            )
        for name, injuries in list(self._bench.read(roll_call.hurt, show_id).items())[:_MOST_NAMED]:
            yield Chip(f"Hurt: {name}", Tone.BAD, listed(map(str, injuries)).capitalize())
        count, free = self._bench.read(roll_call.unbooked, show_id, _MOST_NAMED)
        for index, each in enumerate(free):
            text = f"{count:,} unbooked: " * (index == 0) + each.name + " (player)" * each.player
            yield Chip(
                text,
                hint="Unbooked. Click to add to the line.",
                pressed=partial(self.line.add_name, each.name),
            )

    def _selected(self) -> Slot | None:
        return next((slot for slot in self._card.slots if slot.id == self._view.key()), None)

    def _paste(self) -> None:
        if not self.isHidden():
            self.line.setFocus()
            self.line.field.paste()

    def _rematch(self, slot: Slot, show_id: ShowId | None) -> None:
        if bout_id := self._bench.run_or_report(booking.rematch, slot.id, show_id):
            if show_id:
                self._bench.go(shows.SHOWS, show_id)
            else:
                self._bench.go(GAME.name, bout_id)
            self._view.select_key(bout_id)

    def _play_selected(self) -> None:
        if slot := self._selected():
            self._sum_up(
                self._bench.run_or_report(
                    unattended.play, slot.id, entropy.chance(), usual_style(self._bench)
                )
            )

    def _play_to_the_players(self) -> None:
        if self._show:
            self._view.setFocus()
            how = entropy.chance(), usual_style(self._bench)
            self._sum_up(self._bench.run_or_report(unattended.play_to_the_players, self._show.id, *how))

    def _ask_result(self) -> None:
        if (slot := self._selected()) and _can_be_entered(slot):
            at = self._view.visualRect(self._view.currentIndex()).center()
            pop_up(self._view.viewport(), at, partial(self._offer_results, slot))
        elif slot:
            self._bench.notify(
                "A result with no dice is for a match that has its wrestlers and has not begun."
            )

    def _offer_results(self, slot: Slot, menu: QMenu) -> None:
        for words, finish in self._bench.read(unattended.possible_results, slot.id).items():
            add_item(menu, words, partial(self._enter_result, slot.id, finish))
        menu.setActiveAction(menu.actions()[0])

    def _enter_result(self, bout_id: BoutId, finish: Finish) -> None:
        if self._bench.done_or_reported(unattended.enter_result, bout_id, finish):
            self._sum_up(Undercard((bout_id,)))

    def _sum_up(self, done: Undercard | None) -> None:
        if done:
            slots = (self._bench.read(cards.slot_of, bout_id) for bout_id in done.played)
            lines = (_outcome(slot, by_lot=slot.id in done.by_lot) for slot in slots)
            self.summary.say("\n".join(filter(None, (*lines, done.stopped))))


def _can_be_entered(slot: Slot) -> bool:
    return slot.is_of(GAME) and slot.status is Status.BOOKED and bool(slot.cast)


def _outcome(slot: Slot, *, by_lot: bool) -> str:
    result = (slot.result or slot.name) + " (drawn by lot)" * by_lot
    left = (f"{each.heading}: {each.sentence} ({each.remark})" for each in news.left_behind(slot))
    return "✓ " + " · ".join(filter(None, (result, star_marks(slot.stars), *left)))
