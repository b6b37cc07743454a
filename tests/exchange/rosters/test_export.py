import csv
import io
import unicodedata
from functools import partial

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gm_companion.exchange.rosters.export import roster_csv, roster_json
from gm_companion.registry import game_named
from gm_companion.rules.boxing.boxer import Boxer, Connection
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.wrestler import Alignment, Injury, Move, MoveKind, Trait, Wrestler
from tests.builders import TOMMY
from tests.rosters import imported

AWKWARD = [
    "=1+1",
    "@everyone",
    "-",
    "+1",
    "'=1",
    "NaN",
    "Name",
    "Total",
    "&amp;",
    'a "b", c',
    "a|b (c)",
    "[]",
    "# 1",
    "1.000",
]
COMPOSED = partial(unicodedata.normalize, "NFC")
NAMES = st.sampled_from(AWKWARD) | st.text(
    st.characters(codec="utf-8", categories=["L", "N", "P", "S"]), min_size=1, max_size=8
).map(COMPOSED).filter(name_key)
PROSE = NAMES | st.text(max_size=12) | st.just("One\r\n\ntwo\n")
SKILLS = st.sampled_from(["Aerial", "Heel", "Brawling", "Mic work: live"])
COUNTS = st.integers(0, 10**9)


def some(kind, *fields):
    return st.lists(
        st.builds(kind, NAMES, *fields), max_size=2, unique_by=lambda each: name_key(each.name)
    ).map(tuple)


def people(kind, **fields):
    person = st.builds(
        kind, NAMES, id=st.just(0), description=PROSE, notes=PROSE, retired=st.booleans(), **fields
    )
    return st.lists(person, max_size=3, unique_by=lambda each: name_key(each.name))


ROSTERS = {
    "wrestling": people(
        Wrestler,
        alignment=st.sampled_from(Alignment),
        skills=st.dictionaries(SKILLS, st.integers(1, 10**9)),
        traits=some(Trait, st.integers(-3, 3), st.lists(SKILLS, max_size=2).map(tuple)),
        moves=some(Move, st.sampled_from(MoveKind), st.booleans(), SKILLS | st.just("")),
        injuries=st.lists(
            st.builds(Injury, st.sampled_from(Severity), NAMES, st.integers(0, 3)), max_size=2
        ).map(tuple),
        overused=st.booleans(),
        self_assessment=PROSE,
        short_name=st.sampled_from(("", "Jim")),
        build=st.sampled_from((None, *Build)),
        scouted=st.booleans(),
        matches_with_players=st.integers(0, 1),
    ),
    "grappling": people(
        Grappler, strength=st.integers(1, 30), player=st.booleans(), winnings_sp=st.integers(-999, 999)
    ),
    "boxing": people(
        Boxer, rep=st.integers(0, 20), cash=COUNTS, player=st.booleans(), connections=some(Connection, NAMES)
    ),
}


@pytest.mark.parametrize("export", [roster_csv, roster_json])
@pytest.mark.parametrize("game", ROSTERS)
@given(data=st.data())
def test_an_export_comes_back_whole(export, game, data):
    roster = data.draw(ROSTERS[game])
    merge = imported(export(game, roster, game_named(game).rules_type()), game)
    assert (list(merge.added), merge.remarks) == (roster, ())


def test_someone_called_name_does_not_hide_the_header():
    roster = [Grappler("Jo", description="Name", notes="Name"), Grappler("Name", description="Tall")]
    assert (
        list(
            imported(roster_csv("grappling", roster, game_named("grappling").rules_type()), "grappling").added
        )
        == roster
    )


@pytest.mark.parametrize("export", [roster_csv, roster_json])
def test_a_renamed_skill_travels_under_its_standard_name(export):
    usual = HouseRules()
    renamed = replace(usual, skills=(replace(usual.skills[0], name="High flying"), *usual.skills[1:]))
    file = export("wrestling", [Wrestler("Tommy", skills={"Aerial": 500})], renamed)
    assert imported(file).added[0].skills == {"Aerial": 500}
    assert imported(file, rules=renamed).added[0].skills == {"Aerial": 500}


@given(PROSE)
@example("\t=cmd()")
def test_no_cell_can_run_as_a_formula(text):
    file = roster_csv("wrestling", [Wrestler(text, notes=text, moves=(Move(text),))], HouseRules())
    assert not any(
        cell.startswith(tuple("=+-@\t\r\n")) for row in csv.reader(io.StringIO(file)) for cell in row
    )


@pytest.mark.parametrize("write", [roster_json, roster_csv])
def test_importing_a_roster_into_the_campaign_that_it_came_from_changes_nobody(write):
    injuries = Injury(Severity.MAJOR, "back", 2, posting=7), Injury(Severity.MINOR, "knee", 1, posting=8)
    tommy = replace(TOMMY, injuries=injuries, scouted=True, matches_with_players=5)
    merge = imported(write("wrestling", [tommy], HouseRules()), roster=[tommy])
    assert (merge.changed, merge.unchanged) == ((), 1)
