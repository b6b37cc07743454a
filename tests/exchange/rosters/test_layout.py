import pytest

from gm_companion.exchange.rosters.sheets import Question
from gm_companion.rules.errors import Refusal
from gm_companion.rules.wrestling.wrestler import Alignment
from tests.rosters import aerial, imported, names

PEOPLE = "Tommy,face,500\nBrick,heel,50\n"


@pytest.mark.parametrize(
    "top",
    [
        "Name,Alignment,Aerial",
        "Spring tour\n\nName,Alignment,Aerial",
        "Wrestlers,,\nName,Alignment,Aerial",
        "Name:,The Spring League,\nWrestler,Alignment,Aerial",
        "Column1,Column2,Column3\nluchador,Alignment,Aerial",
        ",,Skills\nName,Alignment,Aerial",
        "Name,Alignment,Skills\n,,Aerial",
        "Name,Alignment,Aerial\n,,(XP)",
        "Name,Alignment,Aerial\n(text),(text),(XP)",
        "選手名,役,空中\nName,Alignment,Aerial",
        "選手名,Face/Heel,Aerial (XP)",
        " RING_NAME ,alignment,aerial level",
    ],
)
def test_the_header_is_found(top):
    merge = imported(f"{top}\n{PEOPLE}")
    assert [(each.name, each.alignment, each.skills, each.notes) for each in merge.added] == [
        ("Tommy", Alignment.FACE, {"Aerial": 500}, ""),
        ("Brick", Alignment.HEEL, {"Aerial": 50}, ""),
    ]
    assert merge.remarks == ()


def test_with_no_header_the_first_row_is_a_person_and_figures_go_to_the_notes():
    tommy, brick = imported(PEOPLE).added
    assert (tommy.name, tommy.notes, brick.alignment) == ("Tommy", "Column 3: 500", Alignment.HEEL)


def test_a_title_is_not_a_header():
    assert names(f"My roster,,\n{PEOPLE}") == ["Tommy", "Brick"]


def test_bare_thousands_separators_are_not_read_as_two_cells():
    assert imported("Name,Aerial\nTommy,1,500\nBrick,2,500").skipped == 2


def test_a_value_that_looks_like_a_heading_is_not_one():
    rows = "Tommy,Wrestler,Face\nBrick,Wrestler,Heel\n"
    assert names(f"Name,Role,Alignment\n{rows}") == names(rows, name_column="1") == ["Tommy", "Brick"]


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        ("Real name,Nickname,Name\nPat Doe,Salty,Barnacle", "Barnacle"),
        ("Name,Ring name\nPat Doe,Barnacle", "Barnacle"),
        ("Surname,First name\nVale,Tommy", "Tommy Vale"),
    ],
)
def test_the_name_may_be_in_any_column(rows, name):
    assert names(rows) == [name]


@pytest.mark.parametrize(
    "rows",
    [
        "Who,Town,Aerial\nTommy,Leeds,500\nBrick,Cork,50",
        "Who,Aerial\nTommy,500\nBrick,50",
        "Who,Name,Wrestler\nTommy,Thomas,Yes\nBrick,Brian,No",
        "Tommy,Leeds\nBrick,Cork",
    ],
)
def test_where_it_cannot_tell_it_asks_and_takes_a_number(rows):
    with pytest.raises(Question, match="Which column holds the names") as asked:
        imported(rows)
    assert asked.value.topic == "name_column"
    assert names(rows, name_column="1") == ["Tommy", "Brick"]


def test_a_chosen_heading_also_finds_the_header():
    rows = "My tour\nTown,Who,Aerial\nLeeds,Tommy,500"
    assert aerial(rows, name_column="who") == {"Tommy": 500}
    with pytest.raises(Refusal, match="no column called “Whom”"):
        imported(rows, name_column="Whom")
    with pytest.raises(Refusal, match="from 1 to 3"):
        imported(rows, name_column="4")
