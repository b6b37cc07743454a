import pytest
from sqlalchemy import select

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import schema, settings
from gm_companion.rules.booking import Undecided
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import BurnedTown, Change, Result
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Injured, NoteMissed, Overuse
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import INJURY_TABLE, Botch, HouseRules, Severity
from gm_companion.rules.wrestling.plan import Entrant, Finish, Role, Spot
from tests.builders import BRICK, SLAM, TAUNT, contents
from tests.campaign.books import DROPKICK, MINOR_INJURY, booked, finalised, line_of, promotion, ring, tommy

XP = Change(1, "Aerial", 40, text="A fine dive")


@pytest.fixture
def show(campaign):
    return promotion(campaign)


def verdicts(campaign, bout_id):
    c = schema.appearances.c
    return campaign.read(lambda db: list(db.scalars(select(c.verdict).where(c.bout_id == bout_id))))


def summary(campaign, bout_id):
    c = schema.bouts.c
    return campaign.read(lambda db: db.execute(select(c.result, c.stars).where(c.id == bout_id)).one())


def test_the_list_has_the_result_then_all_that_the_rules_propose(campaign, show):
    bout = ring(campaign, booked(campaign, show, SLAM, notes=("Brick gloats",)), *MINOR_INJURY)
    assert campaign.read(consequences.review, bout).kept == (
        Result(1, text="Tommy Vale wins by pinfall"),
        Injured(1, 1, Severity.MINOR, "back"),
        NoteMissed("note:Brick gloats", text="Brick gloats"),
        BurnedTown("Dover", text="A match below zero"),
    )


def test_nothing_counts_until_it_is_finalised_and_then_it_reaches_a_match_booked_earlier(campaign, show):
    later = booked(campaign, show, DROPKICK)
    first = ring(campaign, booked(campaign, show, SLAM), *MINOR_INJURY)
    assert not campaign.read(bouts.state_of, GAME, later).booking.person(1).injuries
    campaign.run(finalising.finalise, first)
    assert campaign.read(bouts.state_of, GAME, later).booking.person(1).injuries
    assert verdicts(campaign, first) == ["won", "lost"]


def test_finalising_is_one_undo_step(campaign, show):
    bout = ring(campaign, booked(campaign, show, SLAM), *MINOR_INJURY)
    before = contents(campaign)
    campaign.run(finalising.finalise, bout)
    campaign.undo()
    assert contents(campaign) == before


@pytest.mark.parametrize(
    ("decision", "expected"),
    [
        (2, ["lost", "won"]),
        (Undecided.DRAW, ["drawn"] * 2),
        (Undecided.NO_CONTEST, ["no contest"] * 2),
        (Undecided.ALL_LOST, ["lost"] * 2),
    ],
)
def test_an_edited_result_is_the_one_on_record(campaign, show, decision, expected):
    bout = ring(campaign, booked(campaign, show))
    campaign.run(consequences.edit, bout, 0, Result(decision, text="A swerve"))
    campaign.run(finalising.finalise, bout)
    assert verdicts(campaign, bout) == expected
    assert summary(campaign, bout).result == "A swerve"


def test_a_dropped_result_leaves_the_bout_off_the_rankings_until_it_is_reopened(campaign, show):
    bout = ring(campaign, booked(campaign, show))
    played = summary(campaign, bout)
    campaign.run(consequences.drop, bout, 0)
    campaign.run(finalising.finalise, bout)
    assert (verdicts(campaign, bout), summary(campaign, bout).stars) == ([None, None], None)
    campaign.run(finalising.reopen, bout)
    assert summary(campaign, bout) == played


def test_reopening_takes_back_what_was_posted_and_restores_the_edits(campaign, show):
    fresh = tommy(campaign)
    bout = ring(campaign, booked(campaign, show, SLAM), *MINOR_INJURY)
    at, injury = line_of(campaign, bout, Injured)
    campaign.run(consequences.edit, bout, at, replace(injury, severity=Severity.MAJOR, shows=3))
    campaign.run(consequences.drop, bout, line_of(campaign, bout, BurnedTown)[0])
    campaign.run(consequences.add, bout, XP)
    edited = campaign.read(consequences.review, bout).lines
    for _ in range(3):
        campaign.run(finalising.finalise, bout)
        assert tommy(campaign).skills["Aerial"] == 290
        assert [injury.severity for injury in tommy(campaign).injuries] == ["major"]
        campaign.run(finalising.reopen, bout)
        assert tommy(campaign) == fresh
        assert verdicts(campaign, bout) == [None, None]
        assert (
            tuple(replace(line, posting=None) for line in campaign.read(consequences.review, bout).lines)
            == edited
        )


def test_awards_survive_a_change_after_the_bell(campaign, show):
    bout = ring(campaign, booked(campaign, show))
    campaign.run(consequences.add, bout, XP)
    plan = campaign.read(bouts.state_of, GAME, bout).plan
    campaign.run(bouts.replan, GAME, bout, replace(plan, finish=Finish(2, "count-out")), "Edit")
    result, *_, award = campaign.read(consequences.review, bout).kept
    assert (result.decision, award) == (2, XP)


