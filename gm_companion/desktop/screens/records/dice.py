"""Every roll of the campaign, and the evidence for a player who doubts the dice."""

from collections.abc import Sequence
from functools import partial

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.reports import dice_log
from gm_companion.campaign.reports.dice_log import LoggedRoll
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.records.histogram import Histogram
from gm_companion.desktop.widgets.cells import Text, Thrown
from gm_companion.desktop.widgets.controls import STRETCH, column, fill_combo, row
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.fairness import LEAST_EXPECTED, chance_of_straying
from gm_companion.rules.log import Rolled
from gm_companion.rules.words import date_words

_SOURCES = {"All dice": None, "The app’s dice": False, "Typed-in dice": True}
_UNUSUAL, _VERY_UNUSUAL = 0.05, 0.001


def _who(roll: LoggedRoll) -> Text:
    entry = roll.entry
    what = f"{entry.label} {entry.goal}".strip() if isinstance(entry, Rolled) else entry.label
    where = (roll.bout or "Outside any bout", date_words(roll.date))
    return Text(" · ".join(filter(None, (entry.who, what))), " · ".join(filter(None, where)))


def _result(roll: LoggedRoll) -> Text:
    entry = roll.entry
    how = (
        "overruled by the GM" if isinstance(entry, Rolled) and entry.overridden else "typed in" * entry.typed
    )
    return Text(entry.working, how, entry.tone, right=True)


_COLUMNS = (
    Column[LoggedRoll]("Roll", _who),
    Column[LoggedRoll]("Faces", lambda roll: Thrown(roll.entry)),
    Column[LoggedRoll]("Result", _result, 9.5, right=True),
)


def judgement(counts: Sequence[int]) -> tuple[str, str]:
    """A headline on whether this die looks fair, and the reasoning."""
    if not counts:
        return "No dice yet", "Every die is counted here as it is rolled."
    rolled = sum(counts)
    mean = sum(face * times for face, times in enumerate(counts, 1)) / rolled
    facts = f"{rolled:,} rolled, with a mean of {mean:.2f} against a fair {(len(counts) + 1) / 2:g}."
    chance = chance_of_straying(counts)
    if chance is None:
        return (
            "Too few to tell",
            f"{facts} It takes {LEAST_EXPECTED * len(counts):,} to judge a d{len(counts)}.",
        )
    if chance >= _UNUSUAL:
        headline, often = "Nothing unusual", f"{min(99, round(chance * 100))} campaigns in 100"
    elif chance >= _VERY_UNUSUAL:
        headline, often = "Uneven, but it happens", f"1 campaign in {round(1 / chance):,}"
    else:
        headline, often = "Very uneven", f"fewer than 1 campaign in {round(1 / _VERY_UNUSUAL):,}"
    return headline, f"{facts} A fair die comes out at least this unevenly in {often} (chi-squared test)."


class Dice(View):
    watches = frozenset({"entries", "bouts"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.table = Table("Every roll", _COLUMNS, lambda roll: roll.id)
        self.table.placeholder = "Play a bout, and every roll and draw is listed here."
        self.die, self.source, self.histogram = ComboBox(), ComboBox(), Histogram()
        self.die.setAccessibleName("Kind of die")
        self.source.setAccessibleName("Whose dice")
        self.source.setMinimumContentsLength(12)
        fill_combo(self.source, zip(_SOURCES, _SOURCES, strict=True), None)
        self.headline, self.reasoning = label(role="title"), label(role="muted", wrap=True)

        rolls, faces = Panel("Dice log"), Panel("Are the dice fair?")
        rolls.aside.setText("The whole campaign, latest first")
        rolls.body.addWidget(self.table)
        faces.body.addLayout(column(row(self.die, self.source, STRETCH), self.headline, self.reasoning))
        faces.body.addWidget(self.histogram, 1)
        self.setLayout(column(Splitter(bench, "dice", {rolls: 820, faces: 510})))
        self.setFocusProxy(self.table)

        for combo in (self.die, self.source):
            combo.currentIndexChanged.connect(self._show_faces)
        self.table.opened.connect(self._open)

    def refresh(self) -> None:
        self.table.show_pages(partial(self.bench.read, dice_log.rolls))
        self._show_faces()

    def _show_faces(self) -> None:
        tally = self.bench.read(dice_log.faces, _SOURCES[self.source.currentData()])
        commonest = max(tally, key=lambda sides: sum(tally[sides]), default=None)
        wanted = self.die.currentData() if self.die.currentData() in tally else commonest
        fill_combo(self.die, ((sides, f"d{sides}") for sides in tally), wanted)
        self.die.setEnabled(bool(tally))
        self.histogram.show_counts(tally.get(self.die.currentData(), ()))
        for field, text in zip(
            (self.headline, self.reasoning), judgement(self.histogram.counts), strict=True
        ):
            field.setText(text)

    def _open(self, roll: LoggedRoll) -> None:
        if roll.bout_id and (bout := self.bench.read(bouts.header, roll.bout_id)):
            self.bench.go(bout.game, bout.id)
