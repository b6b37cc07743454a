from random import Random

import pytest

from gm_companion.rules.play import advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.advice import callings, star_factor_for
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.odds.result import Totals
from gm_companion.rules.wrestling.plan import Calling
from tests.rules.wrestling.odds import generated

MATCH = generated.scripted(Random(3), 10)


def test_each_calling_gets_the_odds_of_the_same_match_so_booked():
    under_way = advance_turn(GAME, MATCH, Random(0)).state
    compared = callings(under_way, Random(0))
    for calling in Calling:
        booked = GAME.start(generated.replanned(MATCH, calling=calling).booking)
        assert compared[calling] == exact_odds(booked)
    assert len({odds.mean_total for odds in compared.values()}) > 1


@pytest.mark.parametrize("overused", [(), (1,)])
@pytest.mark.parametrize("stars", range(1, 6))
def test_no_star_factor_is_likelier_to_give_the_rating(stars, overused):
    match = replace(MATCH, overused_before=overused)
    chances = {
        factor: exact_odds(generated.replanned(match, star_factor=factor)).stars[stars]
        for factor in range(1, 25)
    }
    suggestion = star_factor_for(stars, match, exact_odds(match).totals)
    assert suggestion.star_factor == max(chances, key=chances.get)
    assert suggestion.chance == pytest.approx(max(chances.values()))


def test_a_dud_gets_the_least_star_factor_that_all_but_ensures_it():
    suggestion = star_factor_for(0, MATCH, Totals(3, (0.5, 0.48, 0.02)))
    assert (suggestion.star_factor, suggestion.chance) == (5, pytest.approx(0.98))


def test_a_rating_out_of_reach_has_no_chance():
    assert star_factor_for(3, MATCH, Totals(-4, (0.5, 0.5))).chance == 0
