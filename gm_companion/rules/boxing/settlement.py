"""Paying for a fight: the purse, Show Money, fines, bets and Rep."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from gm_companion.rules.booking import Outcome
from gm_companion.rules.boxing.boxer import STATS, Stat
from gm_companion.rules.boxing.commentary import result_words
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Bet, Corner, FightBooking, sides
from gm_companion.rules.boxing.scoring import Method, Result
from gm_companion.rules.game import Overruling
from gm_companion.rules.ledger import Change
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Part, Value, total_of
from gm_companion.rules.words import signed

FINE = 1
DIRTY_LOSS_REP = 1
ENDINGS = ("Win", "Loss", "Draw", "Win by DQ", "Loss by DQ")


class Source(StrEnum):
    """The rule behind a line of the settlement. A bet's line names the boxer, and the rest have `LABELS`."""

    WINNERS_CUT = "winners_cut"
    LOSERS_CUT = "losers_cut"
    DRAWN_CUT = "drawn_cut"
    SHOW_MONEY = "show_money"
    FINE = "fine"
    DIRTY_LOSS = "dirty_loss"
    WINNERS_REP = "winners_rep"
    BET = "bet"


CUTS = (Source.WINNERS_CUT, Source.LOSERS_CUT, Source.DRAWN_CUT)
LABELS: dict[str, str] = {
    Source.WINNERS_CUT: "Winner’s cut",
    Source.LOSERS_CUT: "Loser’s cut",
    Source.DRAWN_CUT: "Loser’s cut, with no winner",
    Source.SHOW_MONEY: "Show Money",
    Source.FINE: "Disqualification fine",
    Source.DIRTY_LOSS: "Lost after using Street Style",
    Source.WINNERS_REP: "Won the fight",
}


class Prospect(Value):
    """What one way of ending would pay a boxer, bets aside."""

    ending: str
    parts: tuple[Part, ...]

    @property
    def total(self) -> int:
        return total_of(self.parts)


def pay(booking: FightBooking, corner: Corner, result: Result) -> dict[Source, int]:
    """Return the Cash that a boxer earns by this result, bets aside, rule by rule."""
    plan, earned = booking.plan, {}
    if not plan.threat and result.winner is corner:
        earned[Source.WINNERS_CUT] = plan.purse.winner
    elif not plan.threat:
        earned[Source.DRAWN_CUT if result.winner is None else Source.LOSERS_CUT] = plan.purse.loser
    earned[Source.SHOW_MONEY] = booking.person(plan.boxers[corner]).rep
    if result.method.is_foul:
        earned[Source.FINE] = -min(FINE, sum(earned.values()))
    return earned


def prospects(booking: FightBooking, corner: Corner) -> tuple[Prospect, ...]:
    results = (
        Result(Method.KO, corner),
        Result(Method.KO, corner.other),
        Result(Method.UNANIMOUS_DRAW),
        Result(Method.DISQUALIFICATION, corner),
        Result(Method.DISQUALIFICATION, corner.other),
    )
    return tuple(
        Prospect(
            ending, tuple(Part(LABELS[source], cash) for source, cash in pay(booking, corner, result).items())
        )
        for ending, result in zip(ENDINGS, results, strict=True)
    )


def winnings(bet: Bet, result: Result) -> int:
    """What a bet gains or loses. Stakes stay in the bettor's pocket until the end, so a refund is 0."""
    return 0 if result.winner is None else bet.stake if bet.on is result.winner else -bet.stake


def rep_lost(fight: Fight, corner: Corner, result: Result) -> int:
    lost = result.winner is not corner and not result.method.is_draw
    return min(DIRTY_LOSS_REP, fight.rating(corner, Stat.REP)) if lost and fight.fought_dirty(corner) else 0


def outcome(fight: Fight) -> Outcome | None:
    if (result := fight.result) is None:
        return None
    winner = None if result.winner is None else sides(fight.booking)[result.winner]
    return Outcome(
        result_words(fight),
        winner,
        result.method.is_draw,
        all_lost=result == Result(Method.DOUBLE_DISQUALIFICATION),
    )


def consequences(fight: Fight, overruling: Overruling | None = None) -> tuple[Change, ...]:
    """The changes of stats that a finished fight posts. Trait penalties are left out: they end with it."""
    if fight.result is None:
        return ()
    result = _paid_as(fight.result, overruling) if overruling else fight.result
    return tuple(change for change in _changes(fight, result) if change.amount)


def totals_words(changes: Iterable[Change]) -> str:
    """The sum of these changes for each stat, in words: `+4 Cash, −1 Rep`."""
    totals = {Stat.CASH.value: 0}
    for change in changes:
        totals[change.account] = totals.get(change.account, 0) + change.amount
    return ", ".join(f"{signed(total)} {stat}" for stat, total in totals.items())


def items_words(fight: Fight, overruling: Overruling | None, person: PersonId, own: Iterable[Change]) -> str:
    """List one person's lines of a finished fight's settlement, and say if his bets are returned."""
    assert fight.result is not None
    result = _paid_as(fight.result, overruling) if overruling else fight.result
    items = [f"{each.text} {signed(each.amount)} {each.account}".strip() for each in own]
    if returned := [bet for bet in fight.plan.bets if bet.by == person and not winnings(bet, result)]:
        items.append("The bet is returned" if len(returned) == 1 else "The bets are returned")
    return " · ".join(items) or "Nothing changes"


def _paid_as(played: Result, overruling: Overruling) -> Result:
    """A result that pays what the GM's does. Our ruling: to overrule a disqualification lifts its fine."""
    if overruling.winner is not None:
        return Result(Method.UNANIMOUS_DECISION, CORNERS[overruling.winner])
    if overruling.all_lost:
        return Result(Method.DOUBLE_DISQUALIFICATION if played.method.is_foul else Method.KO)
    return Result(Method.UNANIMOUS_DRAW)


def _changes(fight: Fight, result: Result) -> Iterator[Change]:
    for corner in CORNERS:
        person = fight.plan.boxers[corner]
        for source, cash in pay(fight.booking, corner, result).items():
            yield Change(person, Stat.CASH.value, cash, source.value, text=LABELS[source])
        for ruled in fight.conditions[corner].changes:
            if ruled.rating in STATS:
                yield Change(person, str(ruled.rating), ruled.amount, text=ruled.reason)
        lost = -rep_lost(fight, corner, result)
        yield Change(person, Stat.REP.value, lost, Source.DIRTY_LOSS.value, text=LABELS[Source.DIRTY_LOSS])
        gained = fight.booking.rules.winner_rep if result.winner is corner else 0
        yield Change(
            person, Stat.REP.value, gained, Source.WINNERS_REP.value, text=LABELS[Source.WINNERS_REP]
        )
    for bet in fight.plan.bets:
        won = winnings(bet, result)
        text = f"{'Won' if won > 0 else 'Lost'} a bet on {fight.name(bet.on)}"
        yield Change(bet.by, Stat.CASH.value, won, Source.BET.value, text=text)
