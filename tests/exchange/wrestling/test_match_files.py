"""Outsiders, partners, stunts, match types and notes in a bout file."""

import pytest

from gm_companion.exchange.bout_reading import parse_bout
from gm_companion.exchange.bout_writing import bout_text
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Author, Entrant, Role
from tests.builders import BRICK, SLAM, TOMMY, match_of
from tests.exchange.test_bout_reading import ANN, BO, bout

CY = {"name": "Cy", "alignment": "heel", "role": "outsider"}


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize("match_type", ["Ladder", "Inferno"])
def test_all_of_a_plan_comes_back(match_type, as_json):
    people = (
        TOMMY,
        BRICK,
        replace(BRICK, name="Junkyard Jim", short_name="Jim", id=3),
        replace(BRICK, name="Di", id=4),
    )
    match = match_of(
        replace(
            SLAM,
            partner=3,
            partner_skill="Aerial",
            stunt=2,
            eliminates=1,
            beats=("Cheat",),
            author=Author.PLAYER,
        ),
        people=people,
        entrants=(
            Entrant(1),
            Entrant(2, corner=1),
            Entrant(3, corner=1),
            Entrant(4, role=Role.OUTSIDER, announced=True),
        ),
        notes=("Go long", Note("Cheat", secret=True, who=4, whom=1, when=Phase.FINISH)),
        match_type=match_type,
    )
    read = parse_bout(bout_text(Bout("wrestling", match), plan_only=True, as_json=as_json), "bout").booking
    assert (read.plan, read.person(3).short_name) == (match.plan, "Jim")


@pytest.mark.parametrize(
    ("spot", "keys", "words"),
    [
        ({"partner": "ann"}, {}, "spot 1.*both the partner and the performer"),
        ({"partner": "Bo"}, {}, "spot 1.*both the partner and the receiver"),
        ({"partner": "Cyy"}, {}, "spot 1.*Cyy"),
        ({"partner": "Cy", "partner_skill": "Aeriel"}, {}, "spot 1.*Aeriel"),
        ({"stunt": 3}, {}, "stunt"),
        ({"eliminates": "Cy"}, {}, "spot 1.*outsider"),
        ({}, {"finish": {"winner": "Cy"}}, "finish.*outsider"),
        ({}, {"notes": [{"text": "Cheat", "who": "Zed"}]}, "notes.*Zed"),
        ({}, {"wrestlers": [CY], "spots": []}, "needs a competitor"),
    ],
)
def test_a_mistake_is_named_with_its_place(spot, keys, words):
    spots = [{"performer": "Ann", "skill": "Power", "receiver": "Bo"} | spot]
    with pytest.raises(Refusal, match=words):
        bout(**{"wrestlers": [ANN, BO, CY], "spots": spots} | keys)
