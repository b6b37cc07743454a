"""Every show, and the card of the one chosen."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.shows import calendar, cards, shows
from gm_companion.campaign.shows.shows import Show
from gm_companion.desktop.commands import action
from gm_companion.desktop.screens.shows.card_panel import CardPanel
from gm_companion.desktop.screens.shows.details import ShowDetails
from gm_companion.desktop.screens.shows.night import NightPanel
from gm_companion.desktop.screens.shows.page import ListPage
from gm_companion.desktop.widgets.controls import button, column
from gm_companion.desktop.widgets.date_field import date_words
from gm_companion.desktop.widgets.naming import start_renaming
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.log import Tone

OUTSIDE, EARLIER = -1, -2
"""The keys of the rows for bouts that are on no show, and for listing more shows."""
AT_FIRST = 40


class ShowsPage(ListPage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "Shows")
        self.chosen: Show | None = None
        self._most = AT_FIRST
        self.new_button = button("New show", self.add_show)
        self.start_button = button("Start the next show", self.start_next)
        self.start_button.setToolTip("Move the campaign on by one show, so that injuries heal")
        self.side.body.addLayout(column(self.new_button, self.start_button, spacing=6))
        self.card, self.details, self.night = CardPanel(bench), ShowDetails(bench), NightPanel()
        self.delete_button = button("Delete show", self._delete, "flat")
        facts = Panel("The show")
        facts.header.addWidget(self.delete_button)
        facts.body.addWidget(self.details)
        self._about = QWidget()
        about = column(facts)
        about.addWidget(self.night, 1)
        self._about.setLayout(about)
        self.setLayout(column(Splitter(bench, "shows", {self.side: 250, self.card: 770, self._about: 310})))
        self.list.opened.connect(lambda: self.card.list.setFocus())
        self.night.list.opened.connect(self._point_at)
        self.card.next_show_wanted.connect(self.start_next)
        action(self, "Play the next bout on the card", self.card.do_next, "Space")
        action(self, "Book a bout", self.card.begin_booking, "Ctrl+B")
        action(self, "Leave a field", self.enter, "Esc")

    def enter(self) -> None:
        self.card.list.setFocus()

    def refresh(self) -> None:
        read = self.bench.read
        if self.wanted != OUTSIDE and read(shows.find, ShowId(self.wanted)) is None:
            self.wanted = read(shows.due) or 0
        self.chosen = show = read(shows.find, ShowId(self.wanted))
        card = read(cards.card, show.id if show else None)
        self._list()
        self.card.show_card(show, card)
        self.details.show_details(show)
        self.night.show_card(card)
        self._about.setVisible(show is not None)
        if not (self.wanted or card.slots):
            self.card.invite(self.add_show)

    def add_show(self) -> None:
        if show_id := self.bench.run_or_report(shows.add_next):
            self.show_item(show_id)
            start_renaming(self.details.ui.name)

    def start_next(self) -> None:
        if show_id := self.bench.run_or_report(shows.start_next):
            self.show_item(show_id)
            self.enter()
            name = self.bench.read(shows.get, show_id).name
            self.bench.notify(f"{name} has started, and every injury is one show nearer to healing.")

    def _list(self) -> None:
        listing, current = (
            self.bench.read(shows.listing, self._most + 1),
            self.bench.read(calendar.current_show),
        )
        listed = listing[: self._most]
        rows = [Row(OUTSIDE, "Outside any show", "One-off bouts"), *(_row(show, current) for show in listed)]
        if len(listing) > self._most:
            rows.append(Row(EARLIER, "Earlier shows…"))
        if self.chosen and self.chosen not in listed:
            rows.append(_row(self.chosen, current))
        self.list.show_keyed(rows, self.chosen.id if self.chosen else OUTSIDE)

    def follow_list(self) -> None:
        if self.list.key() == EARLIER:
            first_unlisted = self.bench.read(shows.listing, self._most + 1)[-1]
            self._most *= 2
            self.wanted = first_unlisted.id
            self.invalidate()
        else:
            super().follow_list()

    def _point_at(self, bout_id: BoutId) -> None:
        if bout_id:
            self.card.list.select_key(bout_id)
            self.enter()

    def _delete(self) -> None:
        if (show := self.chosen) and self.bench.done_or_reported(shows.delete, show.id):
            self.bench.notify(f"Deleted {show.name} and its unplayed bouts. Undo brings them back.")


def _row(show: Show, current: int | None) -> Row:
    where = " · ".join(filter(None, (date_words(show.date), show.town)))
    return Row(show.id, show.name, where, "Current" if show.id == current else "", Tone.NOTABLE)
