from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import teams
from gm_companion.campaign.reports import career
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage.paging import Page
from gm_companion.campaign.story import clock, storylines, telling
from gm_companion.rules.booking import Side
from gm_companion.rules.ledger import Change
from gm_companion.rules.wrestling.consequences import Injured, Turned
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.wrestler import Alignment
from tests.builders import plan_of
from tests.careers import wrestle
from tests.stories import cut_a_promo, feud, names


def test_a_career_is_one_timeline_however_it_is_paged(campaign):
    feud(campaign)
    belt = campaign.run(titles.add, GAME, "Belt")
    campaign.run(titles.enter_holder, belt, Side("Tommy Vale", (1,)), "2001-01-01")
    campaign.run(bouts.book, GAME, plan_of(title="Rematch"))
    hurt = Injured(1, 2, Severity.MINOR, "knee")
    match = wrestle(
        campaign, 2, 1, awards=(Change(1, "Aerial", 1), Change(1, "Power", 300), hurt), final=False
    )
    campaign.run(titles.put_at_stake, match, belt)
    campaign.run(finalising.finalise, match)
    campaign.run(clock.set_today, "2001-04-08")
    cut_a_promo(campaign, Turned(1, Alignment.HEEL), title="The confession")
    campaign.run(teams.add, "Wreckers", [1, 2])
    whole = campaign.read(career.timeline, GAME, 1)
    assert names(whole) == [
        "Rematch",
        "Tommy Vale joined Wreckers",
        "Tommy Vale turned heel",
        "The confession",
        "Minor injury (knee)",
        "Up to Impressive in Power",
        "Lost the Belt to Brick Mulligan",
        "Brick Mulligan v Tommy Vale",
        "Won the Belt",
    ]
    assert [
        each for at in range(0, 10, 2) for each in campaign.read(career.timeline, GAME, 1, Page(at, 2))
    ] == whole
    campaign.run(finalising.reopen, match)
    assert names(campaign.read(career.timeline, GAME, 1))[4:] == [
        "Brick Mulligan v Tommy Vale",
        "Won the Belt",
    ]


def test_a_storyline_shows_its_peoples_turns_but_not_why_nor_a_mystery_members(campaign):
    line = feud(campaign, (1, 2, 3))
    scene = cut_a_promo(campaign, Turned(1, Alignment.HEEL, text="Zbribed"))
    campaign.run(storylines.set_bout, line, scene, True)
    cut_a_promo(campaign, Turned(3, Alignment.FACE), Turned(4, Alignment.FACE), cast=(3, 4))
    assert names(campaign.read(telling.told, line).past)[1:] == [
        "Tommy Vale turned heel",
        "La Peña turned face",
    ]
    (known,) = campaign.read(telling.for_players)
    assert names(known.past)[1:] == ["Tommy Vale turned heel"]
    assert "Zbribed" not in repr(known)
