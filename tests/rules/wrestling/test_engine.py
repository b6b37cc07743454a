import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion import entropy
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Rolled
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.stars import stars_for, to_next_star
from gm_companion.rules.steps import Choice, ChoiceNeed, Faces, InputNeed
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.beats import FINISH, Beat, checklist
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import (
    BonusDice,
    Botch,
    Forgetting,
    HouseRules,
    Multiplier,
    ScriptBreaks,
    Severity,
)
from gm_companion.rules.wrestling.levels import level_at
from gm_companion.rules.wrestling.match import Hurt, Match
from gm_companion.rules.wrestling.plan import Calling, Finish
from gm_companion.rules.wrestling.rolls import pool_for, read
from gm_companion.rules.wrestling.rulings import SkipMinute
from gm_companion.rules.wrestling.wrestler import Injury, Trait
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played

ACCEPTED = ("7 2", "7 2")


@pytest.mark.parametrize(
    ("xp", "name"),
    [(0, "Untrained"), (1, "Horrendous"), (249, "Mediocre"), (250, "Average"), (9999, "Mythical")],
)
def test_the_highest_bar_reached_gives_the_level(xp, name):
    assert level_at(xp).name == name


def test_a_pool_names_its_parts_and_only_the_worst_injury_counts():
    hurt = replace(
        TOMMY,
        traits=(Trait("Daredevil", 1, ("Aerial",)),),
        injuries=(Injury(Severity.MINOR), Injury(Severity.MAJOR)),
    )
    pool = pool_for(hurt, "Aerial", HouseRules(), rejected=True)
    assert (str(pool), pool.reasons) == (
        "1 die, 8+",
        "Mediocre (rejected) 2 · Daredevil +1 · major injury −2",
    )
    assert (
        pool_for(hurt, "Power", HouseRules()).reasons == "Average 2 · major injury −2 · raised to one die +1"
    )
    assert pool_for(hurt, "Selling", HouseRules()).dice == 2


@pytest.mark.parametrize(
    ("botch", "mixed", "failed"),
    [(Botch.ANY_ONE, 0, -1), (Botch.EACH_ONE, -1, -2), (Botch.NO_SUCCESSES, 1, -1)],
)
def test_what_ones_cost(botch, mixed, failed):
    assert (read((1, 1, 8), 7, botch).net, read((1, 1, 3), 7, botch).net) == (mixed, failed)


@pytest.mark.parametrize(
    ("total", "stars", "wanted"), [(-1, -1, 5), (0, 0, 4), (7, 1, 1), (20, 5, None), (99, 5, None)]
)
def test_stars(total, stars, wanted):
    assert (stars_for(total, 4), to_next_star(total, 4)) == (stars, wanted)


def test_the_script_breaks_from_the_next_spot():
    match, _ = played(match_of(SLAM, SLAM), *ACCEPTED, "2 3 4")
    assert GAME.need(match).dice.count == 3
    match, _ = played(match, "7 3 4")
    assert GAME.need(match).reasons == "Average 2 · off script −1"


def test_under_the_gentler_rule_one_failure_keeps_the_script():
    rules = HouseRules(script_breaks=ScriptBreaks.WHOLE_SPOT)
    assert played(match_of(SLAM, SLAM, rules=rules), *ACCEPTED, "2 3 4", "7 3 4")[0].mood.on_script
    assert not played(match_of(SLAM, SLAM, rules=rules), *ACCEPTED, "2 3 4", "2 3 4")[0].mood.on_script


def test_one_rejected_wrestler_wins_the_crowd_for_everyone_despite_a_botch():
    match, _ = played(match_of(TAUNT, SLAM), "2 2", "2 2", "8 9 1")
    assert (match.played[0].won_crowd, match.played[0].score, match.mood.rejections) == (True, 1, ())


@pytest.mark.parametrize(("multiplier", "score"), [(Multiplier.PERFORMER, 7), (Multiplier.WHOLE_SPOT, 9)])
def test_a_finisher_counts_triple(multiplier, score):
    match = match_of(replace(DIVE, move="Comet Splash"), rules=HouseRules(multiplier=multiplier))
    assert played(match, *ACCEPTED, "7 7 2", "7 2 2")[0].total == score


def test_a_botched_dive_runs_the_whole_chain_and_hurts_the_diver():
    match, log = played(match_of(DIVE, SLAM), *ACCEPTED, "1 7 2", "7 2 2", "2 2 2", "2 2 2", "3 2 2")
    chain = [(entry.check, entry.person) for entry in log if isinstance(entry, Rolled) and entry.follows]
    assert chain == [("safety", 1), ("catch", 2), ("toughness", 1)]
    assert match.injuries == (Hurt(1, 1, Severity.MINOR, "knee"),)
    assert "Tommy Vale is hurt" in match.pause


