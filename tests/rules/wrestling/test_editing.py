import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.rules.booking import Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Entrant, Spot, sides
from tests.builders import BRICK, DIVE, TOMMY, match_of, plan_of


def plan(picture, **brief):
    """A letter is a spot, a capital a pinned one, and a dot an empty minute."""
    return plan_of(
        *(None if char == "." else Spot(1, "Power", char, pinned=char.isupper()) for char in picture), **brief
    )


def picture(edited):
    return "".join(spot.text if spot else "." for spot in edited.timeline)


@pytest.mark.parametrize(
    ("before", "at", "after"),
    [("ab.c", 0, "xabc"), ("a.b", 1, "axb"), ("ab", 2, "abx"), ("aBc", 0, "xBac"), ("aB.", 1, "aBx")],
)
def test_inserting_uses_up_an_empty_minute_and_goes_round_pins(before, at, after):
    assert picture(editing.insert(plan(before), 0, at, Spot(1, "Power", "x"))) == after


@pytest.mark.parametrize(
    ("before", "minutes", "at", "after"),
    [
        ("abc", 3, 1, "a.c"),
        ("a.c", 3, 1, "ac"),
        ("abc", 0, 1, "ac"),
        ("abCd", 0, 0, "bdC"),
        (".bC", 3, 0, "bC"),
    ],
)
def test_removing(before, minutes, at, after):
    assert picture(editing.remove(plan(before, minutes=minutes), 0, at)) == after


@pytest.mark.parametrize(
    ("before", "source", "target", "after"),
    [("abc", 0, 2, "bca"), ("aBc", 0, 1, "cBa"), ("aBc", 1, 0, "Bac"), ("aB", 0, 1, "aB")],
)
def test_moving(before, source, target, after):
    assert picture(editing.move(plan(before), 0, source, target)[0]) == after


@given(st.text("abAB.", min_size=2, max_size=8), st.data())
def test_a_move_loses_nothing_and_disturbs_no_pin_or_played_spot(before, data):
    fixed = data.draw(st.integers(0, len(before) - 1))
    source, target = (data.draw(st.integers(fixed, len(before) - 1)) for _ in range(2))
    moved, landing = editing.move(plan(before), fixed, source, target)
    after = picture(moved)
    assert (sorted(after), after[landing], after[:fixed]) == (sorted(before), before[source], before[:fixed])
    assert all(after[at] == char for at, char in enumerate(before) if char.isupper() and at != source)


def test_nothing_moves_among_played_spots():
    with pytest.raises(Illegal, match="fixed"):
        editing.move(plan("abc"), 1, 2, 0)


def test_shortening_drops_only_empty_minutes():
    assert picture(editing.set_length(plan("a.b", minutes=6), 0, 1)) == "a.b"


def test_a_pasted_plan_overwrites_nothing():
    assert picture(editing.paste(plan("a..", minutes=3), 0, plan("xy.z").spots)) == "axyz"


def test_a_reworded_note_stays_on_its_spot():
    noted = plan_of(replace(DIVE, beats=("old",)), notes=("kept", "old"))
    assert editing.set_notes(noted, 0, (Note("kept"), Note("new", id="old"))).spots[0].beats == ("old",)
    assert editing.set_notes(noted, 0, (Note("kept"),)).spots[0].beats == ()


def test_a_swapped_signature_is_only_a_description():
    swapped = editing.swap_roles(match_of().booking, replace(DIVE, text="", move="Dropkick"))
    assert swapped == Spot(2, "Aerial", "Dropkick", receiver=1)


def test_swapping_the_roles_swaps_the_names_in_the_words():
    spot = replace(DIVE, text="Dive: Tommy Vale flattens Brick, and Tommy's Army cheers")
    swapped = editing.swap_roles(match_of().booking, spot)
    assert swapped.text == "Dive: Brick Mulligan flattens Tommy, and Brick's Army cheers"


def test_a_team_is_one_side_however_its_name_is_capitalised():
    booking = match_of(entrants=(Entrant(1, "Bad Maths"), Entrant(2, "bad maths"))).booking
    assert sides(booking) == (Side("Bad Maths", (1, 2), id=1),)


def test_a_move_that_shares_a_word_with_its_performer_keeps_its_name():
    booking = match_of(people=(TOMMY, replace(BRICK, name="Dragon Lee"))).booking
    library = (LibraryMove("Dragon screw", "Technical", Phase.CONTROL),)
    spot = Spot(2, "Technical", "Dragon screw: Dragon takes over", receiver=1)
    assert editing.swap_roles(booking, spot, library).text == "Dragon screw: Tommy takes over"
