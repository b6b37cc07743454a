import json
import random
from pathlib import Path

import pytest

from gm_companion.exchange.bout_reading import parse_bout, play, play_as_given, read_bout
from gm_companion.exchange.bout_writing import bout_text, why_not_replayable
from gm_companion.exchange.boxing.format import FORMAT
from gm_companion.locations import resource
from gm_companion.rules.boxing.boxer import Connection, Trait
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet, GamePlan
from gm_companion.rules.boxing.rulings import OverrideScores
from gm_companion.rules.boxing.tactics import CLEAN_TACTICS
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.values import replace
from tests.rules.boxing.fights import BLUE, RED, SAL, fight_of, played, won

EXAMPLES = Path(__file__).parents[2] / "examples" / "boxing"
CASES = [
    *(
        (path.read_text("utf-8"), json.loads(path.with_suffix(".play.json").read_bytes()))
        for path in sorted(EXAMPLES.glob("*.toml"))
    ),
    *(
        (json.dumps(case["bout"]), case["play"])
        for case in map(json.loads, (EXAMPLES / "generated.jsonl").read_bytes().splitlines())
    ),
]
SAL_WINS = {"winner": "Sal", "damage": 0}


def file_of(**keys):
    boxers = [{"name": "Sal", "cash": 2}, {"name": "Ike", "npc": True}]
    return parse_bout(json.dumps({"game": "boxing", "rounds": 2, "boxers": boxers} | keys), "fight.json")


@pytest.mark.parametrize(("text", "expected"), CASES, ids=range(len(CASES)))
def test_an_example_plays_as_expected_and_again_once_exported(text, expected):
    bout = play(parse_bout(text, "example"))
    assert FORMAT.play_report(bout) == expected
    assert FORMAT.play_report(play(parse_bout(bout_text(bout), "export"))) == expected


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"rounds": 3}, "rounds: A fight is 2, 4, 6"),
        ({"split": [2, 0]}, "split: The purse for 2 rounds is split 1–0, not 2–0"),
        ({"boxers": [{"name": "Sal"}]}, "two boxers, not 1"),
        ({"boxers": [{"name": "Sal"}, {"name": "SAL"}]}, "listed twice"),
        ({"boxers": [{"name": "Sal", "rep": -1}, {"name": "Ike"}]}, "boxer 1: rep"),
        ({"bets": [{"by": "Sal", "on": "Ike", "stake": 2}] * 2}, "bets: Sal has 2 Cash"),
        ({"bets": [{"by": "Mae", "on": "Ik", "stake": 2}]}, "bet 1: on: .* Did you mean “Ike”"),
        ({"fought": [SAL_WINS] * 3}, "round 3: The fight ended in round 2"),
        ({"fought": [{"winner": "Sal", "damage": 5}, SAL_WINS]}, "round 2: The fight ended in round 1"),
        ({"fought": [{"winner": "Sal"}]}, "round 1: A round has “winner” and “damage”"),
        (
            {"fought": [{"winner": "Sal", "damage": 1, "judges": ["Sal"] * 3}]},
            "round 1: The judges can differ only",
        ),
        ({"fought": [SAL_WINS | {"judges": []}]}, "judges: There are 3 judges, not 0"),
        ({"fought": [SAL_WINS | {"stoppage": "KO"}]}, "Damage of 5 or more"),
        ({"fought": [SAL_WINS | {"penalties": ["power"]}]}, "causes 0 Trait penalties, not 1"),
        ({"rolls": [[1]]}, "left over"),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(keys, message):
    with pytest.raises(Refusal, match=f"fight.json: .*{message}"):
        play(file_of(**keys))


def test_the_shipped_fight_is_drawn_to_its_end_and_its_export_replays():
    file = read_bout(resource("bouts/fight.toml"))
    bout = play(file)
    assert bout == play(file)
    assert bout.state.rounds[2].tactics == ("flurry", "street_style")
    assert why_not_replayable(bout) == ""


def test_a_fight_under_way_comes_back_with_its_penalties_where_the_loser_put_them():
    answers = won(RED, 3), "Cover", "Technique", won(RED, 1), "Conditioning"
    fight, log = played(fight_of(bets=(Bet(3, BLUE, 2),)), *answers)
    back = play_as_given(parse_bout(bout_text(Bout("boxing", fight, Status.LIVE, tuple(log))), "export"))
    assert back.status is Status.LIVE
    assert back.state.conditions[BLUE].placed == (Trait.COVER, Trait.TECHNIQUE, Trait.CONDITIONING)


def test_an_override_that_hides_damage_is_not_exported():
    fight, log = played(fight_of(), won(RED, 1), "Cover", OverrideScores(1, ((10, 10),) * 3))
    assert "Round 1 is now 10–10" in why_not_replayable(Bout("boxing", fight, Status.LIVE, tuple(log)))


def test_the_odds_ignore_fought_rounds_and_add_up():
    boxers = [{"name": "Sal", "technique": 20, "power": 27}, {"name": "Ike"}]
    file = file_of(boxers=boxers, fought=[{"winner": "Ike", "damage": 9}])
    report = FORMAT.odds_report(GAME.start(file.booking), random.Random(1))
    assert sum(report["wins"].values()) + report["draw"] == pytest.approx(1)
    assert min(report["wins"]["Sal"], report["stoppage"]) > 0.98
    assert (report["exact"], report["margin"]) == (True, 0)


@pytest.mark.parametrize("names", [("Mae", "Pop Tully"), ("Smith, Jo", "A | B"), ("Lou (Big) Lou", "[x]")])
def test_a_boxer_comes_back_whole_through_the_roster_columns(names):
    boxer = replace(SAL, id=0, connections=(Connection(names[0], "his sister"), Connection(names[1])))
    back = GAME.person_type(boxer.name)
    for column in FORMAT.columns(GAME.rules_type()):
        back = column.read(back, column.write(boxer)) if column.write else back
    assert back == boxer


def test_tactics_taken_at_random_stay_so_when_exported():
    booking, at_random = file_of().booking, GamePlan(CLEAN_TACTICS, shuffled=True)
    plan = replace(booking.plan, game_plans=(GamePlan(), at_random))
    text = bout_text(Bout("boxing", GAME.start(replace(booking, plan=plan))))
    assert parse_bout(text, "fight.toml").booking.plan.game_plans == (GamePlan(), at_random)
