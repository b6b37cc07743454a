import pytest

from gm_companion.exchange.rosters.sheets import Question
from tests.rosters import aerial, imported


def column(*cells):
    return "Name\tAerial\n" + "".join(f"P{number}\t{cell}\n" for number, cell in enumerate(cells))


@pytest.mark.parametrize(
    "cell",
    [
        "1500",
        "1,500",
        "1.500",
        "1 500",
        "1\u202f500",
        "1'500",
        "1,500.00",
        "1.500,00",
        "1500,0",
        "+1500",
        "1.5E+03",
        "1500 XP",
        "Elite (1500/2500)",
        "'1500",
        "１５００",
    ],
)
def test_ways_to_write_a_number(cell):
    assert aerial(column(cell)) == {"P0": 1500}


@pytest.mark.parametrize(
    "cell", ["1.5", "12,50", "1,2,3", "-50", "about 50", "Elite (50)", "9999999999", "Avrage"]
)
def test_what_is_not_xp_is_reported_and_kept(cell):
    merge = imported(column(cell))
    assert (merge.added[0].skills, merge.added[0].notes) == ({}, f"Aerial: {cell}")
    assert str(merge.remarks[0]).startswith("Row 2: Aerial is kept in the notes")


@pytest.mark.parametrize(
    ("neighbour", "xp"), [("310", 1000), ("2.500", 1000), ("50,0", 1000), ("2500.000", 1)]
)
def test_its_neighbours_settle_one_point_zero_zero_zero(neighbour, xp):
    assert aerial(column("1.000", neighbour))["P0"] == xp


def test_another_column_settles_it_too():
    assert aerial("Name;Aerial;Power\nTommy;12.000;1.500") == {"Tommy": 12000}


def test_alone_it_is_asked_about():
    with pytest.raises(Question, match=r"row 2, Aerial: “1\.000” could be 1 or 1000"):
        imported(column("1.000"))
    assert aerial(column("1.000"), decimal_mark=",") == {"P0": 1000}
    assert aerial(column("1.000"), decimal_mark=".") == {"P0": 1}
