"""A scene on a card: it is stored and finalised as a bout is, and counts in no record."""

import random

import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.backup.inventory import inventory
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import history, records, standings
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.storage import settings
from gm_companion.registry import presenter_for
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import Change, Result
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Injured, Overuse
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.builders import BRICK, SLAM, TOMMY, plan_of
from tests.segments import ALONE, OPPOSED, promo


@pytest.fixture
def show(campaign):
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    return campaign.run(shows.add_next)


def played(campaign, game, plan, show):
    bout = campaign.run(bouts.book, game, plan, show)
    campaign.run(
        bouts.play, game, bout, lambda state: advance(game, state, random.Random(3), unattended=True), "Run"
    )
    return bout


def every_record(db):
    return (
        standings.rankings(db, GAME.name),
        standings.record_of(db, 1),
        standings.opponents(db, 1),
        records.finalised_of(db, 1, 5),
        records.between(db, 1, 2),
        records.best(db, GAME.name),
        cards.card(db, 1).best,
        inventory(db).games,
        history.results(db, GAME),
    )


def test_it_counts_in_no_record_but_can_be_found(campaign, show):
    campaign.run(finalising.finalise, played(campaign, GAME, plan_of(SLAM), show))
    before = campaign.read(every_record)
    scene = played(campaign, SEGMENTS, promo(OPPOSED), show)
    campaign.run(finalising.finalise, scene)
    assert campaign.read(every_record) == before
    (found,) = campaign.read(records.find, records.BoutFilter("promo"))
    assert (found.id, found.status, "gets the better of" in found.result) == (scene, Status.FINAL, True)
    assert campaign.read(check.problems) == []


def test_its_bell_has_no_result_but_leaves_what_a_bell_can_until_it_is_reopened(campaign, show):
    match = campaign.run(bouts.book, GAME, plan_of(SLAM), show)
    scene, before = played(campaign, SEGMENTS, promo(ALONE), show), campaign.read(people.get, GAME, 1)
    assert campaign.read(consequences.review, scene).lines == ()
    with pytest.raises(Illegal, match="A segment cannot leave that behind"):
        campaign.run(consequences.add, scene, Result(1, text="Tommy wins"))
    assert "Unfinalised segment" in [flag.text for flag in campaign.read(cards.card, show).slots[0].flags]
    campaign.run(finalising.finalise, scene, Change(1, "Face", 10), Injured(1, 1, Severity.MINOR), Overuse(1))
    tommy = campaign.read(bouts.state_of, GAME, match).booking.person(1)
    assert (tommy.skills["Face"] - before.skills["Face"], len(tommy.injuries), tommy.overused) == (
        10,
        1,
        True,
    )
    campaign.run(finalising.reopen, scene)
    assert campaign.read(people.get, GAME, 1) == before


def test_no_title_can_be_at_stake(campaign, show):
    scene, title = campaign.run(bouts.book, SEGMENTS, promo(), show), campaign.run(titles.add, GAME, "World")
    with pytest.raises(Illegal, match="has no winner"):
        campaign.run(titles.put_at_stake, scene, title)


def test_a_booked_one_follows_its_people_and_can_stand_outside_any_show(campaign, show):
    scene = campaign.run(bouts.book, SEGMENTS, promo(ALONE, OPPOSED))
    campaign.run(roster.delete, GAME, 2)
    assert campaign.read(bouts.load_any, scene).state.plan == promo(ALONE, cast=(1,))
    assert [slot.name for slot in campaign.read(cards.card, None).slots] == ["Promo: Tommy Vale"]


def test_a_renamed_skill_has_its_new_name_in_a_booked_check_and_at_the_bell(campaign, show):
    scene = campaign.run(bouts.book, SEGMENTS, promo(ALONE), show)
    skills = tuple(replace(each, name="Charm") if each.id == "Face" else each for each in HouseRules().skills)
    campaign.run(settings.set_house_rules, GAME, HouseRules(skills=skills))
    assert SEGMENTS.check_words(campaign.read(bouts.load_any, scene).state, ALONE) == "Tommy Vale’s Charm"
    assert (
        presenter_for(SEGMENTS).change_words(HouseRules(skills=skills), Change(1, "Face", 5)) == "+5 Charm XP"
    )
