"""Small grapplers, bouts and booths that tests share."""

from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import settings
from gm_companion.rules.booking import Booking
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.plan import ContestPlan, Corner
from gm_companion.rules.steps import Faces


def grappler(name, person_id, strength, dexterity, constitution, **more):
    return Grappler(
        name, person_id, strength=strength, dexterity=dexterity, constitution=constitution, **more
    )


TANZOR = grappler("Tanzor", 1, 17, 14, 16)
HROLF = grappler("Hrolf", 2, 18, 15, 17)
SURA = grappler("Sura", 3, 16, 17, 13, player=True)
ALIYAS = grappler("Aliyas", 4, 8, 12, 9)
TWINS = grappler("Pip", 1, 4, 10, 3), grappler("Pop", 2, 4, 10, 3)
"""Every save is on 13, pressure is 1d4, and 7 of it pins."""
STALEMATED = grappler("Ox", 1, 18, 3, 10), grappler("Eel", 2, 3, 18, 10)

PIP_HOLDS = ("1", "20")
PIP_PINS = (*PIP_HOLDS, "1", "4", "20", "1", "4", "20")
"""A fall in three rounds, which leaves Pop with 2 fatigue."""


def contest_of(people=TWINS, rules=None, **plan):
    corners = tuple(Corner(person.id) for person in people[:2])
    return GAME.start(
        Booking(ContestPlan(**{"corners": corners} | plan), tuple(people), rules or HouseRules())
    )


def wrestled(contest, *answers):
    """The bout after these answers. A string is a roll's faces."""
    log = []
    for answer in answers:
        step = GAME.answer(
            contest, Faces(tuple(map(int, answer.split()))) if isinstance(answer, str) else answer
        )
        contest = step.state
        log += step.entries
    status = Status.OVER if contest.ending else Status.LIVE if answers else Status.BOOKED
    return Bout(GAME.name, contest, status, tuple(log))


def open_booth(campaign, *challengers):
    """In an empty campaign, open Tanzor's booth on a d20 for 120 spectators. Gives the day and bouts."""
    campaign.run(settings.set_house_rules, GAME, HouseRules())
    campaign.run(roster.add_all, GAME, [TANZOR, HROLF, SURA, ALIYAS])
    day = campaign.run(booth.open_day, Booth(date="2025-05-03", champion=1, manager=4, spectators=120))
    return day, *(campaign.run(booth.add_challenger, day, person.id) for person in challengers)