def test_a_missing_bonus_die_is_asked_for_and_may_earn_another():
    match, log = played(match_of(TAUNT), *ACCEPTED, "10 2 7")
    assert (GAME.need(match).label, GAME.need(match).dice.count) == ("Showmanship, bonus die", 1)
    match, log = played(match, "10", "1")
    assert [entry.faces for entry in log if isinstance(entry, Rolled)] == [(10, 2, 7, 10, 1)]
    assert match.total == 2


@pytest.mark.parametrize(
    ("faces", "message"), [((7, 7), "takes 3 dice, not 2"), ((7, 7, 7, 7), "not 4"), ((7, 7, 11), "no 11")]
)
def test_impossible_faces_are_refused(faces, message):
    with pytest.raises(Illegal, match=message):
        GAME.answer(played(match_of(TAUNT), *ACCEPTED)[0], Faces(faces))


def test_the_roller_may_stand_by_house_rule():
    match, _ = played(match_of(TAUNT, rules=HouseRules(bonus_dice=BonusDice.ASK)), *ACCEPTED, "10 10 2")
    assert isinstance(GAME.need(match), ChoiceNeed)
    assert played(match, Choice("stand"))[0].total == 2
    assert played(match, Choice("roll"), "7", Choice("stand"))[0].total == 3


def test_mean_psychology_rounds_halves_up():
    people = (replace(TOMMY, skills={"Psychology": 50}), replace(BRICK, skills={"Psychology": 100}))
    assert match_of(SLAM, people=people, calling=Calling.CALLED).calling_part(on_script=False).amount == -1


def test_a_failed_hidden_roll_forgets_the_beats_but_never_the_winner():
    match = match_of(
        replace(TAUNT, beats=("Gloat",)),
        notes=("Gloat",),
        finish=Finish(2, "count-out"),
        calling=Calling.CALLED,
        rules=HouseRules(forgetting=Forgetting.PSYCHOLOGY),
    )
    match, log = played(match, *ACCEPTED, "1 2", "7 7")
    assert [entry.check for entry in log if isinstance(entry, Rolled) and entry.hidden] == ["memory"]
    assert (match.total, checklist(match)) == (
        2,
        (Beat("note:Gloat", "Gloat", False), Beat(FINISH, "The finish as booked", False)),
    )
    assert GAME.outcome(match).text == "Brick Mulligan won, but not as booked"


@pytest.mark.parametrize(("calling", "pinned"), [(Calling.SCRIPT, False), (Calling.PLANNED, True)])
def test_nothing_is_forgotten_on_script_or_in_a_pinned_spot(calling, pinned):
    spot, rules = (
        replace(TAUNT, beats=("Gloat",), pinned=pinned),
        HouseRules(forgetting=Forgetting.PSYCHOLOGY),
    )
    match, _ = played(match_of(spot, notes=("Gloat",), calling=calling, rules=rules), *ACCEPTED)
    assert GAME.need(match).label == "Showmanship"


def test_a_called_match_pauses_after_a_failed_safety_check():
    match, _ = played(match_of(SLAM, SLAM, calling=Calling.CALLED), *ACCEPTED, "1 7", "7 2", "2 2")
    assert GAME.answer(match, Faces((7, 2))).pause


def test_an_empty_minute_stops_a_run_unless_nobody_is_there():
    match = match_of(TAUNT, None, TAUNT)
    assert GAME.need(advance(GAME, match, entropy.chance(1)).state) == InputNeed(
        "spot", "What happens in minute 2?"
    )
    assert len(advance(GAME, match, entropy.chance(1), unattended=True).state.played_spots()) == 2


def test_overuse_doubles_the_star_factor_once_however_many_offend():
    people = (replace(TOMMY, overused=True), replace(BRICK, overused=True))
    assert match_of(SLAM, people=people).star_factor == 4


@given(st.integers(), st.sampled_from(Calling), st.sampled_from(Botch))
def test_a_match_stored_after_every_spot_plays_as_one_that_never_was(seed, calling, botch):
    match = match_of(SLAM, DIVE, TAUNT, DIVE, calling=calling, rules=HouseRules(botch=botch))
    straight, chance = advance(GAME, match, entropy.chance(seed), unattended=True).state, entropy.chance(seed)
    while not match.is_over:
        match = msgspec.json.decode(msgspec.json.encode(advance_turn(GAME, match, chance).state), type=Match)
    assert match == straight


@pytest.mark.parametrize(
    ("method", "drawn"), [("Time-limit draw", True), ("Draw (time limit)", True), ("both withdraw", False)]
)
def test_a_draw_is_told_from_the_gms_own_words(method, drawn):
    match, _ = played(match_of(TAUNT, finish=Finish(method=method)), *ACCEPTED, "7 7 7")
    assert GAME.outcome(match).drawn is drawn


def test_a_match_that_runs_short_still_ends_as_booked():
    match = match_of(TAUNT, minutes=2, finish=Finish(2, "pinfall"), calling=Calling.CALLED)
    match, _ = played(match, *ACCEPTED, "7 7", SkipMinute())
    assert checklist(match) == (Beat(FINISH, "The finish as booked", True),)
    assert GAME.outcome(match).text == "Brick Mulligan wins by pinfall"
