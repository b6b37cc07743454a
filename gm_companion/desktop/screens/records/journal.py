"""The GM's dated notes."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QStackedWidget, QWidget

from gm_companion.campaign.reports import finder
from gm_companion.campaign.story import journal
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.journal_note_ui import Ui_JournalNote
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.note_chips import SCREEN_OF
from gm_companion.desktop.widgets.cells import BLANK, Pill, Text
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.panels import EmptyState, Panel, Splitter
from gm_companion.desktop.widgets.search_box import search_box
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.log import Tone
from gm_companion.rules.story import Mention, Note
from gm_companion.rules.words import date_words

_PAUSE_TO_SAVE_MS = 5000
_COLUMNS = (
    Column[Note]("", lambda note: Text(note.headline or "Empty note", date_words(note.date)), spoken="Note"),
    Column[Note](
        "", lambda note: Pill("Public", Tone.GOOD) if note.public else BLANK, 3.6, spoken="Audience"
    ),
)


class Journal(View):
    watches = frozenset({"journal", "mentions", "people", "shows", "titles", "storylines"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._shown: Note | None = None
        self.table = Table("Journal", _COLUMNS, lambda note: note.id)
        self.search = search_box("Search the journal", "Search the journal", self.table)
        self.new = button("New note", self._add, "primary")
        self.form, editor = Ui_JournalNote(), QWidget()
        self.form.setupUi(editor)
        self.form.text.search = lambda typed: bench.read(finder.mentionable, typed)
        advice = "Keep feuds, promises and rulings here, each under its date."
        self._pages = QStackedWidget()
        self._pages.addWidget(EmptyState("No note is open", advice, {"Write a note": self._add}))
        self._pages.addWidget(editor)
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_TO_SAVE_MS)
        """A timer that saves a long note as the GM stops to think, and not only when he leaves it."""

        notes, note = Panel("Journal"), Panel("Note")
        notes.body.addLayout(column(row(self.search, self.new), self.table, spacing=6))
        note.aside.setText("Saved as you go")
        note.body.addWidget(self._pages)
        self.setLayout(column(Splitter(bench, "journal", {notes: 420, note: 910})))
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(lambda: self.refresh(afresh=True))
        self.table.chosen.connect(self._show_note)
        self.table.opened.connect(lambda: self.form.text.setFocus())
        self.form.text.textChanged.connect(self.pause.start)
        for finished in (self.form.text.editingFinished, self.form.date.dateChanged, self.pause.timeout):
            finished.connect(self._save)
        self.form.public.clicked.connect(self._save)
        self.form.remove.clicked.connect(self._delete)
        action(self.table, "Delete the note", self._delete, "Del")

    def refresh(self, *, afresh: bool = False) -> None:
        words = self.search.text()
        self.table.placeholder = "No note has those words." if words else "Your notes will be listed here."
        self.table.show_pages(partial(self.bench.read, journal.notes, words), afresh=afresh)
        # A note stays open while it is edited, even out of the search or off the pages fetched so far.
        kept = self._shown and not afresh and self.bench.read(journal.get, self._shown.id)
        if kept:
            self.table.place_at(kept.id)
        else:
            self.table.place_at_row(0)
        self._show(kept or self.table.value)

    def show_note(self, note_id: int) -> None:
        """Open a note, with the cursor at its end."""
        if note := self.bench.read(journal.get, note_id):
            if not self.table.place_at(note_id):
                self.search.clear()
                self.table.place_at(note_id, fetching=True)
            self._show(note)
            self.form.text.moveCursor(QTextCursor.MoveOperation.End)

    def _show_note(self) -> None:
        self._show(self.table.value)

    def _show(self, note: Note | None) -> None:
        before, self._shown = self._shown, note
        self._pages.setCurrentIndex(note is not None)
        if note and note != before:
            self.form.text.show_note(note, is_another=before is None or before.id != note.id)
            self.form.date.show_iso(note.date)
            self.form.public.setChecked(note.public)
        self.form.links.show_chips([self._link(each) for each in (note.mentions if note else ())])

    def _link(self, mention: Mention) -> Chip:
        name = self.bench.read(journal.name_of, mention.subject, mention.id)
        go = partial(self.bench.go, SCREEN_OF[mention.subject], mention.id)
        return Chip(name, Tone.NOTABLE, f"Go to this {mention.subject}", go)

    def _add(self) -> None:
        self.bench.commit_edits()
        if note_id := self.bench.run_or_report(journal.add):
            self.show_note(note_id)
            self.form.text.setFocus()

    def _save(self) -> None:
        self.pause.stop()
        if self._shown:
            form = self.form
            edited = Note(
                self._shown.id,
                form.date.iso(),
                form.text.text(),
                form.public.isChecked(),
                form.text.mentions(),
            )
            if edited != self._shown and not self.bench.done_or_reported(journal.save, edited):
                # So that it is offered again when the GM next leaves the field.
                self.form.text.document().setModified(True)

    def _delete(self) -> None:
        self.bench.commit_edits()
        if self._shown and self.bench.done_or_reported(journal.delete, self._shown.id):
            self.bench.notify("The note is deleted. Undo brings it back.")
