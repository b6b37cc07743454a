import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.exchange.pasted_dice import read_faces, roll_codes, split_rolls
from gm_companion.rules.dice import Bonus, Dice
from gm_companion.rules.errors import Refusal
from gm_companion.rules.steps import DiceNeed


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("10 1 7", (10, 1, 7)),
        (" 0,1, 7 ", (10, 1, 7)),
        ("１０　７", (10, 7)),
        ("Ana Request: `3d10 t7 ie10 f1` Roll: `[10, 8, 7, 1]` = **2** successes", (10, 8, 7, 1)),
        ("Ana Request: 3d10 t7 ie10 f1 Roll: [10, 8, 7, 1] = 2 successes", (10, 8, 7, 1)),
        (
            "[21] Ana (2) Request: `[3d10]` Roll: `[[10, 8, 7], [1]]` Result: `2` Reason: `spot (3)`",
            (10, 8, 7, 1),
        ),
        ("( (6, 4, 3, 4, 9, 5 → 2 successes against 6) )", (6, 4, 3, 4, 9, 5)),
        ("rolling 3d10!10>7f1\n(\n10\n+\n8\n+\n7\n+\n1\n)\n= 2 Successes", (10, 8, 7, 1)),
        ("**Result**: 3d10 (**10**!, 8, ~~1~~, 2)\n**Total**: 20", (10, 8, 1, 2)),
        ("[b]Dive[/b]: 18 [3d10=10, 1, 7]", (10, 1, 7)),
        ("3d10>=7  = (9 ~~2~~ 8, 2 successes) = 2", (9, 2, 8)),
        ("@Ana `3d10!>=7f1` dive = (10 ~~1~~ ~~3~~ 7, 1 success, 1 failure) = 0", (10, 1, 3, 7)),
        ("Kestrel rolls d10 = 9", (9,)),
        ("Kestrel rolls 1d10 = 10.", (10,)),
        ("Ana Request: `3d10 k2` Roll: `[9, 7, 3]` ~~[3]~~ = **16**", (9, 7)),
        ("Ana Request: 3d10 kl2 Roll: [b][7, 7, 3][/b] [s][7][/s] = 10", (7, 3)),
        ("Ana Request: 4d10 d2 Roll: [9, 7, 3, 3] [3, 3] = 16", (9, 7)),
        ("Ana Request: 2d10 + 1d10 Roll: [9, 3] + [3] = 15", (9, 3, 3)),
    ],
)
def test_faces_are_found(text, faces):
    assert read_faces(text, 10) == faces


@pytest.mark.parametrize(
    ("text", "sides", "cause"),
    [
        ("", 10, "Type the faces"),
        ("two successes", 10, "no dice in “two successes”"),
        ("7 -1", 10, "no dice"),
        ("11", 10, "no 11. Its faces run from 1 to 10"),
        ("1017", 10, "space between"),
        ("0", 20, "A d20 has no 0"),
        ("2d6 (3, 4)", 10, "roll of d6s"),
        ("2d10 + 1d6 [3, 4] + [5] = 12", 10, "has d6s in it"),
        ("1d6+2d10 (3)+(4+5)", 10, "has d6s in it"),
        ("Kestrel rolls 2d10 = 9", 10, "only a total"),
        ("2d10 [3, 4] and then 2d10 [5, 6]", 10, "more than one roll"),
    ],
)
def test_refusals(text, sides, cause):
    with pytest.raises(Refusal, match=cause):
        read_faces(text, sides)


@given(st.text() | st.text("0123456789d ,[]()→=`", max_size=30))
def test_any_text_gives_possible_faces_or_a_refusal(text):
    try:
        faces = read_faces(text, 10)
    except Refusal:
        return
    assert faces
    assert set(faces) <= set(range(1, 11))


def test_codes_ask_for_bonus_dice_only_when_they_are_certain():
    def codes(bonus):
        return roll_codes(DiceNeed("Tommy", "Aerial", Dice(3, 10, bonus), target=7))

    assert codes(Bonus.ALWAYS) == {
        "Rolz": "3d10s7",
        "Roll20": "3d10!10>7f1",
        "Dice Maiden": "3d10 t7 ie10 f1",
    }
    assert set(codes(Bonus.OPTIONAL).values()) == set(codes(Bonus.NEVER).values()) == {"3d10"}


@pytest.mark.parametrize(
    "text",
    [
        "9 2 8\n\n7\n",
        "Ana — Today at 12:30\n3d10 [9, 2, 8] = 19\nNice one :(\nKestrel rolls d10 = 7\nOuch",
        "rolling 3d10\n(\n9\n+\n2\n+\n8\n)\n=\n19\nrolling 1d10\n(\n7\n)\n=\n7",
    ],
)
def test_several_lines_are_several_rolls(text):
    assert [read_faces(roll, 10) for roll in split_rolls(text)] == [(9, 2, 8), (7,)]
