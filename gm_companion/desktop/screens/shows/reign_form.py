"""Entering a holder or a vacancy by hand, and correcting such an entry."""

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtWidgets import QApplication, QCompleter, QWidget

from gm_companion.campaign.people import people, teams
from gm_companion.campaign.shows import titles
from gm_companion.campaign.shows.titles import Title, TitleEvent
from gm_companion.campaign.story import clock
from gm_companion.desktop.forms.reign_ui import Ui_Reign
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.text import label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.words import search_key

_MOST_OFFERED = 12
_ADVICE = (
    "For what happened before the campaign or outside the ring. The date decides its place in the lineage, "
    "and the holder need not be on the roster."
)


class ReignForm(Panel):
    cleared = Signal()
    """The GM has left the entry that was being corrected."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__("Enter a holder")
        self._bench = bench
        self._title: Title | None = None
        self._event: TitleEvent | None = None
        fields = QWidget()
        self.ui = ui = Ui_Reign()
        ui.setupUi(fields)
        self.body.addWidget(label(_ADVICE, "small", wrap=True))
        self.body.addWidget(fields)
        self.body.addStretch(1)
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        if popup := completer.popup():
            set_role(popup, "popup")
            popup.setAccessibleName("Matching names")
        ui.holder.setCompleter(completer)
        ui.holder.textEdited.connect(self._suggest)
        ui.holder.textChanged.connect(self._label_button)
        ui.holder.returnPressed.connect(self._enter_named)
        ui.note.returnPressed.connect(self._enter)
        ui.enter.clicked.connect(self._enter)
        ui.remove.clicked.connect(self._remove)
        ui.fresh.clicked.connect(self.cleared)

    def show_entry(self, title: Title, event: TitleEvent | None) -> None:
        """Offer to correct this entry, or with None to make a new one."""
        is_another = self._title is None or (self._title.id, self._event) != (title.id, event)
        self._title, self._event = title, event
        if is_another:
            self._fill()

    def _fill(self) -> None:
        ui, event = self.ui, self._event
        self.title.setText("Correct this entry" if event else "Enter a holder")
        show_text(ui.holder, event.holder.name if event else "")
        show_text(ui.note, event.note if event else "")
        ui.date.show_iso(event.date if event else self._bench.read(clock.today))
        ui.remove.setVisible(event is not None)
        ui.fresh.setVisible(event is not None)
        self._label_button()

    def _label_button(self) -> None:
        is_vacancy = not self.ui.holder.text().strip()
        self.ui.enter.setText(
            "Correct" if self._event else "Enter a vacancy" if is_vacancy else "Enter this holder"
        )

    def _suggest(self, typed: str) -> None:
        if self._title:
            found = self._bench.read(people.search, game_named(self._title.game), typed, _MOST_OFFERED)
            sides = [
                team for team in self._bench.read(teams.listing) if search_key(typed) in search_key(team.name)
            ]
            self._names.setStringList([each.name for each in found] + [team.name for team in sides])

    def _enter_named(self) -> None:
        """Enter the holder who is typed, unless names are on offer: then Enter only takes one.

        A vacancy needs the button, or one Enter too many would strip the holder just entered.
        """
        holder, offered = self.ui.holder, self._names.stringList()
        if QApplication.activePopupWidget() is None:
            if holder.text().strip():
                self._enter()
        elif offered and search_key(holder.text()) not in map(search_key, offered):
            holder.setText(offered[0])

    def _enter(self) -> None:
        if self._title is None:
            return
        ui, event = self.ui, self._event
        ui.date.interpretText()
        holder = self._bench.read(titles.side_named, game_named(self._title.game), ui.holder.text())
        entry = ui.date.iso(), ui.note.text().strip()
        if event:
            # Left as it was, the name goes on meaning the same people, whatever they are called today.
            holder = event.holder if ui.holder.text() == event.holder.name else holder
            self._bench.run_or_report(titles.correct_holder, event.id, holder, *entry)
        elif self._bench.run_or_report(titles.enter_holder, self._title.id, holder, *entry):
            self._fill()
            ui.holder.setFocus()
            if holder.name and not holder.members:
                self._bench.notify(
                    f"“{holder.name}” is not on the roster, so this reign is in nobody’s career."
                )

    def _remove(self) -> None:
        if self._event:
            self._bench.run_or_report(titles.remove_holder, self._event.id)
