"""The ids that the upgrade gives to skills and moves whose names were swapped and reused in format 1."""

import json
import zipfile
from pathlib import Path

import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.careers import move_counts, tamper
from tests.durability.make_format import FOLDER

LIVE, BOOKED, LATER = 2, 3, 5


@pytest.fixture
def upgraded(release, tmp_path):
    """The upgraded campaign, and the release's counts at each point of its history, latest first."""
    points = json.loads(release(Path(__file__).with_name("format_1_names.py"), tmp_path / "Old.gmc"))
    with Campaign(tmp_path / "Old.gmc") as campaign:
        yield campaign, points


def counts(db):
    books, rules = ledger.ledgers(db, [1, 2, 3]), settings.house_rules(db, GAME)
    return [
        [
            {rules.skill_name(skill): xp for skill, xp in each.skills.items()},
            {name: list(pair) for name, pair in move_counts(each, books[each.id]).items()},
        ]
        for each in people.everyone(db, GAME)
    ]


def test_xp_and_move_counts_are_the_same_at_every_point_of_the_history(upgraded):
    campaign, points = upgraded
    assert len(points) > 20
    for point in points:
        assert campaign.read(counts) == point
        campaign.undo()


def test_matches_that_began_under_old_names_post_what_the_release_posted(upgraded):
    campaign, points = upgraded
    for _ in range(3):
        campaign.undo()
    for bout in LIVE, LATER:
        campaign.run(finalising.finalise, bout)
    skills, moves = points[0][-1]
    assert moves == {"Spare": [5, 2], "Lariat": [2, 0], "Comet Splash": [1, 0]}
    skills["Selling"] = skills.pop("Lucha")
    assert campaign.read(counts) == points[0]
    assert campaign.read(check.problems) == []


def test_a_booked_spot_and_finish_follow_a_renaming_after_the_upgrade(upgraded):
    campaign, _ = upgraded
    tommy = campaign.read(people.get, GAME, 1)
    campaign.run(roster.save, GAME, replace(tommy, moves=(replace(tommy.moves[0], name="Last Post"),)))
    match = campaign.read(bouts.state_of, GAME, BOOKED)
    assert [spot.text for spot in match.plan.spots] == ["Last Post!", "Lariat!", "Last Post!"]
    assert (match.plan.finish.move, match.rules.skill_name(match.plan.spots[0].skill)) == (
        "Last Post",
        "Power",
    )


def test_a_spot_that_names_a_move_by_a_name_given_up_still_shows_that_name(tmp_path):
    with zipfile.ZipFile(FOLDER / "1.zip") as archive:
        path = Path(archive.extract("campaign.gmc", tmp_path))
    tamper(
        path, "UPDATE bout_bodies SET plan = json_set(plan, '$.spots[1].move', 'Comet Splash') WHERE id = 3"
    )
    with Campaign(path) as campaign:
        match = campaign.read(bouts.state_of, GAME, 3)
    assert match.plan.spots[1].move_name(match.booking) == "Comet Splash"
