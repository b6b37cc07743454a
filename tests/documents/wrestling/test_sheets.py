import random
import re

import pytest

from gm_companion.documents.account import Throw
from gm_companion.documents.characters import players_sheets
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.documents.roster import roster_list
from gm_companion.documents.wrestling.game_documents import DOCUMENTS
from gm_companion.rules.game import Bout
from gm_companion.rules.play import advance
from gm_companion.rules.profiles import Profile
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Botch, HouseRules, Severity
from gm_companion.rules.wrestling.plan import Calling, Spot
from gm_companion.rules.wrestling.rulings import OverrideRoll, amendable_rolls
from gm_companion.rules.wrestling.spots import Check
from gm_companion.rules.wrestling.wrestler import Injury, Trait
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played
from tests.documents.leaks import player_output

DAREDEVIL = replace(
    TOMMY,
    player=True,
    skills=TOMMY.skills | {"Aerial": 600, "Face": 100, "Safety": 50},
    traits=(Trait("Daredevil", 2, ("Aerial",)), Trait("Stiff", -3, ("Selling",))),
    injuries=(Injury(Severity.MINOR, "knee", 1),),
)
POOL = r"(\d+)d (\d+)\+(?: \((\d+)d (\d+)\+\))?"


def text_of(document):
    return plain.render(document).replace("\N{NO-BREAK SPACE}", " ")


def blank(match):
    return text_of(DOCUMENTS.blank(Bout("wrestling", match), Audience.GM))


@pytest.mark.parametrize("calling", Calling)
def test_every_pool_that_the_engine_rolls_can_be_read_off_the_blank_sheet(calling):
    start = match_of(*[SLAM, DIVE, TAUNT] * 2, people=(DAREDEVIL, BRICK), calling=calling)
    sheet = blank(start)
    fewer = int(re.search(r"roll (\d) dice fewer", sheet)[1]) if calling is Calling.SCRIPT else 0
    seen = set()
    for seed in range(30):
        match = advance(GAME, start, random.Random(seed), unattended=True).state
        for number, _, minute in match.played_spots():
            for roll in minute.rolls:
                call = roll.call
                if call.check in (Check.PERFORM, Check.RECEIVE):
                    row, column = str(number), call.check is Check.RECEIVE
                else:
                    row, column = match.booking.person(call.person).name, 1 + (call.check is Check.TOUGHNESS)
                printed = re.findall(POOL, re.search(f"^{row} · .*", sheet, re.MULTILINE)[0])[column]
                rejected = minute.mood.rejects(call.person)
                dice, target = map(int, printed[2:] if rejected and printed[2] else printed[:2])
                if not minute.mood.on_script:
                    dice = max(1, dice - fewer)
                assert (dice, target) == (roll.pool.dice, roll.pool.target)
                seen |= {call.check, rejected}
    assert seen >= {Check.CATCH, Check.TOUGHNESS, True, False}


def test_the_blank_sheet_has_a_box_a_die_with_one_spare_and_the_multiplier():
    sheet = blank(match_of(Spot(1, "Aerial", receiver=2, move="Comet Splash", catch=False)))
    assert "1 · Comet Splash  aerial, no catch · Tommy: Aerial 3d 7+ (3d 8+) ☐☐☐☐ ×3 ·" in sheet
    assert "★★★ at 6" in sheet


def test_an_empty_minute_brings_every_pool_onto_the_blank_sheet():
    assert "Cardio" not in blank(match_of(SLAM))
    assert "5d 7+ (4d 7+) Aerial" in blank(match_of(SLAM, minutes=2, people=(DAREDEVIL, BRICK)))


def test_a_match_with_nobody_in_it_yet_has_every_sheet():
    assert "New match" in player_output(Bout("wrestling", match_of(entrants=(), people=())))


