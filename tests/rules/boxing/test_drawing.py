import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.boxing import drawing
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Stat, Trait
from gm_companion.rules.boxing.engine import Tactics
from gm_companion.rules.boxing.fight import Draw, Extra, Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import SPLITS, GamePlan
from gm_companion.rules.boxing.rulings import ChangeRating, ExtraCards
from gm_companion.rules.boxing.scoring import Method, Result
from gm_companion.rules.boxing.tactics import Tactic, TacticValues
from gm_companion.rules.errors import Illegal
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import Cards, Choice
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, IKE, RED, SAL, after, fight_of, won

FLURRY, JAB, DEFENSIVE, STREET = Tactic
JABS = Tactics((JAB, JAB))


def test_a_round_is_domination_then_power_against_cover():
    fight = after(fight_of(), Tactics((DEFENSIVE, FLURRY)))
    assert [(hand.size, hand.reasons) for hand in GAME.need(fight).hands] == [
        (5, "Technique 3 · Defensive +2"),
        (4, "Technique 2 · Flurry +2"),
    ]
    fight = after(fight, (1, 2))
    assert [(hand.who, hand.size) for hand in GAME.need(fight).hands] == [("Ike Brand", 8), ("Sal Romero", 7)]
    assert after(fight, (5, 2)).cards == ((7, 10),) * 3


def test_the_winner_keeps_a_round_in_which_he_does_no_damage():
    assert after(fight_of(), JABS, (3, 1), (0, 2)).cards == ((10, 9),) * 3


def test_a_tie_goes_to_the_heavier_tactic_with_no_damage_draw():
    assert after(fight_of(), Tactics((JAB, FLURRY)), (2, 2)).cards == ((9, 10),) * 3


@pytest.mark.parametrize(
    ("answers", "score"), [(["BLUE"], (9, 10)), (["cut", (1,)], (10, 9)), (["cut", (0,)], (9, 10))]
)
def test_a_dead_heat_is_the_narrators_or_a_cut_cards(answers, score):
    assert after(fight_of(), JABS, (2, 2), *answers).cards == (score,) * 3


@pytest.mark.parametrize(
    ("answers", "warnings"), [(["warn"], 1), (["let_go"], 0), (["cut", (0,)], 1), (["cut", (1,)], 0)]
)
def test_street_style_goes_to_the_referee(answers, warnings):
    fight = after(fight_of(), Tactics((JAB, STREET)), (2, 2), *answers)
    assert (fight.conditions[BLUE].warnings, fight.fought_dirty(BLUE)) == (warnings, True)


def test_a_stoppage_asks_its_kind_unless_the_referee_has_already_ended_it():
    beating = (Tactics((JAB, STREET)), (0, 3), (6, 0))
    assert after(fight_of(), *beating, "warn", "rsc").result == Result(Method.RSC, BLUE)
    on_two = after(fight_of(), *[won(RED, warned=(BLUE,))] * 2, *beating)
    assert GAME.need(on_two).options[0].label == "Disqualify (3 of 3)"
    assert after(on_two, "warn").result == Result(Method.DISQUALIFICATION, RED)


def test_the_loser_places_each_penalty_and_it_shrinks_his_next_hand():
    fight = after(fight_of(), won(RED, 3), "Cover")
    assert [option.label for option in GAME.need(fight).options] == [
        "Technique (2 → 1)",
        "Power (4 → 3)",
        "Conditioning (3 → 2)",
    ]
    for refused in (Choice("Cover"), JABS):
        with pytest.raises(Illegal, match="takes −1 on which Trait"):
            after(fight, refused)
    assert GAME.need(after(fight, "Technique", JABS)).sizes == (6, 4)


def test_unattended_penalties_fall_one_at_a_time_on_the_highest_trait():
    fight = after(fight_of(), won(BLUE, 4))
    for _ in range(2):
        fight = after(fight, GAME.decide(fight, random.Random(0)))
    assert fight.conditions[RED].placed == (Trait.TECHNIQUE, Trait.TECHNIQUE)


def test_a_penalty_with_no_trait_left_to_fall_on_is_not_asked_for():
    frail = (SAL, Boxer("Ike", 2, power=1))
    assert GAME.need(after(fight_of(frail), won(RED, 4), "Power")).key == "round"
    assert (
        GAME.need(after(fight_of(frail), won(RED, 4), ChangeRating(BLUE, Trait.POWER, -1, "Cut"))).key
        == "round"
    )


def test_extra_cards_go_on_one_draw_of_one_round():
    fight = after(fight_of(), ExtraCards(RED, Extra(Draw.DAMAGE, 2, "Hope")), JABS)
    assert GAME.need(fight).sizes == (6, 5)
    fight = after(fight, (3, 0))
    assert GAME.need(fight).hands[0].reasons == "Power 2 · Jab 0 · GM: Hope +2"
    with pytest.raises(Illegal, match="That draw is over"):
        after(fight, ExtraCards(RED, Extra(Draw.DOMINATION, 1)))
    assert GAME.need(after(fight, (0, 0), JABS, (3, 0))).sizes == (2, 2)


def test_a_hand_is_from_0_to_27_cards_and_follows_the_campaigns_table():
    fight = fight_of((replace(SAL, technique=40), IKE), HouseRules(jab=TacticValues(-5, 0, 0)))
    assert GAME.need(after(fight, JABS)).sizes == (27, 0)
    assert drawing.hand(fight, RED, Trait.TECHNIQUE, JAB).reasons.endswith("27 at most")


def test_cards_that_one_deck_cannot_give_are_refused():
    with pytest.raises(Illegal, match="only one A♥"):
        after(fight_of(), JABS, Cards((("A♥",) * 6, ("black",) * 5)))


def test_a_change_needs_a_reason_and_stops_at_0():
    with pytest.raises(Illegal, match="a reason"):
        after(fight_of(), ChangeRating(RED, Stat.HOPE, -1, " "))
    with pytest.raises(Illegal, match="Hope is 2"):
        after(fight_of(), ChangeRating(RED, Stat.HOPE, -3, "Spent"))


def test_a_game_plan_repeats_by_round_of_the_fight():
    fight = after(fight_of(game_plans=(GamePlan((FLURRY, DEFENSIVE)), GamePlan())), won(RED))
    assert GAME.decide(fight, random.Random(0)) == Tactics((DEFENSIVE, JAB))


ratings = st.fixed_dictionaries({name.lower(): st.integers(0, 8) for name in RATINGS})
game_plans = st.builds(
    GamePlan, st.lists(st.sampled_from(Tactic), min_size=1, max_size=3).map(tuple), st.booleans()
)


@given(ratings, ratings, st.tuples(game_plans, game_plans), st.sampled_from(list(SPLITS)), st.randoms())
def test_any_fight_ends_survives_storage_and_takes_nothing_below_0(red, blue, plans, rounds, chance):
    fight = fight_of((Boxer("A", 1, **red), Boxer("B", 2, **blue)), rounds=rounds, game_plans=plans)
    chance = random.Random(chance.random())
    while need := GAME.need(fight):
        fight = after(fight, app_answer(GAME, fight, need, chance))
        assert msgspec.json.decode(msgspec.json.encode(fight), type=Fight) == fight
    assert 1 <= len(fight.rounds) <= rounds
    for boxer in fight.booking.people:
        for stat in Stat:
            own = [c.amount for c in GAME.consequences(fight) if (c.person, c.account) == (boxer.id, stat)]
            assert boxer.rating(stat) + sum(own) >= 0
