import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.exchange.wrestling.pasted_plan import read_plan
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from gm_companion.rules.wrestling.plan import Author, Calling, Entrant, Spot, check_plan
from gm_companion.rules.wrestling.wrestler import Move
from tests.builders import BRICK, TOMMY, match_of

LIBRARY = (
    LibraryMove("Body slam", "Power", Phase.CONTROL),
    LibraryMove("Taunt the crowd", "Showmanship", Phase.CONTROL, solo=True),
    LibraryMove("Trading blows", "Striking", Phase.COMEBACK, receiver_skill="Striking"),
)
PLAYER = replace(TOMMY, player=True)
SINGLES = match_of(people=(PLAYER, BRICK)).booking


def spot(line, booking=SINGLES):
    (only,) = read_plan(line, booking, LIBRARY)
    return only


def test_a_forum_vote():
    post = """[X] Plan Underdog
    -[X] Script it
    -[X] 1. Brick bodyslams Tommy

    -[X] 3. Dive to the floor (Aerial)"""
    assert read_plan(post, SINGLES, LIBRARY) == (
        Spot(2, "Power", "Brick bodyslams Tommy", 1, author=Author.PLAYER),
        None,
        Spot(1, "Aerial", "Dive to the floor", 2, author=Author.PLAYER),
    )


@pytest.mark.parametrize(
    "post",
    [
        "Slam\n450 splash",
        "1) Slam\r\n2) 450 splash",
        "1. Slam\n1. 450 splash",
        "1 Slam\n2 450 splash",
        "Minute 1: Slam\nSpot #2 - 450 splash",
        "My spots:\n* Slam\n• **450 splash**",
        "[x] Go high\n-[x] Slam\n--[ ] [B]450 splash[/B]",
        "[X] Slam\n[X] 450 splash",
    ],
)
def test_numbered_or_bare_lines(post):
    assert [each.text for each in read_plan(post, SINGLES, LIBRARY)] == ["Slam", "450 splash"]


@pytest.mark.parametrize(
    ("line", "performer", "skill", "receiver", "move"),
    [
        ("Tommy hits a dropkick (Aerial)", 1, "Aerial", 2, "Dropkick"),
        ("comet splash for the pin", 1, "Aerial", 2, "Comet Splash"),
        ("Out of nowhere Mulligan drops Vale [striking]", 2, "Striking", 1, ""),
        ("Tommy gets body slammed by Brick", 2, "Power", 1, ""),
        ("Tommy eats a boot - Striking", 2, "Striking", 1, ""),
        ("Technical: armbar on Brick", 1, "Technical", 2, ""),
        ("I get thrown out (Power)", 2, "Power", 1, ""),
        ("Brick taunts the crowd", 2, "Showmanship", 0, ""),
    ],
)
def test_sure_readings(line, performer, skill, receiver, move):
    found = spot(line)
    assert (found.performer, found.skill, found.receiver, found.move, found.doubt) == (
        performer,
        skill,
        receiver,
        move,
        "",
    )


def test_the_receivers_skill():
    assert (
        spot("Trading blows").receiver_skill == spot("Chops (Power vs Striking)").receiver_skill == "Striking"
    )
    assert spot("Chops (Striking / Selling)").receiver_skill == ""


@pytest.mark.parametrize(
    ("line", "skill", "doubt"),
    [
        ("Dive (Aeriel)", "Aerial", "“Aeriel” was read as Aerial."),
        ("A big suplex", "Power", "Power is a guess from the wording."),
        ("Something cool", "Aerial", "No skill was recognised."),
        ("Brick steals the Comet Splash (Aerial)", "Aerial", "That move is Tommy Vale’s."),
    ],
)
def test_guesses_are_marked(line, skill, doubt):
    assert (spot(line).skill, spot(line).doubt) == (skill, doubt)


def test_who_is_meant_is_doubted_when_it_could_be_anyone():
    assert spot("Body slam", match_of().booking).doubt == "It does not say who performs it."
    third = replace(BRICK, id=3, name="稲妻")
    three_way = match_of(people=(PLAYER, BRICK, third), entrants=tuple(map(Entrant, (1, 2, 3)))).booking
    assert spot("Body slam", three_way).doubt == "It does not say who takes it."
    assert spot("稲妻がBrickを投げる (Power)", three_way) == Spot(
        3, "Power", "稲妻がBrickを投げる", 2, author=Author.PLAYER
    )


def test_a_part_planned_match_pins_the_players_spots():
    assert spot("Body slam", match_of(calling=Calling.PLANNED).booking).pinned


def test_the_limit():
    with pytest.raises(Refusal, match="at most 600 spots"):
        read_plan("Slam\n" * 601, SINGLES, LIBRARY)


WORDS = st.sampled_from(
    [
        "\n",
        "-[X]",
        "999.",
        "0.",
        "2)",
        "Tommy",
        "Brick",
        "by",
        "I",
        "me",
        "(Aerial)",
        "(",
        ":",
        "Dropkick",
        "plan",
    ]
)


@given(st.lists(WORDS | st.text(max_size=4)).map(" ".join))
def test_any_text_gives_a_legal_plan(text):
    spots = read_plan(text, SINGLES, LIBRARY)
    check_plan(replace(SINGLES.plan, spots=spots))
    assert all(each.skill in SINGLES.rules.offered_skills for each in spots if each)


def test_an_own_move_with_no_skill_takes_the_best_one_as_in_the_palette():
    flyer = replace(PLAYER, skills={"Aerial": 500}, moves=(Move("Double Body slam"),))
    read = spot("Tommy hits the Double Body slam on Brick", match_of(people=(flyer, BRICK)).booking)
    assert (read.move, read.skill, read.doubt) == ("Double Body slam", "Aerial", "")
