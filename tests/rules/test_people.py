import pytest

from gm_companion.rules.people import Person, short_names


@pytest.mark.parametrize(
    "name", ["Rock & Roll", "La Peña", "His Most Serene Excellency", "<Big> Daddy", "稲妻"]
)
def test_a_name_with_no_plain_first_name_stays_whole(name):
    assert short_names([Person(name, 1)]) == {1: name}


def test_a_first_name_serves_only_while_it_tells_people_apart():
    people = [Person("Sam Plain", 1), Person("Sam Fancy", 2), Person("Tommy Vale", 3)]
    assert short_names(people) == {1: "Sam Plain", 2: "Sam Fancy", 3: "Tommy"}
