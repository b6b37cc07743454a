import pytest

from gm_companion.campaign.people import roster, teams
from gm_companion.campaign.people.teams import Team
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
