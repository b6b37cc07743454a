"""The 10 Point Must system: from a round's winner and Damage to three cards and a result."""

from collections.abc import Iterable
from enum import StrEnum

from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import Value
from gm_companion.rules.words import number

JUDGES = 3
MUST = 10
STOPPING_DAMAGE = 5
MAX_DAMAGE = 99
WARNINGS_ALLOWED = 3
"""The number of warnings at which a boxer is disqualified."""

Score = tuple[int, int]
"""A score is the red corner's points, then the blue corner's."""


class Method(StrEnum):
    KO = "ko"
    TKO = "tko"
    RSC = "rsc"
    DISQUALIFICATION = "disqualification"
    DOUBLE_DISQUALIFICATION = "double_disqualification"
    UNANIMOUS_DECISION = "unanimous_decision"
    SPLIT_DECISION = "split_decision"
    MAJORITY_DECISION = "majority_decision"
    SPLIT_DRAW = "split_draw"
    MAJORITY_DRAW = "majority_draw"
    UNANIMOUS_DRAW = "unanimous_draw"

    @property
    def words(self) -> str:
        return STOPPAGES.get(self) or self.replace("_", " ")

    @property
    def is_draw(self) -> bool:
        return self in (Method.SPLIT_DRAW, Method.MAJORITY_DRAW, Method.UNANIMOUS_DRAW)

    @property
    def is_foul(self) -> bool:
        return self in (Method.DISQUALIFICATION, Method.DOUBLE_DISQUALIFICATION)


STOPPAGES = {Method.KO: "knockout", Method.TKO: "technical knockout", Method.RSC: "referee’s stoppage"}

DECISIONS = {
    (3, 0): Method.UNANIMOUS_DECISION,
    (2, 1): Method.SPLIT_DECISION,
    (2, 0): Method.MAJORITY_DECISION,
    (1, 1): Method.SPLIT_DRAW,
    (1, 0): Method.MAJORITY_DRAW,
    (0, 0): Method.UNANIMOUS_DRAW,
}
"""The kind of decision, by the judges for and against the boxer with more votes. The rest have it level."""


class Result(Value):
    method: Method
    winner: Corner | None = None


class Round(Value):
    """A round as it was fought. One that the Narrator scores outright needs no winner."""

    winner: Corner | None = None
    damage: int = 0
    dirty: tuple[Corner, ...] = ()
    """The corners that used Street Style."""
    warned: tuple[Corner, ...] = ()
    stoppage: Method | None = None
    views: tuple[Corner, ...] = ()
    """The corner to which each judge gave the round, if it was very close."""
    override: tuple[Score, ...] = ()
    """Each judge's final figures, deductions included, if the Narrator has set them outright."""
    tactics: tuple[Tactic, ...] = ()
    """The tactics that the boxers chose. They are known only when the app drew the round."""

    @property
    def is_close(self) -> bool:
        return self.winner is not None and self.damage < 1

    @property
    def stops(self) -> bool:
        return self.damage >= STOPPING_DAMAGE

    @property
    def penalties(self) -> int:
        """The Trait penalties that the loser takes, which are also the further points that he drops."""
        return 0 if self.stops else max(0, (self.damage + 1) // 2)

    @property
    def grade(self) -> str:
        if self.winner is None:
            return "Scored outright"
        return "Outclassed" if self.stops else ("Very close", "Clear advantage", "One-sided")[self.penalties]

    @property
    def scores(self) -> tuple[Score, ...]:
        """What each judge writes, if the round is scored at all."""
        if self.override or self.winner is None:
            return self.override
        return tuple(self._score(winner) for winner in self.views or (self.winner,) * JUDGES)

    def _score(self, winner: Corner) -> Score:
        red, blue = (
            MUST - (0 if corner is winner else 1 + self.penalties) - (corner in self.warned)
            for corner in CORNERS
        )
        return red, blue


def check_round(fought: Round) -> None:
    if fought.winner is None and (fought.damage or not fought.override):
        raise Illegal("A round needs a winner and the Damage done, or else each judge’s scores.")
    if abs(fought.damage) > MAX_DAMAGE:
        raise Illegal(f"Damage runs from −{MAX_DAMAGE} to {MAX_DAMAGE}, not {number(fought.damage)}.")
    if fought.views and not fought.is_close:
        raise Illegal("The judges can differ only over a very close round, with Damage under 1.")
    if len(fought.views) not in (0, JUDGES) or len(fought.override) not in (0, JUDGES):
        raise Illegal(f"There are {JUDGES} judges, not {len(fought.views or fought.override)}.")
    if fought.stoppage and not fought.stops:
        raise Illegal(f"A stoppage takes Damage of {STOPPING_DAMAGE} or more, not {number(fought.damage)}.")
    if fought.stoppage and fought.stoppage not in STOPPAGES:
        raise Illegal("A stoppage is a KO, a TKO or an RSC.")
    if fought.override and fought.stops:
        raise Illegal("The round that stops a fight is not scored.")
    if len(set(fought.warned)) < len(fought.warned):
        raise Illegal("A boxer is warned once a round at most.")
    for points in (points for score in fought.override for points in score):
        if not 0 <= points <= MUST:
            raise Illegal(f"A round’s score runs from 0 to {MUST}, not {number(points)}.")


def totals(rounds: Iterable[Round]) -> tuple[Score, ...]:
    """Each judge's card, added up."""
    cards = [(0, 0)] * JUDGES
    for fought in rounds:
        cards = [(red + r, blue + b) for (red, blue), (r, b) in zip(cards, fought.scores, strict=True)]
    return tuple(cards)


def leader(score: Score) -> Corner | None:
    red, blue = score
    return None if red == blue else Corner.RED if red > blue else Corner.BLUE


def decision(cards: tuple[Score, ...]) -> Result:
    votes = [leader(card) for card in cards]
    ahead = max(CORNERS, key=votes.count)
    method = DECISIONS[votes.count(ahead), votes.count(ahead.other)]
    return Result(method, None if method.is_draw else ahead)


def figures(score: Score, first: Corner = Corner.RED) -> str:
    """A score as text, such as `10–9`, with the points of the corner `first` in front."""
    return f"{score[first]}–{score[first.other]}"
