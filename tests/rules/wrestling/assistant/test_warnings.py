from random import Random

import pytest

from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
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
