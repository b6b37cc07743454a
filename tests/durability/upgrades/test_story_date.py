"""The story date of a campaign that was saved without one."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import clock
from tests.durability.make_format import FOLDER


@pytest.mark.parametrize(
    ("change", "day"),
    [
        ("UPDATE journal SET date = '2999-01-01'", "1987-03-29"),
        ("UPDATE shows SET kind = 'fair'; UPDATE journal SET date = '2999-01-01'", "2999-01-01"),
    ],
    ids=["the current show's", "with no show, the latest of anything"],
)
def test_it_does_not_depend_on_the_day_of_the_upgrade(tmp_path, change, day):
    with zipfile.ZipFile(FOLDER / "1.zip") as archive:
        archive.extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / "campaign.gmc")) as file:
        file.executescript(change)
    with Campaign(tmp_path / "campaign.gmc") as campaign:
        assert campaign.read(clock.today) == day