def test_an_overuse_that_was_spent_stays_spent_when_its_match_is_posted_again(campaign, show):
    first = finalised(campaign, show, DROPKICK)
    assert tommy(campaign).overused
    finalised(campaign, show)
    campaign.run(finalising.reopen, first)
    campaign.run(finalising.finalise, first)
    assert not tommy(campaign).overused


def test_an_injury_healed_by_hand_stays_healed_when_it_is_posted_again(campaign, show):
    bout = finalised(campaign, show, SLAM, rolls=MINOR_INJURY)
    campaign.run(roster.save, GAME, replace(tommy(campaign), injuries=()))
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert tommy(campaign).injuries == ()


@pytest.mark.parametrize("shows_before", [0, 1])
def test_an_old_injury_from_outside_any_show_does_not_start_afresh(campaign, show, shows_before):
    for _ in range(shows_before):
        campaign.run(shows.start_next)
    bout = finalised(campaign, None, SLAM, rolls=MINOR_INJURY)
    campaign.run(shows.start_next)
    assert tommy(campaign).injuries
    campaign.run(shows.start_next)
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert tommy(campaign).injuries == ()


def test_only_the_bouts_that_carried_something_leaned_on_it(campaign, show):
    finalised(campaign, show)
    hurt = finalised(campaign, show, SLAM, rolls=MINOR_INJURY)
    overused = finalised(campaign, show, DROPKICK)
    doubled = finalised(campaign, campaign.run(shows.start_next))
    finalised(campaign, campaign.run(shows.start_next))
    booked(campaign, show)
    played = campaign.read(bouts.load_any, doubled)
    assert [(each.id, type(each.on[0])) for each in campaign.run(finalising.reopen, overused)] == [
        (doubled, Overuse)
    ]
    assert [each.id for each in campaign.run(finalising.reopen, hurt)] == [overused, doubled]
    assert campaign.read(bouts.load_any, doubled) == played


def test_a_run_in_does_not_lean_on_the_overuse_that_it_leaves_unspent(campaign, show):
    overused = finalised(campaign, show, DROPKICK)
    [zed] = campaign.run(roster.add_all, GAME, [replace(BRICK, id=0, name="Zed")])
    entrants = Entrant(2), Entrant(zed), Entrant(1, role=Role.OUTSIDER)
    finalised(campaign, show, Spot(2, "Striking"), entrants=entrants, finish=Finish(2))
    doubled = finalised(campaign, show)
    assert [each.id for each in campaign.run(finalising.reopen, overused)] == [doubled]


def test_someone_deleted_meanwhile_is_skipped(campaign, show):
    bout = ring(campaign, booked(campaign, show, SLAM), *MINOR_INJURY)
    power = Change(2, "Power", 5)
    campaign.run(consequences.add, bout, XP, power)
    campaign.run(finalising.finalise, bout)
    campaign.run(roster.delete, GAME, 1)
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert [each for each in campaign.read(bouts.load_any, bout).posted if each.whose] == [power]


def test_each_step_is_refused_out_of_turn(campaign, show):
    bout = booked(campaign, show, TAUNT)
    with pytest.raises(Illegal, match="bell has not rung"):
        campaign.run(finalising.finalise, bout)
    ring(campaign, bout)
    with pytest.raises(Illegal, match="not finalised"):
        campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    with pytest.raises(Illegal, match="already finalised"):
        campaign.run(finalising.finalise, bout)
    with pytest.raises(Illegal, match="Reopen it"):
        campaign.run(consequences.add, bout, XP)
    assert campaign.read(bouts.header, bout).status is Status.FINAL


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (replace(XP, person=9), "no longer in the campaign"),
        (replace(XP, amount=10**10), "at most"),
        (replace(XP, account=" "), "what is awarded"),
        (Injured(1, -1, Severity.MINOR), "0 shows or more"),
        (BurnedTown(""), "the town"),
        (Result(99), "was not in this match"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused(campaign, show, bad, words):
    bout = ring(campaign, booked(campaign, show))
    with pytest.raises(Refusal, match=words):
        campaign.run(consequences.add, bout, bad)


def test_editing_a_person_or_a_house_rule_changes_neither_a_played_bout_nor_its_list(campaign, show):
    bout = ring(campaign, booked(campaign, show, SLAM), *MINOR_INJURY)
    before = campaign.read(bouts.load_any, bout), campaign.read(consequences.review, bout).lines
    campaign.run(roster.save, GAME, replace(tommy(campaign), name="King Tommy", skills={}))
    longer = tuple(replace(grade, shows=9) for grade in INJURY_TABLE)
    campaign.run(settings.set_house_rules, GAME, HouseRules(botch=Botch.EACH_ONE, injury_table=longer))
    assert (campaign.read(bouts.load_any, bout), campaign.read(consequences.review, bout).lines) == before
