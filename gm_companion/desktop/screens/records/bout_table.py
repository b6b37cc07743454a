"""The columns in which every list shows a bout."""

from gm_companion.campaign.bouts.finalising import Verdict
from gm_companion.campaign.reports.records import BoutLine
from gm_companion.desktop.widgets.cells import BLANK, Cell, Pill, Stars, Text
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import rules_of
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.log import Tone
from gm_companion.rules.words import date_words

UNFINISHED = {
    Status.BOOKED: Pill("Booked"),
    Status.LIVE: Pill("Under way", Tone.NOTABLE),
    Status.OVER: Pill("To finalise", Tone.NOTABLE),
}
_TONES: dict[str, Tone] = {Verdict.WON: Tone.GOOD, Verdict.LOST: Tone.BAD}


def verdict_pill(verdict: str) -> Pill:
    return Pill(verdict.capitalize(), _TONES.get(verdict, Tone.PLAIN))


def _verdict(bout: BoutLine) -> Cell:
    return verdict_pill(bout.verdict) if bout.verdict else UNFINISHED.get(bout.status, BLANK)


def _rating(bout: BoutLine) -> Cell:
    return BLANK if bout.stars is None or bout.rating is None else Stars(bout.stars, bout.rating)


def _standing(bout: BoutLine) -> Cell:
    if bout.status is Status.FINAL and bout.stars is None:
        sort = rules_of(bout).bout_noun if bout.kind is BoutKind.SCENE else bout.game
        return Text(sort.title(), tone=Tone.PLAIN)
    return UNFINISHED.get(bout.status) or _rating(bout)


BOUT = Column[BoutLine]("Bout", lambda bout: Text(bout.name, bout.result))
WHEN = Column[BoutLine]("When", lambda bout: Text(date_words(bout.date), bout.show), 8.5, spare=True)
VERDICT = Column[BoutLine]("Result", _verdict, 5.2)
RATING = Column[BoutLine]("Rating", _rating, 7)
STANDING = Column[BoutLine]("", _standing, 7, spoken="Standing")


def bout_table(bench: Workbench, name: str, *columns: Column[BoutLine]) -> Table[BoutLine]:
    """A table of bouts, in which Enter or a double click opens one on its game's screen."""
    table = Table(name, columns, lambda bout: bout.id)
    table.opened.connect(lambda bout: bench.go(bout.game, bout.id))
    return table
