import json
import random
from pathlib import Path

import pytest

from gm_companion.exchange.bout_reading import parse_bout, play, play_as_given, read_bout
from gm_companion.exchange.bout_writing import bout_text, why_not_replayable
from gm_companion.exchange.grappling.format import FORMAT
from gm_companion.locations import resource
from gm_companion.rules.errors import Refusal
from gm_companion.rules.grappling.engine import Declare
from gm_companion.rules.grappling.plan import Corner, Stance, Terms
from gm_companion.rules.grappling.rulings import UseRing
from tests.grapplers import ALIYAS, PIP_PINS, TWINS, contest_of, wrestled

EXAMPLES = Path(__file__).parents[2] / "examples" / "grappling"
GENERATED = [json.loads(line) for line in (EXAMPLES / "generated.jsonl").read_bytes().splitlines()]
PIP = {"name": "Pip", "strength": 4, "dexterity": 10, "constitution": 3}
POP = PIP | {"name": "Pop"}


def parsed(**keys):
    return parse_bout(json.dumps({"game": "grappling", "wrestlers": [PIP, POP]} | keys), "bout.json")


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_worked_examples(path):
    assert FORMAT.play_report(play(read_bout(path))) == json.loads(
        path.with_suffix(".play.json").read_bytes()
    )


@pytest.mark.parametrize("case", GENERATED, ids=range(len(GENERATED)))
def test_generated_bouts_play_as_expected_and_again_once_exported(case):
    bout = play(parsed(**case["bout"]))
    assert FORMAT.play_report(bout) == case["play"]
    # Two who only defend roll nothing, so their plan is all that there is to export.
    text = bout_text(bout, plan_only=not case["bout"]["rolls"])
    assert FORMAT.play_report(play(parse_bout(text, "again.toml"))) == case["play"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"wrestlers": [PIP]}, "takes two"),
        ({"wrestlers": [PIP, PIP]}, "listed twice"),
        ({"wrestlers": [PIP, POP | {"strength": 0}]}, "Pop’s Strength is 0"),
        ({"wrestlers": [PIP, POP | {"choices": ["graps"]}]}, "Did you mean “grasp”"),
        ({"best_of": 0}, "best_of"),
        ({"rolls": [[21]]}, r"roll 1 \(Pip, Take a hold\): A d20 has no 21"),
    ],
)
def test_bad_files_name_the_fault(keys, message):
    with pytest.raises(Refusal, match=message):
        play(parsed(**keys))


def test_choices_made_at_the_table_are_exported():
    start = contest_of(corners=(Corner(1), Corner(2, asked=True)))
    bout = wrestled(start, Declare(1, Stance.DEFEND), "20", Declare(1, Stance.GRASP), "20")
    again = play_as_given(parse_bout(bout_text(bout), "again.toml"))
    assert again.state.plan.corners[1].choices == (Stance.DEFEND, Stance.GRASP)
    assert again.state.now.rolls[0].faces == (20,)


def test_a_bout_at_the_booth_replays_without_its_manager():
    start = contest_of((*TWINS, ALIYAS), best_of=1, terms=Terms(10, 45, ALIYAS.id))
    assert why_not_replayable(wrestled(start, *PIP_PINS)) == ""


def test_a_ring_used_part_way_cannot_be_filed():
    assert "ring is used" in why_not_replayable(wrestled(contest_of(), "20", "20", UseRing(), "20"))


def test_odds_are_sampled_to_a_point():
    report = FORMAT.odds_report(
        play_as_given(parsed(wrestlers=[PIP | {"strength": 30}, POP])).state, random.Random(1)
    )
    assert (report["wins"], report["draw"], report["exact"]) == ({"Pip": 1, "Pop": 0}, 0, False)
    assert 0 < report["margin"] <= 0.01


def test_the_shipped_bout_plays():
    assert play(read_bout(resource("bouts", "booth.toml"))).state.ending
