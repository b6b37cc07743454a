from itertools import product

import pytest

from gm_companion.campaign.people import browsing, roster
from gm_companion.campaign.people.browsing import Order, Wanted
from gm_companion.campaign.storage.paging import Page
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Alignment, Wrestler

ZED, EMILE, ANA, OLD, SURE = range(1, 6)


@pytest.fixture(autouse=True)
def people(campaign):
    wrestlers = [Wrestler("Zed"), Wrestler("Émile", alignment=Alignment.HEEL), Wrestler("ana")]
    campaign.run(roster.add_all, GAME, [*wrestlers, Wrestler("Old", retired=True), Wrestler("Mr 100%")])
    campaign.run(roster.add, GRAPPLING, Grappler("Bo"))


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, [ANA, EMILE, SURE, ZED]),
        ({"descending": True}, [ZED, SURE, EMILE, ANA]),
        ({"bystanders": (ANA,)}, [EMILE, SURE, ZED]),
        ({"bystanders": (ANA,), "with_others": True}, [ANA, EMILE, SURE, OLD, ZED]),
        ({"order": Order.SUMMARY, "with_others": True}, [ANA, SURE, ZED, OLD, EMILE]),
        ({"order": Order.MARKS, "hurt": (ZED, SURE), "champions": (ZED, EMILE)}, [ZED, SURE, EMILE, ANA]),
        ({"text": "heel  EMI"}, [EMILE]),
        ({"text": "%"}, [SURE]),
        ({"text": "a pasted post " * 2000}, []),
    ],
)
def test_who_is_listed_and_in_what_order(campaign, asked, expected):
    wanted = Wanted(GAME.name, **asked)
    assert [each.id for each in campaign.read(browsing.page, wanted, Page())] == expected
    assert campaign.read(browsing.count, wanted) == len(expected)


@pytest.mark.parametrize(("order", "descending"), list(product(Order, (False, True))))
def test_each_persons_place_is_where_the_pages_have_him(campaign, order, descending):
    wanted = Wanted(GAME.name, order=order, descending=descending, hurt=(ZED,), champions=(SURE,))
    pages = [campaign.read(browsing.page, wanted, Page(start, 3)) for start in (0, 3)]
    places = [campaign.read(browsing.place_of, wanted, each.id) for page in pages for each in page]
    assert places == [0, 1, 2, 3]
    assert [campaign.read(browsing.place_of, wanted, absent) for absent in (OLD, 6, 99)] == [None] * 3
