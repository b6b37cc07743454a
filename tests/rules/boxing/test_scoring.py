import pytest

from gm_companion.rules.boxing.engine import READ, Fought
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.rulings import OverrideScores, SetViews
from gm_companion.rules.boxing.scoring import Method, Result, Round, decision
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import standing
from tests.rules.boxing.fights import BLUE, RED, UNRATED, after, fight_of, played, won

R, B, LEVEL = (20, 18), (18, 20), (19, 19)


@pytest.mark.parametrize(
    ("damage", "score", "penalties"),
    [(-3, (10, 9), 0), (0, (10, 9), 0), (1, (10, 8), 1), (2, (10, 8), 1), (3, (10, 7), 2), (4, (10, 7), 2)],
)
def test_damage_decides_the_score_and_the_penalties(damage, score, penalties):
    fight = after(fight_of(), won(RED, damage))
    assert fight.cards == (score,) * 3
    assert (fight.penalties(RED), fight.penalties(BLUE), fight.result) == (0, penalties, None)


@pytest.mark.parametrize(
    ("cards", "method", "winner", "words"),
    [
        ((R, R, R), Method.UNANIMOUS_DECISION, RED, "The winner, by unanimous decision: Sal Romero!"),
        ((B, R, B), Method.SPLIT_DECISION, BLUE, "The winner, by split decision: Ike Brand!"),
        ((R, LEVEL, R), Method.MAJORITY_DECISION, RED, "The winner, by majority decision: Sal Romero!"),
        ((R, LEVEL, B), Method.SPLIT_DRAW, None, "The fight is a split draw."),
        ((LEVEL, LEVEL, B), Method.MAJORITY_DRAW, None, "The fight is a majority draw."),
        ((LEVEL,) * 3, Method.UNANIMOUS_DRAW, None, "The fight is a unanimous draw."),
    ],
)
def test_all_six_decisions_are_announced(cards, method, winner, words):
    assert decision(cards) == Result(method, winner)
    last = Fought(Round(override=tuple((red - 10, blue - 10) for red, blue in cards)))
    fight, log = played(fight_of(rounds=2), Fought(Round(override=((10, 10),) * 3)), last, READ)
    assert log[-1].told.endswith(words)
    assert GAME.outcome(fight).drawn is (winner is None)


def test_a_warning_docks_a_point_on_every_card_and_stops_nothing():
    fight = after(
        fight_of(UNRATED), won(RED, warned=(RED,), views=(RED, BLUE, RED)), won(RED, 4, warned=(BLUE,))
    )
    assert [fought.scores for fought in fight.rounds] == [((9, 9), (8, 10), (9, 9)), ((10, 6),) * 3]
    assert fight.result is None
    assert fight.fought_dirty(BLUE)


def test_damage_never_adds_up_across_rounds():
    assert after(fight_of(UNRATED), won(RED, 4), won(RED, 4)).result is None


@pytest.mark.parametrize("stoppage", [None, Method.KO, Method.TKO, Method.RSC])
def test_five_damage_stops_the_fight_unscored(stoppage):
    fight = after(fight_of(), won(RED), won(BLUE, 5, stoppage=stoppage))
    assert fight.result == Result(stoppage or Method.KO, BLUE)
    assert (fight.cards, fight.penalties(RED), GAME.need(fight)) == (((10, 9),) * 3, 0, None)


@pytest.mark.parametrize("last", [won(BLUE, 6, warned=(BLUE,)), won(RED, 3, warned=(BLUE,))])
def test_a_third_warning_comes_first_and_its_round_does_not_count(last):
    fight, log = played(fight_of(), *[won(BLUE, warned=(BLUE,))] * 2, last)
    assert fight.result == Result(Method.DISQUALIFICATION, RED)
    assert (fight.cards, fight.penalties(BLUE), GAME.need(fight)) == (((18, 18),) * 3, 0, None)
    assert "Ike Brand is warned (2 of 3) and docked a point." in [entry.text for entry in log]


@pytest.mark.parametrize(
    ("fought", "message"),
    [
        (Round(), "needs a winner"),
        (Round(RED, 1, views=(RED,) * 3), "only over a very close round"),
        (Round(RED, 0, views=(RED,) * 2), "3 judges, not 2"),
        (Round(RED, 4, stoppage=Method.KO), "5 or more, not 4"),
        (Round(RED, 5, stoppage=Method.SPLIT_DRAW), "a KO, a TKO or an RSC"),
        (Round(override=((11, 9),) * 3), "0 to 10, not 11"),
        (Round(RED, warned=(RED, RED)), "once a round"),
    ],
)
def test_an_impossible_round_is_refused(fought, message):
    with pytest.raises(Illegal, match=message):
        after(fight_of(), Fought(fought))


@pytest.mark.parametrize("rounds", [[won(RED), won(RED, 5)], [won(RED)] * 2, [won(RED), won(RED), READ]])
def test_no_round_follows_the_end(rounds):
    with pytest.raises(Illegal, match="The fight ended in round 2"):
        after(fight_of(rounds=2), *rounds, won(RED))


def test_changing_a_card_after_the_decision_announces_a_new_one():
    fight, log = played(fight_of(rounds=2), won(RED), won(RED), READ, SetViews(1, (BLUE, RED, RED)))
    assert fight.result == Result(Method.MAJORITY_DECISION, RED)
    (bell,) = (entry for entry in standing(log) if entry.key == "bell")
    assert "19–19, 20–18 Sal Romero and 20–18 Sal Romero" in bell.text


def test_an_override_is_final_keeps_the_penalties_and_can_be_lifted():
    fight = after(fight_of(UNRATED), won(RED, 3, warned=(RED,)), OverrideScores(1, ((10, 10),) * 3))
    assert (fight.cards, fight.penalties(BLUE)) == (((10, 10),) * 3, 2)
    assert after(fight, OverrideScores(1, ())).cards == ((9, 7),) * 3


def test_only_a_scored_round_can_be_changed():
    with pytest.raises(Illegal, match="Round 1 is not on the cards"):
        after(fight_of(), won(RED, 5), OverrideScores(1, ((10, 10),) * 3))
