import json

import pytest

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.grappling import betting, booth
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.grappling.booth import takings
from gm_companion.documents.model import Audience
from gm_companion.exchange.bout_reading import parse_bout, play
from gm_companion.exchange.bout_writing import bout_text
from gm_companion.exchange.grappling.reports import play_report
from gm_companion.rules.errors import Refusal
from gm_companion.rules.grappling.bets import read_odds
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import GOLD
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, EVENS, ContestPlan, Corner
from gm_companion.rules.grappling.rulings import CallDraw, Concede
from gm_companion.rules.ledger import Change
from gm_companion.rules.steps import Faces
from tests.documents.leaks import output_for, player_output
from tests.grapplers import ALIYAS, HROLF, SURA, TANZOR, open_booth

INSIDER = 5


@pytest.fixture
def backed(campaign):
    """A day and its bout, with Sura's 15 SP on Hrolf at 5 to 2, and an insider's 77 SP on Tanzor."""
    day, bout = open_booth(campaign, HROLF)
    campaign.run(betting.take_bet, bout, "sura", CHALLENGER, 15, (5, 2))
    campaign.run(betting.take_bet, bout, "Insider", CHAMPION, 77, EVENS)
    return day, bout


def silver(campaign, *ids):
    return [campaign.read(people.get, GAME, each).winnings_sp for each in ids]


@pytest.mark.parametrize(
    ("ending", "bettors", "takings_sp", "bets_sp"),
    [(Concede(0), [37, -77], 0, 40), (Concede(1), [-15, 77], 220, -62), (CallDraw(), [0, 0], 120, 0)],
)
def test_bets_are_settled_at_the_bell_apart_from_the_takings(
    campaign, backed, ending, bettors, takings_sp, bets_sp
):
    day, bout = backed
    campaign.run(bouts.answer, GAME, bout, ending, "")
    at_the_bell = campaign.read(booth.load, day)
    campaign.run(finalising.finalise, bout)
    for each in (at_the_bell, campaign.read(booth.load, day)):
        assert (each.takings_sp, each.bets_sp) == (takings_sp, bets_sp)
    assert silver(campaign, SURA.id, INSIDER, ALIYAS.id) == [*bettors, takings_sp + bets_sp]


def test_bets_close_with_the_first_roll(campaign, backed):
    _, bout = backed
    campaign.run(bouts.answer, GAME, bout, Faces((20,)), "")
    with pytest.raises(Refusal, match="close when the bout begins"):
        campaign.run(betting.take_bet, bout, "Latecomer", CHAMPION, 5, EVENS)
    with pytest.raises(Refusal, match="close when the bout begins"):
        campaign.run(betting.cancel_bet, bout, 0)
    assert campaign.read(people.named, GAME, "Latecomer") is None


def test_a_deleted_bettor_takes_his_bet_with_him(campaign, backed):
    campaign.run(roster.delete, GAME, INSIDER)
    assert [bet.person for bet in campaign.read(bouts.state_of, GAME, backed[1]).plan.bets] == [SURA.id]


def test_players_learn_only_of_their_own_characters_bets(campaign, backed):
    day, bout = backed
    campaign.run(bouts.answer, GAME, bout, Concede(1), "")
    campaign.run(finalising.finalise, bout)
    played = campaign.read(bouts.load, GAME, bout)
    gm, players = (
        text + BY_EXTENSION[".txt"](takings(campaign.read(booth.load, day), audience))
        for text, audience in (
            (output_for(played, Audience.GM), Audience.GM),
            (player_output(played), Audience.PLAYER),
        )
    )
    for secret in ("Insider, ", "77 SP", "6 GP 2 SP"):
        assert secret in gm
        assert secret not in players
    assert "Sura, 15 SP on Hrolf at 5 to 2: −1 GP 5 SP" in players


def test_a_bout_file_keeps_the_bets(campaign, backed):
    text = bout_text(campaign.read(bouts.load, GAME, backed[1]))
    report = play_report(play(parse_bout(text, "file")))
    sura, insider = (37, -77) if report["winner"] == "Hrolf" else (-15, 77)
    assert report["bets_net_sp"] == {"Sura": sura, "Insider": insider}
    with pytest.raises(Refusal, match=r"bet 1.*Hrolph"):
        parse_bout(text.replace('on = "Hrolf"', 'on = "Hrolph"'), "file")


@pytest.mark.parametrize(
    ("text", "odds"), [("", (1, 1)), ("Evens", (1, 1)), ("3", (3, 1)), ("5 to 2", (5, 2)), ("1/3", (1, 3))]
)
def test_odds_are_read_as_they_are_said(text, odds):
    assert read_odds(text) == odds


def test_an_award_in_gold_counts_at_the_campaigns_rate(campaign):
    day, bout = open_booth(campaign, HROLF)
    campaign.run(settings.set_house_rules, GAME, HouseRules(sp_per_gp=20))
    campaign.run(bouts.answer, GAME, bout, CallDraw(), "")
    campaign.run(consequences.add, bout, Change(ALIYAS.id, GOLD, 2))
    campaign.run(finalising.finalise, bout)
    campaign.run(statement.award, GAME, ALIYAS.id, GOLD, 1, "A tip")
    assert campaign.read(booth.load, day).takings_sp == 160
    assert campaign.read(people.get, GAME, ALIYAS.id).winnings(20) == 180


def test_a_new_campaign_saves_on_2d12_and_its_bout_files_say_so(campaign):
    campaign.run(roster.add_all, GAME, [TANZOR, HROLF])
    bout = campaign.run(bouts.book, GAME, ContestPlan(corners=(Corner(1), Corner(2))))
    filed = json.loads(bout_text(campaign.read(bouts.load, GAME, bout), as_json=True))
    assert filed.pop("house_rules") == {"saving_roll": "2d12"}
    assert parse_bout(json.dumps(filed), "file").booking.rules.saving_roll == "d20"
