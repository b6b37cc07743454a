import pytest

from gm_companion.registry import presenter_for
from gm_companion.rules.boxing import draws, negotiation
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import SPLITS, Bet, FightPlan, Split, with_boxer, with_length
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY
from gm_companion.rules.steps import CardsNeed, Hand, Replan
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, IKE, MAE, RED, SAL, after, fight_of, reds, won


def test_the_purses():
    assert {rounds: " ".join(map(str, splits)) for rounds, splits in SPLITS.items()} == {
        15: "5–3 6–2 7–1 8–0",
        14: "4–3 5–2 6–1 7–0",
        12: "4–2 5–1 6–0",
        10: "3–2 4–1 5–0",
        8: "3–1 4–0",
        6: "2–1 3–0",
        4: "2–0",
        2: "1–0",
    }


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"rounds": 7}, "2, 4, 6, 8, 10, 12, 14 or 15 rounds long, not 7"),
        ({"rounds": 8, "split": Split(2, 2)}, "split 3–1 or 4–0, not 2–2"),
        ({"boxers": (1, 1)}, "both corners"),
        ({"bets": (Bet(1, RED, 0),)}, "A stake runs from 1"),
    ],
)
def test_illegal_terms_say_what_is_allowed(terms, message):
    with pytest.raises(Illegal, match=message):
        fight_of(**terms)


@pytest.mark.parametrize(
    ("bets", "message"),
    [
        ((Bet(1, RED, 3), Bet(1, BLUE, 2)), "has 4 Cash, so may bet up to 4 in all"),
        ((Bet(2, BLUE, 1),), "Only a Contender may bet"),
    ],
)
def test_a_bet_that_cannot_stand_holds_up_the_bell_but_the_fight_still_opens(bets, message):
    fight = fight_of(bets=bets)
    assert message in GAME.need(fight).prompt
    assert message in presenter_for(GAME).flags(fight, ())[0].reason
    with pytest.raises(Illegal, match=message):
        after(fight, won(RED))


@pytest.mark.parametrize(
    "change", [{"bets": (Bet(1, RED, 1),)}, {"rounds": 8}, {"threat": True}, {"boxers": (1, 3)}]
)
def test_the_terms_are_locked_at_the_bell(change):
    fight = after(fight_of(), won(RED))
    with pytest.raises(Illegal, match=r"locked|fixed"):
        after(fight, Replan(replace(fight.plan, **change)))
    assert after(fight, Replan(replace(fight.plan, title="Grudge"))).plan.title == "Grudge"


def test_an_empty_plan_asks_for_boxers():
    assert GAME.need(fight_of(boxers=(NOBODY, NOBODY))).key == "boxers"


def test_bets_follow_the_boxer_and_not_the_corner():
    plan = FightPlan(boxers=(1, 2), bets=(Bet(3, RED, 1), Bet(1, BLUE, 2)))
    assert with_boxer(plan, RED, 2).bets == (Bet(3, BLUE, 1), Bet(1, RED, 2))
    assert with_boxer(plan, RED, 4).bets == (Bet(1, BLUE, 2),)
    assert GAME.recast(plan, {1: NOBODY}) == FightPlan(boxers=(NOBODY, 2))


def test_a_new_length_brings_its_usual_split():
    assert with_length(FightPlan(split=Split(3, 0)), 12).purse == Split(4, 2)


def negotiated(red, blue, *draws_made):
    step, sizes = negotiation.begin(red, blue), []
    for counts in draws_made:
        need = negotiation.need(step.state)
        sizes.append(need.sizes)
        step = negotiation.answer(step.state, reds(need, counts))
    assert negotiation.need(step.state) is None
    return sizes, step.state.verdict.removesuffix(" picks the number of rounds.")


@pytest.mark.parametrize(
    ("counts", "picker"), [((2, 1), "Sal Romero"), ((1, 1), "The promoter"), ((0, 2), "The promoter")]
)
def test_against_an_npc_rep_must_beat_his_own_pain(counts, picker):
    assert negotiated(IKE, SAL, counts) == ([(3, 2)], picker)


def test_between_contenders_a_tie_is_redrawn_and_the_winners_successes_face_his_pain():
    assert negotiated(SAL, MAE, (1, 1), (0, 1), (0,)) == ([(3, 1), (3, 1), (1,)], "Mae Tully")
    assert negotiated(SAL, MAE, (2, 1), (2,)) == ([(3, 1), (2,)], "The promoter")


@pytest.mark.parametrize("boxers", [(replace(SAL, rep=0), replace(MAE, rep=0)), (IKE, IKE)])
def test_with_nothing_to_draw_the_promoter_picks(boxers):
    assert negotiated(*boxers) == ([], "The promoter")


def test_a_scene_draw_names_its_winner():
    need = CardsNeed((Hand("Sal", "Hope", 2), Hand("The landlord", "", 3)))
    assert (
        draws.scene_draw(need, reds(need, (2, 1)), (SAL, None), 0)[-1].text
        == "Sal’s Hope wins the draw, 2 to 1."
    )
    assert "tied at 1 success each" in draws.scene_draw(need, reds(need, (1, 1)), (SAL, None), 0)[-1].text
