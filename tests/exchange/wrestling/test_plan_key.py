"""A bout file whose `plan` is a player's post."""

import json
from random import Random

import pytest

from gm_companion.exchange.bout_reading import parse_bout
from gm_companion.exchange.wrestling.result import report
from gm_companion.rules.errors import Refusal
from gm_companion.rules.play import advance
from gm_companion.rules.wrestling.game import GAME

MATCH = {
    "game": "wrestling",
    "calling": "script",
    "star_factor": 4,
    "minutes": 10,
    "wrestlers": [
        {"name": "Nell Tarrow", "alignment": "face", "player": True},
        {"name": "Osric Vane", "alignment": "heel", "moves": [{"name": "Anchor Toss", "skill": "Power"}]},
    ],
}


def parsed(**keys):
    return parse_bout(json.dumps(MATCH | keys), "match.json")


def test_the_spots_that_were_read_are_printed():
    plan = "[X] Plan A\n-[X] Kick out of the Anchor Toss\n-[X][Spot 4] Taunt the crowd\n-[X] Dive (Aeriel)"
    spots = report(advance(GAME, GAME.start(parsed(plan=plan).booking), Random(0), unattended=True).state)[
        "spots"
    ]
    assert list(spots[0]) == ["minute", "text", "performer", "skill", "receiver", "move", "doubt"]
    assert [tuple(spot.values()) for spot in spots] == [
        (1, "Kick out of the Anchor Toss", "Osric Vane", "Power", "Nell Tarrow", "Anchor Toss", None),
        (4, "Taunt the crowd", "Nell Tarrow", "Showmanship", None, None, None),
        (5, "Dive", "Nell Tarrow", "Aerial", "Osric Vane", None, "“Aeriel” was read as Aerial."),
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"plan": "Slam", "spots": [{"performer": "Nell Tarrow", "skill": "Power"}]}, "only one of the two"),
        ({"plan": "[X] Plan A\nNo. of Votes: 3"}, "No line of it is a spot"),
    ],
)
def test_a_plan_that_cannot_be_used_is_refused(keys, words):
    with pytest.raises(Refusal, match=f"match.json.*plan.*{words}"):
        parsed(**keys)
