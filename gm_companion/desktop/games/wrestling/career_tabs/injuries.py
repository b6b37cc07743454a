"""A wrestler's injuries, and when those that he carries will heal."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.shows import calendar, shows
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import careers
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted, date_words
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.progress import PastInjury
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler


def _last_show_with(db: Db, injury: Injury) -> str:
    """The name of the last show that an injury lasts for, or empty if that show is not booked yet."""
    show_id = calendar.current_show(db)
    for _ in range(injury.shows_left):
        if (show_id := shows.after(db, show_id)) is None:
            break
    return shows.get(db, show_id).name if show_id else ""


class Injuries(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._wrestler, self._rules = Wrestler(""), HouseRules()
        self._last_shows: dict[Injury, str] = {}
        columns = Column("Injury", self._what), Column("Heals", self._heals)
        self.table = Table("Injuries", columns, lambda past: past.injury.posting)
        self.table.placeholder = "Never injured."
        self.heal = button("Heal now", self._heal)
        foot = row(label("Every show counts, booked on it or not.", "muted", wrap=True), self.heal)
        foot.setStretch(0, 1)
        self.setLayout(column(self.table, foot))
        self.table.chosen.connect(self._enable)
        self.table.opened.connect(lambda past: bench.go(GAME.name, past.bout) if past.bout else None)

    def show_history(self, wrestler: Wrestler, rules: HouseRules, history: Sequence[PastInjury]) -> None:
        self._last_shows = {each: self._bench.read(_last_show_with, each) for each in wrestler.injuries}
        self.table.show_values(history, afresh=wrestler.id != self._wrestler.id)
        self._wrestler, self._rules = wrestler, rules
        if self.table.value is None:
            self.table.place_at_row(0)
        self._enable()

    def _what(self, past: PastInjury) -> Text:
        name, details = str(past.injury), [date_words(past.date)]
        if past.carried:
            dice = self._rules.grade(past.injury.severity).dice
            details.append(counted(-dice, "die", "dice") if dice else "story only")
        return Text(name[0].upper() + name[1:], " · ".join(details), Tone.BAD if past.carried else None)

    def _heals(self, past: PastInjury) -> Text:
        if not past.carried:
            return Text("Healed early" if past.healed_early else "Healed", tone=Tone.PLAIN)
        left, show = past.injury.shows_left, self._last_shows.get(past.injury)
        when = f"After {counted(left, 'more show')}" if left else "When the next show starts"
        return Text(when, f"carried through {show}" if show else "")

    def _enable(self) -> None:
        self.heal.setEnabled(bool(self.table.value and self.table.value.carried))

    def _heal(self) -> None:
        if past := self.table.value:
            self.table.setFocus()
            self._bench.run_or_report(careers.heal, self._wrestler.id, past.injury)
