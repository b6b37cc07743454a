import pytest

from gm_companion import entropy
from gm_companion.documents.boxing.game_documents import DOCUMENTS
from gm_companion.documents.boxing.sheets import contract
from gm_companion.documents.figures import Scorecard
from gm_companion.documents.formats import BY_EXTENSION, paper, plain
from gm_companion.documents.model import Audience, Fact, Table
from gm_companion.rules.boxing import draws, negotiation
from gm_companion.rules.boxing.boxer import Connection, Stat
from gm_companion.rules.boxing.engine import READ, Tactics
from gm_companion.rules.boxing.fight import Draw, Extra
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import Bet, GamePlan
from gm_companion.rules.boxing.rulings import ChangeRating, ExtraCards, OverrideScores, SetViews
from gm_companion.rules.boxing.tactics import Tactic, TacticValues
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import Change, Result
from gm_companion.rules.log import Note
from gm_companion.rules.steps import CardsNeed, Hand
from gm_companion.rules.values import replace
from tests.documents.leaks import output_for, player_output
from tests.rules.boxing.fights import BLUE, IKE, MAE, RED, SAL, fight_of, played, reds, won

OPENING = (Tactics((Tactic.JAB, Tactic.STREET_STYLE)), (3, 1), (2, 1), "warn", "Power", won(BLUE))
KNOCKOUT = (*OPENING, won(RED, 6))
BETS = (Bet(1, BLUE, 3), Bet(3, RED, 5))
as_text = BY_EXTENSION[".txt"]


def posted_by(fight):
    return (*GAME.consequences(fight), Result(GAME.outcome(fight).decision, text=GAME.outcome(fight).text))


def bout_of(*answers, ike=IKE, final=False, **terms):
    fight, log = played(fight_of((SAL, ike, MAE), **terms), *answers)
    status = Status.FINAL if final else Status.OVER if fight.result else Status.LIVE if log else Status.BOOKED
    return Bout("boxing", fight, status, tuple(log), posted=posted_by(fight) if final else ())


def test_planted_secrets_reach_the_gm_and_never_the_players():
    ike = replace(IKE, notes="SECRETnote", connections=(Connection("SECRETfriend"),), cash=7001, rep=7002)
    rulings = (
        ExtraCards(BLUE, Extra(Draw.DOMINATION, 1, "SECRETcards")),
        ChangeRating(BLUE, Stat.PAIN, 1, "SECRETpain"),
    )
    bout = bout_of(*rulings, *KNOCKOUT, ike=ike, gm_notes="SECRETplan", bets=BETS, final=True)
    reworded = tuple(
        replace(each, text="SECRETwager") if "bet on" in each.text else each for each in bout.posted
    )
    bout = replace(bout, entries=(*bout.entries, Note(1, "SECRETaside")), posted=reworded)
    secrets = ["note", "friend", "cards", "pain", "plan", "wager", "aside"]
    gm, players = output_for(bout, Audience.GM), player_output(bout)
    for secret in (*(f"SECRET{each}" for each in secrets), "7001", "7002", "5 on Sal Romero"):
        assert secret in gm
        assert secret not in players


@pytest.mark.parametrize(
    "stage",
    [{"answers": ()}, {"answers": OPENING}, {"answers": KNOCKOUT}, {"answers": KNOCKOUT, "final": True}],
)
@pytest.mark.parametrize(
    "secret",
    [
        {"bets": BETS},
        {"game_plans": (GamePlan((Tactic.FLURRY,)), GamePlan(tuple(Tactic), shuffled=True))},
        {"ike": replace(IKE, rep=0, cash=9, hope=4, pain=4, technique=6, power=1, cover=5, conditioning=0)},
    ],
)
def test_changing_only_a_secret_changes_nothing_for_players(stage, secret):
    plain, changed = (bout_of(*stage["answers"], final="final" in stage, **each) for each in ({}, secret))
    assert player_output(plain) == player_output(changed)


@pytest.mark.parametrize("ruling", [SetViews(2, (RED, RED, BLUE)), OverrideScores(1, ((8, 10),) * 3)])
def test_the_cards_are_secret_until_they_are_read(ruling):
    assert player_output(bout_of(*OPENING, rounds=2)) == player_output(bout_of(*OPENING, ruling, rounds=2))
    read = player_output(bout_of(*OPENING, READ, rounds=2))
    assert read != player_output(bout_of(*OPENING, ruling, READ, rounds=2))
    assert "19–17, 19–17, 19–17" in read


def test_who_got_a_very_close_round_is_on_the_cards_too():
    assert player_output(bout_of(won(RED))) == player_output(bout_of(won(BLUE)))


def test_players_see_a_contenders_hand_and_only_an_npcs_successes():
    need = CardsNeed((Hand(SAL.name, "Hope", 2, "Hope 2"), Hand(IKE.name, "Power", 4, "Power 4")))
    bout = replace(bout_of(), entries=draws.scene_draw(need, reds(need, (1, 2)), (SAL, IKE), 0))
    sal, ike, _ = DOCUMENTS.account(bout, Audience.PLAYER).turns[0].lines
    assert (sal.cards, sal.reasons) == (("red", "black"), "Hope 2")
    assert (ike.cards, ike.reasons, ike.result) == ((), "", "2 successes")


