"""A campaign that the release's own code wrote by random operations says the same after the upgrade."""

import json

import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.storage.file import Campaign
from tests.durability.length import IS_LONG
from tests.durability.upgrades.telling import differences, played_on, told
from tests.durability.upgrades.today import APP

STEPS = 150 if IS_LONG else 40


@pytest.mark.parametrize("seed", range(60 if IS_LONG else 2))
def test_every_point_of_its_history_says_the_same(written_by_release, tmp_path, seed):
    path = tmp_path / "Old.gmc"
    said = json.loads(written_by_release("random", path, seed, STEPS))
    points, present = said["points"], said["present"]
    assert len(points) > STEPS

    def holds(expected, tell=told):
        assert list(differences(expected, campaign.read(tell, APP))) == []

    with Campaign(path) as campaign:
        assert campaign.kept_before_upgrade
        holds(points[present])
        holds(said["played on"], played_on)
        assert campaign.read(check.problems) == []
        for travel, route in (campaign.redo, points[present + 1 :]), (campaign.undo, points[-2::-1]):
            for point in route:
                assert travel()
                holds(point)
            assert travel() is None
            assert campaign.read(check.problems) == []
        for _ in range(present):
            campaign.redo()
        holds(points[present])


def test_anything_lost_or_changed_is_a_difference_and_a_new_field_is_not():
    old = {"people": [{"name": "Ana", "xp": 3}]}
    changed = [{"name": "Ana", "xp": 4}], [{"name": "Ana"}], [], [*old["people"], {"name": "Bo"}]
    assert [len(list(differences(old, {"people": each}))) for each in changed] == [1, 1, 1, 1]
    assert list(differences(old, {"people": [{"name": "Ana", "xp": 3, "id": 1}]})) == []
