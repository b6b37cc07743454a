from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.shows import titles
from gm_companion.campaign.story import storylines
from gm_companion.rules.booking import Side
from gm_companion.rules.wrestling.game import GAME
from tests.campaign.books import booked, promotion, ring
from tests.website.sites import page, published


def test_a_title_is_won_once_and_then_retained_in_the_results_and_the_storyline(campaign):
    show, belt = promotion(campaign), campaign.run(titles.add, GAME, "Belt")
    campaign.run(titles.enter_holder, belt, Side("Brick Mulligan", (2,)), "2031-01-01")
    feud = campaign.run(storylines.add, GAME, "Feud", [1, 2])
    for _ in range(2):
        bout = booked(campaign, show)
        campaign.run(titles.put_at_stake, bout, belt)
        campaign.run(finalising.finalise, ring(campaign, bout))
        campaign.run(storylines.set_bout, feud, bout, True)
    site = published(campaign)
    night = page(site, "shows/2031.*").text
    assert night.index("to win the Belt") < night.index("to retain the Belt")
    assert page(site, "storylines/feud").text.count("Belt: new champion Tommy Vale") == 1
