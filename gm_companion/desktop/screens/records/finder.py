"""The dialog that finds anything in the campaign."""

from PySide6.QtWidgets import QDialog

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.reports import finder
from gm_companion.campaign.reports.finder import Found, PersonLine, ShowLine, StorylineLine, TitleLine
from gm_companion.campaign.reports.records import BoutLine
from gm_companion.campaign.shows import calendar, shows, titles
from gm_companion.campaign.story import journal, storylines
from gm_companion.desktop.forms.finder_ui import Ui_Finder
from gm_companion.desktop.screens.records.bout_table import UNFINISHED
from gm_companion.desktop.screens.records.note_chips import audience_of
from gm_companion.desktop.widgets.cells import Pill, Text
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, rules_of
from gm_companion.rules.game import BoutKind
from gm_companion.rules.story import Note
from gm_companion.rules.words import date_words

_MOST_OF_A_KIND = 8
_NOUNS_AND_SCREENS: dict[type[Found], tuple[str, str]] = {
    StorylineLine: ("Storyline", storylines.STORYLINES),
    TitleLine: ("Title", titles.TITLES),
    Note: ("Note", journal.RECORDS),
}


def _kind(found: Found) -> Pill:
    if isinstance(found, StorylineLine | TitleLine | Note):
        return Pill(_NOUNS_AND_SCREENS[type(found)][0])
    if isinstance(found, ShowLine):
        return Pill(found.kind.capitalize())
    if isinstance(found, BoutLine) and found.kind is BoutKind.SCENE and not found.show:
        return Pill("Scene")
    noun = game_named(found.game).person_noun if isinstance(found, PersonLine) else rules_of(found).bout_noun
    return Pill(noun.capitalize())


def _about(found: Found) -> Text:
    details: tuple[object, ...]
    if isinstance(found, Note):
        return Text(found.headline, f"{date_words(found.date)} · {audience_of(found)}")
    if isinstance(found, TitleLine):
        details = ()
    elif isinstance(found, StorylineLine):
        details = "Ended" * found.ended, " ".join(found.summary.split())
    elif isinstance(found, PersonLine):
        details = found.summary, "retired" * found.retired
    elif isinstance(found, ShowLine):
        details = date_words(found.date), found.town
    else:
        details = date_words(found.date), found.show, found.result or UNFINISHED.get(found.status)
    return Text(found.name, " · ".join(str(detail) for detail in details if detail))


class Finder(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench = bench
        self.form = Ui_Finder()
        self.form.setupUi(self)
        columns = Column[Found]("", _about, spoken="Name"), Column[Found]("", _kind, 5, spoken="Kind")
        self.table = Table("Results", columns, lambda found: (type(found), found.id))
        self.form.results.addWidget(self.table)
        self.form.words.table = self.table
        self.form.words.textChanged.connect(lambda: self._search(typing=True))
        self.form.words.paused.connect(lambda: self._search(typing=False))
        self.table.opened.connect(self._go_to)
        self.table.clicked.connect(lambda: self._go_to(self.table.value))
        self._search(typing=False)

    def _search(self, *, typing: bool) -> None:
        words = self.form.words.text()
        self.table.placeholder = "Nothing has those words." if words else "Type a name."
        found = self._bench.read(finder.anything, words, _MOST_OF_A_KIND, recent=typing)
        self.table.show_values(found, afresh=typing)
        if self.table.value is None:
            self.table.place_at_row(0)

    def _go_to(self, found: Found | None) -> None:
        self.accept()
        bench = self._bench
        if isinstance(found, PersonLine):
            bench.go(ROSTER, found.id)
        elif isinstance(found, ShowLine) and found.kind == calendar.SHOW:
            bench.go(shows.SHOWS, found.id)
        elif isinstance(found, ShowLine):
            # A card of another kind lives on its game's screen.
            if first := bench.read(bouts.header, bench.read(shows.card, found.id)[0]):
                bench.go(first.game, first.id)
        elif isinstance(found, StorylineLine | TitleLine | Note):
            bench.go(_NOUNS_AND_SCREENS[type(found)][1], found.id)
        elif found:
            bench.go(found.game, found.id)
