"""One person's page, for any game."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from gm_companion.campaign.people import people
from gm_companion.campaign.reports import career, records, standings
from gm_companion.campaign.reports.standings import Record
from gm_companion.campaign.shows import titles
from gm_companion.campaign.story import storylines
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.happening_table import happening_columns
from gm_companion.desktop.screens.records.note_chips import NoteChips
from gm_companion.desktop.screens.roster.career.accounts import Accounts
from gm_companion.desktop.screens.roster.career.plot import RatingsPlot
from gm_companion.desktop.widgets.cells import rating_text
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import column, row
from gm_companion.desktop.widgets.panels import Splitter
from gm_companion.desktop.widgets.table import Table
from gm_companion.desktop.widgets.text import ElidedLabel, label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.log import Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.story import Subject
from gm_companion.rules.words import counted, plural

MOST_PLOTTED = 100
_SIZES = [560, 440]
_TWO_PANES = 56
"""The width, in lines of text, that the timeline and the tabs need to stand side by side."""
_RATING = "A rating is successes ÷ Star Factor. It can pass five, where the stars stop."


class CareerPage(View):
    """A person's career.

    A game with more to show adds to `tabs`, and extends `show_career` and `standing`.
    """

    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        super().__init__(bench)
        self.game, self.person_id = game, NOBODY
        self._listed = NOBODY
        self.name, self.record = ElidedLabel(role="title"), label(role="title")
        self.summary = ElidedLabel(role="muted")
        self.record.setToolTip("Won, lost and drawn")
        self.chips, self.plot = Chips(most_rows=2), RatingsPlot()
        self.legend = ElidedLabel(role="small")
        self.legend.setText(_RATING)
        self.history = Table("Timeline", happening_columns(is_rated=False), lambda each: each.key)
        self.notes = NoteChips(bench, Subject.PERSON, most_rows=2)
        self.history.placeholder = (
            f"No {plural(game.bout_noun)} yet. Book one on the {game.name.title()} screen."
        )
        self.accounts, self.tabs = Accounts(bench, game), QTabWidget()
        self.tabs.setAccessibleName("Parts of the career")
        self.tabs.addTab(self.accounts, "Ledger")

        heading, past = row(self.name, self.record, spacing=12), QWidget()
        heading.setStretch(0, 1)
        layout = column(heading, self.summary, self.chips, self.notes, spacing=6)
        layout.setContentsMargins(0, 4, 10, 0)
        layout.addWidget(self.plot, 1)
        layout.addWidget(self.legend)
        layout.addWidget(self.history, 2)
        past.setLayout(layout)
        self._past, self._panes = (
            past,
            Splitter(bench, "career", dict(zip((past, self.tabs), _SIZES, strict=True))),
        )
        self.setLayout(column(self._panes, margin=4))
        self.plot.opened.connect(lambda bout: bench.go(bout.game, bout.id))
        self.history.opened.connect(lambda each: bench.go(game.name, each.bout) if each.bout else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Make the timeline the first of the tabs while there is no room for it beside them."""
        is_narrow = self.width() < _TWO_PANES * self.fontMetrics().height()
        if is_narrow and self.tabs.indexOf(self._past) < 0:
            self.tabs.setCurrentIndex(self.tabs.insertTab(0, self._past, "Timeline"))
        elif not is_narrow and self.tabs.indexOf(self._past) >= 0:
            self._panes.insertWidget(0, self._past)
            self._past.show()
            self._panes.setSizes(_SIZES)

    def show_person(self, person_id: PersonId) -> None:
        if person_id != self.person_id:
            self.person_id = person_id
            self.invalidate()

    def refresh(self) -> None:
        # The roster may not have heard yet that he is gone.
        is_here = self.bench.read(people.game_of, self.person_id) is self.game
        self.setEnabled(is_here)
        if is_here:
            self.show_career()
            self.chips.show_chips(self.standing())

    def show_career(self) -> None:
        read, person = self.bench.read, self.person_id
        record = read(standings.record_of, person)
        is_rated = record.mean_rating is not None
        self.name.setText(read(people.sheets, self.game, [person])[0].name)
        self.record.setText(str(record))
        self.summary.setText(self._summary_of(record))
        self.plot.setVisible(is_rated)
        self.legend.setVisible(is_rated)
        self.plot.show_bouts(read(records.finalised_of, person, MOST_PLOTTED) if is_rated else ())
        self.history.columns = happening_columns(is_rated=is_rated)
        self.history.show_pages(
            partial(read, career.timeline, self.game, person), afresh=person != self._listed
        )
        self._listed = person
        self.accounts.show_person(person)
        self.notes.show_notes(person)

    def standing(self) -> list[Chip]:
        """The chips that say what the GM should know of this person at a glance."""
        stories = [
            Chip(f"Storyline: {each.name}", pressed=partial(self.bench.go, storylines.STORYLINES, each.id))
            for each in self.bench.read(storylines.of_person, self.person_id)
        ]
        return [
            Chip(
                f"Holds: {title.name}", Tone.NOTABLE, pressed=partial(self.bench.go, titles.TITLES, title.id)
            )
            for title in self.bench.read(titles.held_by, self.person_id)
        ] + stories

    def _summary_of(self, record: Record) -> str:
        noun = self.game.bout_noun
        if not record.bouts:
            return f"No finalised {plural(noun)} yet"
        parts = [f"{record.won} won, {record.lost} lost, {record.drawn} drawn"]
        if record.no_contest:
            parts.append(counted(record.no_contest, "no contest"))
        if record.mean_rating is not None:
            parts.append(
                f"mean rating {rating_text(record.mean_rating)}, best {rating_text(record.best_rating)}"
            )
        return " · ".join(parts)
