"""What each audience may know of a bout.

The players' account reads no stat, die, target or sum of pressure, and nothing of the ring.
"""

from gm_companion.documents.account import Account, as_recorded, turns_of, where_and_when
from gm_companion.documents.grappling import story
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.narration import narrated
from gm_companion.documents.results import result_line
from gm_companion.rules.game import Bout, billing
from gm_companion.rules.grappling.bets import bet_words, gain
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import stat_line
from gm_companion.rules.grappling.house_rules import HouseRules, Proceeds
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES
from gm_companion.rules.grappling.result import coins, gains
from gm_companion.rules.values import replace, total_of
from gm_companion.rules.words import counted


def account(bout: Bout[Contest], audience: Audience) -> Account:
    contest = bout.state
    result = bout.overruling or GAME.outcome(contest)
    turns = tuple(
        replace(turn, heading=" · ".join(filter(None, (f"Round {turn.number}", turn.heading))))
        if turn.number
        else turn
        for turn in turns_of(bout.entries, audience)
    )
    told = Account(
        billing(GAME, contest.booking),
        audience,
        where_and_when(contest.booking.setting),
        _public_brief(contest)
        + _side_bets(bout, audience)
        + (_secret_brief(contest) if audience is Audience.GM else ()),
        turns,
        _standing(bout) if contest.plan.is_ready else (),
        result=as_recorded(bout, result.text if result else ""),
        headline=result_line(bout, story.manner(contest)),
        highlights=story.highlights(bout),
        ballots=story.ballots(contest),
    )
    return narrated(bout, told)


def prize(rules: HouseRules) -> str:
    won = "all of the day’s takings" if rules.proceeds is Proceeds.DAY else "the bout’s gate"
    return f"the stake back and {won}"


def _public_brief(contest: Contest) -> tuple[Fact, ...]:
    plan = contest.plan
    facts = [Fact("Falls", plan.length)]
    if plan.terms:
        facts += (
            Fact("Stake", f"{plan.terms.stake_gp:,} GP. A challenger who wins gets {prize(contest.rules)}."),
            Fact("Crowd", f"{counted(plan.terms.spectators, 'spectator')}, at 1 SP each"),
        )
    return (*facts, Fact("Title at stake", contest.booking.setting.championship))


def _side_bets(bout: Bout[Contest], audience: Audience) -> tuple[Fact, ...]:
    """List the side bets. Players get only their characters', since an insider's could betray the ring."""
    booking, ending = bout.state.booking, bout.state.ending
    facts = []
    for bet in booking.plan.bets:
        if (bettor := booking.person(bet.person)).player or audience is Audience.GM:
            gained = gain(bet, (bout.overruling or ending).winner) if ending else 0
            settled = (
                f": {coins(gained, booking.rules, signed=True) if gained else 'refunded'}" if ending else ""
            )
            facts.append(Fact("Side bet", f"{bettor.name}, {bet_words(booking, bet)}{settled}"))
    return tuple(facts)


def _secret_brief(contest: Contest) -> tuple[Fact, ...]:
    if not contest.plan.is_ready:
        return ()
    facts = [Fact(name, stat_line(contest.wrestler(side))) for side, name in enumerate(names(contest))]
    if contest.ring_from:
        last = contest.ring_from + contest.rules.ring_rounds - 1
        facts.append(Fact("The ring", f"Used: it covers rounds {contest.ring_from} to {last}."))
    return tuple(facts)


def _standing(bout: Bout[Contest]) -> tuple[Fact, ...]:
    contest = bout.state
    now, both = contest.now, names(contest)
    falls = tuple(Fact(both[side], counted(now.falls_won(side), "fall")) for side in SIDES)
    if contest.ending is None:
        holds = [f"{both[side]} holds {both[1 - side]}" for side in SIDES if now.holds(side)]
        in_a_hold = "Each has a hold" if len(holds) == len(SIDES) else "".join(holds) or "No hold"
        return (falls[CHAMPION], Fact(f"Round {now.number}", in_a_hold), falls[CHALLENGER])
    rounds = Fact("Rounds", str(contest.rounds))
    if contest.plan.terms is None:
        return (*falls, rounds)
    purse = coins(total_of(gains(bout, contest.plan.corners[CHALLENGER].person)), contest.rules, signed=True)
    return (*falls, rounds, Fact(f"Purse for {both[CHALLENGER]}", purse))