def test_the_filled_scorecard_has_the_rounds_and_the_pay_as_posted():
    bout = bout_of(*KNOCKOUT, bets=BETS, final=True)
    bout = replace(bout, posted=(replace(bout.posted[0], amount=9), *bout.posted[1:]))
    sheet = as_text(DOCUMENTS.played(bout, Audience.GM))
    for words in (
        "won by knockout in round 3",
        "10–7",
        "Not scored",
        "Winner’s cut +9 Cash",
        "Won a bet on Sal",
    ):
        assert words in sheet


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ((won(BLUE, warned=(BLUE,)),) * 3, "Sal Romero by disqualification · Ike Brand warned"),
        (
            (won(RED, warned=(RED, BLUE)),) * 3,
            "Double disqualification · Sal Romero warned · Ike Brand warned",
        ),
        (KNOCKOUT, "Sal Romero by knockout, 6 Damage"),
    ],
)
def test_the_round_that_ends_a_fight_early_says_how(answers, words):
    assert f"\n3 · {words} · Not scored\n" in plain.render(
        DOCUMENTS.played(bout_of(*answers), Audience.PLAYER)
    )


def test_the_scorecard_keeps_a_running_total_for_each_judge():
    sheet = DOCUMENTS.played(bout_of(won(BLUE), won(BLUE), READ, rounds=2), Audience.PLAYER)
    (card,) = (each for each in sheet.blocks if isinstance(each, Scorecard))
    assert [each.running for each in card.rounds] == [((9, 10),) * 3, ((18, 20),) * 3]


def test_the_cards_stand_in_the_order_of_the_result_and_say_so():
    told = DOCUMENTS.account(bout_of(won(BLUE), won(BLUE), READ, rounds=2), Audience.PLAYER)
    assert told.result == "Ike Brand won by unanimous decision (20–18, 20–18, 20–18)"
    assert told.standing[2:] == (
        Fact("Ike Brand", "No warnings or penalties"),
        Fact("Cards, Ike Brand first", "20–18, 20–18, 20–18"),
    )


def test_the_terms_stay_in_view_after_a_negotiation():
    bout = replace(bout_of(rounds=8), entries=negotiation.drawn_by_the_app(SAL, IKE, entropy.chance(1)))
    assert DOCUMENTS.account(bout, Audience.PLAYER).standing == (
        Fact("Length", "8 rounds"),
        Fact("Purse", "3 to the winner and 1 to the loser, plus Show Money"),
    )
    assert as_text(DOCUMENTS.played(bout, Audience.PLAYER)).count("8 rounds") == 1


def test_the_blank_scorecard_has_a_row_for_each_round():
    sheet = DOCUMENTS.blank(bout_of(rounds=15), Audience.PLAYER)
    (card,) = (each for each in sheet.blocks if isinstance(each, Scorecard))
    assert len(card.rounds) == 15
    assert len(paper.pictures(sheet, paper.Setup(paper.Paper.LETTER), 10)) == 1


def test_the_contract_says_what_each_ending_pays():
    (table,) = (each for each in contract(bout_of(rounds=15), Audience.GM).blocks if isinstance(each, Table))
    assert [row[1:] for row in table.rows] == [tuple("86675"), tuple("75564")]


def test_an_unfinished_plan_still_prints():
    assert "6 rounds" in output_for(bout_of(boxers=(1, 0)), Audience.GM)


def test_the_rules_card_has_this_campaigns_tactics():
    assert "17" in as_text(DOCUMENTS.rules_card(HouseRules(jab=TacticValues(17, 0, 1)), Audience.PLAYER))


def test_a_very_long_name_is_given_in_full_only_where_it_matters():
    name = "Maximilian Bartholomew Featherstonehaugh-Cholmondeley the Unvanquished"
    bout = bout_of(won(RED), won(BLUE, 6), ike=replace(IKE, name=name))
    *rounds, bell = (entry.text for entry in bout.entries)
    assert ("Maximilian Bartholomew… does 6 Damage" in rounds[-1], name in bell) == (True, True)
    assert not any(name in text for text in rounds)


def test_the_players_pay_counts_a_contenders_awards_and_not_their_reasons_or_bets():
    bout = bout_of(*KNOCKOUT, bets=BETS, final=True)
    awards = Change(1, "Cash", 10, text="SECRETbribe"), Change(2, "Cash", 7003, text="A sweetener")
    bout = replace(bout, posted=(*bout.posted, *awards))
    (pay,) = (each for each in DOCUMENTS.played(bout, Audience.PLAYER).blocks if isinstance(each, Table))
    assert plain.text(pay.rows[0][2]) == "+15 Cash"
    assert not any(secret in player_output(bout) for secret in ("SECRET", "7003"))
