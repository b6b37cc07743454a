import pytest
from sqlalchemy import delete

from gm_companion import sample
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import history, records
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import schema
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.booking import VACANT, Side
from gm_companion.rules.game import Status
from gm_companion.rules.history import Lineage, PastReign
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish
from tests.campaign.books import BRICK_WINS, TOMMY_WINS, booked, promotion, ring
from tests.careers import play_out

SHOW = BELT = 1


@pytest.fixture
def three_title_matches(campaign):
    promotion(campaign)
    campaign.run(titles.add, GAME, "The Belt")
    campaign.run(titles.enter_holder, BELT, Side("Brick Mulligan", (2,)), "2030-01-01")
    for finish in (BRICK_WINS, Finish(method="draw"), TOMMY_WINS):
        bout = booked(campaign, SHOW, finish=finish)
        campaign.run(titles.put_at_stake, bout, BELT)
        ring(campaign, bout)
        campaign.run(finalising.finalise, bout)
    ring(campaign, booked(campaign, SHOW))


def test_results_are_the_finalised_bouts_oldest_first(campaign, three_title_matches):
    results = campaign.read(history.results, GAME)
    assert [(each.winners, each.drawn) for each in results] == [
        (("Brick Mulligan",), False),
        ((), True),
        (("Tommy Vale",), False),
    ]
    assert {(each.date, each.sides, each.championship) for each in results} == {
        ("2031-03-07", (("Tommy Vale",), ("Brick Mulligan",)), "The Belt")
    }
    assert results[0].show == campaign.read(bouts.state_of, GAME, 1).booking.setting.show != ""


def test_a_new_name_is_followed_and_a_deletion_loses_nothing(campaign, three_title_matches):
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, 1), name="Tom Vale"))
    before = campaign.read(history.results, GAME)
    assert before[-1].winners == ("Tom Vale",)
    campaign.run(roster.delete, GAME, 2)
    campaign.run(titles.delete, BELT)
    assert campaign.read(history.results, GAME) == before


def test_a_lineage_counts_defences_and_has_its_vacancies(campaign, three_title_matches):
    campaign.run(titles.enter_holder, BELT, VACANT, "2032-01-01", "Injured")
    campaign.run(titles.add, GAME, "Unheld")
    belt, unheld = campaign.read(history.lineages, GAME)
    assert [(each.holder, each.since, each.defences) for each in belt.reigns[:2]] == [
        ("Brick Mulligan", "2030-01-01", 2),
        ("Tommy Vale", "2031-03-07", 0),
    ]
    assert belt.reigns[2:] == (PastReign(None, "2032-01-01", 0, "Injured"),)
    assert unheld == Lineage("Unheld", (), False)


def test_in_every_game_the_snapshots_tell_the_same_as_the_books(tmp_path):
    with sample.create(tmp_path / "Sample.gmc") as campaign:
        for game in map(game_named, GAME_NAMES):
            under_way = records.BoutFilter(game=game.name, statuses=(Status.LIVE, Status.BOOKED))
            for bout in campaign.read(records.find, under_way)[:1]:
                play_out(campaign, bout.id, game)
                campaign.run(finalising.finalise, bout.id)
            before = campaign.read(history.results, game)
            assert any(result.winners for result in before)
            for person in campaign.read(people.listing, game):
                campaign.run(lambda db, gone=person: db.execute(delete(schema.people).filter_by(id=gone.id)))
            assert campaign.read(history.results, game) == before
