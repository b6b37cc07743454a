import pytest

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.shows import calendar, shows
from gm_companion.campaign.shows.shows import Show
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.builders import SLAM
from tests.campaign.books import MINOR_INJURY, booked, finalised, promotion, tommy


@pytest.fixture
def show(campaign):
    return promotion(campaign)


@pytest.mark.parametrize(
    ("bout", "place", "order"), [(3, 0, [3, 1, 2]), (1, 1, [2, 1, 3]), (1, 9, [2, 3, 1])]
)
def test_a_card_is_reordered(campaign, show, bout, place, order):
    for _ in range(3):
        booked(campaign, show)
    campaign.run(shows.reorder, show, bout, place)
    assert campaign.read(shows.card, show) == order


def test_a_booked_match_follows_its_show_and_a_played_one_does_not(campaign, show):
    played, waiting = finalised(campaign, show), booked(campaign, show)
    campaign.run(shows.save, replace(campaign.read(shows.get, show), star_factor=7))
    assert [campaign.read(bouts.state_of, GAME, each).star_factor for each in (played, waiting)] == [2, 7]


def test_only_a_booked_bout_moves_between_cards(campaign, show):
    played, waiting = finalised(campaign, show), booked(campaign, None)
    campaign.run(shows.move_bout, waiting, show)
    assert campaign.read(shows.card, show) == [played, waiting]
    campaign.run(shows.move_bout, waiting, None)
    assert campaign.read(shows.card, None) == [waiting]
    with pytest.raises(Illegal, match="has begun"):
        campaign.run(shows.move_bout, played, None)


def test_starting_the_next_show_heals_whether_or_not_he_is_booked(campaign, show):
    finalised(campaign, show, SLAM, rolls=MINOR_INJURY)
    second = campaign.run(shows.start_next)
    assert campaign.read(shows.get, second) == Show("Night 2", "2031-03-14", "", "", 0, 2, second, True)
    assert tommy(campaign).injuries
    third = campaign.run(shows.add_next)
    assert tommy(campaign).injuries
    assert campaign.run(shows.start_next) == third
    assert not tommy(campaign).injuries


def test_the_show_that_is_due_is_the_current_one_until_its_card_is_done(campaign, show):
    assert campaign.read(shows.due) == show
    second = campaign.run(shows.add_next)
    finalised(campaign, show)
    assert campaign.read(shows.due) == second
    booked(campaign, show)
    assert campaign.read(shows.due) == show


def test_deleting_a_show_keeps_what_was_played_and_how_long_its_injuries_last(campaign, show):
    campaign.run(shows.start_next)
    second = campaign.run(shows.start_next)
    played, waiting = finalised(campaign, second, SLAM, rolls=MINOR_INJURY), booked(campaign, second)
    campaign.run(shows.delete, second)
    assert campaign.read(bouts.header, waiting) is None
    assert campaign.read(bouts.header, played).show_id is None
    assert campaign.read(calendar.current_show) == show
    assert [injury.shows_left for injury in tommy(campaign).injuries] == [1]


def test_a_card_of_another_kind_is_not_a_show(campaign, show):
    other = campaign.run(lambda db: db.insert(shows.shows, kind="booth", name="Fair", date="2031-03-08"))
    assert [each.id for each in campaign.read(shows.listing)] == [show]
    assert campaign.read(shows.find, other) is None
    assert campaign.read(shows.after, show) is None


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (Show(" ", "2031-01-01"), "needs a name"),
        (Show("A", "2031-02-30"), "not a date"),
        (Show("A", "2031-01-01", attendance=-1), "attendance"),
        (Show("A", "2031-01-01", star_factor=0), "Star Factor"),
    ],
)
def test_bad_details_are_refused(campaign, bad, words):
    with pytest.raises(Illegal, match=words):
        campaign.run(shows.add, bad)


@pytest.mark.parametrize("on_the_card", [True, False])
def test_an_injury_from_a_deleted_show_stays_healed_when_finalised_again(campaign, show, on_the_card):
    campaign.run(shows.start_next)
    bout = finalised(campaign, show if on_the_card else None, SLAM, rolls=MINOR_INJURY)
    campaign.run(shows.start_next)
    campaign.run(shows.start_next)
    campaign.run(shows.delete, show)
    assert tommy(campaign).injuries == ()
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert tommy(campaign).injuries == ()
