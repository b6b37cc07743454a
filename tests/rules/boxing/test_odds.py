import random
from collections import deque
from math import comb

import pytest

from gm_companion.rules import sampling
from gm_companion.rules.boxing import odds
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet, GamePlan
from gm_companion.rules.boxing.tactics import Tactic
from tests.rules.boxing.fights import BLUE, RED, after, fight_of, won


def final(estimates):
    return deque(estimates, maxlen=1)[0]


def lead(first, second):
    """The exact chance of each lead in successes, for two hands from one deck of 27 red and 27 black."""
    chances = {}
    for a in range(first + 1):
        for b in range(second + 1):
            ways = comb(27, a) * comb(27, first - a) * comb(27 - a, b) * comb(27 - first + a, second - b)
            chances[a - b] = chances.get(a - b, 0) + ways / (comb(54, first) * comb(54 - first, second))
    return chances


def test_the_last_round_agrees_with_counting_the_deck():
    boxers = (Boxer("A", 1, technique=4, power=6), Boxer("B", 2, technique=1, cover=1))
    fight = after(fight_of(boxers, rounds=2), won(RED))
    estimate = final(odds.estimates(fight, random.Random(1), 0.015))
    domination = lead(7, 4)
    ahead = sum(chance for by, chance in domination.items() if by > 0)
    knockout = ahead * sum(chance for by, chance in lead(6, 2).items() if by >= 5)
    assert estimate.chance(odds.wins(RED)) == pytest.approx(ahead + domination[0] / 2, abs=0.02)
    assert estimate.chance(odds.stops(RED)) == pytest.approx(knockout, abs=0.007)
    assert estimate.margin <= 0.015


def test_the_unlogged_engine_plays_the_same_fights_as_the_logged_one():
    fight = fight_of(game_plans=(GamePlan(tuple(Tactic), shuffled=True),) * 2)
    logged = sampling.estimates(GAME, fight, random.Random(2), lambda end: [end.result.winner is BLUE], 0.08)
    runs = final(logged)
    estimates = odds.estimates(fight, random.Random(2), 0)
    same = next(each for each in estimates if each.runs == runs.runs)
    assert same.counts[odds.wins(BLUE)] == runs.counts[True]


def test_a_bet_that_cannot_stand_does_not_hold_up_the_odds():
    assert next(odds.estimates(fight_of(bets=(Bet(1, RED, 99),)), random.Random(0))).runs == 1
