"""A walk over every way in which the rest of a fight can go.

Between rounds, all that matters is each boxer's penalties and warnings and the rounds that red has won, for
those also give the lead on every card. The walk holds the chance of each such state in one array, and moves
all of it on a round at a time. It restates the rules of `drawing`, and the tests hold it to the engine.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from gm_companion.rules.boxing import engine, scoring
from gm_companion.rules.boxing.boxer import TRAITS, Trait
from gm_companion.rules.boxing.drawing import CUT
from gm_companion.rules.boxing.fight import Draw, Fight, Stage
from gm_companion.rules.boxing.house_rules import Tiring
from gm_companion.rules.boxing.odds import FightOdds
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, STOPPING_DAMAGE, WARNINGS_ALLOWED, Result
from gm_companion.rules.boxing.tactics import MAX_HAND, Tactic
from gm_companion.rules.cards import ANY_RED, DECK
from gm_companion.rules.steps import Cards, CardsNeed, Choice
from gm_companion.rules.values import replace

Array = NDArray[np.float64]

_LEADS = (-1, 0, 1, 3, STOPPING_DAMAGE)
"""The bands of one hand's lead over another that the rules tell apart, each by a lead that begins it."""
_BEHIND, _LEVEL, _AHEAD = 0, 1, 2
_MOST_PENALTIES = 2
_WARNINGS_AXIS = 3
"""The walk's axes are red's and blue's penalties, the rounds that red won, and red's and blue's warnings."""


@cache
def _bands() -> Array:
    """Return the chance of each band of lead, by the sizes of two hands from one deck."""
    half, sizes = len(DECK) // 2, np.arange(MAX_HAND + 1)
    choose = np.array([[float(comb(n, k)) for k in range(len(DECK) + 1)] for n in range(len(DECK) + 1)])
    second, red, other_red = np.ix_(sizes, sizes, sizes)
    band = np.eye(len(_LEADS))[np.searchsorted(_LEADS[1:], red - other_red, side="right")[0]]

    def ways_by_band(first: int) -> Array:
        # A negative count picks a column from the far end, where there are no ways to choose.
        black, other_black = first - red, second - other_red
        ways = choose[half, red] * choose[half, black] * choose[half - red, other_red]
        return np.tensordot(ways * choose[np.clip(half - black, 0, half), other_black], band)

    by_band: Array = np.array([ways_by_band(first) for first in range(MAX_HAND + 1)])
    by_band /= by_band.sum(axis=-1, keepdims=True)
    return by_band


@cache
def _warnings_after(totals: tuple[int, int], dirty: tuple[Corner, ...]) -> Array:
    """Return the chance of both boxers' warnings after a round, by their warnings before it.

    Each dirty boxer is warned half of the time. The last total, which is one more than before, disqualifies.
    """
    red, blue = (
        (np.eye(count, count + 1) + np.eye(count, count + 1, k=int(corner in dirty))) / 2
        for corner, count in zip(CORNERS, totals, strict=True)
    )
    both: Array = np.einsum("ac,bd->abcd", red, blue)
    return both


