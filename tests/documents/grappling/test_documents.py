import re

import pytest

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling import booth
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.game_documents import bout_choices
from gm_companion.documents.grappling.booth import day_choices
from gm_companion.documents.grappling.game_documents import DOCUMENTS
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.roster import roster_list
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Footing
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.plan import Corner, Stance, Terms
from gm_companion.rules.grappling.rulings import Concede, SetFooting, UseRing
from gm_companion.rules.log import Note
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from tests.documents.leaks import output_for, player_output
from tests.grapplers import ALIYAS, HROLF, SURA, TANZOR, contest_of, open_booth, wrestled

as_text = BY_EXTENSION[".txt"]


def at_the_booth(people=(TANZOR, HROLF), rules=None, **plan):
    return contest_of((*people, ALIYAS), rules, terms=Terms(10, 120, ALIYAS.id), **plan)


def test_planted_secrets_reach_the_gm_alone():
    champion = replace(TANZOR, strength=731, dexterity=617, constitution=859, notes="SECRET-person")
    start = at_the_booth((champion, HROLF), HouseRules(ring_rounds=4321), gm_notes="SECRET-plan", ring=True)
    bout = wrestled(start, "19", "19", "19", "9 9", "19")
    bout = replace(bout, entries=(*bout.entries, Note(2, "SECRET-note")))
    gm, players = output_for(bout, Audience.GM), player_output(bout)
    for secret in (
        "SECRET-person",
        "SECRET-plan",
        "SECRET-note",
        "731",
        "617",
        "859",
        "4321",
        "×DEX",
        "The ring",
    ):
        assert secret in gm
        assert secret not in players
    assert not re.search(r"\bring\b", players, re.IGNORECASE)
    assert "Tanzor catches Hrolf" in players


def test_a_rigged_bout_reads_as_a_fair_one_that_went_the_same_way():
    """The two have different targets, pressure dice and thresholds throughout."""
    pair = replace(TANZOR, strength=23), replace(HROLF, constitution=1)
    fair = wrestled(at_the_booth(pair, best_of=1), "1", "20", "1", "6 6", "20", "1", "6 6", "20")
    rigged = wrestled(at_the_booth(pair, best_of=1, ring=True), "9", "9", "9", "5 6", "9", "9", "5 6", "9")
    assert "Tanzor pins Hrolf" in player_output(fair)
    assert player_output(rigged) == player_output(fair)


@pytest.mark.parametrize("secret", [UseRing(), SetFooting(1, Footing(fatigue=3))], ids=["ring", "fatigue"])
def test_a_secret_ruling_changes_nothing_for_players(secret):
    start = at_the_booth()
    plain, changed = (wrestled(start, "1", "20", "20", "20", *extra, Concede(1)) for extra in ((), (secret,)))
    assert player_output(plain) == player_output(changed)
    assert output_for(plain, Audience.GM) != output_for(changed, Audience.GM)


def test_going_back_a_round_for_the_ring_is_told_to_the_gm_alone(campaign):
    _, bout = open_booth(campaign, HROLF)

    def roll(*faces):
        for face in faces:
            campaign.run(bouts.answer, GAME, bout, Faces((face,)), "Roll")

    roll(20, 20, 20)
    campaign.undo()
    campaign.run(booth.use_ring, bout, "Ring")
    roll(1, 20)
    played = campaign.read(bouts.load, GAME, bout)
    assert "GM: Rolled afresh after an undo." in output_for(played, Audience.GM)
    assert "GM:" not in player_output(played)


LONG = "Sir Reginald Archibald Fitzwilliam Montgomery-Featherstonehaugh the Third, Terror of the Marshes"


@pytest.mark.parametrize(
    ("given", "called"),
    [
        ((LONG, "Hrolf Ironhand"), ("Sir Reginald Archibald…", "Hrolf")),
        (("W" * 96, "The Mountain of Dover"), ("W" * 24 + "…", "The Mountain of Dover")),
        ((LONG, f"{LONG} II"), ("…Terror of the Marshes", "…of the Marshes II")),
        ((f"{LONG} I {LONG}", f"{LONG} II {LONG}"), (f"{LONG} I {LONG}", f"{LONG} II {LONG}")),
    ],
)
def test_a_very_long_name_is_cut_while_the_two_can_be_told_apart(given, called):
    assert names(contest_of((replace(TANZOR, name=given[0]), replace(HROLF, name=given[1])))) == called


