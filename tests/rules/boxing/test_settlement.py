import pytest

from gm_companion.rules.boxing.boxer import Boxer, Stat, Trait
from gm_companion.rules.boxing.engine import READ
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet
from gm_companion.rules.boxing.rulings import ChangeRating
from gm_companion.rules.boxing.settlement import prospects
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Posting
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, IKE, RED, SAL, after, fight_of, won

BETS = (Bet(1, BLUE, 2), Bet(3, RED, 4))


def items(fight):
    return [(each.person, each.account, each.amount, each.text) for each in GAME.consequences(fight)]


def test_every_item_has_its_reason():
    assert items(after(fight_of(rounds=12, bets=BETS), won(RED, 5, dirty=(RED, BLUE)))) == [
        (1, "Cash", 4, "Winner’s cut"),
        (1, "Cash", 3, "Show Money"),
        (2, "Cash", 2, "Loser’s cut"),
        (2, "Cash", 2, "Show Money"),
        (2, "Rep", -1, "Lost after using Street Style"),
        (1, "Cash", -2, "Lost a bet on Ike Brand"),
        (3, "Cash", 4, "Won a bet on Sal Romero"),
    ]


def test_a_draw_refunds_the_bets_and_costs_no_rep():
    fight = after(fight_of(rounds=2, bets=BETS), won(RED, dirty=(RED,)), won(BLUE), READ)
    assert items(fight) == [(1, "Cash", 3, "Show Money"), (2, "Cash", 2, "Show Money")]


def test_when_both_go_out_both_have_lost():
    fight = after(fight_of(bets=BETS), *[won(RED, warned=(RED, BLUE))] * 3)
    assert [item[1:3] for item in items(fight) if item[0] != 2] == [
        ("Cash", 1),
        ("Cash", 3),
        ("Cash", -1),
        ("Rep", -1),
    ]
    assert (GAME.outcome(fight).winner, GAME.outcome(fight).drawn) == (None, False)
    assert GAME.outcome(fight).all_lost


def test_neither_the_fine_nor_rep_goes_below_0():
    fight = after(fight_of((SAL, Boxer("Ike", 2, cash=9)), rounds=4), *[won(RED, warned=(BLUE,))] * 3)
    assert [item for item in items(fight) if item[0] == 2] == []


@pytest.mark.parametrize(("threat", "totals"), [(False, [8, 6, 6, 7, 5]), (True, [3, 3, 3, 2, 2])])
def test_the_preview_of_each_ending(threat, totals):
    assert [each.total for each in prospects(fight_of(rounds=15, threat=threat).booking, RED)] == totals


def test_stats_changed_mid_fight_are_posted_but_traits_and_show_money_are_as_before():
    changes = [ChangeRating(RED, name, 1, "A good night") for name in (Stat.REP, Trait.POWER)]
    fight = after(fight_of(threat=True), *changes, won(BLUE, 1), "Cover", won(RED, 5))
    assert [item for item in items(fight) if item[0] == 1] == [
        (1, "Cash", 3, "Show Money"),
        (1, "Rep", 1, "A good night"),
    ]
    ledger = tuple(Posting(1, each) for each in GAME.consequences(fight) if each.person == 1)
    assert GAME.carry(SAL, ledger) == replace(SAL, cash=7, rep=4)


def test_staked_cash_cannot_be_spent():
    with pytest.raises(Illegal, match="the 2 that is staked"):
        after(fight_of(bets=BETS), ChangeRating(RED, Stat.CASH, -3, "A bribe"))


def test_an_edit_by_hand_posts_stats_and_traits():
    edited = replace(IKE, pain=3, power=5)
    sheet, posted = GAME.reconcile(IKE, (), edited, "A bad week")
    assert sheet == IKE
    assert [(each.account, each.amount, each.text) for each in posted] == [
        ("Pain", 3, "A bad week"),
        ("Power", 1, "A bad week"),
    ]
    assert GAME.carry(sheet, tuple(Posting(1, each) for each in posted)) == edited
