import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.wrestling import catalogue
from gm_companion.registry import game_named
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Change
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import INJURY_TABLE
from gm_companion.rules.wrestling.plan import Entrant, Spot
from gm_companion.rules.wrestling.wrestler import Trait
from tests.builders import BRICK, DIVE, TOMMY, contents, plan_of
from tests.careers import PENA, hire, wrestle

AWARD = Change(1, "Aerial", 300, text="The dive")


@pytest.fixture(autouse=True)
def _roster(campaign):
    hire(campaign, replace(TOMMY, traits=(Trait("Daredevil", 1, ("Aerial", "Safety")),)), BRICK, PENA)


def tommy(campaign):
    return campaign.read(people.get, GAME, 1)


def rules(campaign):
    return campaign.read(settings.house_rules, GAME)


def xp(campaign):
    """Tommy's XP by the name of each skill."""
    return {rules(campaign).skill_name(skill): amount for skill, amount in tommy(campaign).skills.items()}


def pool(campaign, bout):
    """Of the first spot's performer."""
    match = campaign.read(bouts.state_of, GAME, bout)
    while match.awaited:
        match = GAME.answer(match, Faces((8,) * GAME.need(match).dice.count)).state
    return GAME.need(match).dice.count


def test_renaming_writes_only_the_house_rules_and_leaves_played_bouts_their_names(campaign):
    played = wrestle(campaign, 1, 2, awards=[AWARD])
    booked = campaign.run(
        bouts.book, GAME, plan_of(DIVE, None, Spot(2, "Power", receiver=1, receiver_skill="Aerial"))
    )
    before, dice, snapshot = (
        contents(campaign),
        pool(campaign, booked),
        campaign.read(bouts.state_of, GAME, played),
    )

    campaign.run(catalogue.rename_skill, "Aerial", "  High   flying ")

    assert xp(campaign)["High flying"] == 550
    assert [table for table, rows in contents(campaign).items() if rows != before[table]] == ["settings"]
    assert pool(campaign, booked) == dice == 5
    assert campaign.read(bouts.state_of, GAME, played) == snapshot
    assert campaign.read(check.problems) == []
    campaign.undo()
    assert contents(campaign) == before


@pytest.mark.parametrize("reopened", [False, True])
def test_xp_waiting_at_the_bell_reaches_the_renamed_skill(campaign, reopened):
    bout = wrestle(campaign, 1, 2, awards=[AWARD], final=reopened)
    if reopened:
        campaign.run(finalising.reopen, bout)
    campaign.run(catalogue.rename_skill, "Aerial", "Flying")
    assert campaign.run(catalogue.add_skill, "Aerial") == "Aerial 2"
    campaign.run(finalising.finalise, bout)
    assert (xp(campaign)["Flying"], xp(campaign).get("Aerial")) == (550, None)


def test_a_dropped_award_put_back_after_a_renaming_reaches_the_skill(campaign):
    bout = wrestle(campaign, 1, 2, awards=[AWARD], final=False)
    last = len(campaign.read(consequences.review, bout).lines) - 1
    campaign.run(consequences.drop, bout, last)
    campaign.run(finalising.finalise, bout)
    campaign.run(catalogue.rename_skill, "Aerial", "Flying")
    campaign.run(finalising.reopen, bout)
    campaign.run(consequences.drop, bout, last, False)
    campaign.run(finalising.finalise, bout)
    assert (xp(campaign)["Flying"], xp(campaign).get("Aerial")) == (550, None)


def test_a_match_under_way_keeps_its_names_and_learns_the_skills_that_a_newcomer_brings(campaign):
    plan = plan_of(DIVE, DIVE)
    bout = campaign.run(bouts.book, GAME, plan)
    campaign.run(bouts.answer, GAME, bout, Faces((8, 8)), "Roll")
    added = campaign.run(catalogue.add_skill, "New skill")
    for skill, name in [("Aerial", "Spare"), ("Power", "Aerial"), ("Aerial", "Power"), (added, "Lucha")]:
        campaign.run(catalogue.rename_skill, skill, name)
    campaign.run(statement.award, GAME, 3, added, 40, "Training")
    campaign.run(bouts.replan, GAME, bout, replace(plan, entrants=(*plan.entrants, Entrant(3))), "Run in")
    booking = campaign.read(bouts.state_of, GAME, bout).booking
    known = {booking.rules.skill_name(skill): amount for skill, amount in booking.person(3).skills.items()}
    assert known == PENA.skills | {"Lucha": 40}


def test_the_rules_follow_a_renamed_standard_skill(campaign):
    campaign.run(catalogue.rename_skill, "Selling", "Bumping")
    bout = campaign.run(bouts.book, GAME, plan_of(DIVE))
    for faces in [(8, 8), (8, 8), (8,) * 4, (8,) * 3]:
        campaign.run(bouts.answer, GAME, bout, Faces(faces), "Roll")
    received = campaign.read(bouts.state_of, GAME, bout).played[0].rolls[1]
    assert (received.pool.skill, received.pool.target) == ("Bumping", 7)


def test_renaming_leaves_another_games_account_alone(campaign):
    grappling = game_named("grappling")
    grappler = campaign.run(roster.add, grappling, grappling.person_type("Odo"))
    campaign.run(statement.award, grappling, grappler, "Silver", 9, "Won")
    campaign.run(catalogue.add_skill, "Silver")
    campaign.run(catalogue.rename_skill, "Silver", "Charm")
    assert campaign.read(people.get, grappling, grappler).winnings_sp == 9


def test_a_removed_skill_keeps_working_and_comes_back(campaign):
    bout = campaign.run(bouts.book, GAME, plan_of(DIVE))
    before, dice = tommy(campaign), pool(campaign, bout)
    campaign.run(catalogue.remove_skill, "Aerial")
    assert "Aerial" not in rules(campaign).offered_skills
    assert (tommy(campaign), pool(campaign, bout)) == (before, dice)
    with pytest.raises(Illegal, match="Restore it"):
        campaign.run(catalogue.add_skill, "aerial")
    campaign.run(catalogue.restore_skill, "Aerial")
    assert rules(campaign).skills == GAME.rules_type().skills


def test_names_that_cannot_be_used_change_nothing(campaign):
    before = contents(campaign)
    for new, why in [(" ", "needs a name"), ("POWER", "already a skill called “Power”")]:
        with pytest.raises(Illegal, match=why):
            campaign.run(catalogue.rename_skill, "Aerial", new)
    with pytest.raises(Gone):
        campaign.run(catalogue.rename_skill, "Juggling", "Flair")
    assert contents(campaign) == before
    campaign.run(catalogue.rename_skill, "Aerial", "AERIAL")
    assert rules(campaign).skill_name("Aerial") == "AERIAL"


def test_the_last_skill_stays(campaign):
    *most, last = rules(campaign).offered_skills
    for name in most:
        campaign.run(catalogue.remove_skill, name)
    with pytest.raises(Illegal, match="last skill"):
        campaign.run(catalogue.remove_skill, last)


def test_the_injury_table_stays_in_order(campaign):
    knock, minor, major = INJURY_TABLE
    with pytest.raises(Illegal, match="major injury must start at a wider margin than a minor injury"):
        campaign.run(catalogue.set_injury_table, (knock, minor, replace(major, margin=4)))
    campaign.run(catalogue.set_injury_table, (knock, replace(minor, margin=2), major))
    assert rules(campaign).severity_at(2) is minor.severity
