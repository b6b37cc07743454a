import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import career
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import settings
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.contest import Footing
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules, Proceeds, Recovery
from gm_companion.rules.grappling.plan import Terms
from gm_companion.rules.grappling.rulings import Concede, SetFooting
from gm_companion.rules.ledger import Change
from gm_companion.rules.steps import Faces, InputNeed
from gm_companion.rules.values import replace
from tests.builders import contents
from tests.grapplers import ALIYAS, HROLF, SURA, TANZOR, open_booth


def answer(campaign, bout, *answers):
    for given in answers:
        campaign.run(bouts.answer, GAME, bout, given, "Step")


def state(campaign, bout):
    return campaign.read(bouts.state_of, GAME, bout)


def queue(campaign, day):
    return [challenge.challenger for challenge in campaign.read(booth.load, day).queue]


def test_a_winner_takes_what_the_booth_holds_though_he_was_booked_before_it_held_any(campaign):
    day, first, second = open_booth(campaign, SURA, HROLF)
    campaign.run(settings.set_house_rules, GAME, HouseRules(proceeds=Proceeds.DAY))
    answer(campaign, first, Concede(1))
    assert campaign.read(booth.load, day).takings_sp == 220
    answer(campaign, second, Concede(0))
    assert [change.amount for change in GAME.consequences(state(campaign, second))] == [340, -220]
    assert campaign.read(booth.load, day).takings_sp == 0


def test_fatigue_lasts_the_day_under_that_house_rule(campaign):
    day, first, second, third = open_booth(campaign, SURA, HROLF, SURA)
    campaign.run(settings.set_house_rules, GAME, HouseRules(recovery=Recovery.DAY))
    answer(campaign, first, SetFooting(0, Footing(fatigue=2)), SetFooting(1, Footing(fatigue=4)), Concede(1))
    assert state(campaign, second).stats(0).strength == 15
    answer(campaign, second, SetFooting(0, Footing(fatigue=3)), Concede(1))
    assert [each.fatigue for each in state(campaign, third).now.footing] == [3, 4]
    campaign.run(booth.next_day, day)
    assert state(campaign, third).stats(0).strength == 17


def test_the_ring_closes_the_day_once_its_bout_starts_and_the_next_day_reopens(campaign):
    day, first, second = open_booth(campaign, HROLF, SURA)
    campaign.run(booth.use_ring, first, "Ring")
    assert not campaign.read(booth.load, day).ring_spent
    answer(campaign, first, Faces((1,)))
    assert isinstance(GAME.need(state(campaign, second)), InputNeed)
    morrow = campaign.run(booth.next_day, day)
    assert (queue(campaign, day), queue(campaign, morrow)) == (["Hrolf"], ["Sura"])
    assert not isinstance(GAME.need(state(campaign, second)), InputNeed)
    setting = state(campaign, second).booking.setting
    assert (setting.show, setting.date) == ("The booth, day 2", "2025-05-04")
    assert campaign.run(booth.next_day, day) == morrow


def test_two_bouts_under_way_cannot_both_have_the_ring(campaign):
    _, first, second = open_booth(campaign, HROLF, HROLF)
    for bout in (first, second):
        answer(campaign, bout, Faces((1,)))
    campaign.run(booth.use_ring, first, "Ring")
    with pytest.raises(Illegal, match="spent for the day"):
        campaign.run(booth.use_ring, second, "Ring")


def test_new_terms_reach_those_waiting_but_not_a_bouts_own_crowd(campaign):
    day, first, second = open_booth(campaign, HROLF, SURA)
    campaign.run(
        bouts.replan, GAME, first, replace(state(campaign, first).plan, terms=Terms(10, 7, 4)), "Crowd"
    )
    today = campaign.read(booth.load, day).booth
    campaign.run(booth.edit_day, day, replace(today, stake_gp=25, spectators=60))
    assert [state(campaign, bout).plan.terms for bout in (first, second)] == [
        Terms(25, 7, 4),
        Terms(25, 60, 4),
    ]
    with pytest.raises(Illegal, match="Hrolf is in the queue"):
        campaign.run(booth.edit_day, day, replace(today, champion=HROLF.id))


