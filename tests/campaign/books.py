"""Matches with known consequences, for the tests of shows, titles and finalising."""

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import shows
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish
from tests.builders import BRICK, DIVE, TAUNT, TOMMY, plan_of

TOMMY_WINS, BRICK_WINS = Finish(1, "pinfall"), Finish(2, "pinfall")
DROPKICK = replace(DIVE, move="Dropkick")
ENTRANCES = "7 7", "7 7"
MINOR_INJURY = *ENTRANCES, "1 2 2", "2 2 2", "2 2 2", "2 2 2"
"""For SLAM: Brick botches it, fails Safety, and Tommy fails Toughness by 5. The total is −1."""


def promotion(campaign):
    """Tommy and Brick, as people 1 and 2, and a first show."""
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    return campaign.run(shows.add, shows.Show("Night 1", "2031-03-07", "Dover", star_factor=2))


def booked(campaign, show_id, *spots, **brief):
    plan = plan_of(*(spots or (TAUNT,)), **{"star_factor": None, "finish": TOMMY_WINS} | brief)
    return campaign.run(bouts.book, GAME, plan, show_id)


def ring(campaign, bout_id, *rolls):
    """Play to the bell: these faces first, then a 7 on every die."""
    given = iter(rolls)
    while need := GAME.need(campaign.read(bouts.state_of, GAME, bout_id)):
        faces = next(given, "7 " * need.dice.count)
        campaign.run(bouts.answer, GAME, bout_id, Faces(tuple(map(int, faces.split()))), "Roll")
    return bout_id


def finalised(campaign, show_id, *spots, rolls=(), **brief):
    bout_id = ring(campaign, booked(campaign, show_id, *spots, **brief), *rolls)
    campaign.run(finalising.finalise, bout_id)
    return bout_id


def line_of(campaign, bout_id, kind):
    """The index and consequence of the first line of that kind."""
    lines = campaign.read(consequences.review, bout_id).lines
    return next((at, line.consequence) for at, line in enumerate(lines) if isinstance(line.consequence, kind))


def tommy(campaign):
    return campaign.read(people.get, GAME, 1)
