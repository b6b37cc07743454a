"""Players' output holds no planted secret, and does not change when only a secret does."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.documents.wrestling.game_documents import DOCUMENTS
from gm_companion.rules.game import Bout
from gm_companion.rules.log import Note
from gm_companion.rules.play import advance
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Botch, CalledDice, Forgetting, HouseRules, Severity
from gm_companion.rules.wrestling.plan import Author, Calling, Finish, Spot
from gm_companion.rules.wrestling.rulings import AdjustTotal, ExtraDice, MarkBeat, Stop
from gm_companion.rules.wrestling.wrestler import Injury, Move, MoveKind, Trait
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played
from tests.documents.leaks import output_for, player_output

PLAYER = replace(TOMMY, player=True)
HIDDEN_ROLLS = HouseRules(forgetting=Forgetting.PSYCHOLOGY)
ENTRANCES = "7 7", "7 7"


def bout_of(*answers, spots=(SLAM, DIVE, TAUNT), stranger=BRICK, **brief):
    match, log = played(match_of(*spots, people=(PLAYER, stranger), **brief), *answers)
    return Bout("wrestling", match, entries=tuple(log))


def brick_with(**skills):
    return replace(BRICK, skills=BRICK.skills | skills)


def assert_secret(one, other, *, extras=True):
    assert output_for(one, Audience.GM) != output_for(other, Audience.GM)
    assert player_output(one, extras=extras) == player_output(other, extras=extras)


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.sampled_from(Calling), st.integers(1, 3))
def test_no_planted_secret_reaches_players(seed, calling, spots_played):
    stranger = replace(
        BRICK,
        notes="zzPersonNotes",
        skills=BRICK.skills | {"zzSkill": 4321, "Power": 5000, "Heel": 5000},
        traits=(Trait("zzTrait", 1, ("Power", "Selling", "Heel")),),
        moves=(Move("zzMove", MoveKind.FINISHER),),
        injuries=(Injury(Severity.MINOR, "zzBodyPart"),),
    )
    to_come = Spot(2, "Power", "zzSpot", 1, move="zzMove")
    doubted = replace(DIVE, author=Author.PLAYER, doubt="zzDoubt")
    start = match_of(
        *(SLAM, doubted, replace(TAUNT, beats=("Tease",)), to_come),
        people=(replace(PLAYER, notes="zzOwnNotes"), stranger),
        rules=HIDDEN_ROLLS,
        calling=calling,
        notes=("Tease",),
        gm_notes="zzPlanNotes",
        finish=Finish(2, "zzMethod", "zzFinisher", "zzFinish"),
    )
    match, log = played(start, ExtraDice(2, 1, "zzReason"))
    step = advance(GAME, match, random.Random(seed), unattended=True, until=lambda m: m.minute > spots_played)
    bout = Bout("wrestling", step.state, entries=(*log, *step.entries, Note(1, "zzLogNote")))

    for_players = player_output(bout, extras=False)
    assert "Slam" in for_players
    for giveaway in ("zz", "4,321", "Mythical 5", "remembered", "Forgotten:"):
        assert giveaway not in for_players
    for_gm = output_for(bout, Audience.GM)
    for secret in ("PersonNotes", "OwnNotes", "Skill", "Trait", "Move", "BodyPart", "Spot", "PlanNotes"):
        assert f"zz{secret}" in for_gm
    assert all(secret in for_gm for secret in ("zzMethod", "zzReason", "zzLogNote", "Mythical 5"))

    own_brief = plain.render(DOCUMENTS.extras(bout)[0].build(Audience.PLAYER))
    assert own_brief.count("zz") == 3
    assert "Brick Mulligan wins by zzMethod with the zzFinisher: zzFinish" in own_brief


def test_a_strangers_pool_and_faces_are_secret():
    average = bout_of(*ENTRANCES, "8 8 2", "7 2 2")
    mythical = bout_of("7 7", "6 2 2 2 2", "6 6 2 2 3 4", "7 2 2", stranger=brick_with(Power=5000, Heel=5000))
    assert_secret(average, mythical)
    assert "net 2" in player_output(average)


def test_how_a_strangers_net_came_about_is_secret():
    rules = HouseRules(botch=Botch.EACH_ONE)
    one_botch = bout_of(*ENTRANCES, "1 2 2", rules=rules)
    two_botches = bout_of(*ENTRANCES, "1 1 8", rules=rules)
    assert_secret(one_botch, two_botches)
    assert "net −1, botch" in player_output(one_botch)


def test_by_how_much_a_stranger_failed_is_secret():
    spots = (Spot(1, "Power", "Suplex", 2), TAUNT)
    chain = *ENTRANCES, "1 7 7", "7 7 7", "2 2 2"
    assert_secret(bout_of(*chain, "6 2 2", spots=spots), bout_of(*chain, "4 2 2", spots=spots))


def test_a_called_matchs_modifier_does_not_give_a_strangers_psychology_away():
    average = bout_of(*ENTRANCES, "8 2", "7 2", calling=Calling.CALLED)
    mythical = bout_of(
        *ENTRANCES, "8 2 2 2", "7 2 2 2", calling=Calling.CALLED, stranger=brick_with(Psychology=5000)
    )
    assert_secret(average, mythical)


def test_scouting_shows_the_dice():
    bout = bout_of(*ENTRANCES, "8 2", "7 3", calling=Calling.CALLED, stranger=replace(BRICK, scouted=True))
    assert "8 2 → 1 success (Average 2)" in player_output(bout)
    assert "7 3 → 1 success (Average 2)" in player_output(bout)


def test_the_gms_dice_for_a_stranger_are_secret():
    assert_secret(bout_of(*ENTRANCES, "8 2 2"), bout_of(*ENTRANCES, ExtraDice(2, 1), "8 2 2 2"))


@pytest.mark.parametrize("then", [(), (AdjustTotal(1),)])
def test_a_hidden_roll_does_not_show_that_a_spot_has_begun(then):
    spots = SLAM, replace(DIVE, beats=("Tease",)), TAUNT
    brief = {"spots": spots, "rules": HIDDEN_ROLLS, "calling": Calling.PLANNED, "notes": ("Tease",)}
    before = *ENTRANCES, "8 2", "7 2"
    assert_secret(bout_of(*before, *then, **brief), bout_of(*before, "7 2", *then, **brief))


def test_what_a_hidden_roll_came_to_is_secret():
    spots = replace(DIVE, beats=("Tease",)), TAUNT
    brief = {"spots": spots, "rules": HIDDEN_ROLLS, "calling": Calling.CALLED, "notes": ("Tease",)}
    remembered, forgot = (bout_of(*ENTRANCES, roll, "8 2", "7 2", "7 2", **brief) for roll in ("7 2", "2 2"))
    assert remembered.state.is_over
    assert_secret(remembered, forgot)


def test_the_gms_ticks_and_rewrites_are_secret():
    plain_bout = bout_of(*ENTRANCES, notes=("Tease",))
    rewritten = replace(plain_bout.state.plan, spots=(DIVE, None, SLAM))
    assert_secret(plain_bout, bout_of(*ENTRANCES, MarkBeat("note:Tease", False), notes=("Tease",)))
    assert_secret(plain_bout, bout_of(*ENTRANCES, Replan(rewritten), notes=("Tease",)))


def test_how_many_spots_the_gm_has_written_is_secret():
    assert_secret(bout_of(spots=(), minutes=2), bout_of(spots=(SLAM, DIVE, TAUNT), minutes=2))


@pytest.mark.parametrize("answers", [(), ENTRANCES, (*ENTRANCES, Stop())])
def test_a_finish_that_was_not_played_is_secret(answers):
    one, other = (bout_of(*answers, finish=finish) for finish in (Finish(1, "pinfall"), Finish(2)))
    assert_secret(one, other, extras=False)


def test_the_bookers_notes_for_a_match_with_no_player_in_it_are_secret():
    one, other = (Bout("wrestling", match_of(SLAM, notes=notes)) for notes in ((), ("Brick turns face",)))
    assert_secret(one, other, extras=False)


def test_a_played_finish_and_a_players_own_spots_are_not_secret():
    own = replace(DIVE, text="My moonsault", author=Author.PLAYER)
    assert "My moonsault" in player_output(bout_of(spots=(SLAM, own)), extras=False)
    over = bout_of(*ENTRANCES, "7 7 7", spots=(TAUNT,), finish=Finish(2, "count-out"))
    assert "Brick Mulligan wins by count-out" in player_output(over, extras=False)


@pytest.mark.parametrize("scouted", [False, True])
def test_a_pinned_spot_is_secret_when_no_players_character_is_in_the_match(scouted):
    pinned = replace(SLAM, text="zzFinisher", pinned=True, author=Author.PLAYER)
    others = replace(TOMMY, scouted=scouted), replace(BRICK, scouted=scouted)
    theirs, not_theirs = (
        Bout("wrestling", match_of(pinned, people=people, calling=Calling.PLANNED))
        for people in ((PLAYER, BRICK), others)
    )
    assert "zzFinisher" in player_output(theirs, extras=False)
    assert "zzFinisher" not in player_output(not_theirs)


def test_a_house_rule_shows_players_their_own_dice_in_a_called_match_but_never_the_strangers():
    brief = {"calling": Calling.CALLED, "rules": HouseRules(called_dice=CalledDice.SHOWN)}
    one, other = (bout_of(*ENTRANCES, strangers, "9 4", **brief) for strangers in ("8 2", "3 7"))
    assert_secret(one, other)
    assert "9 4 → 1 success" in player_output(one)
    assert "9 4" not in player_output(bout_of(*ENTRANCES, "8 2", "9 4", calling=Calling.CALLED))
