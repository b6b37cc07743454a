from pathlib import Path

import pytest

from gm_companion.exchange.bout_reading import booked, parse_bout, play, play_as_given, read_bout
from gm_companion.exchange.bout_writing import bout_text, why_not_replayable, write_bout
from gm_companion.locations import resource
from gm_companion.registry import format_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import rulings
from gm_companion.rules.wrestling.house_rules import Forgetting, HouseRules
from gm_companion.rules.wrestling.plan import Calling, Finish, Spot
from gm_companion.rules.wrestling.skills import Contact, Skill
from gm_companion.rules.wrestling.spots import Call, Check
from tests.builders import DIVE, SLAM, TAUNT, match_of, played

EXAMPLES = [
    *sorted((Path(__file__).parents[1] / "examples").glob("*/*.toml")),
    resource("bouts", "opener.toml"),
]
ENTRANCES = ("7 7", "7 7")


def bout_of(match, *answers):
    state, log = played(match, *answers)
    return Bout("wrestling", state, Status.OVER if state.is_over else Status.LIVE, tuple(log))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("name", ["out.toml", "out.json"])
def test_a_played_bout_comes_back_the_same(example, name, tmp_path):
    file = read_bout(example)
    bout, report = play(file), format_named(file.game).play_report
    write_bout(bout, tmp_path / name)
    assert report(play_as_given(read_bout(tmp_path / name))) == report(bout)
    assert parse_bout(bout_text(booked(file)), name).booking == file.booking


def test_a_half_played_match_carries_on_from_the_same_roll():
    bout = bout_of(match_of(SLAM, None, DIVE), *ENTRANCES, "7 8 9")
    back = play_as_given(parse_bout(bout_text(bout), ""))
    assert (back.status, back.state.rolls[0].faces, back.state.plan.spots) == (
        Status.LIVE,
        (7, 8, 9),
        (SLAM, None, DIVE),
    )


def test_a_reroll_replays_since_only_the_roll_that_stands_is_written():
    again = rulings.Reroll(Call(Check.PERFORM, 2, "Power"))
    bout = bout_of(match_of(SLAM), *ENTRANCES, "2 2 2", again, "8 8 8", "9 9 9")
    assert parse_bout(bout_text(bout), "").shape.rolls == ((7, 7), (7, 7), (8, 8, 8), (9, 9, 9))


@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        (rulings.OverrideRoll(Call(Check.PERFORM, 2, "Power"), 1), "ruled to be 1 success"),
        (rulings.AdjustTotal(2, "hot crowd"), "hot crowd"),
        (rulings.Stop(), "stopped"),
        (rulings.SetScript(False), "off script"),
        (rulings.ExtraDice(1, 2), "next roll"),
    ],
)
def test_a_ruling_is_named_and_the_plan_is_offered_alone(ruling, words):
    bout = bout_of(match_of(SLAM, DIVE), *ENTRANCES, "7 8 9", "7 8 9", ruling)
    assert words in why_not_replayable(bout)
    with pytest.raises(Refusal, match="would not replay the same"):
        bout_text(bout)
    assert parse_bout(bout_text(bout, plan_only=True), "").shape.rolls == ()


@pytest.mark.parametrize(("memory", "replays"), [("7 7", True), ("2 2", False)])
def test_a_hidden_roll_matters_only_if_it_failed(memory, replays):
    match = match_of(
        SLAM,
        rules=HouseRules(forgetting=Forgetting.PSYCHOLOGY),
        calling=Calling.PLANNED,
        finish=Finish(1, "pinfall"),
    )
    assert (why_not_replayable(bout_of(match, *ENTRANCES, memory, "7 7", "7 7")) == "") is replays


def test_a_campaigns_own_skills_survive():
    usual = HouseRules()
    skills = (
        replace(usual.skills[0], name="Flying"),
        *usual.skills[1:],
        Skill("Lucha", contact=Contact.AERIAL),
    )
    match = match_of(Spot(1, "Aerial"), Spot(2, "Lucha"), rules=HouseRules(skills=skills))
    back = parse_bout(bout_text(Bout("wrestling", match)), "").booking
    assert back.plan.spots == (Spot(1, "Aerial"), Spot(2, "Lucha", contact=Contact.AERIAL))


def test_a_failed_write_says_why(tmp_path):
    with pytest.raises(Refusal, match="its folder does not exist"):
        write_bout(Bout("wrestling", match_of(SLAM)), tmp_path / "missing" / "bout.toml")
    with pytest.raises(Refusal, match="cannot be exported yet"):
        write_bout(Bout("wrestling", match_of(entrants=())), tmp_path / "bout.toml")
    assert list(tmp_path.iterdir()) == []


def test_a_match_with_spots_still_to_write_comes_back_under_way():
    match, log = played(match_of(TAUNT, minutes=3, calling=Calling.CALLED), "7 7", "7 7", "7 7")
    text = bout_text(Bout("wrestling", match, Status.LIVE, tuple(log)))
    back = play_as_given(parse_bout(text, "called.toml"))
    assert (back.status, back.state.minute, back.state.total) == (Status.LIVE, 2, 2)

    over, _ = played(match, rulings.SkipMinute(), rulings.SkipMinute())
    assert bout_text(Bout("wrestling", over, Status.OVER, tuple(log))) == text
