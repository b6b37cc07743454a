"""Small wrestlers, matches and campaign helpers that tests share."""

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import schema
from gm_companion.rules.booking import Booking
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Entrant, MatchPlan, Spot
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, all_at

TOMMY = replace(
    all_at("Tommy Vale", HouseRules()),
    id=1,
    moves=(
        Move("Dropkick", MoveKind.SIGNATURE, skill="Aerial"),
        Move("Comet Splash", MoveKind.FINISHER, skill="Aerial"),
    ),
)
BRICK = replace(all_at("Brick Mulligan", HouseRules()), id=2, alignment=Alignment.HEEL)
SLAM = Spot(2, "Power", "Slam", receiver=1)
DIVE = Spot(1, "Aerial", "Dive", receiver=2)
TAUNT = Spot(2, "Showmanship", "Taunt")


def plan_of(*spots, **brief):
    brief["notes"] = tuple(Note(each) if isinstance(each, str) else each for each in brief.get("notes", ()))
    return MatchPlan(**{"entrants": (Entrant(1), Entrant(2)), "star_factor": 2, "spots": spots} | brief)


def match_of(*spots, people=(TOMMY, BRICK), rules=None, **brief):
    """Two Average wrestlers: 2 dice at 7+, and 3 on script."""
    return GAME.start(Booking(plan_of(*spots, **brief), people, rules or HouseRules()))


def played(match, *answers):
    """The match and its log after these answers. A string is a roll's faces."""
    log = []
    for answer in answers:
        step = GAME.answer(
            match, Faces(tuple(map(int, answer.split()))) if isinstance(answer, str) else answer
        )
        match = step.state
        log += step.entries
    return match, log


def book(campaign, *spots, **brief):
    """Put Tommy and Brick in an empty campaign, as people 1 and 2, and book them."""
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    return campaign.run(bouts.book, GAME, plan_of(*spots, **brief))


def contents(campaign):
    """Every row that undo covers."""
    return campaign.read(
        lambda db: {
            table.name: db.execute(select(table).order_by(table.c.id)).all() for table in schema.DATA_TABLES
        }
    )