def test_a_very_long_name_leaves_room_for_the_hold_and_the_purse():
    held = wrestled(at_the_booth((TANZOR, replace(HROLF, name=LONG))), "20", "1")
    told = DOCUMENTS.account(held, Audience.PLAYER)
    assert told.standing[1].text == "Sir Reginald Archibald… holds Tanzor"
    assert "Sir Reginald Archibald… catches Tanzor" in told.turns[0].lines[0].text
    over = DOCUMENTS.account(wrestled(held.state, Concede(0)), Audience.PLAYER)
    assert over.standing[-1] == Fact("Purse for Sir Reginald Archibald…", "+12 GP")


def test_a_booth_has_one_handbill(campaign):
    day, bout = open_booth(campaign, HROLF)
    choices = (
        *day_choices(campaign.read(booth.load, day)),
        *bout_choices(campaign.read(bouts.load, GAME, bout)),
    )
    (bill,) = (as_text(choice.build(Audience.PLAYER)) for choice in choices if choice.label == "Handbill")
    assert ("Tanzor takes on all comers" in bill, "Put up 10 GP" in bill) == (True, True)


@pytest.mark.parametrize(("audience", "rows"), [(Audience.GM, 36), (Audience.PLAYER, 46)])
def test_the_tracker_has_rows_for_a_long_bout(audience, rows):
    assert len(DOCUMENTS.blank(wrestled(at_the_booth()), audience).blocks[-1].rows) == rows


def test_a_choice_is_hidden_until_both_are_in():
    start = at_the_booth(corners=(Corner(1, True), Corner(2, True)))
    assert len({player_output(wrestled(start, Declare(0, stance))) for stance in Stance}) == 1


def test_players_see_only_their_own_stats():
    rules = HouseRules()
    assert DOCUMENTS.roster_row(SURA, rules, Audience.PLAYER)[:3] == ("16", "17", "13")
    assert DOCUMENTS.roster_row(TANZOR, rules, Audience.PLAYER)[:3] == ("?", "?", "?")
    assert "29 = STR + CON" in as_text(DOCUMENTS.character(SURA, rules, Audience.PLAYER))


def test_the_gms_tracker_has_the_targets_both_ways():
    table = DOCUMENTS.blank(wrestled(at_the_booth()), Audience.GM).blocks[2]
    assert table.rows[0] == ("Tanzor", "17", "14", "14", "10", "10", "12", "1d4", "4", "33")
    assert table.rows[3] == ("Tanzor", "21", "17", "17", "30", "32", "20", "2d8", "3", "37")


def test_a_bout_with_nobody_in_it_still_prints():
    assert "Bout tracker" in player_output(wrestled(contest_of(corners=(Corner(), Corner()))))


def test_the_days_papers_keep_the_ring_from_players(campaign):
    day, first, _ = open_booth(campaign, HROLF, SURA)

    def documents(audience):
        return "".join(
            as_text(choice.build(audience)) for choice in day_choices(campaign.read(booth.load, day))
        )

    campaign.run(bouts.answer, GAME, first, Concede(1), "Concede")
    fair = documents(Audience.PLAYER)
    campaign.undo()
    campaign.run(booth.use_ring, first, "Ring")
    campaign.run(bouts.answer, GAME, first, Concede(1), "Concede")
    assert documents(Audience.PLAYER) == fair
    assert "+22 GP" in fair
    assert "with the ring" in documents(Audience.GM)


def test_the_printed_roster_leaves_out_a_manager_who_does_not_wrestle():
    listed = roster_list("grappling", [TANZOR, replace(ALIYAS, wrestles=False)], HouseRules(), Audience.GM)
    assert ("Tanzor" in as_text(listed), "Aliyas" in as_text(listed)) == (True, False)