def test_the_booths_own_people_cannot_join_its_queue(campaign):
    (day,) = open_booth(campaign)
    with pytest.raises(Illegal, match="both sides"):
        campaign.run(booth.add_challenger, day, TANZOR.id)
    with pytest.raises(Illegal, match="manager cannot"):
        campaign.run(booth.add_challenger, day, ALIYAS.id)
    assert queue(campaign, day) == []


def test_the_queue_can_be_reordered(campaign):
    day, _, second = open_booth(campaign, HROLF, SURA)
    campaign.run(booth.reorder, day, second, 0)
    assert queue(campaign, day) == ["Sura", "Hrolf"]


def test_a_day_outlives_its_champion(campaign):
    day, _ = open_booth(campaign, HROLF)
    campaign.run(roster.delete, GAME, TANZOR.id)
    assert campaign.read(booth.load, day).champion is None
    assert state(campaign, campaign.run(booth.add_challenger, day, SURA.id)).plan.cast == (3, 4)


def test_takings_reach_the_books_and_leave_with_the_day(campaign):
    day, bout = open_booth(campaign, HROLF)
    answer(campaign, bout, Concede(1))
    campaign.run(finalising.finalise, bout)
    assert [campaign.read(people.get, GAME, who).winnings_sp for who in (2, 4)] == [-100, 220]
    assert campaign.read(booth.load, day).takings_sp == 220
    before = contents(campaign)
    campaign.run(booth.delete_day, day)
    assert (campaign.read(booth.days), campaign.read(people.get, GAME, 4).winnings_sp) == ([], 0)
    campaign.undo()
    assert contents(campaign) == before


def test_the_day_follows_the_books_when_the_gm_changes_the_sums(campaign):
    day, bout = open_booth(campaign, HROLF)
    answer(campaign, bout, Concede(1))
    campaign.run(consequences.add, bout, Change(ALIYAS.id, "Silver", -20, text="The harbour watch"))
    campaign.run(finalising.finalise, bout)
    assert campaign.read(booth.load, day).takings_sp == 200
    assert campaign.read(check.problems) == []


def test_a_day_keeps_its_takings_when_its_manager_is_deleted(campaign):
    day, first = open_booth(campaign, SURA)
    answer(campaign, first, Concede(1))
    campaign.run(finalising.finalise, first)
    campaign.run(roster.delete, GAME, campaign.read(booth.load, day).manager.id)
    assert campaign.read(booth.load, day).takings_sp == 220


def test_a_corrected_date_reaches_the_days_played_bouts(campaign):
    day, first = open_booth(campaign, SURA)
    answer(campaign, first, Concede(1))
    campaign.run(finalising.finalise, first)
    before = campaign.read(booth.load, day).booth
    campaign.run(booth.edit_day, day, replace(before, date="1402-05-01"))
    assert [line.date for line in campaign.read(career.timeline, GAME, before.champion)] == ["1402-05-01"]
    assert [line.date for line in campaign.read(statement.changes, before.manager)] == ["1402-05-01"]
    with pytest.raises(Illegal, match="is not a date"):
        campaign.run(booth.edit_day, day, replace(before, date="May Day"))


def test_a_title_won_at_the_booth_follows_the_days_corrected_date(campaign):
    day, bout, _ = open_booth(campaign, HROLF, SURA)
    belt = campaign.run(titles.add, GAME, "Belt")
    campaign.run(titles.put_at_stake, bout, belt)
    campaign.run(bouts.answer, GAME, bout, Concede(1), "")
    campaign.run(finalising.finalise, bout)
    campaign.run(booth.edit_day, day, replace(campaign.read(booth.load, day).booth, date="2040-01-01"))
    assert [reign.won.date for reign in campaign.read(titles.lineage, belt)] == ["2040-01-01"]


def test_no_day_follows_the_last_of_the_calendar(campaign):
    day = campaign.run(booth.open_day, Booth("The fair", date="9999-12-31"))
    with pytest.raises(Illegal, match="The calendar ends on 9999-12-31"):
        campaign.run(booth.next_day, day)