class Walk:
    def __init__(self, fight: Fight) -> None:
        while (debtor := engine.debtor(fight)) is not None:
            fight = _with_a_penalty_placed(fight, debtor)
        self._fight = fight
        self._left = fight.plan.rounds - len(fight.rounds)
        self._ratings = [_ratings_by_penalties(fight, corner, self._left) for corner in CORNERS]
        self._wins, self._stops = [0.0, 0.0], [0.0, 0.0]
        self._draw = self._both_out = 0.0

    def odds(self) -> FightOdds:
        fight = self._fight
        if fight.result:
            self._count(fight.result, 1)
        else:
            chances = np.zeros((1, 1, 1, *map(self._warnings_to_come, CORNERS)))
            chances[0, 0, 0, 0, 0] = 1
            for done in range(self._left):
                is_under_way = fight.drawing and not done
                chances = self._finish_the_round(chances) if is_under_way else self._round(chances, done)
            self._read_the_cards(chances)
        (red, blue), (red_stops, blue_stops) = self._wins, self._stops
        return FightOdds((red, blue), (red_stops, blue_stops), self._draw, self._both_out)

    def _warnings_to_come(self, corner: Corner) -> int:
        """Count the totals of further warnings with which a boxer is still in the fight."""
        fight = self._fight
        is_suspect = fight.drawing and corner in fight.drawing.so_far.dirty
        can_be_warned = is_suspect or Tactic.STREET_STYLE in fight.plan.game_plans[corner].tactics
        return max(1, WARNINGS_ALLOWED - fight.conditions[corner].warnings) if can_be_warned else 1

    def _count(self, result: Result, chance: float) -> None:
        if result.winner is not None:
            self._wins[result.winner] += chance
            self._stops[result.winner] += chance * (result.method in STOPPAGES)
        elif result.method.is_draw:
            self._draw += chance
        else:
            self._both_out += chance

    def _finish_the_round(self, chances: Array) -> Array:
        after = _a_round_larger(chances)
        for fight, chance in _ends_of_the_round(self._fight):
            if fight.result:
                self._count(fight.result, chance)
                continue
            fought = fight.rounds[-1]
            red, blue = (fought.penalties * (fought.winner is corner.other) for corner in CORNERS)
            red_warned, blue_warned = (int(corner in fought.warned) for corner in CORNERS)
            after[red, blue, int(fought.winner is Corner.RED), red_warned, blue_warned] += chance
        return after

    def _round(self, chances: Array, done: int) -> Array:
        after, size, wins = _a_round_larger(chances), len(chances), chances.shape[2]
        by_dirt = self._endings(done, size)
        staying = [
            self._after_the_referee(chances, dirty, by_dirt[dirty].sum(axis=(0, 1))) for dirty in by_dirt
        ]
        # For each pair of penalty counts, one product of matrices sums over who fought dirty.
        endings = np.stack(list(by_dirt.values()), axis=-1).reshape(-1, size, size, len(by_dirt))
        moved = np.moveaxis(endings, 0, 2) @ np.stack(staying, axis=2).reshape(size, size, len(by_dirt), -1)
        moved = moved.reshape(size, size, len(CORNERS), -1, *chances.shape[2:])
        for winner in CORNERS:
            self._count(Result(scoring.Method.KO, winner), float(moved[:, :, winner, -1].sum()))
            for taken in range(_MOST_PENALTIES + 1):
                red, blue, won = (0, taken, 1) if winner is Corner.RED else (taken, 0, 0)
                after[red : red + size, blue : blue + size, won : won + wins] += moved[:, :, winner, taken]
        return after

    def _after_the_referee(self, chances: Array, dirty: tuple[Corner, ...], weight: Array) -> Array:
        """Count the disqualifications of the dirty boxers, and return what fights on."""
        if not dirty:
            return chances
        warned = _warnings_after(chances.shape[_WARNINGS_AXIS:], dirty)
        by_warnings = np.tensordot(np.tensordot(weight, chances).sum(axis=0), warned)
        self._wins[Corner.RED] += float(by_warnings[:-1, -1].sum())
        self._wins[Corner.BLUE] += float(by_warnings[-1, :-1].sum())
        self._both_out += float(by_warnings[-1, -1])
        return np.tensordot(chances, warned[..., :-1, :-1])

    def _endings(self, done: int, size: int) -> dict[tuple[Corner, ...], Array]:
        """Return the chance of each ending of a round, for each set of boxers who fight it dirty.

        The axes are the winner, the penalties that he gives or else a stoppage, and the penalties so far.
        """
        fight, bands = self._fight, _bands()
        plans = fight.plan.game_plans
        number = len(fight.rounds) + done
        choices = [
            each.tactics if each.shuffled else (each.tactics[number % len(each.tactics)],) for each in plans
        ]
        hands = [
            {each: self._hands(corner, each, done, size) for each in choices[corner]} for corner in CORNERS
        ]
        share = 1 / (len(choices[0]) * len(choices[1]))
        found: dict[tuple[Corner, ...], Array] = defaultdict(
            lambda: np.zeros((2, _MOST_PENALTIES + 2, size, size))
        )
        for tactics in product(*choices):
            red, blue = hands[0][tactics[0]][:, :, None], hands[1][tactics[1]][:, None, :]
            domination = bands[red[0], blue[0]]
            pressing = scoring.leader((self._damage_of(tactics[0]), self._damage_of(tactics[1])))
            endings = found[tuple(each for each in CORNERS if tactics[each] is Tactic.STREET_STYLE)]
            for winner, won, damage in (
                (Corner.RED, domination[..., _AHEAD:].sum(axis=-1), bands[red[1], blue[2]]),
                (Corner.BLUE, domination[..., _BEHIND], bands[blue[1], red[2]]),
            ):
                ties = domination[..., _LEVEL] * (0.5 if pressing is None else pressing is winner)
                endings[winner, 0] += share * (ties + won * damage[..., :_AHEAD].sum(axis=-1))
                endings[winner, 1:] += share * won * np.moveaxis(damage[..., _AHEAD:], -1, 0)
        return found

    def _damage_of(self, tactic: Tactic) -> int:
        return self._fight.booking.rules.values(tactic).damage

    def _hands(self, corner: Corner, tactic: Tactic, done: int, size: int) -> NDArray[np.int64]:
        """Return a boxer's hands for domination, Power and Cover, by the penalties that he has taken."""
        fight, rating = self._fight, self._ratings[corner]
        rules, extras = fight.booking.rules, () if done else fight.conditions[corner].extras
        values = rules.values(tactic)
        extra = {draw: sum(each.cards for each in extras if each.draw is draw) for draw in Draw}
        is_late = len(fight.rounds) + done + 1 > 2 * rating[Trait.CONDITIONING]
        hands = (
            rating[Trait.TECHNIQUE]
            + values.domination
            + extra[Draw.DOMINATION]
            - is_late * (rules.tiring is Tiring.ON),
            rating[Trait.POWER] + values.damage + extra[Draw.DAMAGE],
            rating[Trait.COVER] + values.cover + extra[Draw.DAMAGE],
        )
        return np.clip(np.array(hands)[:, :size], 0, MAX_HAND)

    def _read_the_cards(self, chances: Array) -> None:
        red_taken, blue_taken, red_won, red_warned, blue_warned = np.ix_(*map(range, chances.shape))
        gain = 2 * red_won - self._left + blue_taken - red_taken + blue_warned - red_warned
        cards, least = self._fight.cards, int(gain.min())
        for lead, chance in enumerate(np.bincount((gain - least).ravel(), chances.ravel()), least):
            self._count(scoring.decision(tuple((red + lead, blue) for red, blue in cards)), float(chance))


