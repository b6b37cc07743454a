import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.wrestling.match_types import STANDARD_TYPES
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.segments import TYPES
from gm_companion.rules.wrestling.typed_lines.line import MatchLine, Name, Stake
from gm_companion.rules.wrestling.typed_lines.reading import read_lines
from gm_companion.rules.wrestling.typed_lines.vocabulary import Vocabulary

PEOPLE = (
    *("Jory Finch", "Mack Dunnage", "Cass Okonedo", "Benny Rusk", "Hob Garrity", "Silas Writ", "Mirren Ash"),
    *("Danny Doyle", "Nick Cage", "Nieves Peñalba", "Kid 13", 'Jim "Junkyard" Hart', "Ladder Lass"),
)
NAMES = (
    *(Name(name, (person,)) for person, name in enumerate(PEOPLE, 1)),
    Name("Walter Tolliver", (20,), "Tank"),
    Name("The Bailiffs", (5, 6), team=(Name("Hob Garrity", (5,)), Name("Silas Writ", (6,)))),
    Name("Rock & Roll Express", (8, 9), team=(Name("Danny Doyle", (8,)), Name("Nick Cage", (9,)))),
)
STAKES = Stake(1, "Harbour Championship", (1,)), Stake(2, "Tag Team Titles", (5, 6))
MOVES = (1, "Furnace Drop"), (1, "Title Shot"), (1, "Cage Dive 2"), (2, "Comet Splash")
WORDS = Vocabulary(NAMES, STAKES, STANDARD_TYPES, TYPES, MatchLine((), 8, Calling.SCRIPT), MOVES)
USUAL = "8 minutes · Script it"
PAIR = "Jory Finch v Mack Dunnage"


def read(text):
    (reading,) = read_lines(text, WORDS)
    return reading


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        (
            "Finch v Dunnage 12 called Finch pin",
            f"{PAIR} · 12 minutes · Call it in the ring · Jory Finch to win by pinfall",
        ),
        ("Cass & Benny v The Bailiffs", f"Cass Okonedo & Benny Rusk v The Bailiffs · {USUAL}"),
        ("promo Mirren", "Promo · Mirren Ash"),
        (
            "Attack Hob and Silas on Finch: a pipe, 12 v 1",
            "Attack · Hob Garrity, Silas Writ and Jory Finch · a pipe, 12 v 1",
        ),
        ("3. jo vs. mac m", f"{PAIR} · {USUAL} · Mack Dunnage to win by pinfall"),
        (
            "jo v mac, 10 min, Mack wins by count out",
            f"{PAIR} · 10 minutes · Script it · Mack Dunnage to win by count-out",
        ),
        ("jo v mac draw", f"{PAIR} · {USUAL} · Ends by time-limit draw"),
        ("jo v mac cage jo", f"{PAIR} · Cage · {USUAL} · Jory Finch to win by escape"),
        ("submission jo v mac", f"{PAIR} · Submission · {USUAL}"),
        (
            "jo v mac jo submission with Crab Pot",
            f"{PAIR} · {USUAL} · Jory Finch to win by submission with the Crab Pot",
        ),
        (
            "battle royal jo, mac, hob hob",
            f"{PAIR} v Hob Garrity · Battle royal · {USUAL} · Hob Garrity to win by last elimination",
        ),
        ("jo, mac & hob v tank", f"Jory Finch & Mack Dunnage & Hob Garrity v Walter Tolliver · {USUAL}"),
        ("jo v mac title", f"{PAIR} · {USUAL} · for the Harbour Championship"),
        ("jo v mac for the title 9", f"{PAIR} · 9 minutes · Script it · for the Harbour Championship"),
        ("jo v mac for the tag team titles", f"{PAIR} · {USUAL} · for the Tag Team Titles"),
        (
            "jo v mac run-in hob mac manager mirren: Hob costs Jory",
            f"{PAIR} · {USUAL} · Mack Dunnage to win by pinfall · Run-in: Hob Garrity"
            " · At ringside: Mirren Ash · Secret note: Hob costs Jory",
        ),
        ("Nick Cage v Kid 13 Kid 13", f"Nick Cage v Kid 13 · {USUAL} · Kid 13 to win by pinfall"),
        ("Cage v penalba", f"Nick Cage v Nieves Peñalba · {USUAL}"),
        ('Ladder Lass v Jim "Junkyard" Hart', f'Ladder Lass v Jim "Junkyard" Hart · {USUAL}'),
        ("Cass v bail Silas", f"Cass Okonedo v The Bailiffs · {USUAL} · The Bailiffs to win by pinfall"),
        ("Rock & Roll Express v bail", f"Rock & Roll Express v The Bailiffs · {USUAL}"),
        ("Finch v Zed Black Zed", f"Jory Finch v Zed Black (new) · {USUAL} · Zed Black to win by pinfall"),
        ('+Dany v +"Pin Head"', f"Dany (new) v Pin Head (new) · {USUAL}"),
    ],
)
def test_a_line_is_understood(text, understood):
    reading = read(text)
    assert (reading.doubt, str(reading.line)) == (None, understood)


