import pytest

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.shows import cards, shows
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Overuse
from gm_companion.rules.wrestling.game import GAME
from tests.builders import SLAM, TAUNT
from tests.campaign.books import DROPKICK, MINOR_INJURY, booked, finalised, line_of, promotion, ring

DOUBLED, AHEAD = "Star Factor ×2", "Star Factor ×2 ahead"


@pytest.fixture
def show(campaign):
    return promotion(campaign)


def beside(campaign, show, person=1):
    slots = campaign.read(cards.card, show).slots
    return [[flag.text for flag in slot.flags if flag.person == person] for slot in slots]


def test_a_doubled_star_factor_stands_only_at_the_match_that_will_spend_it(campaign, show):
    finalised(campaign, show, DROPKICK)
    booked(campaign, show)
    last = booked(campaign, show)
    assert beside(campaign, show) == [[], [DOUBLED], []]
    campaign.run(shows.reorder, show, last, 1)
    assert beside(campaign, show) == [[], [DOUBLED], []]


def test_a_planned_overuse_is_foreseen_on_the_card_and_on_the_next_show(campaign, show):
    for spot in (DROPKICK, TAUNT, DROPKICK):
        booked(campaign, show, spot)
    second = campaign.run(shows.add_next)
    booked(campaign, second)
    assert beside(campaign, show) + beside(campaign, second) == [[], [AHEAD], [], [AHEAD]]


def test_a_match_left_unplayed_on_a_past_show_foretells_nothing(campaign, show):
    booked(campaign, show, DROPKICK)
    campaign.run(shows.start_next)
    second = campaign.run(shows.start_next)
    booked(campaign, second)
    assert beside(campaign, second) == [[]]


def test_after_the_bell_the_gms_list_decides(campaign, show):
    first = ring(campaign, booked(campaign, show, DROPKICK))
    booked(campaign, show)
    assert beside(campaign, show)[1] == [AHEAD, "Unfinalised match"]
    campaign.run(consequences.drop, first, line_of(campaign, first, Overuse)[0])
    assert beside(campaign, show)[1] == ["Unfinalised match"]
    campaign.run(finalising.finalise, first)
    assert beside(campaign, show)[1] == []


def test_an_injury_stands_until_it_heals_and_a_burned_town_only_in_that_town(campaign, show):
    finalised(campaign, show, SLAM, rolls=MINOR_INJURY)
    second, third = campaign.run(shows.add_next), campaign.run(shows.add_next)
    campaign.run(shows.save, replace(campaign.read(shows.get, second), town="Deal"))
    campaign.run(shows.save, replace(campaign.read(shows.get, third), town="DOVER"))
    for each in (second, third):
        booked(campaign, each)
    assert beside(campaign, show) == [[]]
    assert beside(campaign, second) == [["Minor injury (back) −1"]]
    assert beside(campaign, third) == beside(campaign, third, 2) == [["Burned DOVER"]]
    assert campaign.read(cards.card, third).burned_by == ("Tommy Vale v Brick Mulligan (7 Mar 2031)",)


def test_the_match_of_the_night_goes_by_the_exact_rating(campaign, show):
    assert campaign.read(cards.card, show).best is None
    best = finalised(campaign, show, TAUNT)
    finalised(campaign, show, TAUNT, rolls=("7 7", "7 7", "7 7 2"))
    waiting = booked(campaign, show)
    card = campaign.read(cards.card, show)
    assert [slot.stars for slot in card.slots] == [1, 1, None]
    assert (card.best.id, card.next_up.id) == (best, waiting)


def star_factors(campaign, *matches):
    return [campaign.read(bouts.state_of, GAME, each).star_factor for each in matches]


def test_a_matchs_own_star_factor_is_doubled_only_where_the_card_says_so(campaign, show):
    finalised(campaign, show, DROPKICK)
    first, second = booked(campaign, show), booked(campaign, show)
    assert star_factors(campaign, first, second) == [4, 2]
    campaign.run(bouts.answer, GAME, first, Faces((7, 7)), "Roll")
    assert star_factors(campaign, first, second) == [4, 2]
    ring(campaign, first)
    assert star_factors(campaign, first, second) == [4, 2]
    campaign.run(consequences.drop, first, line_of(campaign, first, Overuse)[0])
    assert star_factors(campaign, second) == [4]
    assert DOUBLED in beside(campaign, show)[2]


def test_an_overuse_is_spent_once_when_the_later_match_is_played_first(campaign, show):
    finalised(campaign, show, DROPKICK)
    first, second = booked(campaign, show), booked(campaign, show)
    campaign.run(bouts.answer, GAME, second, Faces((7, 7)), "Roll")
    assert beside(campaign, show)[1:] == [[DOUBLED, "Unfinalised match"], []]
    campaign.run(finalising.finalise, ring(campaign, second))
    assert star_factors(campaign, first, second) == [4, 2]
