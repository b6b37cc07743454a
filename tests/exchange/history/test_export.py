import csv
import io
import json

from gm_companion.exchange.history.export import results_text, titles_text
from gm_companion.exchange.rosters.cells import tidy
from gm_companion.rules.history import Lineage, PastReign, Result

SIDES = (("=Rock & Roll", 'Al "Ace" Peña'), ("@Bo",), ("Cy", "Di"))
RESULTS = [
    Result("2031-01-25", "+Tide", SIDES, SIDES[2], "Pinfall", 0, "The Belt", False),
    Result("2031-02-01", None, SIDES[1:], (), "A draw", None, None, True),
]
TITLES = [
    Lineage("=Belt", (PastReign("Cy", "2031-01-04", 2, ""), PastReign(None, "2031-02-13", 0, "Hurt")), False),
    Lineage("Unheld", (), True),
]


def rows_of(text):
    rows = list(csv.reader(io.StringIO(text)))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    return [list(map(tidy, row)) for row in rows]


def test_json_has_every_key_even_when_it_is_empty():
    assert json.loads(results_text(RESULTS, as_json=True))[1] == {
        "date": "2031-02-01",
        "show": None,
        "sides": [["@Bo"], ["Cy", "Di"]],
        "winners": [],
        "result": "A draw",
        "stars": None,
        "championship": None,
        "drawn": True,
        "rating": None,
    }
    belt = json.loads(titles_text(TITLES, as_json=True))[0]
    assert belt["reigns"][1] == {"holder": None, "from": "2031-02-13", "defences": 0, "note": "Hurt"}


def test_results_as_csv_are_guarded_and_keep_names_apart():
    assert ["|".join(row) for row in rows_of(results_text(RESULTS, as_json=False))] == [
        "Date|Show|Side 1|Side 2|Side 3|Winners|Drawn|Result|Stars|Championship|Exact rating",
        '2031-01-25|+Tide|"=Rock & Roll" & "Al ""Ace"" Peña"|@Bo|Cy & Di|Cy & Di||Pinfall|0|The Belt|',
        "2031-02-01||@Bo|Cy & Di|||yes|A draw|||",
    ]


def test_titles_as_csv_tell_a_vacancy_from_a_title_never_held():
    assert rows_of(titles_text(TITLES, as_json=False)) == [
        ["Title", "Holder", "From", "Defences", "Note", "Retired"],
        ["=Belt", "Cy", "2031-01-04", "2", "", ""],
        ["=Belt", "", "2031-02-13", "0", "Hurt", ""],
        ["Unheld", "", "", "", "", "yes"],
    ]