def test_the_gms_played_sheet_has_the_working_the_beats_and_what_is_to_come():
    start = match_of(replace(SLAM, beats=("Bully",)), DIVE, notes=("Bully", "Rally"), gm_notes="Go easy")
    match, log = played(start, "7 7", "7 7", "1 8 8", "7 3 2", "9 2 2")
    sheet = text_of(DOCUMENTS.played(Bout("wrestling", match, entries=tuple(log)), Audience.GM))
    for expected in ("2 − botch = 1", "then Brick Mulligan · Safety 7+", "Hit · Bully", "To come · Rally"):
        assert expected in sheet
    assert "Go easy" in sheet
    assert sheet.endswith("2 · Dive · Tommy Vale · Aerial\n")


def test_each_players_character_has_a_brief_with_a_line_for_each_minute():
    people = DAREDEVIL, replace(BRICK, self_assessment="Strong as an ox")
    (choice,) = DOCUMENTS.extras(Bout("wrestling", match_of(people=people, minutes=7)))
    brief = text_of(choice.build(Audience.PLAYER))
    assert "Tommy Vale" in choice.label
    assert "Impressive (3d 7+): Aerial" in brief
    assert "Brick Mulligan · Own view: Strong as an ox / Skills: not scouted yet" in brief
    assert re.findall(r"^(\d+) · _", brief, re.MULTILINE) == list("1234567")


def test_a_character_sheet_shows_each_pool_with_its_reasons():
    sheet = text_of(DOCUMENTS.character(DAREDEVIL, HouseRules(), Audience.PLAYER))
    assert "Aerial · Impressive · 600 / 1,500 XP · 4d 7+" in sheet
    assert "Impressive 3 · Daredevil +2 · minor injury −1" in sheet
    assert "A minor injury (knee) · for 1 more show" in sheet


def test_the_roster_list_is_by_name_and_leaves_out_the_retired():
    people = DAREDEVIL, replace(BRICK, name="Ángel"), replace(BRICK, name="Old Hand", retired=True)
    text = text_of(roster_list("wrestling", people, HouseRules(), Audience.PLAYER))
    assert text.index("Ángel · Heel · Not scouted yet") < text.index("Aerial: Impressive")
    assert "2 wrestlers" in text
    assert "Old Hand" not in text


def test_the_players_characters_are_printed_together():
    people = DAREDEVIL, BRICK, replace(DAREDEVIL, name="Ana")
    text = text_of(players_sheets("wrestling", people, HouseRules(), lambda _: Profile(), Audience.GM))
    assert re.findall(r"(.+)\n#+\nCharacter sheet", text) == ["Ana", "Tommy Vale"]
    assert "Nobody" in text_of(
        players_sheets("wrestling", [BRICK], HouseRules(), lambda _: Profile(), Audience.GM)
    )


def test_the_rules_card_follows_the_house_rules():
    usual, harsh = (
        text_of(DOCUMENTS.rules_card(rules, Audience.PLAYER))
        for rules in (HouseRules(), HouseRules(botch=Botch.EACH_ONE, matches_to_know=5))
    )
    assert "every 1 costs" not in usual
    assert harsh.count("every 1 costs a success") == 2
    assert "opponent’s skills · 5" in harsh


def throws_of(match, log):
    (*_, turn) = DOCUMENTS.account(Bout("wrestling", match, entries=tuple(log)), Audience.PLAYER).turns
    return [(line.label, line.result) for line in turn.lines if isinstance(line, Throw)]


def test_a_strangers_big_move_adds_up_to_the_score_that_players_are_told():
    match, log = played(match_of(replace(DIVE, move="Dropkick")), "7 7", "7 7", "7 7 2", "7 2 2")
    assert (throws_of(match, log), match.total) == ([("Aerial", "net 2 × 2 = 4"), ("Selling", "net 1")], 5)


def test_an_overridden_roll_keeps_its_place_in_the_spot():
    match, log = played(match_of(DIVE), "7 7", "7 7", "7 7 2", "7 2 2")
    match, more = played(match, OverrideRoll(amendable_rolls(match)[0].call, 3, False))
    assert throws_of(match, log + more) == [("Aerial", "net 3"), ("Selling", "net 1")]