@pytest.mark.parametrize(
    ("text", "question", "choices"),
    [
        ("Dany v Finch", "Nobody is called “Dany”. Did you mean Danny Doyle?", ["Danny Doyle", "+Dany"]),
        ("Finch v Ni", "Which “Ni”?", ["Nick Cage", "Nieves Peñalba", "+Ni"]),
        ("Finch", "Against whom? Type v and a name.", []),
        ("promo", "Who is in it?", []),
        ("Hob v Bailiffs", "The Bailiffs is in this line twice.", ["+Bailiffs"]),
        ("jo v mac 0", "A match lasts from 1 to 600 minutes.", []),
        ("jo v mac dq", "Who wins?", [" Jory Finch", " Mack Dunnage"]),
        ("jo v mac jo draw", "A time-limit draw has no winner.", []),
        ("cass v benny title", "Which title?", ["for Harbour Championship", "for Tag Team Titles"]),
        (
            "jo v mac 9 cal",
            "“cal” is not in this match, and is not a length, a calling, a type or a finish.",
            ["called"],
        ),
    ],
)
def test_what_is_unclear_is_asked(text, question, choices):
    doubt = read(text).doubt
    assert (doubt.question, [each.typed for each in doubt.choices]) == (question, choices)


def test_a_calling_and_a_new_wrestler_carry_on_down_the_lines():
    first, second = read_lines("Zed Black v Finch called\n\nZed v Mack", WORDS)
    assert (second.number, second.line.calling, second.line.sides[0]) == (
        3,
        Calling.CALLED,
        first.line.sides[0],
    )


PIECES = [
    "v",
    "&",
    ",",
    ":",
    "+",
    '"',
    "jo",
    "mac",
    "Zed",
    "the",
    "for",
    "with",
    "title",
    "run-in",
    "by",
    "manager",
    "cage",
    "12",
    "pin",
    "promo",
    "match",
    "Kid",
    "13",
    "é",
    "́",
    "🙂",
]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_text_can_be_read_and_what_is_offered_lies_within_it(text):
    for reading in read_lines(text, WORDS):
        written = text.split("\n")[reading.number - 1]
        assert str(reading.line)
        assert all(0 <= offer.start <= offer.end <= len(written) for offer in reading.offers)
        assert reading.doubt or len(set(reading.line.everyone)) == len(reading.line.everyone) > 0


@pytest.mark.parametrize(
    ("terms", "move", "minutes", "is_for_the_title"),
    [
        ("jo with furn title", "Furnace Drop", 8, True),
        ("with Furnace Drop 12 jo pin", "Furnace Drop", 12, False),
        ("with furnace jo", "Furnace Drop", 8, False),
        ("jo with Title Shot", "Title Shot", 8, False),
        ("jo with cage dive 2 12 title", "Cage Dive 2", 12, True),
        ("jo with Splash", "Splash", 8, False),
        ("jo with Furnace Kick title", "Furnace Kick", 8, True),
        ("jo with Figure 4 Pin called 12", "Figure 4 Pin", 12, False),
    ],
)
def test_a_finishing_move_is_completed_and_other_terms_may_follow_it(terms, move, minutes, is_for_the_title):
    reading = read(f"jo v mac 8 {terms}")
    assert (reading.doubt, reading.line.move, reading.line.minutes) == (None, move, minutes)
    assert bool(reading.line.stake) is is_for_the_title
