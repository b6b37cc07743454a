import math
from collections import Counter
from random import Random

import pytest

from gm_companion.rules.play import advance
from gm_companion.rules.steps import DiceNeed, Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import engine, rulings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.plan import Calling, Spot
from gm_companion.rules.wrestling.wrestler import Trait, all_at
from tests.rules.wrestling.odds import generated, oracle


@pytest.mark.parametrize("seed", range(7))
def test_agrees_with_icepool(seed):
    match = generated.anything(Random(seed), spots=2, wrestlers=2 if seed % 4 else 1, best_rank=4)
    assert oracle.figures_of(exact_odds(match)) == pytest.approx(oracle.figures(match), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_icepool_on_outsiders_double_teams_and_stunts(seed):
    match = generated.spectacle(Random(seed), spots=1, wrestlers=3, best_rank=3)
    assert oracle.figures_of(exact_odds(match)) == pytest.approx(oracle.figures(match), abs=1e-6)


@pytest.mark.parametrize(
    ("make", "seed", "wrestlers"),
    [
        (generated.anything, 1, 2),
        (generated.anything, 2, 4),
        (generated.anything, 3, 6),
        (generated.spectacle, 4, 5),
    ],
)
def test_agrees_with_playing_the_engine_many_times(make, seed, wrestlers):
    random, runs = Random(seed), 400
    match = make(random, spots=5, wrestlers=wrestlers)
    odds = exact_odds(match)
    ends = [advance(GAME, match, random, unattended=True).state for _ in range(runs)]
    stars = Counter(end.stars for end in ends)
    seen = [(chance, stars[band]) for band, chance in odds.stars.items()]
    seen.append((odds.injury, sum(bool(end.injuries) for end in ends)))
    seen.append((odds.script_holds or 0, sum(end.mood.on_script for end in ends)))
    for chance, count in seen:
        assert abs(count - runs * chance) <= 4 * math.sqrt(runs * chance * (1 - chance)) + 1


def every_next_state(match):
    """Each state that the engine can reach by finishing its next roll, with icepool's chance of it."""
    need = GAME.need(match)
    if not isinstance(need, DiceNeed):
        return [(1.0, GAME.answer(match, GAME.decide(match, Random(0))).state)]
    dice, target = need.dice.count, need.target
    if match.unfinished:
        dice = replace(need.dice, count=engine.next_pool(match, engine.next_call(match)).dice).owed(
            match.unfinished.faces
        )
    die, states = oracle.successes_and_ones(dice, target), []
    for (successes, ones), quantity in die.items():
        if (chance := quantity / die.denominator()) > 1e-9:
            hits = min(successes, dice - ones) if target < 10 else 0
            faces = [9] * hits + [1] * ones + [2] * (dice - ones - hits) + [10] * (successes - hits)
            states.append((chance, with_faces(match, faces)))
    return states


def with_faces(match, faces):
    while faces:
        need = GAME.need(match)
        if isinstance(need, DiceNeed):
            # Tens come first, so that the roll is not over before its last face.
            count = need.dice.count
            answer, faces = Faces(tuple(faces[-count:])), faces[:-count]
        else:
            answer = GAME.decide(match, Random(0))
        match = GAME.answer(match, answer).state
    return match


def figures_since(before, after):
    odds = exact_odds(after)
    figures = oracle.figures_of(odds)
    figures[-1] = 1.0 if len(after.injuries) > len(before.injuries) else odds.injury
    for index, forecast in enumerate(odds.minutes):
        if len(before.played) <= index < len(after.played):
            figures += after.played[index].score, len(after.injuries) - len(before.injuries)
        else:
            figures += (forecast.score, forecast.risk) if forecast else (0, 0)
    return figures


def assert_odds_are_the_mean_of_those_after_the_next_roll(match):
    """With odds that are right at the bell, this step makes them right everywhere, by induction."""
    weighted = [
        [chance * figure for figure in figures_since(match, state)]
        for chance, state in every_next_state(match)
    ]
    assert figures_since(match, match) == pytest.approx(list(map(sum, zip(*weighted, strict=True))), abs=1e-6)


@pytest.mark.parametrize("seed", range(18))
def test_any_state_is_worth_the_mean_of_the_states_that_the_engine_leads_to(seed):
    random = Random(seed)
    match = (
        generated.anything(random, 3, random.randint(1, 3))
        if seed < 12
        else generated.spectacle(random, 2, 4)
    )
    while not match.is_over:
        if random.random() < 0.3:
            assert_odds_are_the_mean_of_those_after_the_next_roll(match)
        match = generated.next_state(random, match)
    odds = exact_odds(match)
    assert (odds.stars[match.stars], odds.mean_total, odds.injury) == (1, match.total, 0)
    assert not any(odds.minutes)


def averages(spots, calling=Calling.SCRIPT):
    people = [replace(all_at(name, generated.RULES), id=number) for number, name in enumerate("AB", 1)]
    return generated.started(people, spots=(Spot(1, "Aerial", receiver=2),) * spots, calling=calling)


def after(match, *answers):
    for answer in answers:
        match = GAME.answer(match, Faces(answer) if isinstance(answer, tuple) else answer).state
    return match


def test_dice_from_the_gm_may_wait_for_a_catch_that_is_never_rolled():
    botched = after(averages(2), (7, 7), (7, 7), (1, 7, 7), (7, 7, 7))
    match = after(botched, rulings.ExtraDice(2, 3))
    assert_odds_are_the_mean_of_those_after_the_next_roll(match)
    assert exact_odds(match).minutes[1].score > exact_odds(botched).minutes[1].score + 0.5


def test_a_stopped_match_has_nothing_left_to_chance():
    match = after(averages(3), (7, 7), (7, 7), (7, 7, 7), (7, 7, 2), (7, 7, 7), rulings.Stop())
    odds = exact_odds(match)
    assert (odds.mean_total, odds.stars[1], odds.injury, odds.minutes) == (5, 1, 0, (None,) * 3)


def test_two_average_wrestlers_do_worse_with_a_script_than_with_no_plan():
    scripted, unplanned = exact_odds(averages(10)), exact_odds(averages(10, Calling.PLANNED))
    assert scripted.script_holds < 0.01
    assert unplanned.script_holds is None
    assert scripted.mean_total < unplanned.mean_total


def test_a_match_with_nobody_in_it_is_a_dud():
    assert exact_odds(generated.started([])).stars[0] == 1


@pytest.mark.parametrize(("spots", "traits"), [(600, 0), (3, 32)])
def test_no_total_is_lost_in_the_longest_match_or_the_biggest_pools(spots, traits):
    star = replace(
        all_at("A", generated.RULES, LEVELS[-1]), id=1, traits=(Trait("Gifted", 3, ("Power",)),) * traits
    )
    odds = exact_odds(generated.started([star], spots=(Spot(1, "Power"),) * spots))
    mean = sum(total * chance for total, chance in enumerate(odds.totals.chances, odds.totals.lowest))
    assert mean == pytest.approx(odds.mean_total, abs=1e-6)
    assert odds.mean_total > 100


def test_it_can_be_given_up_part_way():
    def check_cancelled():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        exact_odds(averages(1), check_cancelled)
