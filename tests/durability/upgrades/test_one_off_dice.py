"""The upgrade from format 1 finds the GM's dice in old rolls, so that a reroll still keeps them."""

import re

import pytest

from gm_companion.campaign.storage.db import to_json
from gm_companion.campaign.storage.upgrades.format_2 import one_off_dice
from gm_companion.rules.wrestling.rulings import ExtraDice
from tests.builders import SLAM, match_of, played


@pytest.mark.parametrize("reason", ["", "home town"])
def test_the_gms_dice_are_found_in_entrances_played_spots_and_the_spot_under_way(reason):
    answers = ExtraDice(1, 1, reason), "7 2 2", "7 2", ExtraDice(2, -1, reason), "7 2", "7 2 2"
    today = to_json(played(match_of(SLAM, SLAM), *answers, ExtraDice(2, 1, reason), "7 2 2 2")[0])
    old, removed = re.subn(r',"given":\[.*?\]', "", today)
    row = {"state": old}
    one_off_dice.convert("bout_bodies", row, None)
    assert (removed, row["state"]) == (3, today)
