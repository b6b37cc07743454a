"""The GM changes the winner at the bell."""

import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import standings
from gm_companion.campaign.shows import titles
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.grappling.booth import takings
from gm_companion.documents.model import Audience, Fact
from gm_companion.registry import documents_for
from gm_companion.rules.booking import Undecided
from gm_companion.rules.boxing import settlement
from gm_companion.rules.boxing.game import GAME as BOXING
from gm_companion.rules.boxing.plan import Bet, FightPlan
from gm_companion.rules.boxing.rulings import OverrideScores
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.grappling.rulings import Concede
from gm_companion.rules.ledger import Change, Result, TitleDecided
from gm_companion.rules.steps import Choice
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import FinishedWith, MoveUsed
from gm_companion.rules.wrestling.game import GAME as WRESTLING
from gm_companion.rules.wrestling.plan import Finish
from tests.campaign.books import DROPKICK, booked, line_of, promotion, ring
from tests.documents.leaks import output_for
from tests.grapplers import HROLF, SURA, open_booth
from tests.rules.boxing.fights import BLUE, RED, UNRATED, won

SAL, IKE, MAE = 1, 2, 3
DRAW, NO_CONTEST, ALL_LOST = Undecided
SALS_DIRTY_KNOCKOUT = (won(RED, 6, dirty=(RED,)),)
SAL_IS_DISQUALIFIED = (won(RED, warned=(RED,)),) * 3


def overrule(campaign, bout, winner):
    """`winner` is the name of a side, or why there is none."""
    sides = {side.name: side.id for side in campaign.read(consequences.review, bout).sides}
    result = (
        Result(sides[winner], text=f"{winner} wins")
        if winner in sides
        else Result(winner, text="Nobody wins")
    )
    campaign.run(consequences.edit, bout, 0, result)


def lines(campaign, bout):
    return campaign.read(consequences.review, bout).lines


def money(campaign, bout):
    kept = campaign.read(consequences.review, bout).kept
    return [(each.person, each.text, each.amount) for each in kept if isinstance(each, Change)]


def fought(campaign, *answers, rounds=6):
    """Sal against Ike, with Mae's 5 on Ike."""
    campaign.run(roster.add_all, BOXING, UNRATED)
    plan = FightPlan(boxers=(SAL, IKE), rounds=rounds, bets=(Bet(MAE, BLUE, 5),))
    bout = campaign.run(bouts.book, BOXING, plan)
    for answer in answers:
        campaign.run(bouts.answer, BOXING, bout, answer, "Step")
    return bout


def test_the_cuts_the_bets_and_rep_follow_the_winner_into_the_books(campaign):
    bout = fought(campaign, *SALS_DIRTY_KNOCKOUT)
    overrule(campaign, bout, "Ike Brand")
    assert money(campaign, bout) == [
        (SAL, "Loser’s cut", 1),
        (SAL, "Show Money", 3),
        (SAL, "Lost after using Street Style", -1),
        (IKE, "Winner’s cut", 2),
        (IKE, "Show Money", 2),
        (IKE, "Won the fight", 1),
        (MAE, "Won a bet on Ike Brand", 5),
    ]
    campaign.run(finalising.finalise, bout)
    today = [campaign.read(people.get, BOXING, each) for each in (SAL, IKE, MAE)]
    assert [(each.cash, each.rep) for each in today] == [(8, 2), (4, 3), (10, 1)]
    assert campaign.read(check.problems) == []


@pytest.mark.parametrize(("decision", "rep"), [(DRAW, []), (NO_CONTEST, []), (ALL_LOST, [-1])])
def test_with_no_winner_both_take_the_losers_cut_and_bets_are_returned(campaign, decision, rep):
    bout = fought(campaign, *SALS_DIRTY_KNOCKOUT)
    overrule(campaign, bout, decision)
    assert [amount for *_, amount in money(campaign, bout)] == [1, 3, *rep, 1, 2]


@pytest.mark.parametrize(("winner", "fines"), [("Ike Brand", 2), ("Sal Romero", 0), (ALL_LOST, 2)])
def test_the_fine_stands_as_long_as_the_offender_loses(campaign, winner, fines):
    bout = fought(campaign, *SAL_IS_DISQUALIFIED)
    overrule(campaign, bout, winner)
    assert [text for _, text, _ in money(campaign, bout)].count("Disqualification fine") == fines


def test_edits_and_awards_survive_there_and_back(campaign):
    bout = fought(campaign, *SALS_DIRTY_KNOCKOUT)
    result, cut, show_money, *_ = (line.consequence for line in lines(campaign, bout))
    campaign.run(consequences.edit, bout, 1, replace(cut, amount=7))
    campaign.run(consequences.edit, bout, 2, replace(show_money, amount=9))
    campaign.run(consequences.drop, bout, 5)
    campaign.run(consequences.add, bout, Change(SAL, "Hope", 1, text="Heart"))
    before = lines(campaign, bout)
    overrule(campaign, bout, DRAW)
    overrule(campaign, bout, "Ike Brand")
    own = [(text, amount) for person, text, amount in money(campaign, bout) if person == SAL]
    assert own == [("Loser’s cut", 1), ("Show Money", 9), ("Lost after using Street Style", -1), ("Heart", 1)]
    campaign.run(consequences.edit, bout, 0, result)
    assert lines(campaign, bout) == before
    overrule(campaign, bout, "Ike Brand")
    campaign.run(finalising.finalise, bout)
    assert campaign.read(check.problems) == []


