import csv

import pytest

from gm_companion.exchange.rosters.export import roster_csv, roster_json
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.counters import Counter
from gm_companion.rules.wrestling.house_rules import HouseRules
from tests.builders import TOMMY
from tests.rosters import imported

RULES = HouseRules(counters=(Counter("Pay", "Money", below_zero=True), Counter("Power"), Counter("Notes")))
PAID = replace(TOMMY, counters={"Money": -1500, "Power": 2, "Notes": 7})


@pytest.mark.parametrize("export", [roster_csv, roster_json])
def test_counters_come_back_whole_even_if_named_like_another_column(export):
    text = export("wrestling", [PAID], RULES)
    home = imported(text, roster=[TOMMY], rules=RULES)
    assert (home.changed[0].counters, home.changed[0].skills, home.rules) == (
        PAID.counters,
        TOMMY.skills,
        RULES,
    )
    away = imported(text)
    (tommy,) = away.added
    held = {each.name: tommy.counters[each.id] for each in away.rules.counters if each.secret}
    assert (held, tommy.notes) == ({"Pay": -1500, "Power": 2, "Notes": 7}, "")


def test_a_campaign_without_counters_exports_none():
    assert "counter" not in roster_json("wrestling", [TOMMY], HouseRules())


def test_a_column_is_found_by_its_counters_name_and_keeps_to_its_floor():
    rules = HouseRules(counters=(Counter("Heat"),))
    done = imported("Name,heat\nAna,4\nBo,-1\n", rules=rules)
    assert [(each.counters, each.notes) for each in done.added] == [({"Heat": 4}, ""), ({}, "heat: -1")]


@pytest.mark.parametrize("name", ["=1+1", "+/-", "@home", "R&amp;D"])
def test_a_counters_heading_is_no_formula_and_comes_back_the_same(name):
    rules = HouseRules(counters=(Counter(name),))
    text = roster_csv("wrestling", [replace(TOMMY, counters={name: 3})], rules)
    assert not any(heading.startswith(tuple("=+-@")) for heading in next(csv.reader(text.splitlines())))
    away = imported(text)
    assert [(each.name, away.added[0].counters[each.id]) for each in away.rules.counters] == [(name, 3)]
