"""The rest of a campaign adds nothing to the work of reading a storyline, a page's notes or a career."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import teams
from gm_companion.campaign.reports import career
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.storage.paging import Page
from gm_companion.campaign.story import beats, journal, storylines, telling
from gm_companion.campaign.story.beats import Beat
from gm_companion.rules.story import Subject
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant
from tests.builders import plan_of
from tests.careers import wrestle
from tests.stories import feud

QUERIES = {
    "told": lambda db: telling.told(db, 1),
    "offered": lambda db: telling.offered(db, storylines.get(db, 1)),
    "listing": lambda db: storylines.listing(db, Page(0, 2)),
    "of a person": lambda db: storylines.of_person(db, 1),
    "due": lambda db: beats.due(db, 1),
    "notes about": lambda db: journal.about(db, Subject.PERSON, 1),
    "public notes": journal.for_players,
    "career": lambda db: career.timeline(db, GAME, 1),
}


def steps(db, query):
    """Count the instructions that SQLite runs, which no other work on the machine can change."""
    counted, driver = [], driver_of(db.connection)
    query(db)
    driver.set_progress_handler(lambda: counted.append(1), 1)
    query(db)
    driver.set_progress_handler(None, 1)
    return len(counted)


def add_other_business(db, times):
    for _ in range(times):
        line = storylines.add(db, GAME, members=[3, 4])
        bout = bouts.book(db, GAME, plan_of(entrants=(Entrant(3), Entrant(4))))
        beats.save(db, Beat(line, "Booked", bout=bout))
        beats.save(db, Beat(line, "Past", 1, "2001-01-01"))
        teams.add(db, f"Team {line}", [3, 4])
        journal.add_about(db, Subject.PERSON, 3)


def test_ten_times_the_campaign_costs_no_more(campaign):
    line, show = feud(campaign), campaign.run(shows.add_next)
    campaign.run(storylines.set_bout, line, wrestle(campaign, 1, 2), True)
    campaign.run(beats.save, Beat(line, "A slap", show))
    campaign.run(journal.add_about, Subject.PERSON, 1)
    costs = []
    for times in (4, 36):
        campaign.run(add_other_business, times)
        costs.append({name: campaign.read(steps, query) for name, query in QUERIES.items()})
    assert all(costs[0].values())
    assert costs[1] == costs[0]
