from itertools import combinations

import pytest

from gm_companion import entropy
from gm_companion.rules.booking import Booking
from gm_companion.rules.boxing import creation, drawing, epilogue, scenes
from gm_companion.rules.boxing.boxer import TRAITS, Connection, Trait
from gm_companion.rules.boxing.fight import Condition, Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import FOR_A_NEW_CAMPAIGN, HouseRules
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.boxing.scene_table import DRAWN, SceneKind, SceneTable, effects_words, read_effects
from gm_companion.rules.boxing.scenes import SCENES, Terms
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.cards import DECK, is_red
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.scenes.engine import PLAY
from gm_companion.rules.steps import CardsNeed, Choice, Hand
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, IKE, RED, SAL, reds

RULES = HouseRules()
HERO = replace(SAL, hope=3, connections=(Connection("Mae", hope="A shop", fear="The workhouse"),))


def begun(terms, boxer=HERO):
    return SCENES.answer(SCENES.start(Booking(terms.plan(), (boxer,), RULES)), Choice(PLAY)).state


def posted(scene, counts):
    return scenes.changes_words(
        SCENES.consequences(SCENES.answer(scene, reds(SCENES.need(scene), counts)).state)
    )


@pytest.mark.parametrize(
    ("kind", "amount", "named", "sizes", "wins", "loses"),
    [
        ("work", 4, "", (3, 4), "+4 Cash", "+1 Pain"),
        ("training", 4, "Technique", (4, 3), "−4 Cash, +1 Technique", "−4 Cash"),
        ("connection", 2, "Mae", (3, 2), "−2 Cash, +1 Hope", "−2 Cash, +1 Pain"),
        ("soothe", 3, "", (3, 2), "−3 Cash, −1 Pain", "−3 Cash"),
        ("threat", 0, "Mae", (3, 2), "", "−1 Hope, +1 Pain"),
    ],
)
def test_each_scene_draws_and_pays_by_its_row_and_a_tie_is_a_loss(kind, amount, named, sizes, wins, loses):
    scene = begun(Terms(SceneKind(kind), HERO.id, amount, named))
    assert SCENES.need(scene).sizes == sizes
    assert [posted(scene, counts) for counts in ((2, 1), (1, 1), (0, 1))] == [wins, loses, loses]


def test_nothing_is_taken_that_is_not_there():
    assert posted(begun(Terms(SceneKind.THREAT, 1, 0, "Mae"), replace(HERO, hope=0)), (0, 0)) == "+1 Pain"


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        (Terms(SceneKind.WORK, 1, 6), "name from 1 to 5 here, not 6"),
        (Terms(SceneKind.SOOTHE, 1, 5), "spend from 0 to 4 here, not 5"),
        (Terms(SceneKind.TRAINING, 1, 1, "Hope"), "names Technique, Power, Cover or Conditioning"),
        (Terms(SceneKind.THREAT, 1), "names Mae"),
    ],
)
def test_terms_outside_the_table_are_refused(terms, words):
    with pytest.raises(Illegal, match=words):
        begun(terms)


def chance(*sizes):
    return scenes.chance_of_winning(CardsNeed(tuple(Hand("", "", size) for size in sizes)))


def test_the_chance_of_winning_is_that_of_every_deal_from_one_deck():
    deals = [(pair, card) for pair in combinations(DECK, 2) for card in DECK if card not in pair]
    assert chance(2, 1) == pytest.approx(sum(sum(map(is_red, a)) > is_red(b) for a, b in deals) / len(deals))
    assert [chance(0, 0), chance(0, 3), chance(1, 0), chance(27, 27)] == pytest.approx([0, 0, 0.5, 0.5])


def test_outcomes_are_read_as_they_are_written():
    rows = [SceneTable().row(kind) for kind in DRAWN]
    for effects in (*(row.wins for row in rows), *(row.loses for row in rows), read_effects("-2 x sum rep")):
        assert read_effects(effects_words(effects)) == effects
    assert effects_words(read_effects("2 hope, -sum CASH, +0 Pain")) == "+2 Hope, −sum Cash"
    with pytest.raises(Malformed, match="“\\+1 Luck” is not an outcome"):
        read_effects("+1 Hope, +1 Luck")


@pytest.mark.parametrize(
    ("hope", "ending", "prompts"), [(3, "happy", 1), (2, "bittersweet", 2), (1, "sad", 1)]
)
def test_an_ending_weighs_hope_against_pain(hope, ending, prompts):
    boxer = replace(HERO, hope=hope)
    assert (epilogue.ending_of(boxer), len(epilogue.fates(boxer))) == (ending, prompts)


def fight(rules, rounds=(), placed=()):
    booking = Booking(FightPlan(boxers=(1, 2), rounds=8), (SAL, IKE), rules)
    return Fight(booking, rounds, (Condition(), Condition(placed=placed)))


@pytest.mark.parametrize(
    ("rules", "fought", "placed", "sizes"),
    [
        (RULES, 7, (), [6, 5]),
        (FOR_A_NEW_CAMPAIGN, 1, (), [6, 5]),
        (FOR_A_NEW_CAMPAIGN, 2, (), [5, 5]),
        (FOR_A_NEW_CAMPAIGN, 4, (), [5, 5]),
        (FOR_A_NEW_CAMPAIGN, 4, (Trait.CONDITIONING,), [5, 4]),
    ],
)
def test_a_boxer_tires_above_twice_his_conditioning_after_penalties(rules, fought, placed, sizes):
    now = fight(rules, (Round(RED),) * fought, placed)
    assert [drawing.hand(now, corner, Trait.TECHNIQUE, Tactic.JAB).size for corner in (RED, BLUE)] == sizes
    assert drawing.hand(now, RED, Trait.POWER, Tactic.JAB).size == SAL.power


@pytest.mark.parametrize(("rules", "gains"), [(RULES, []), (HouseRules(winner_rep=2), [(IKE.id, 2)])])
def test_only_the_winner_gains_rep(rules, gains):
    due = GAME.consequences(fight(rules).with_round(Round(BLUE, 5)))
    assert [(each.person, each.amount) for each in due if each.account == "Rep"] == gains


@pytest.mark.parametrize("rules", [RULES, HouseRules(trait_points=7, stat_points=0)])
def test_the_usual_contender_spends_both_pools(rules):
    boxer = creation.usual_contender(rules)
    assert creation.trait_points_left(boxer, rules) == creation.stat_points_left(boxer, rules) == 0


@pytest.mark.parametrize(("rep", "points"), [(0, 10), (2, 12), (10, 20)])
def test_an_invented_npc_is_as_good_as_his_rep(rep, points):
    npc = creation.invented_npc(rep, RULES, entropy.chance(rep))
    assert (npc.rep, npc.player, sum(map(npc.rating, TRAITS))) == (rep, False, points)
