"""Side bets, as a bout file holds them."""

from gm_companion.exchange.grappling.shapes import BetShape
from gm_companion.exchange.places import at, unknown
from gm_companion.rules.errors import Malformed
from gm_companion.rules.grappling.bets import odds_words, read_odds
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.plan import Bet, ContestBooking
from gm_companion.rules.people import PersonId
from gm_companion.rules.words import name_key


def read_bets(
    shapes: tuple[BetShape, ...], wrestlers: tuple[Grappler, ...]
) -> tuple[tuple[Bet, ...], tuple[Grappler, ...]]:
    """Return the bets, and everyone in the bout: the wrestlers, and then the other bettors."""
    people = {name_key(person.name): person for person in wrestlers}
    sides, bets = list(people), []
    for number, shape in enumerate(shapes, 1):
        with at(f"bet {number}"):
            if name_key(shape.on) not in sides:
                raise unknown("wrestler", shape.on, [person.name for person in wrestlers])
            if not name_key(shape.by):
                raise Malformed("Say who bets.")
            newcomer = Grappler(shape.by.strip(), PersonId(len(people) + 1), wrestles=False)
            bettor = people.setdefault(name_key(shape.by), newcomer)
            bets.append(
                Bet(bettor.id, sides.index(name_key(shape.on)), shape.stake_sp, read_odds(shape.odds))
            )
    return tuple(bets), tuple(people.values())


def bet_shapes(booking: ContestBooking) -> tuple[BetShape, ...]:
    plan = booking.plan
    return tuple(
        BetShape(
            by=booking.person(bet.person).name,
            on=booking.person(plan.corners[bet.side].person).name,
            stake_sp=bet.stake_sp,
            odds=odds_words(bet.odds),
        )
        for bet in plan.bets
        if plan.is_ready
    )
