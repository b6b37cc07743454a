import pytest

from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules, Proceeds
from gm_companion.rules.grappling.plan import Earlier, Terms
from gm_companion.rules.grappling.result import coins
from gm_companion.rules.grappling.rulings import CallDraw, Concede
from gm_companion.rules.ledger import Posting
from gm_companion.rules.values import replace
from tests.grapplers import ALIYAS, TWINS, contest_of, wrestled


def money(ending, **rules):
    contest = contest_of(
        (*TWINS, ALIYAS), HouseRules(**rules), terms=Terms(10, 45, ALIYAS.id), earlier=Earlier(300)
    )
    return GAME.consequences(wrestled(contest, ending).state)


@pytest.mark.parametrize(
    ("ending", "rules", "posted"),
    [
        (Concede(1), {}, {2: -100, 4: 145}),
        (Concede(1), {"sp_per_gp": 20}, {2: -200, 4: 245}),
        (CallDraw(), {}, {4: 45}),
        (Concede(0), {}, {2: 45}),
        (Concede(0), {"proceeds": Proceeds.DAY}, {2: 345, 4: -300}),
    ],
)
def test_who_gets_the_money(ending, rules, posted):
    assert {change.person: change.amount for change in money(ending, **rules)} == posted


def test_there_is_no_money_away_from_the_booth():
    assert GAME.consequences(wrestled(contest_of(), Concede(1)).state) == ()


def test_winnings_follow_the_books_below_zero_and_can_be_set_by_hand():
    ledger = (Posting(1, money(Concede(1))[0]),)
    today = GAME.carry(TWINS[1], ledger)
    assert today.winnings_sp == -100
    sheet, (change,) = GAME.reconcile(TWINS[1], ledger, replace(today, winnings_sp=5), "A gift")
    assert (sheet, change.amount) == (TWINS[1], 105)


def test_coins():
    assert [coins(sp, HouseRules(), signed=True) for sp in (0, 7, 120, -125)] == [
        "0 SP",
        "+7 SP",
        "+12 GP",
        "−12 GP 5 SP",
    ]
