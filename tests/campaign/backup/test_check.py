import pytest

from gm_companion.campaign.backup.check import check
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage.errors import Damaged, FileProblem, NotACampaign
from gm_companion.campaign.story import journal
from gm_companion.rules.ledger import Change
from gm_companion.rules.wrestling.game import GAME
from tests.builders import plan_of
from tests.careers import hire, smash, tamper, wrestle


@pytest.fixture
def path(campaign):
    hire(campaign)
    wrestle(campaign, 1, 2, awards=[Change(1, "Aerial", 30, text="The dive")])
    wrestle(campaign, 3, 4, final=False)
    campaign.run(bouts.book, GAME, plan_of())
    campaign.run(journal.add, "A note")
    return campaign.path


def test_a_sound_campaign_is_counted_and_left_as_it_was(path):
    before = path.read_bytes()
    report = check(path)
    assert report.ok
    assert (
        "Wrestling: 4 wrestlers, 3 matches (1 finalised, 1 waiting to be finalised, 1 booked)" in report.text
    )
    assert "Boxing: 0 boxers, 0 fights\n0 shows, 0 titles, 0 teams, 1 journal note" in report.text
    assert path.read_bytes() == before


def test_deleting_and_reopening_leave_it_sound(campaign, path):
    for step in [
        (roster.delete, GAME, 1),
        (finalising.reopen, 1),
        (finalising.finalise, 1),
        (bouts.delete, 1),
    ]:
        campaign.run(*step)
        assert check(path).problems == ()


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("DELETE FROM people WHERE id = 3", "appearances table has 1 link to missing people"),
        ("UPDATE entries SET data = '{\"turn' WHERE id = 1", "entries table has 1 unreadable record"),
        ("ALTER TABLE journal RENAME COLUMN text TO prose", "journal table is altered"),
        ("UPDATE entries SET data = '{}' WHERE id = 1", "The bout “Tommy Vale v Brick Mulligan” of"),
        ("UPDATE people SET sheet = '[]' WHERE id = 3", "ledger of La Peña cannot be read"),
        (
            "UPDATE postings SET data = json_set(data, '$.kind', 'bribe') WHERE kind = 'change'",
            "ledger of Tommy Vale cannot be read",
        ),
        ("UPDATE bout_bodies SET pending_result = '7' WHERE id = 2", "cannot be read"),
        ("DELETE FROM bout_bodies WHERE id = 3", "cannot be read"),
        ("INSERT INTO settings (key, value) VALUES ('move library', '7')", "move library cannot be read"),
        ("UPDATE history SET changes = x'00' WHERE id = 1", "undo step “Add 4 wrestlers” cannot be read"),
        ("UPDATE face_counts SET times = times + 1 WHERE id = 1", "tally of dice"),
        (
            "UPDATE postings SET data = json_set(data, '$.amount', 60) WHERE kind = 'change'",
            "other than what was agreed",
        ),
        ("DELETE FROM postings WHERE kind = 'change'", "other than what was agreed"),
        ("UPDATE bouts SET status = 'over' WHERE id = 1", "not finalised, yet has consequences"),
        ("UPDATE bouts SET status = 'live' WHERE id = 2", "whether it is over"),
        ("UPDATE bouts SET status = 'booked' WHERE id = 2", "whether it has begun"),
    ],
)
def test_each_kind_of_damage_is_named(path, sql, problem):
    tamper(path, sql)
    report = check(path)
    assert not report.ok
    assert problem in report.text


def test_files_that_cannot_be_opened_are_refused(campaign, path, tmp_path):
    with pytest.raises(FileProblem, match="no campaign at"):
        check(tmp_path / "Gone.gmc")
    (tmp_path / "Empty.gmc").touch()
    with pytest.raises(NotACampaign):
        check(tmp_path / "Empty.gmc")
    campaign.close()
    smash(path)
    with pytest.raises(Damaged):
        check(path)


def test_a_file_too_large_to_be_verified_on_opening_is_verified_here(path, monkeypatch):
    monkeypatch.setattr("gm_companion.campaign.storage.file.CHECKED_ON_OPENING", 0)
    smash(path)
    assert check(path).problems == ("Some of its pages cannot be read.",)
