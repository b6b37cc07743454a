"""Many copies of one bout, wrestled side by side in numpy for the odds.

This module restates `rounds`, the formulas of `saves` and `Contest`'s stats over arrays, with their
constants. A test holds both to the same bouts on the same dice. An array has a column for each bout and, if
it describes the wrestlers, a row for each side, so `array[::-1]` is the same figure for the opponent.
"""

import itertools
import math
from collections import Counter
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gm_companion.rules.dice import Chance, Dice
from gm_companion.rules.grappling.contest import STALEMATE_ROUNDS, Contest, Round
from gm_companion.rules.grappling.house_rules import PinStrength, Recovery, SavingRoll
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES, Stance
from gm_companion.rules.grappling.saves import EVEN_TARGET, PRESSURE_TABLE, Check, tiring_pressure
from gm_companion.rules.values import replace

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

CHECKS = tuple(Check)
_PRESSURE_DICE = tuple(dice for _, dice in PRESSURE_TABLE)
LOTS = math.lcm(*(dice.sides**dice.count for dice in (*_PRESSURE_DICE, *(each.dice for each in SavingRoll))))
"""One lot drawn from this many stands for a whole roll, since the throws of any dice divide them evenly."""


@cache
def _totals(dice: Dice) -> NDArray[np.int8]:
    """Return the total that each lot stands for on these dice, lowest first."""
    throws = sorted(map(sum, itertools.product(range(1, dice.sides + 1), repeat=dice.count)))
    return np.repeat(np.array(throws, np.int8), LOTS // len(throws))


_ROW_BY_LEAD = np.array(
    [sum(lead >= least for least, _ in PRESSURE_TABLE) - 1 for lead in range(PRESSURE_TABLE[-1][0] + 1)]
)
_PRESSURE = np.concatenate([_totals(dice) for dice in _PRESSURE_DICE])
_LEAST_PRESSURE = np.array([dice.count for dice in _PRESSURE_DICE])
_TIRING_PRESSURE = np.array([tiring_pressure(dice) for dice in _PRESSURE_DICE])


def _by_side(*figures: int) -> Numbers:
    return np.array(figures, np.int32)[:, np.newaxis]


class Batch:
    """Bouts that go on from one contest, all in the same round. A bout's column is dropped when it ends."""

    def __init__(self, contest: Contest, size: int, chance: Chance) -> None:
        now = contest.now
        self._contest = contest
        self._chance = chance
        self.held: Flags = _by_side(*(each.held for each in now.footing)).repeat(size, 1) > 0
        self.pressure = _by_side(*(each.pressure for each in now.footing)).repeat(size, 1)
        self.fatigue = _by_side(*(each.fatigue for each in now.footing)).repeat(size, 1)
        self.falls_won = _by_side(*map(now.falls_won, SIDES)).repeat(size, 1)
        self.in_fall: Numbers = np.full(size, now.in_fall, np.int32)
        self.winners: Counter[int | None] = Counter()
        """How many of the bouts that have ended each side won. Draws are counted under None."""
        if contest.ending:
            self.winners[contest.ending.winner] = size
            self._keep(np.zeros(size, np.bool_))

    @property
    def unfinished(self) -> int:
        return len(self.in_fall)

    def draw_lots(self) -> Numbers:
        """Draw a lot for every roll that a round could call for, by check, side and bout."""
        length = 4 * len(CHECKS) * len(SIDES) * self.unfinished
        # One huge number, cut into words, keeps `chance` the only source of dice.
        words = np.frombuffer(self._chance.randrange((1 << 8 * length) - 1).to_bytes(length, "little"), "<u4")
        return np.asarray(words % LOTS, np.int32).reshape(len(CHECKS), len(SIDES), -1)

    def wrestle_round(self, luck: Numbers) -> None:
        """Wrestle a round of every bout, or what is left of a round that was under way."""
        contest, lots = self._contest, dict(zip(CHECKS, luck, strict=True))
        people, shifts = [contest.wrestler(s) for s in SIDES], [contest.ring_shift(s) for s in SIDES]
        rested = _by_side(*(people[side].strength + shifts[side].strength for side in SIDES))
        dexterity = _by_side(*(people[side].dexterity + shifts[side].dexterity for side in SIDES))
        strength = np.maximum(1, rested - self.fatigue)
        lead, dexterity_lead = strength - strength[::-1], dexterity - dexterity[::-1]
        saving_totals = _totals(contest.rules.saving_roll.dice)

        def saves(check: Check, target: Numbers) -> Flags:
            return self._as_rolled(check, saving_totals.take(lots[check]) <= target) > 0

        holds = self.held[::-1]
        grasps = holds | self._chooses_to_grasp()
        grips = grasps & ~holds
        if not grasps.all():
            grips &= grasps[::-1] | (saves(Check.GRIP, dexterity) & ~saves(Check.SHAKE, dexterity)[::-1])
        takes_hold = grips & saves(Check.HOLD, EVEN_TARGET + 2 * dexterity_lead + lead)
        keeps_hold = holds & saves(Check.MAINTAIN, EVEN_TARGET + dexterity_lead + 2 * lead)

        row = _ROW_BY_LEAD.take(lead, mode="clip")
        rolled = _PRESSURE.take(row * LOTS + lots[Check.PRESSURE]).astype(np.int32)
        caused = self._as_rolled(Check.PRESSURE, rolled) * keeps_hold
        pressure = self.pressure + caused[::-1]
        pin_strength = rested if contest.rules.pin_strength is PinStrength.RESTED else strength
        threshold = pin_strength + _by_side(*(each.constitution for each in people))
        pinned = (caused[::-1] > 0) & (pressure >= threshold)
        breaks = (caused <= _LEAST_PRESSURE.take(row))[::-1] & saves(Check.BREAK, EVEN_TARGET + lead)

        self.held = takes_hold[::-1] | (keeps_hold[::-1] & ~breaks)
        self.pressure = pressure * self.held
        self.fatigue += (caused >= _TIRING_PRESSURE.take(row))[::-1]
        self._close_round(pinned)

    def _chooses_to_grasp(self) -> Flags:
        """Return each side's choice. One that is still hidden is ignored, lest the odds give it away."""
        now, corners = self._contest.now, self._contest.plan.corners
        stances = now.stances if now.has_begun else [corner.choice(now.number) for corner in corners]
        return _by_side(*(stance is Stance.GRASP for stance in stances)) > 0

    def _as_rolled(self, check: Check, results: Numbers | Flags) -> Numbers | Flags:
        """Put the result of any roll that the real bout has already made in place of the sampled ones."""
        for roll in self._contest.now.rolls:
            if roll.call.check is check:
                results[roll.call.side] = roll.result
        return results

    def _close_round(self, pinned: Flags) -> None:
        contest = self._contest
        self._contest = replace(contest, now=Round(contest.now.number + 1))
        self.in_fall += 1
        fell = pinned[CHAMPION] | pinned[CHALLENGER]
        if fell.any():
            self.falls_won += pinned[::-1] & ~pinned
            self.held &= ~fell
            self.pressure *= ~fell
            self.in_fall[fell] = 1
            if contest.rules.recovery is Recovery.FALL:
                self.fatigue *= ~fell
        has_won = self.falls_won >= contest.plan.falls_to_win
        is_won = has_won[CHAMPION] | has_won[CHALLENGER]
        all_wrestled = self.falls_won[CHAMPION] + self.falls_won[CHALLENGER] >= contest.plan.best_of
        is_over = is_won | all_wrestled | (self.in_fall > STALEMATE_ROUNDS)
        if is_over.any():
            for side in SIDES:
                self.winners[side] += int(np.count_nonzero(has_won[side]))
            self.winners[None] += int(np.count_nonzero(is_over & ~is_won))
            self._keep(~is_over)

    def _keep(self, bouts: Flags) -> None:
        self.held, self.in_fall = self.held.compress(bouts, 1), self.in_fall[bouts]
        self.pressure, self.fatigue, self.falls_won = (
            each.compress(bouts, 1) for each in (self.pressure, self.fatigue, self.falls_won)
        )
