from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.rules.people import Person


def narrowed(*names):
    return list(narrow_names(Person(name, who) for who, name in enumerate(names, 1)).values())


def test_a_long_name_is_cut_to_leave_room_for_the_skill():
    assert narrowed("His Most Serene Excellency Max", "Jory Finch") == ["His Most Serene E…", "Jory"]


def test_names_are_not_cut_into_one():
    twins = "The Masked Assassin Number One", "The Masked Assassin Number Two"
    assert narrowed(*twins) == list(twins)
