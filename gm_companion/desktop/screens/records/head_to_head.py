"""How anyone has fared against each of his opponents."""

from functools import partial

from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.reports import finder, records, standings
from gm_companion.campaign.reports.finder import PersonLine
from gm_companion.campaign.reports.standings import Standing
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.bout_table import BOUT, RATING, VERDICT, WHEN, bout_table
from gm_companion.desktop.widgets.cells import Text, rating_text
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.search_box import search_box
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted

_PEOPLE = (
    Column[PersonLine]("", lambda each: Text(each.name), spoken="Name"),
    Column[PersonLine](
        "",
        lambda each: Text(game_named(each.game).person_noun, tone=Tone.PLAIN, right=True),
        3.6,
        spoken="Kind",
        spare=True,
    ),
)
_OPPONENTS = (
    Column[Standing]("Opponent", lambda each: Text(each.name)),
    Column[Standing]("W–L–D", lambda each: Text(str(each.record), right=True), 4.5, right=True),
)


class HeadToHead(View):
    watches = frozenset({"appearances", "people", "shows"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._person: PersonLine | None = None
        self.people = Table("People", _PEOPLE, lambda person: person.id, lines=1)
        self.search = search_box("Search people", "Search by name", self.people)
        self.opponents = Table("Opponents", _OPPONENTS, lambda each: each.person, lines=1)
        self.meetings = bout_table(bench, "Meetings", VERDICT, BOUT, WHEN, RATING)
        self.score, self.detail = ElidedLabel(role="title"), ElidedLabel(role="muted")

        who, self._against, met = Panel("Who"), Panel("Against"), Panel("Their meetings")
        for panel, widgets in (
            (who, (self.search, self.people)),
            (self._against, (self.opponents,)),
            (met, (self.score, self.detail, self.meetings)),
        ):
            panel.body.addLayout(column(*widgets, spacing=6), 1)
        self.setLayout(column(Splitter(bench, "head to head", {who: 280, self._against: 300, met: 750})))
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(lambda: self.refresh(afresh=True))
        self.people.chosen.connect(self._show_opponents)
        self.people.opened.connect(lambda: self.opponents.setFocus())
        self.opponents.chosen.connect(self._show_meetings)
        self.opponents.opened.connect(lambda opponent: bench.go(ROSTER, opponent.person))

    def refresh(self, *, afresh: bool = False) -> None:
        words = self.search.text()
        self.people.placeholder = "Nobody has that name." if words else "Add people on the Roster screen."
        self.people.show_pages(partial(self.bench.read, finder.people_named, words), afresh=afresh)
        if self.people.value is None:
            self.people.place_at_row(0)
        if not afresh or self.people.value != self._person:
            self._show_opponents()

    def _show_opponents(self) -> None:
        person, before = self.people.value, self._person
        self._person = person
        self.opponents.placeholder = f"{person.name} has no finalised bout yet." if person else ""
        met = self.bench.read(standings.opponents, person.id) if person else []
        self._against.aside.setText(counted(len(met), "opponent") if met else "")
        self.opponents.show_values(met, afresh=person != before)
        if self.opponents.value is None:
            self.opponents.place_at_row(0)
        self._show_meetings()

    def _show_meetings(self) -> None:
        person, opponent = self._person, self.opponents.value
        for line in (self.score, self.detail):
            line.setVisible(person is not None and opponent is not None)
        if person is None or opponent is None:
            self.meetings.placeholder = "Choose someone, then one of their opponents."
            self.meetings.show_values(())
            return
        record = opponent.record
        details = (
            counted(record.bouts, "meeting"),
            f"{record.drawn} drawn" if record.drawn else "",
            counted(record.no_contest, "no contest") if record.no_contest else "",
            f"mean rating {rating_text(record.mean_rating)}" if record.mean_rating is not None else "",
            f"results are {person.name}’s",
        )
        self.score.setText(f"{person.name}  {record.won} – {record.lost}  {opponent.name}")
        self.detail.setText(" · ".join(filter(None, details)))
        self.meetings.columns = (VERDICT, BOUT, WHEN) + (RATING,) * (record.mean_rating is not None)
        self.meetings.show_pages(partial(self.bench.read, records.between, person.id, opponent.person))
