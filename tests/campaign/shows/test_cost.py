"""Reading a card costs little more for a longer card or a larger roster."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import cards, schedule, shows
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.wrestling import injuries, roll_call
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant
from tests.builders import SLAM, TAUNT, TOMMY, plan_of
from tests.campaign.books import MINOR_INJURY, booked, finalised, promotion
from tests.campaign.story.test_cost import steps


def statements(db, query, *args):
    sent = []
    db.memory.forget(schema.metadata.tables)
    driver_of(db.connection).set_trace_callback(sent.append)
    query(db, *args)
    return len(sent)


def add_wrestlers(campaign, names):
    return campaign.run(roster.add_all, GAME, [replace(TOMMY, name=f"Extra {name}") for name in names])


def test_a_card_of_six_booked_matches_takes_as_many_statements_as_a_card_of_one(campaign):
    show = promotion(campaign)
    booked(campaign, show)
    of_one = campaign.read(statements, cards.card, show)
    for newcomer in add_wrestlers(campaign, "ABCDE"):
        campaign.run(bouts.book, GAME, plan_of(entrants=(Entrant(1), Entrant(newcomer))), show)
    assert campaign.read(statements, cards.card, show) == of_one > 0


def test_a_card_holds_the_booking_that_each_bout_has_when_it_is_read_alone(campaign):
    show = promotion(campaign)
    ids = [
        finalised(campaign, show, SLAM, rolls=MINOR_INJURY),
        booked(campaign, show),
        booked(campaign, show),
    ]
    alone = [campaign.read(bouts.state_of, GAME, each).booking for each in ids]
    assert [slot.booking for slot in campaign.read(cards.card, show).slots] == alone
    assert alone[1].person(1).injuries


def test_past_shows_and_other_people_add_nothing_to_finding_who_waits_or_is_hurt(campaign):
    show = promotion(campaign)
    booked(campaign, show)
    queries = (
        lambda db: schedule.unfinalised_in_order(db, None, [1, 2]),
        lambda db: roll_call.active_among(db, [1, 2]),
        injuries.carried,
    )
    costs = []
    for names in ("AB", "CDEFGH"):
        for _ in add_wrestlers(campaign, names):
            finalised(campaign, campaign.run(shows.start_next), TAUNT)
        costs.append([campaign.read(steps, query) for query in queries])
    assert costs[1] == costs[0]