def _a_round_larger(chances: Array) -> Array:
    red, blue, won, *warnings = chances.shape
    return np.zeros((red + _MOST_PENALTIES, blue + _MOST_PENALTIES, won + 1, *warnings))


def _with_a_penalty_placed(fight: Fight, corner: Corner) -> Fight:
    """Place one penalty on the boxer's highest Trait, if he has any left."""
    traits, before = fight.traits_left(corner), fight.conditions[corner]
    placed = (*before.placed, max(traits, key=traits.__getitem__)) if traits else before.placed
    return fight.with_condition(corner, replace(before, placed=placed, owed=max(0, before.owed - 1)))


def _ratings_by_penalties(fight: Fight, corner: Corner, rounds: int) -> dict[Trait, NDArray[np.int64]]:
    worn = [fight]
    for _ in range(_MOST_PENALTIES * rounds):
        worn.append(_with_a_penalty_placed(worn[-1], corner))
    return {trait: np.array([each.rating(corner, trait) for each in worn]) for trait in TRAITS}


def _ends_of_the_round(fight: Fight) -> Iterator[tuple[Fight, float]]:
    """Play out a round that is part of the way through on the engine, in every way that it can go."""
    if fight.drawing is None:
        yield fight, 1
        return
    need = engine.need(fight)
    moves: list[tuple[engine.Move, float]]
    if not isinstance(need, CardsNeed):
        moves = [(Choice(scoring.Method.KO if fight.drawing.stage is Stage.STOPPAGE else CUT), 1)]
    elif len(need.sizes) == 1:
        moves = [(Cards(((ANY_RED,) * red,)), 0.5) for red in (0, 1)]
    else:
        hands = (((ANY_RED,) * max(0, lead), (ANY_RED,) * max(0, -lead)) for lead in _LEADS)
        moves = list(zip(map(Cards, hands), _bands()[need.sizes].tolist(), strict=True))
    for move, chance in moves:
        for end, onward in _ends_of_the_round(engine.apply(fight, move)):
            yield end, chance * onward
