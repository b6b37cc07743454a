"""Between a grappling file and the values of the rules."""

from typing import Any

from gm_companion.exchange.columns import Column, flag_column, number_column, player_column
from gm_companion.exchange.formats import Format, Report
from gm_companion.exchange.grappling import reports
from gm_companion.exchange.grappling.bets import bet_shapes, read_bets
from gm_companion.exchange.grappling.shapes import ContestShape, EntrantShape, GrapplerShape
from gm_companion.exchange.places import Cast
from gm_companion.rules.booking import Booking
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.grappler import MAX_STAT, STATS, Grappler
from gm_companion.rules.grappling.house_rules import HouseRules, Recovery
from gm_companion.rules.grappling.plan import (
    SIDES,
    ContestBooking,
    ContestPlan,
    Corner,
    Earlier,
    Stance,
    Terms,
)
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.log import Rolled, standing
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.values import replace

_NO_TERMS = Terms(stake_gp=0)
"""The terms by which a file says that the bout is away from the booth."""

_COLUMNS: tuple[Column[Grappler], ...] = (
    *(number_column(field, field.title(), short, least=1, most=MAX_STAT) for field, short in STATS.items()),
    player_column(),
    number_column("winnings_sp", "Winnings (SP)", "Winnings", least=-MAX_NUMBER),
    number_column("winnings_gp", "Winnings (GP)", least=-MAX_NUMBER),
    flag_column("wrestles", "Wrestles"),
)


class GrapplingFormat(Format[ContestShape, ContestPlan, Grappler, HouseRules, Contest]):
    bout_shape = ContestShape

    def booking(self, shape: ContestShape, rules: HouseRules) -> ContestBooking:
        if len(shape.wrestlers) != len(SIDES):
            raise Illegal(f"wrestlers: A bout takes two, the champion first, not {len(shape.wrestlers)}.")
        cast = Cast("wrestler", (each.name for each in shape.wrestlers))
        people = tuple(
            replace(Grappler(**_person_keys(each)), name=name, id=cast.id(name))
            for each, name in zip(shape.wrestlers, cast.names, strict=True)
        )
        first, second = (
            Corner(person.id, False if each.choices else None, each.choices)
            for each, person in zip(shape.wrestlers, people, strict=True)
        )
        terms = Terms(shape.stake_gp, shape.spectators)
        bets, people = read_bets(shape.bets, people)
        plan = ContestPlan(
            corners=(first, second),
            best_of=shape.best_of,
            ring=shape.ring,
            terms=terms if terms != _NO_TERMS or shape.day_takings_sp or bets else None,
            bets=bets,
            earlier=Earlier(shape.day_takings_sp),
        )
        return Booking(plan, people, rules)

    def unattended(self, rules: HouseRules) -> HouseRules:
        return replace(rules, recovery=Recovery.BOUT) if rules.recovery is Recovery.DAY else rules

    def shape(self, booking: ContestBooking) -> ContestShape:
        plan = booking.plan
        terms = plan.terms or _NO_TERMS
        return ContestShape(
            best_of=plan.best_of,
            ring=plan.ring,
            spectators=terms.spectators,
            stake_gp=terms.stake_gp,
            day_takings_sp=plan.earlier.takings_sp,
            wrestlers=tuple(
                EntrantShape(**_person_keys(booking.person(corner.person)), choices=corner.choices)
                for corner in plan.corners
                if corner.person
            ),
            bets=bet_shapes(booking),
        )

    def played_shape(self, bout: Bout[Contest]) -> ContestShape:
        shape = self.shape(bout.state.booking)
        wrestlers = (replace(each, choices=_choices(bout, side)) for side, each in enumerate(shape.wrestlers))
        return replace(shape, ring=bout.state.ring_from == 1, wrestlers=tuple(wrestlers))

    def play_report(self, bout: Bout[Contest]) -> Report:
        return reports.play_report(bout)

    def odds_report(self, state: Contest, chance: Chance, should_stop: ShouldStop = never) -> Report:
        return reports.odds_report(state, chance, should_stop)

    def describe_odds(self, state: Contest, chance: Chance, should_stop: ShouldStop = never) -> str:
        return reports.describe_odds(state, chance, should_stop)

    def person_shape(self, person: Grappler, rules: HouseRules) -> GrapplerShape:
        return GrapplerShape(**_person_keys(person))

    def columns(self, rules: HouseRules) -> tuple[Column[Grappler], ...]:
        return _COLUMNS


def _person_keys(source: Grappler | GrapplerShape) -> dict[str, Any]:
    return {key: getattr(source, key) for key in GrapplerShape.__struct_fields__}


def _choices(bout: Bout[Contest], side: int) -> tuple[Stance, ...]:
    """What one side chose, read off the log: whoever grasps rolls something other than an escape."""
    contest = bout.state
    corner = contest.plan.corners[side]
    rolls = [e for e in standing(bout.entries) if isinstance(e, Rolled) and e.person == corner.person]
    holding = {roll.turn for roll in rolls if roll.check == Check.MAINTAIN}
    grasping = holding | {roll.turn for roll in rolls if roll.check in (Check.GRIP, Check.HOLD)}
    made = [Stance.GRASP if turn in grasping else Stance.DEFEND for turn in range(1, contest.now.number)]
    if contest.now.has_begun and (stance := contest.now.stances[side]):
        made.append(stance)
    as_planned = all(turn in holding or stance is corner.choice(turn) for turn, stance in enumerate(made, 1))
    return corner.choices if as_planned else tuple(made)


FORMAT = GrapplingFormat()
