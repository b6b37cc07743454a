import pytest

from gm_companion.campaign.people import roster, teams
from gm_companion.campaign.people.teams import Team
from gm_companion.campaign.story import clock, happenings
from gm_companion.rules.errors import Refusal
from gm_companion.rules.wrestling.game import GAME
from tests.campaign.books import promotion


def test_a_team_keeps_its_order_and_loses_a_deleted_member(campaign):
    promotion(campaign)
    team = campaign.run(teams.add, " Rock  & Roll ", [2, 1, 2])
    assert campaign.read(teams.listing) == [
        Team(team, "Rock & Roll", (2, 1), ("Brick Mulligan", "Tommy Vale"))
    ]
    campaign.run(roster.delete, GAME, 2)
    campaign.run(teams.rename, team, "Roll")
    assert campaign.read(teams.listing) == [Team(team, "Roll", (1,), ("Tommy Vale",))]
    campaign.run(teams.delete, team)
    assert campaign.read(teams.listing) == []


@pytest.mark.parametrize(
    ("name", "members", "words"),
    [("", [], "needs a name"), ("SAINTS", [], "already"), ("B", [7], "no longer")],
)
def test_a_bad_team_is_refused(campaign, name, members, words):
    campaign.run(teams.add, "Saints")
    with pytest.raises(Refusal, match=words):
        campaign.run(teams.add, name, members)


def test_joining_and_leaving_are_dated_and_a_slip_put_right_on_the_day_leaves_nothing(campaign):
    promotion(campaign)
    team = campaign.run(teams.add, "Saints", [1], "2001-01-01")
    campaign.run(clock.set_today, "2001-04-01")
    for members in ([1, 2], [1], []):
        campaign.run(teams.set_members, team, members)
    joined, left = campaign.read(happenings.of_teams)
    assert [(each.date, each.name) for each in (joined, left)] == [
        ("2001-01-01", "Tommy Vale joined Saints"),
        ("2001-04-01", "Tommy Vale left Saints"),
    ]
    campaign.run(teams.redate, joined.id, "1999-12-31")
    assert campaign.read(happenings.of_teams)[0].date == "1999-12-31"