@pytest.mark.parametrize("audience", Audience)
@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize(
    "answers", [SALS_DIRTY_KNOCKOUT, (won(BLUE, warned=(BLUE,)),) * 3], ids=["knockout", "disqualification"]
)
def test_a_fights_papers_name_one_winner(campaign, answers, final, audience):
    bout = fought(campaign, *answers)
    played = campaign.read(bouts.load_any, bout)
    overrule(campaign, bout, "Ike Brand")
    if final:
        campaign.run(finalising.finalise, bout)
    documents = output_for(campaign.read(bouts.load_any, bout), audience)
    assert "The result is overruled: Ike Brand wins." in documents
    for words in ("The winner, by", "won by", "by knockout", "by disqualification"):
        assert words not in documents
    for _ in range(1 + final):
        campaign.undo()
    assert campaign.read(bouts.load_any, bout) == played


def test_an_overruling_and_an_edit_outlast_new_wording_in_the_source(campaign, monkeypatch):
    bout = fought(campaign, *SALS_DIRTY_KNOCKOUT)
    overrule(campaign, bout, "Ike Brand")
    campaign.run(consequences.edit, bout, 2, replace(lines(campaign, bout)[2].consequence, amount=9))
    monkeypatch.setattr(settlement, "result_words", lambda fight: "Sal prevails")
    for source in settlement.LABELS:
        monkeypatch.setitem(settlement.LABELS, source, "Reworded")
    assert campaign.read(bouts.load_any, bout).overruling.text == "Ike Brand wins"
    assert money(campaign, bout)[:2] == [(SAL, "Reworded", 1), (SAL, "Show Money", 9)]


def test_an_overruling_follows_a_team_through_a_new_name(campaign):
    bout = booked(campaign, promotion(campaign))
    plan = campaign.read(bouts.load_any, bout).state.plan

    def call_brick(team):
        entrants = plan.entrants[0], replace(plan.entrants[1], side=team)
        campaign.run(bouts.replan, WRESTLING, bout, replace(plan, entrants=entrants), "Name the team")

    call_brick("The Wall")
    overrule(campaign, ring(campaign, bout), "The Wall")
    call_brick("The Yard")
    campaign.run(finalising.finalise, bout)
    assert str(campaign.read(standings.record_of, 2)) == "1–0–0"


def test_a_ruling_that_changes_the_result_ends_the_overruling(campaign):
    bout = fought(campaign, won(RED), won(RED), Choice("read"), rounds=2)
    overrule(campaign, bout, DRAW)
    campaign.run(bouts.answer, BOXING, bout, OverrideScores(1, ((7, 10),) * 3), "Override")
    assert campaign.read(bouts.load_any, bout).overruling is None
    assert (IKE, "Winner’s cut", 1) in money(campaign, bout)


@pytest.mark.parametrize("final", [False, True])
def test_the_stake_the_gate_and_the_takings_follow_the_winner(campaign, final):
    day, bout, _ = open_booth(campaign, HROLF, SURA)
    campaign.run(bouts.answer, GRAPPLING, bout, Concede(1), "Concede")
    overrule(campaign, bout, "Hrolf")
    if final:
        campaign.run(finalising.finalise, bout)
    assert money(campaign, bout) == [(HROLF.id, "Gate", 120)]
    sheet = takings(campaign.read(booth.load, day), Audience.PLAYER)
    assert sheet.blocks[-1].rows[0] == ("Hrolf", "Hrolf wins", "120", "10 GP", "0 SP")
    assert "22 GP" not in BY_EXTENSION[".txt"](sheet)
    documents = output_for(campaign.read(bouts.load_any, bout), Audience.PLAYER)
    assert ("+12 GP" in documents, "−10 GP" in documents, "Tanzor wins" in documents) == (True, False, False)


def test_only_a_winners_move_ended_the_match(campaign):
    bout = ring(campaign, booked(campaign, promotion(campaign), DROPKICK))

    def moves():
        return [
            type(line.consequence)
            for line in lines(campaign, bout)
            if getattr(line.consequence, "move", "") == "Dropkick"
        ]

    for winner in ("Brick Mulligan", DRAW):
        overrule(campaign, bout, winner)
        assert moves() == [MoveUsed]
    overrule(campaign, bout, "Tommy Vale")
    assert moves() == [MoveUsed, FinishedWith]


def test_a_booked_disqualification_does_not_keep_the_title_from_the_gms_winner(campaign):
    show = promotion(campaign)
    title = campaign.run(titles.add, WRESTLING, "The Cup")
    for finish in (Finish(1, "pinfall"), Finish(1, "disqualification")):
        bout = booked(campaign, show, finish=finish)
        campaign.run(titles.put_at_stake, bout, title)
        ring(campaign, bout)
        if finish.method == "pinfall":
            campaign.run(finalising.finalise, bout)
    overrule(campaign, bout, "Brick Mulligan")
    assert line_of(campaign, bout, TitleDecided)[1].holder_name == "Brick Mulligan"


def test_a_match_sheet_has_the_gms_winner_before_it_is_finalised(campaign):
    bout = ring(campaign, booked(campaign, promotion(campaign), finish=Finish(1, "pinfall")))
    overrule(campaign, bout, "Brick Mulligan")
    told = documents_for("wrestling").account(campaign.read(bouts.load, WRESTLING, bout), Audience.GM)
    assert told.result == "Brick Mulligan wins"
    assert told.brief[-1] == Fact("Booked finish", "Tommy Vale wins by pinfall")
