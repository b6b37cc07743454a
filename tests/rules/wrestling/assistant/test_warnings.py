from random import Random

import pytest

from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish, Role, Spot
from gm_companion.rules.wrestling.wrestler import Move, MoveKind, Wrestler
from tests.rules.wrestling.odds.generated import started

MOVES = Move("Comet", MoveKind.FINISHER), Move("New Trick", MoveKind.SIGNATURE, established=False)
PEOPLE = Wrestler("Ana", 1, moves=MOVES), Wrestler("Brick", 2), Wrestler("Cleo", 3)
ANAS, BRICKS = Spot(1, "Power", receiver=2), Spot(2, "Power", receiver=1)
COMET = Spot(1, "Aerial", receiver=2, move="Comet")
TEAMS = Entrant(1, "Stars"), Entrant(2), Entrant(3, "Stars")


@pytest.mark.parametrize(
    ("plan", "words", "minute"),
    [
        ({"spots": (COMET, ANAS, COMET, COMET, COMET)}, "Ana has a signature or finisher in 4 of 5", 4),
        ({"spots": (ANAS,) * 3, "minutes": 2}, "runs 1 over", 3),
        ({"spots": (COMET, None), "minutes": 4}, "3 of 4 minutes have no spot", None),
        ({"spots": (ANAS,), "notes": ("Cheat",)}, "note “Cheat”", None),
        ({"spots": (ANAS, BRICKS), "finish": Finish(1)}, "the last spot is Brick’s", 2),
        ({"spots": (ANAS,), "finish": Finish(1, move="Comet")}, "the last spot does not use it", 1),
        ({"spots": (Spot(1, "Power", move="New Trick"),)}, "not established", 1),
        ({"spots": (ANAS, Spot(2, "Power", move="Comet"))}, "Brick has no move called “Comet”", 2),
    ],
)
def test_each_fault_gets_one_warning_in_its_place(plan, words, minute):
    (caution,) = warnings(started(PEOPLE, **plan))
    assert words in caution.text
    assert caution.minute == minute


@pytest.mark.parametrize(
    "plan",
    [
        {"spots": (BRICKS, COMET), "minutes": 2, "finish": Finish(1, "pinfall", "comet")},
        {"spots": (Spot(1, "Power", beats=("Cheat",)),), "notes": ("Cheat",)},
        {"spots": (BRICKS,), "finish": Finish(1, "Disqualification")},
        {"spots": (Spot(1, "Power", "A huge piledriver"),), "finish": Finish(1, move="Piledriver")},
        {"spots": (ANAS,), "finish": Finish(3), "entrants": TEAMS},
    ],
)
def test_a_sound_plan_gets_none(plan):
    assert warnings(started(PEOPLE, **plan)) == ()


def test_an_empty_last_minute_cannot_deliver_the_finish():
    cautions = warnings(started(PEOPLE, spots=(ANAS,), minutes=2, finish=Finish(1)))
    assert [caution.minute for caution in cautions if "finish" in caution.text] == [2]


def test_what_has_been_played_is_past_warning_about():
    match = started(PEOPLE, spots=(Spot(1, "Showmanship", move="New Trick"), BRICKS), finish=Finish(1))
    assert [caution.minute for caution in warnings(match)] == [1, 2]
    for _ in range(2):
        match = advance_turn(GAME, match, Random(0)).state
    assert [caution.minute for caution in warnings(match)] == [2]
    assert warnings(advance(GAME, match, Random(0), unattended=True).state) == ()


def test_an_eliminated_wrestler_who_comes_back_is_warned_of():
    out = replace(ANAS, eliminates=2)
    together = Spot(3, "Power", receiver=1, partner=2)
    cautions = warnings(started(PEOPLE, spots=(out, Spot(1, "Power", receiver=3), together, ANAS)))
    assert [(each.minute, each.text) for each in cautions] == [
        (minute, "Brick was eliminated in minute 1, but is back here.") for minute in (3, 4)
    ]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"finish": Finish(1), "match_type": "Battle royal"}, "No spot eliminates Cleo."),
        ({"finish": Finish(2, "count-out")}, "The booked winner, Brick, is eliminated"),
        (
            {"entrants": (Entrant(1), Entrant(2), Entrant(3, role=Role.OUTSIDER))},
            "Cleo is booked as an outsider",
        ),
    ],
)
def test_what_a_written_match_leaves_undone(plan, words):
    (caution,) = warnings(started(PEOPLE, spots=(replace(ANAS, eliminates=2),), **plan))
    assert words in caution.text


@pytest.mark.parametrize(
    ("note", "minutes"),
    [
        ("Brick targets Ana’s ribs", [2]),
        ("Ana sells the ribs", [2]),
        ("Brick kicks out of the Comet", [3]),
        ("Brick hits a piledriver", [4]),
        ("Ana hits a piledriver", []),
        ("Ana never hits the Comet", []),
        ("Make Brick look strong", []),
    ],
)
def test_a_spot_that_seems_to_deliver_a_note_says_so(note, minutes):
    spots = (
        replace(ANAS, text="Kick to the ribs"),
        replace(BRICKS, text="Stomps on our ribs"),
        COMET,
        replace(BRICKS, text="Eat a piledriver"),
    )
    cautions = warnings(started(PEOPLE, spots=spots, notes=(note,)))
    assert [each.minute for each in cautions if "seems to deliver" in each.text] == minutes
