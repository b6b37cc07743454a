"""Paying for a fight: the purse, Show Money, fines, bets and Rep."""

from collections.abc import Iterable, Iterator

from gm_companion.rules.booking import Outcome
from gm_companion.rules.boxing.boxer import STATS, Stat
from gm_companion.rules.boxing.commentary import result_words
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Bet, Corner, FightBooking, FightPlan, sides
from gm_companion.rules.boxing.scoring import Method, Result
from gm_companion.rules.game import Overruling
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Part, Value, total_of
from gm_companion.rules.words import signed

FINE = 1
DIRTY_LOSS_REP = 1
WINNERS_CUT = "Winner’s cut"
LOSERS_CUT = "Loser’s cut"
DRAWN_CUT = "Loser’s cut, with no winner"
CUTS = (WINNERS_CUT, LOSERS_CUT, DRAWN_CUT)
SHOW_MONEY = "Show Money"
FINED = "Disqualification fine"
DIRTY_LOSS = "Lost after using Street Style"
ENDINGS = ("Win", "Loss", "Draw", "Win by DQ", "Loss by DQ")


class Prospect(Value):
    """What one way of ending would pay a boxer, bets aside."""

    ending: str
    parts: tuple[Part, ...]

    @property
    def total(self) -> int:
        return total_of(self.parts)


def cut(plan: FightPlan, corner: Corner, result: Result) -> Part:
    if result.winner is corner:
        return Part(WINNERS_CUT, plan.purse.winner)
    return Part(DRAWN_CUT if result.winner is None else LOSERS_CUT, plan.purse.loser)


def pay(booking: FightBooking, corner: Corner, result: Result) -> tuple[Part, ...]:
    plan = booking.plan
    parts = () if plan.threat else (cut(plan, corner, result),)
    promised = (*parts, Part(SHOW_MONEY, booking.person(plan.boxers[corner]).rep))
    if result.method.is_foul:
        return (*promised, Part(FINED, -min(FINE, total_of(promised))))
    return promised


def prospects(booking: FightBooking, corner: Corner) -> tuple[Prospect, ...]:
    results = (
        Result(Method.KO, corner),
        Result(Method.KO, corner.other),
        Result(Method.UNANIMOUS_DRAW),
        Result(Method.DISQUALIFICATION, corner),
        Result(Method.DISQUALIFICATION, corner.other),
    )
    return tuple(
        Prospect(ending, pay(booking, corner, result))
        for ending, result in zip(ENDINGS, results, strict=True)
    )


def winnings(bet: Bet, result: Result) -> int:
    """Stakes stay in the bettor's pocket until the end, so a refund is no change."""
    return 0 if result.winner is None else bet.stake if bet.on is result.winner else -bet.stake


def rep_lost(fight: Fight, corner: Corner, result: Result) -> int:
    lost = result.winner is not corner and not result.method.is_draw
    return min(DIRTY_LOSS_REP, fight.rating(corner, Stat.REP)) if lost and fight.fought_dirty(corner) else 0


def outcome(fight: Fight) -> Outcome | None:
    if (result := fight.result) is None:
        return None
    winner = None if result.winner is None else sides(fight.booking)[result.winner]
    return Outcome(result_words(fight), winner, result.method.is_draw)


def consequences(fight: Fight, overruling: Overruling | None = None) -> tuple[Consequence, ...]:
    """Trait penalties are not among them: they end with the fight."""
    if fight.result is None:
        return ()
    result = _paid_as(fight.result, overruling) if overruling else fight.result
    return tuple(
        Consequence(Kind.CHANGE, person, str(account), part.amount, part.label)
        for person, account, part in _items(fight, result)
        if part.amount
    )


def totals_words(changes: Iterable[Consequence]) -> str:
    """`+4 Cash, −1 Rep`."""
    totals = {Stat.CASH.value: 0}
    for change in changes:
        totals[change.subject] = totals.get(change.subject, 0) + change.amount
    return ", ".join(f"{signed(total)} {stat}" for stat, total in totals.items())


def _paid_as(played: Result, overruling: Overruling) -> Result:
    """An ending that pays what the GM's does. Our ruling: to overrule a disqualification lifts its fine."""
    if overruling.winner is not None:
        return Result(Method.UNANIMOUS_DECISION, CORNERS[overruling.winner])
    if overruling.all_lost:
        return Result(Method.DOUBLE_DISQUALIFICATION if played.method.is_foul else Method.KO)
    return Result(Method.UNANIMOUS_DRAW)


def _items(fight: Fight, result: Result) -> Iterator[tuple[PersonId, str, Part]]:
    for corner in CORNERS:
        person = fight.plan.boxers[corner]
        for part in pay(fight.booking, corner, result):
            yield person, Stat.CASH, part
        for change in fight.conditions[corner].changes:
            if change.rating in STATS:
                yield person, change.rating, Part(change.reason, change.amount)
        yield person, Stat.REP, Part(DIRTY_LOSS, -rep_lost(fight, corner, result))
    for bet in fight.plan.bets:
        won = winnings(bet, result)
        yield bet.by, Stat.CASH, Part(f"{'Won' if won > 0 else 'Lost'} a bet on {fight.name(bet.on)}", won)
