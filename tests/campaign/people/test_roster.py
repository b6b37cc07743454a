import pytest

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Change, of_kind
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Botch, HouseRules, Severity
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler
from tests.builders import DIVE, SLAM, TOMMY, book


def edit(campaign, person, **fields):
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, person), **fields))
    return campaign.read(people.get, GAME, person)


def test_an_edit_by_hand_is_posted_and_reads_back(campaign):
    ana = campaign.run(roster.add, GAME, Wrestler("Ana", skills={"Aerial": 100, "Power": 5}))
    edited = edit(
        campaign, ana, skills={"Aerial": 250}, overused=True, injuries=(Injury(Severity.MAJOR, "knee", 2),)
    )
    assert (edited.skills, edited.overused, str(edited.injuries[0])) == (
        {"Aerial": 250},
        True,
        "major injury (knee)",
    )
    changes = of_kind(campaign.read(ledger.ledgers, [ana])[ana], Change)
    assert [(each.account, each.amount) for each in changes] == [("Aerial", 150), ("Power", -5)]
    assert edit(campaign, ana, injuries=()).injuries == ()


def test_a_duplicate_has_its_own_name_injuries_and_portrait(campaign):
    ana = campaign.run(roster.add, GAME, Wrestler("Ana", injuries=(Injury(Severity.MINOR),)))
    campaign.run(roster.set_portrait, ana, b"picture")
    first, second = (campaign.run(roster.duplicate, GAME, ana) for _ in range(2))
    edit(campaign, first, injuries=())
    assert [(each.name, len(each.injuries)) for each in campaign.read(people.everyone, GAME)] == [
        ("Ana", 1),
        ("Ana (copy)", 0),
        ("Ana (copy) 2", 1),
    ]
    assert campaign.read(people.portrait, second) == b"picture"


@pytest.mark.parametrize(
    ("name", "message"), [("brick  mulligan", "already a wrestler"), (" ", "needs a name")]
)
def test_a_name_is_required_and_unique(campaign, name, message):
    book(campaign)
    with pytest.raises(Illegal, match=message):
        edit(campaign, 1, name=name)


def test_a_search_ignores_accents_and_takes_wildcards_literally(campaign):
    campaign.run(
        roster.add_all, GAME, [Wrestler("La Peña"), Wrestler("100% Beef"), Wrestler("Pena Sr", retired=True)]
    )
    assert [each.name for each in campaign.read(people.search, GAME, "PENA", 9)] == ["La Peña"]
    assert [each.name for each in campaign.read(people.search, GAME, "%", 9)] == ["100% Beef"]


def test_a_booked_match_follows_edits_and_a_started_one_does_not(campaign):
    started = book(campaign, SLAM, DIVE)
    booked = campaign.run(bouts.book, GAME, campaign.read(bouts.state_of, GAME, started).plan)
    campaign.run(bouts.answer, GAME, started, Faces((7, 7)), "Roll")
    before = campaign.read(bouts.load, GAME, started)
    edit(campaign, 1, name="Tom", skills={})
    campaign.run(settings.set_house_rules, GAME, HouseRules(botch=Botch.EACH_ONE))
    assert campaign.read(bouts.header, booked).name == "Tom v Brick Mulligan"
    assert campaign.read(bouts.state_of, GAME, booked).rules.botch is Botch.EACH_ONE
    campaign.run(roster.delete, GAME, 1)
    assert campaign.read(bouts.state_of, GAME, booked).plan.spots == (replace(SLAM, receiver=0), None)
    assert campaign.read(bouts.load, GAME, started) == before


def test_a_name_is_stored_without_the_spaces_round_it(campaign):
    who = campaign.run(roster.add, GAME, replace(TOMMY, name=" Al "))
    added = campaign.read(people.get, GAME, who)
    campaign.run(roster.save, GAME, replace(added, name="Bo "))
    assert (added.name, campaign.read(people.get, GAME, who).name) == ("Al", "Bo")
