"""Titles, their lineage, and earlier holders entered by hand."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import titles
from gm_companion.campaign.shows.titles import Reign, Title, TitleEvent
from gm_companion.desktop.screens.records.note_chips import NoteChips
from gm_companion.desktop.screens.shows.page import RegisterPage
from gm_companion.desktop.screens.shows.reign_form import ReignForm
from gm_companion.desktop.widgets.controls import add_item, button, column, menu_button
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import start_renaming, unused_name
from gm_companion.desktop.widgets.panels import EmptyState, Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.ids import NO_BOUT
from gm_companion.rules.log import Tone
from gm_companion.rules.story import Subject
from gm_companion.rules.words import counted, date_words

_ADVICE = (
    "Add one, enter who holds it, and put it at stake from a show’s card. Its lineage then keeps itself."
)


class TitlesPage(RegisterPage[Title]):
    watches = frozenset({"titles", "title_events", "title_holders", "shows", "journal", "mentions"})

    def __init__(self, bench: Workbench) -> None:
        empty = EmptyState(
            "No titles yet", _ADVICE, {f"New {name} title": partial(self._add, name) for name in bench.games}
        )
        super().__init__(bench, "Titles", empty)
        self._events: dict[int, TitleEvent] = {}
        self.new_button = menu_button("New title", self._offer_games)
        self.side.body.addWidget(self.new_button)
        self.lineage = RowList(name="Lineage")
        self.lineage.placeholder = "Nobody has held it yet. Enter a holder, or put it at stake in a bout."
        self._middle = Panel("Lineage")
        self._middle.body.addWidget(self.lineage, 1)
        self.name = QLineEdit()
        self.retire_button = button("Retire", self._retire, "flat")
        self.delete_button = button("Delete", self._delete, "flat")
        self.notes = NoteChips(bench, Subject.TITLE)
        self.form = ReignForm(bench)
        self.set_body(Splitter(bench, "titles", {self.side: 250, self._middle: 770, self._about(): 310}))
        self.lineage.chosen.connect(self._show_form)
        self.lineage.opened.connect(self._open)
        self.name.editingFinished.connect(self._rename)
        self.form.cleared.connect(self.lineage.clearSelection)

    def _about(self) -> QWidget:
        facts, caption, about = Panel("The title"), label("Name", "small"), QWidget()
        self.name.setAccessibleName("Title’s name")
        caption.setBuddy(self.name)
        facts.header.addWidget(self.retire_button)
        facts.header.addWidget(self.delete_button)
        facts.body.addLayout(column(caption, self.name, spacing=4))
        facts.body.addWidget(self.notes)
        stack = column(facts)
        stack.addWidget(self.form, 1)
        about.setLayout(stack)
        return about

    def refresh(self) -> None:
        listing = [each for each in self.bench.read(titles.listing) if each.game in self.bench.games]
        if (title := self.choose_from(listing)) is None:
            return
        reigns = self.bench.read(titles.lineage, title.id)
        self._events = {event.id: event for reign in reigns for event in (reign.won, *reign.defences)}
        self.list.show_keyed([_title_row(each) for each in listing], title.id)
        self.lineage.show_keyed(list(_lineage_rows(reigns)), self.lineage.key())
        held = sum(bool(reign.won.holder.name) for reign in reigns)
        self._middle.aside.setText(f"{title.game.title()} · {counted(held, 'reign')}")
        show_text(self.name, title.name)
        self.notes.show_notes(title.id)
        self.retire_button.setText("Bring back" if title.retired else "Retire")
        self._show_form()

    def _show_form(self) -> None:
        key = self.lineage.key()
        event = None if key is None else self._events.get(key)
        if self.chosen:
            self.form.show_entry(self.chosen, event if event and event.bout_id is None else None)

    def _open(self, event_id: int) -> None:
        if head := self.bench.read(bouts.header, self._events[event_id].bout_id or NO_BOUT):
            self.bench.go(head.game, head.id)
        else:
            self.form.ui.holder.setFocus()

    def _offer_games(self, menu: QMenu) -> None:
        for name in self.bench.games:
            add_item(menu, f"A {name} title", partial(self._add, name))

    def _add(self, game: str) -> None:
        name = unused_name(
            f"{game.title()} Championship", (each.name for each in self.bench.read(titles.listing))
        )
        if title_id := self.bench.run_or_report(titles.add, game_named(game), name):
            self.show_item(title_id)
            start_renaming(self.name)

    def _rename(self) -> None:
        if self.chosen and self.name.text() != self.chosen.name:
            self.bench.run_or_report(titles.rename, self.chosen.id, self.name.text())
            show_text(self.name, self.chosen.name)

    def _retire(self) -> None:
        if self.chosen:
            self.bench.run_or_report(titles.set_retired, self.chosen.id, not self.chosen.retired)

    def _delete(self) -> None:
        if (title := self.chosen) and self.bench.done_or_reported(titles.delete, title.id):
            self.bench.notify(f"Deleted {title.name} and its lineage. Undo brings them back.")


def _title_row(title: Title) -> Row:
    return Row(title.id, title.name, "Retired" if title.retired else title.champion.name or "Vacant")


def _lineage_rows(reigns: Sequence[Reign]) -> Iterator[Row]:
    """Yield a title's reigns, latest first, each followed by its defences."""
    for reign in reversed(reigns):
        won = reign.won
        span = f"Since {date_words(won.date)}"
        if reign.until:
            days = (date.fromisoformat(reign.until) - date.fromisoformat(won.date)).days
            span = f"{date_words(won.date)} to {date_words(reign.until)} · {counted(days, 'day')}"
        defences = counted(len(reign.defences), "defence") if reign.defences else ""
        detail = " · ".join(filter(None, (span, defences, won.note)))
        is_champion = bool(won.holder.name) and not reign.until
        tag = "Champion" if is_champion else "" if won.bout_id else "Entered by hand"
        yield Row(
            won.id, won.holder.name or "Vacant", detail, tag, Tone.NOTABLE if is_champion else Tone.PLAIN
        )
        for defence in (each for each in reversed(reign.defences) if each.bout_id):
            detail = " · ".join(filter(None, (date_words(defence.date), defence.note)))
            yield Row(defence.id, f"Defended in {defence.bout}", detail, minor=True)
