import random
from collections import Counter
from functools import cache
from itertools import product
from math import comb

import pytest

from gm_companion.rules.boxing import engine
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.fight import Draw, Extra
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules, Tiring
from gm_companion.rules.boxing.odds import odds_of
from gm_companion.rules.boxing.plan import Bet, GamePlan
from gm_companion.rules.boxing.scoring import STOPPAGES
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import CardsNeed
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, RED, after, fight_of, reds, won


@cache
def leads(first, second=0):
    """For each lead in successes: its chance from a deck of 27 red and 27 black, and one such draw."""
    chances, draws = Counter(), {}
    for a, b in product(range(first + 1), range(second + 1)):
        ways = comb(27, a) * comb(27, first - a) * comb(27 - a, b) * comb(27 - first + a, second - b)
        chances[a - b] += ways / (comb(54, first) * comb(54 - first, second))
        draws |= {a - b: (a, b)} if ways else {}
    return [(chance, draws[lead]) for lead, chance in chances.items() if chance]


def next_fights(fight):
    """Every way in which the engine's next step can go, with its chance."""
    need = GAME.need(fight)
    if isinstance(need, CardsNeed):
        return [
            (chance, after(fight, reds(need, draw[: len(need.sizes)]))) for chance, draw in leads(*need.sizes)
        ]
    if not engine.awaits_round(fight):
        return [(1, after(fight, GAME.decide(fight, None)))]
    at, plans = len(fight.rounds), fight.plan.game_plans
    pairs = list(
        product(
            *(each.tactics if each.shuffled else [each.tactics[at % len(each.tactics)]] for each in plans)
        )
    )
    return [(1 / len(pairs), after(fight, engine.Tactics(pair))) for pair in pairs]


def figures(fight):
    odds = odds_of(fight)
    return [*odds.wins, *odds.stops, odds.draw, odds.both_out]


@pytest.mark.parametrize("seed", range(12))
def test_at_every_step_the_odds_are_the_mean_of_those_after_the_engines_next(seed):
    rng = random.Random(seed)
    traits = ("technique", "power", "cover", "conditioning")
    boxers = tuple(
        Boxer(f"B{n}", n, **{each: rng.choice((0, 1, 2, 4, 9, 30)[: 4 + seed % 3]) for each in traits})
        for n in (1, 2)
    )
    tactics = [*Tactic, Tactic.STREET_STYLE]
    plans = tuple(GamePlan(tuple(rng.choices(tactics, k=2)), shuffled=rng.random() < 0.5) for _ in boxers)
    fight = fight_of(boxers, HouseRules(tiring=rng.choice(list(Tiring))), rounds=6, game_plans=plans)
    fight = after(fight, won(RED, views=(RED, BLUE, BLUE), warned=(RED, BLUE)[: seed % 3]))
    fight = fight.with_condition(
        BLUE, replace(fight.conditions[BLUE], extras=(Extra(rng.choice(list(Draw)), 2),))
    )
    while need := GAME.need(fight):
        onward = [[chance * each for each in figures(later)] for chance, later in next_fights(fight)]
        assert figures(fight) == pytest.approx(list(map(sum, zip(*onward, strict=True))), abs=1e-9)
        fight = after(fight, app_answer(GAME, fight, need, rng))
    winner, method = fight.result.winner, fight.result.method
    wins = [winner is RED, winner is BLUE]
    stops = [each and method in STOPPAGES for each in wins]
    assert figures(fight) == [*wins, *stops, method.is_draw, winner is None and not method.is_draw]


def test_a_bet_that_cannot_stand_does_not_hold_up_the_odds():
    assert odds_of(fight_of(bets=(Bet(1, RED, 99),))) == odds_of(fight_of())
