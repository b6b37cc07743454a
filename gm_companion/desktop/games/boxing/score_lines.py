"""What each row of the scorecard says."""

from dataclasses import dataclass

from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.rules.boxing import engine
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import Corner
from gm_companion.rules.boxing.scoring import Score
from gm_companion.rules.log import Tone


@dataclass(frozen=True)
class Line:
    number: int = 0
    """The number of the round, or 0 for the totals."""
    winner: Corner | None = None
    lead: str = ""
    story: str = ""
    tags: tuple[tuple[str, Tone], ...] = ()
    scores: tuple[Score, ...] = ()
    is_next: bool = False

    @property
    def words(self) -> str:
        number = f"Round {self.number}" if self.number else ""
        return " · ".join(filter(None, (number, self.lead, self.story, *(text for text, _ in self.tags))))


def lines_of(fight: Fight) -> list[Line]:
    names, fought = corner_names(fight), len(fight.rounds)
    last = fought if fight.result else fight.plan.rounds
    turn = engine.turn(fight)
    to_come = (Line(number, is_next=number == turn) for number in range(fought + 1, last + 1))
    totals = Line(lead="Total", story=f"{names[0]} – {names[1]}", scores=fight.cards if fight.scored else ())
    return [*(_fought(fight, number, names) for number in range(1, fought + 1)), *to_come, totals]


def _fought(fight: Fight, number: int, names: tuple[str, str]) -> Line:
    fought = fight.rounds[number - 1]
    tags = [
        (f"{names[corner]} warned", Tone.BAD)
        if corner in fought.warned
        else (f"{names[corner]} ♣", Tone.PLAIN)
        for corner in fought.dirty
    ]
    if fought.override:
        tags.append(("Override", Tone.NOTABLE))
    if fight.result and number > len(fight.scored):
        winner, method = fight.result.winner, fight.result.method
        if winner is None:
            return Line(number, story=method.words.capitalize(), tags=tuple(tags))
        return Line(number, winner, names[winner], f"by {method.words}", tuple(tags))
    story = f"{fought.damage} Damage, {fought.grade.lower()}" if fought.damage > 0 else fought.grade.lower()
    lead = "" if fought.winner is None else names[fought.winner]
    return Line(number, fought.winner, lead, story, tuple(tags), fought.scores)
