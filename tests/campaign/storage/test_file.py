import sqlite3
from contextlib import closing

import pytest

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import errors, schema
from gm_companion.campaign.storage.file import Campaign
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Wrestler


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE notes (text)")


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda path: path.write_bytes(b""), errors.NotACampaign),
        (lambda path: path.write_text("Name,Aerial\n"), errors.NotACampaign),
        (another_programs, errors.NotACampaign),
        (lambda path: sql(path, f"PRAGMA user_version = {schema.FORMAT + 1}"), errors.TooNew),
        (lambda path: sql(path, "DROP TABLE journal"), errors.Damaged),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), errors.Damaged),
        (overwrite_a_page, errors.Damaged),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(campaign, spoil, problem):
    campaign.close()
    spoil(campaign.path)
    before = campaign.path.read_bytes()
    with pytest.raises(problem, match=r"Test\.gmc"):
        Campaign(campaign.path)
    assert campaign.path.read_bytes() == before
    assert list(campaign.path.parent.iterdir()) == [campaign.path]


def test_a_campaign_is_open_in_one_place_at_a_time_but_can_be_read(campaign):
    with pytest.raises(errors.InUse):
        Campaign(campaign.path)
    campaign.run(roster.add, GAME, Wrestler("Ana"))
    with Campaign(campaign.path, lock=False) as reader:
        assert reader.read(people.named, GAME, "ana") == 1


def test_creating_never_overwrites(campaign):
    with pytest.raises(errors.FileProblem, match="already exists"):
        Campaign.create(campaign.path)


def test_a_failed_creation_leaves_no_file(tmp_path):
    with pytest.raises(ZeroDivisionError):
        Campaign.create(tmp_path / "New.gmc", lambda db: 1 / 0)
    assert list(tmp_path.iterdir()) == []


def test_a_read_during_an_operation_sees_it_and_does_not_end_it(campaign):
    def add_and_look(db):
        roster.add(db, GAME, Wrestler("Ana"))
        return [each.name for each in campaign.read(people.listing, GAME)]

    assert campaign.run(add_and_look) == ["Ana"]
    assert len(campaign.read(people.listing, GAME)) == 1
