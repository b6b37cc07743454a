"""How a bout ended, and who is the richer for it."""

from collections.abc import Iterator

from gm_companion.rules.booking import Outcome
from gm_companion.rules.game import Bout, Overruling, Status
from gm_companion.rules.grappling import bets
from gm_companion.rules.grappling.contest import STALEMATE_ROUNDS, Contest, Reason
from gm_companion.rules.grappling.grappler import GOLD, SILVER
from gm_companion.rules.grappling.house_rules import HouseRules, Proceeds
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES, sides
from gm_companion.rules.ledger import (
    Change,
    only,
)
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Part, Value, total_of
from gm_companion.rules.words import counted

ADMISSION_SP = 1


class Payout(Value):
    """The gain or loss in SP of each party to a bout, part by part."""

    challenger: tuple[Part, ...] = ()
    manager: tuple[Part, ...] = ()


def coins(silver: int, rules: HouseRules, *, signed: bool = False) -> str:
    """A sum of silver in gold and silver coins: `12 GP 5 SP`."""
    gold, rest = divmod(abs(silver), rules.sp_per_gp)
    text = " ".join(f"{amount:,} {coin}" for amount, coin in ((gold, "GP"), (rest, "SP")) if amount)
    return ("−" if silver < 0 else "+" if signed and silver else "") + (text or "0 SP")


def in_silver(change: Change, rules: HouseRules) -> int:
    return change.amount * (rules.sp_per_gp if change.account == GOLD else 1)


def payout_if(contest: Contest, winner: int | None) -> Payout:
    plan, rules = contest.plan, contest.rules
    if plan.terms is None:
        return Payout()
    gate, stake = Part("gate", plan.terms.spectators * ADMISSION_SP), plan.terms.stake_gp * rules.sp_per_gp
    if winner is None:
        return Payout(manager=(gate,))
    if winner == CHAMPION:
        return Payout((Part("stake", -stake),), (Part("stake", stake), gate))
    if rules.proceeds is Proceeds.DAY and (held := plan.earlier.takings_sp):
        return Payout((gate, Part("day’s takings", held)), (Part("day’s takings", -held),))
    return Payout(challenger=(gate,))


def payout(contest: Contest, overruling: Overruling | None = None) -> Payout:
    """What a bout pays, once it has ended. Our ruling: any result with no winner pays as a draw."""
    return payout_if(contest, (overruling or contest.ending).winner) if contest.ending else Payout()


def gains(bout: Bout[Contest], person: PersonId) -> tuple[Part, ...]:
    """What a bout brought someone, side bets apart: his payout, with any award or change made at the bell."""
    contest, paid = bout.state, payout(bout.state, bout.overruling)
    due = {contest.plan.manager: paid.manager, contest.plan.corners[CHALLENGER].person: paid.challenger}
    own = due.get(person, ())
    parts: list[Part] = []
    for line in only(Change, bout.posted):
        if line == _line(person, own):
            parts += own
        elif line.person == person and line.source not in bets.SOURCES:
            parts.append(Part(line.text or "award", in_silver(line, contest.rules)))
    return tuple(parts) if _is_in_the_books(bout, person) else own


def bet_gains(bout: Bout[Contest], side: int) -> Iterator[tuple[PersonId, int]]:
    """Yield each backer of a side in a bout that has ended, with what his bets brought him in silver.

    Someone whose line was changed or dropped at the bell gets what the books say, for all his bets together.
    """
    contest = bout.state
    assert contest.ending is not None
    winner = (bout.overruling or contest.ending).winner
    lines = [line for line in only(Change, bout.posted) if line.source == bets.WAGERED]
    for person in dict.fromkeys(bet.person for bet in contest.plan.bets if bet.side == side):
        due = [(bet.side, bets.gain(bet, winner)) for bet in contest.plan.bets if bet.person == person]
        posted = sum(in_silver(line, contest.rules) for line in lines if line.person == person)
        if _is_in_the_books(bout, person) and posted != sum(gain for _, gain in due):
            yield person, posted
        else:
            yield from ((person, gain) for backed, gain in due if backed == side)


def _is_in_the_books(bout: Bout[Contest], person: PersonId) -> bool:
    """Whether `posted` says what he got, which the GM may have changed or dropped at the bell."""
    return bout.status is Status.FINAL and person not in bout.deleted


def _line(person: PersonId, parts: tuple[Part, ...]) -> Change:
    reason = " and ".join(part.label for part in parts if part.amount).capitalize()
    return Change(person, SILVER, total_of(parts), text=reason)


def fate(contest: Contest, side: int, overruling: Overruling | None = None) -> str:
    """How a bout that has ended went for one side, in a word."""
    assert contest.ending is not None
    winner = (overruling or contest.ending).winner
    if winner is not None:
        return "Won" if winner == side else "Lost"
    if overruling is None or overruling.drawn:
        return "Drew"
    return "Lost" if overruling.all_lost else "No contest"


def verdict(contest: Contest) -> str:
    ending = contest.ending
    assert ending is not None
    if ending.reason is Reason.STALEMATE:
        return f"A draw: no pin in {STALEMATE_ROUNDS} rounds"
    if ending.reason is Reason.CALLED:
        return "The bout is called a draw"
    most, least = sorted(map(contest.now.falls_won, SIDES), reverse=True)
    if ending.winner is None:
        return f"A draw, at {counted(most, 'fall')} each"
    winner, loser = (contest.wrestler(side).name for side in (ending.winner, 1 - ending.winner))
    if ending.reason is Reason.CONCEDED:
        return f"{winner} wins: {loser} concedes"
    return f"{winner} wins by {counted(most, 'fall')} to {least}"


def outcome(contest: Contest) -> Outcome | None:
    if contest.ending is None:
        return None
    winner = contest.ending.winner
    return Outcome(
        verdict(contest), None if winner is None else sides(contest.booking)[winner], winner is None
    )


def consequences(contest: Contest, overruling: Overruling | None = None) -> Iterator[Change]:
    """The money that a bout posts. The ring and fatigue last only the day, and are read off its bouts."""
    paid, plan = payout(contest, overruling), contest.plan
    for person, parts in ((plan.corners[CHALLENGER].person, paid.challenger), (plan.manager, paid.manager)):
        if total_of(parts):
            yield _line(person, parts)
    if contest.ending:
        yield from bets.settlement(plan, (overruling or contest.ending).winner)
