"""Random plans for a bout of any game."""

from gm_companion.campaign.people import people
from gm_companion.campaign.storage import settings
from gm_companion.rules.boxing.plan import Bet, Corner, FightPlan
from gm_companion.rules.grappling import plan as grappling
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, MatchPlan, Spot
from tests.durability.operations.picks import BOXING, GRAPPLING, WRESTLING, some_people


def spot(db, rng, cast):
    performer, receiver = rng.choice(cast), rng.choice(cast)
    moves = [move.id for move in people.get(db, WRESTLING, performer).moves]
    skill = rng.choice(settings.house_rules(db, WRESTLING).offered_skills)
    return Spot(performer, skill, receiver=receiver * (receiver != performer), move=rng.choice(["", *moves]))


def plan(db, rng, game):
    first, second, third, fourth = cast = some_people(db, rng, game, 4)
    if game is GRAPPLING:
        corners = grappling.Corner(first), grappling.Corner(second)
        terms = rng.choice((None, grappling.Terms(5, 80, third)))
        return grappling.ContestPlan(corners=corners, best_of=rng.choice((1, 3)), terms=terms)
    if game is BOXING:
        bets = (Bet(third, Corner.RED, 1),) * bool(third and rng.random() < 0.3)
        return FightPlan(boxers=(first, second), rounds=rng.choice((2, 4)), threat=not fourth, bets=bets)
    cast = list(filter(None, cast[: rng.choice((2, 2, 4))]))
    sides = ("Us", "Us", "Them", "Them") if len(cast) == 4 else ("",) * len(cast)
    return MatchPlan(
        entrants=tuple(map(Entrant, cast, sides)),
        calling=rng.choice(list(Calling)),
        minutes=rng.choice((0, 5)),
        notes=(Note("Work the leg"),) * rng.randrange(2),
        finish=Finish(rng.choice((0, first))),
        spots=tuple(spot(db, rng, cast) for _ in range(rng.randrange(6) * bool(cast))),
    )
