"""Every show with the weeks between them, and the card or the week that is chosen."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from gm_companion.campaign.shows import calendar, cards, shows
from gm_companion.campaign.shows.shows import Show
from gm_companion.campaign.story import week
from gm_companion.desktop.commands import action
from gm_companion.desktop.screens.records.note_chips import NoteChips
from gm_companion.desktop.screens.shows.card_panel import CardPanel
from gm_companion.desktop.screens.shows.details import ShowDetails
from gm_companion.desktop.screens.shows.night import NightPanel
from gm_companion.desktop.screens.shows.page import ListPage
from gm_companion.desktop.widgets.controls import button, column
from gm_companion.desktop.widgets.naming import start_renaming
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import NO_SHOW, BoutId, ShowId
from gm_companion.rules.log import Tone
from gm_companion.rules.story import Subject
from gm_companion.rules.words import counted, date_words

if TYPE_CHECKING:
    from gm_companion.desktop.screens.shows.week_panel import WeekPanel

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
        self.notes = NoteChips(bench, Subject.SHOW, most_rows=2)
        facts.body.addWidget(self.notes)
        self._about = QWidget()
        about = column(facts)
        about.addWidget(self.night, 1)
        self._about.setLayout(about)
        self._week: WeekPanel | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(Splitter(bench, "card", {self.card: 770, self._about: 310}))
        self.setLayout(column(Splitter(bench, "show list", {self.side: 250, self._pages: 1088})))
        self.list.opened.connect(lambda: self.enter())
        self.night.list.opened.connect(self._point_at)
        self.card.next_show_wanted.connect(self.start_next)
        action(self, "Play the next bout on the card", self._do_next, "Space")
        action(self, "Go to this week", self.show_this_week, "W")
        action(self, "Book a bout", self._book, "Ctrl+B")
        action(self, "Leave a field", self.enter, "Esc")

    @property
    def week(self) -> "WeekPanel":
        """The week's panel, which is made when it is first wanted."""
        if self._week is None:
            from gm_companion.desktop.screens.shows.week_panel import WeekPanel

            self._week = WeekPanel(self.bench)
            self._week.next_show_wanted.connect(self._show_the_next)
            self._week.add_keys(self)
            self._pages.addWidget(self._week)
        return self._week

    @property
    def is_on_a_week(self) -> bool:
        return week.at_key(self.wanted) is not None

    def enter(self) -> None:
        if self.is_on_a_week:
            self.week.enter()
        else:
            self.card.list.setFocus()

    def show_this_week(self) -> None:
        self.show_item(week.place_of(self.bench.read(week.current)).id)
        self.enter()

    def refresh(self) -> None:
        if (shown := week.at_key(self.wanted)) is None:
            self._show_card()
        else:
            self._show_week(shown)

    def _show_week(self, shown: ShowId) -> None:
        read = self.bench.read
        current = read(week.current)
        if shown not in read(week.scene_counts):
            shown = current
        self.chosen, self.wanted = None, week.place_of(shown).id
        self._list()
        self._pages.setCurrentWidget(self.week)
        self.week.show_week(shown, _week_name(read(shows.find, shown), is_current=shown == current))

    def _show_card(self) -> None:
        read = self.bench.read
        self._pages.setCurrentIndex(0)
        if self.wanted != OUTSIDE and read(shows.find, ShowId(self.wanted)) is None:
            self.wanted = read(shows.due) or 0
        self.chosen = show = read(shows.find, ShowId(self.wanted))
        card = read(cards.card, show.id if show else None)
        self._list()
        self.card.show_card(show, card)
        self.details.show_details(show)
        self.night.show_card(card)
        self.notes.show_notes(self.wanted)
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
        rows = [Row(OUTSIDE, "Outside any show", "One-off bouts")]
        counts = self.bench.read(week.scene_counts)
        for show in listed:
            rows += (*_week_rows(show, current, counts), _row(show, current))
        rows += (
            [Row(EARLIER, "Earlier shows…")]
            if len(listing) > self._most
            else _week_rows(None, current, counts)
        )
        if self.chosen and self.chosen not in listed:
            rows.append(_row(self.chosen, current))
        self.list.show_keyed(rows, self.wanted or OUTSIDE)

    def _do_next(self) -> None:
        if self.is_on_a_week:
            self._show_the_next()
        else:
            self.card.do_next()

    def _book(self) -> None:
        if self.is_on_a_week:
            self._show_the_next()
        self.card.begin_booking()

    def _show_the_next(self) -> None:
        """Go from a week to the show that follows it, which is added if there is none."""
        following = self.bench.read(shows.after, week.at_key(self.wanted))
        if show_id := following or self.bench.run_or_report(shows.add_next):
            self.show_item(show_id)
            self.enter()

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


def _week_name(after: Show | None, *, is_current: bool) -> str:
    return "This week" if is_current else f"After {after.name}" if after else "Before the first show"


def _week_rows(after: Show | None, current: int | None, counts: dict[ShowId, int]) -> list[Row]:
    """Return the row of the week after a show, if it is this week or anything happened in it."""
    shown = after.id if after else NO_SHOW
    is_current, scenes = shown == (current or NO_SHOW), counts.get(shown, 0)
    if not (is_current or scenes):
        return []
    detail = counted(scenes, "scene") if scenes else "Training and scenes"
    name = _week_name(after, is_current=is_current)
    return [Row(week.place_of(shown).id, name, detail, "W" * is_current, minor=True)]
