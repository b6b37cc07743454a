"""From a bout file to a fight, and back."""

from collections.abc import Iterator
from itertools import islice

from gm_companion.exchange.boxing.boxers import boxer_shape, read_boxer
from gm_companion.exchange.boxing.shapes import BetShape, EntrantShape, FightShape, RoundShape, Stoppage
from gm_companion.exchange.places import Cast, at
from gm_companion.rules.booking import Booking
from gm_companion.rules.boxing import engine
from gm_companion.rules.boxing import plan as plans
from gm_companion.rules.boxing.boxer import Boxer, Trait
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import CORNERS, Bet, Corner, FightBooking, FightPlan, GamePlan, Split
from gm_companion.rules.boxing.scoring import JUDGES, Method, Round, check_round
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Choice, ChoiceNeed, InputNeed, Need
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, name_key


def read_fight(shape: FightShape, rules: HouseRules) -> FightBooking:
    if len(shape.boxers) != len(CORNERS):
        raise Illegal(f"boxers: A fight has two boxers, not {len(shape.boxers)}.")
    cast, split = _cast(shape), Split(*shape.split) if shape.split else None
    with at("rounds"):
        plans.check_length(shape.rounds)
    with at("split"):
        plans.check_split(shape.rounds, split)
    for number, fought in enumerate(shape.fought, 1):
        with at(f"fought: round {number}"):
            _read_round(fought, cast)
    people, bets = _read_bets(shape, cast)
    red, blue = (GamePlan(each.tactics or GamePlan().tactics, each.random_tactics) for each in shape.boxers)
    plan = FightPlan(
        boxers=(PersonId(1), PersonId(2)),
        rounds=shape.rounds,
        split=split,
        threat=shape.threat,
        bets=bets,
        game_plans=(red, blue),
    )
    booking = Booking(plan, people, rules)
    if fault := plans.bets_fault(booking):
        raise Illegal(f"bets: {fault}")
    return booking


def _cast(shape: FightShape) -> Cast:
    return Cast("boxer", (boxer.name for boxer in shape.boxers))


def _corner(cast: Cast, key: str, name: str) -> Corner:
    with at(key):
        return CORNERS[cast.id(name) - 1]


def _read_bets(shape: FightShape, cast: Cast) -> tuple[tuple[Boxer, ...], tuple[Bet, ...]]:
    """The file's bettors and bets.

    One who is not boxing is taken to be a Contender with the Cash he stakes.
    """
    people = {name_key(each.name): read_boxer(each, cast.id(each.name)) for each in shape.boxers}
    bets = []
    for number, bet in enumerate(shape.bets, 1):
        with at(f"bet {number}"):
            if not (key := name_key(bet.by)):
                raise Illegal("by: The name is empty.")
            bettor = people.get(key) or Boxer(bet.by.strip(), PersonId(len(people) + 1), player=True)
            people[key] = bettor if bet.by in cast else replace(bettor, cash=bettor.cash + bet.stake)
            bets.append(Bet(bettor.id, _corner(cast, "on", bet.on), bet.stake))
    return tuple(people.values()), tuple(bets)


def _read_round(shape: RoundShape, cast: Cast) -> Round:
    given = (shape.winner is not None, shape.damage is not None, shape.scores is not None)
    if given not in ((True, True, False), (False, False, True)):
        raise Malformed("A round has “winner” and “damage”, or else “scores”.")
    for key, each_judge in (("judges", shape.judges), ("scores", shape.scores)):
        if each_judge is not None and len(each_judge) != JUDGES:
            raise Illegal(f"{key}: There are {JUDGES} judges, not {len(each_judge)}.")
    fought = Round(
        None if shape.winner is None else _corner(cast, "winner", shape.winner),
        shape.damage or 0,
        tuple(_corner(cast, "street_style", name) for name in shape.street_style),
        tuple(_corner(cast, "warned", name) for name in shape.warned),
        Method(shape.stoppage) if shape.stoppage else None,
        tuple(_corner(cast, "judges", name) for name in shape.judges or ()),
        shape.scores or (),
    )
    check_round(fought)
    if len(shape.penalties) > fought.penalties:
        caused = counted(fought.penalties, "Trait penalty", "Trait penalties")
        raise Illegal(f"penalties: This round causes {caused}, not {len(shape.penalties)}.")
    return fought


def given(shape: FightShape, fight: Fight, need: Need) -> Answer | None:
    """The next round as the file has it, or where it places the last one's penalties."""
    count = len(fight.rounds)
    if isinstance(need, InputNeed) and count < len(shape.fought):
        return engine.Fought(_read_round(shape.fought[count], _cast(shape)))
    loser = engine.debtor(fight)
    if isinstance(need, ChoiceNeed) and loser is not None and count <= len(shape.fought):
        earlier = fight.penalties(loser) - fight.rounds[-1].penalties
        to_place = shape.fought[count - 1].penalties[len(fight.conditions[loser].placed) - earlier :]
        return Choice(to_place[0]) if to_place else None
    return None


def check_nothing_left(shape: FightShape, fight: Fight) -> None:
    if len(shape.fought) > (last := len(fight.rounds)):
        raise Illegal(f"fought: round {last + 1}: The fight ended in round {last}, so no more can be fought.")


def fight_shape(booking: FightBooking) -> FightShape:
    plan = booking.plan
    if not plan.is_matched:
        raise Illegal("This fight cannot be exported yet: it needs a boxer in each corner.")
    boxers = tuple(
        replace(
            boxer_shape(booking.person(person), EntrantShape),
            tactics=() if game_plan == GamePlan() else game_plan.tactics,
            random_tactics=game_plan.shuffled,
        )
        for person, game_plan in zip(plan.boxers, plan.game_plans, strict=True)
    )
    return FightShape(
        rounds=plan.rounds,
        split=(plan.split.winner, plan.split.loser) if plan.split else None,
        threat=plan.threat,
        boxers=boxers,
        bets=tuple(
            BetShape(by=booking.person(bet.by).name, on=boxers[bet.on].name, stake=bet.stake)
            for bet in plan.bets
        ),
    )


def played_shape(fight: Fight) -> FightShape:
    """A fight as its file has it. A file keeps no cards, so a drawn round is written as one from the book."""
    placed = [iter(condition.placed) for condition in fight.conditions]
    fought = tuple(_round_shape(fight, each, placed) for each in fight.rounds)
    return replace(fight_shape(fight.booking), fought=fought)


def _round_shape(fight: Fight, fought: Round, placed: list[Iterator[Trait]]) -> RoundShape:
    shape = RoundShape(
        street_style=tuple(fight.name(corner) for corner in fought.dirty if corner not in fought.warned),
        warned=tuple(map(fight.name, fought.warned)),
    )
    # Overridden scores lose the round's Damage, so they replay the same only if it caused nothing.
    if fought.winner is None or fought.override:
        return replace(shape, scores=fought.override)
    return replace(
        shape,
        winner=fight.name(fought.winner),
        damage=fought.damage,
        judges=tuple(map(fight.name, fought.views)) or None,
        stoppage=Stoppage(fought.stoppage) if fought.stoppage else None,
        penalties=tuple(islice(placed[fought.winner.other], fought.penalties)),
    )
