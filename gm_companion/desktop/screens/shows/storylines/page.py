"""Every storyline, and the one that is chosen: its story, its people and its words."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.story import storylines, telling
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.storyline_ui import Ui_Storyline
from gm_companion.desktop.screens.records.note_chips import NoteChips
from gm_companion.desktop.screens.shows.page import RegisterPage
from gm_companion.desktop.screens.shows.storylines.offers import OffersPanel
from gm_companion.desktop.screens.shows.storylines.story_panel import StoryPanel
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import add_item, button, column, menu_button
from gm_companion.desktop.widgets.fields import focus_if_shown, show_text
from gm_companion.desktop.widgets.naming import start_renaming
from gm_companion.desktop.widgets.panels import EmptyState, Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import Storyline, StorylineId, Subject
from gm_companion.rules.words import listed

_ADVICE = "Name a feud, add its people and plan its beats. Their bouts and scenes are then offered to it."
_EARLIER = -1
"""The key of the row that lists more storylines."""


class StorylinesPage(RegisterPage[Storyline]):
    def __init__(self, bench: Workbench) -> None:
        ways_in = {f"New {name} storyline": partial(self._add, name) for name in bench.games}
        super().__init__(bench, "Storylines", EmptyState("No storylines yet", _ADVICE, ways_in))
        self._most = FIRST_PAGE.size
        self._words: tuple[object, ...] = ()
        """The id and the words that the fields were last given, which a refresh must not type over."""
        self.new_button = menu_button("New storyline", self._offer_games)
        self.side.body.addWidget(self.new_button)
        self.story, self.offers, middle = StoryPanel(bench), OffersPanel(bench), QWidget()
        stack = column()
        stack.addWidget(self.story, 1)
        stack.addWidget(self.offers)
        middle.setLayout(stack)
        self.ui, self.notes = Ui_Storyline(), NoteChips(bench, Subject.STORYLINE)
        self.end_button = button("End", self._end, "flat")
        self.set_body(Splitter(bench, "storylines", {self.side: 250, middle: 740, self._about(): 340}))
        self.list.opened.connect(lambda: self.story.table.setFocus())
        action(self, "Add a beat", partial(focus_if_shown, self.story.form), "Ctrl+B")

    def _about(self) -> Panel:
        panel, fields, ui = Panel("The storyline"), QWidget(), self.ui
        ui.setupUi(fields)
        ui.picker.why_left_out = "is already in this storyline"
        panel.header.addWidget(self.end_button)
        panel.header.addWidget(button("Delete", self._delete, "flat"))
        panel.body.addWidget(fields, 1)
        panel.body.addWidget(self.notes)
        for field in (ui.name, ui.summary, ui.plan):
            field.editingFinished.connect(self._save)
        ui.picker.picked.connect(lambda person: self._set_people(*self._people(), person))
        return panel

    def refresh(self) -> None:
        read = self.bench.read
        listing = read(storylines.listing, Page(0, self._most + 1))
        more = [Row(_EARLIER, "Earlier storylines…")] * (len(listing) > self._most)
        del listing[self._most :]
        if (wanted := read(storylines.find, StorylineId(self.wanted))) and wanted not in listing:
            listing.append(wanted)
        if (chosen := self.choose_from(listing)) is None:
            return
        self.list.show_keyed([*map(_row, listing), *more], chosen.id)
        self.story.show_storyline(read(telling.told, chosen.id))
        self.offers.show_offers(chosen.id, read(telling.offered, chosen))
        self.notes.show_notes(chosen.id)
        self.end_button.setText("Resume" if chosen.ended else "End")
        self._show_fields(chosen)

    def follow_list(self) -> None:
        if self.list.key() == _EARLIER:
            (first_unlisted,) = self.bench.read(storylines.listing, Page(self._most, 1))
            self._most, self.wanted = self._most * 2, first_unlisted.id
            self.invalidate()
        else:
            super().follow_list()

    def _show_fields(self, storyline: Storyline) -> None:
        ui, words = self.ui, (storyline.id, storyline.name, storyline.summary, storyline.plan)
        if words != self._words:
            self._words = words
            show_text(ui.name, storyline.name)
            show_text(ui.summary, storyline.summary)
            show_text(ui.plan, storyline.plan)
        ui.picker.offer(self.bench, game_named(storyline.game))
        ui.picker.left_out = self._people()
        ui.members.show_chips(
            [Chip(each.name, menu=partial(self._offer_for_member, each.id)) for each in storyline.people]
        )

    def _people(self) -> list[PersonId]:
        return [member.id for member in self.chosen.people] if self.chosen else []

    def _offer_for_member(self, person: PersonId, menu: QMenu) -> None:
        staying = [each for each in self._people() if each != person]
        add_item(menu, "Go to the Roster", partial(self.bench.go, ROSTER, person))
        add_item(menu, "Take out of the storyline", partial(self._set_people, *staying))

    def _set_people(self, *members: PersonId) -> None:
        if self.chosen:
            self.bench.run_or_report(storylines.set_people, self.chosen.id, members)

    def _offer_games(self, menu: QMenu) -> None:
        for name in self.bench.games:
            add_item(menu, f"A {name} storyline", partial(self._add, name))

    def _add(self, game: str) -> None:
        self.bench.commit_edits()
        if storyline_id := self.bench.run_or_report(storylines.add, game_named(game)):
            self.show_item(storyline_id)
            start_renaming(self.ui.name)

    def _save(self) -> None:
        ui, chosen = self.ui, self.chosen
        words = ui.name.text(), ui.summary.text(), ui.plan.text()
        if chosen and words != (chosen.name, chosen.summary, chosen.plan):
            self.bench.run_or_report(storylines.save, chosen.id, *words)
            show_text(ui.name, (self.chosen or chosen).name)

    def _end(self) -> None:
        if self.chosen:
            self.bench.run_or_report(storylines.set_ended, self.chosen.id, not self.chosen.ended)

    def _delete(self) -> None:
        if (storyline := self.chosen) and self.bench.done_or_reported(storylines.delete, storyline.id):
            self.bench.notify(f"Deleted {storyline.name} and its beats. Its bouts and notes are kept.")


def _row(storyline: Storyline) -> Row:
    people = listed(member.name for member in storyline.people)
    return Row(storyline.id, storyline.name, people or storyline.game.title(), "Ended" * storyline.ended)
