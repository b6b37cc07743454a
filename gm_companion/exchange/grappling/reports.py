"""A bout's result and its odds, as the command line prints them."""

from gm_companion.exchange.formats import Report
from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.bets import WAGERED
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.odds import DRAW, WINS, odds
from gm_companion.rules.grappling.plan import SIDES
from gm_companion.rules.grappling.result import consequences, payout
from gm_companion.rules.log import Rolled, standing
from gm_companion.rules.sampling import ShouldStop, finest
from gm_companion.rules.values import total_of
from gm_companion.rules.words import percent

_PLACES = 4


def play_report(bout: Bout[Contest]) -> Report:
    contest = bout.state

    def name(side: int | None) -> str | None:
        return None if side is None else contest.wrestler(side).name

    rolls = (entry for entry in standing(bout.entries) if isinstance(entry, Rolled) and entry.check)
    wagered = (change for change in consequences(contest) if change.source == WAGERED)
    gains = {contest.booking.person(change.person).name: change.amount for change in wagered}
    return {
        "winner": name(contest.ending.winner if contest.ending else None),
        "falls": [name(fall.winner) for fall in contest.now.falls],
        "rounds": contest.rounds,
        "challenger_net_sp": total_of(payout(contest).challenger),
        "manager_net_sp": total_of(payout(contest).manager),
        **({"bets_net_sp": gains} if contest.plan.bets else {}),
        "rolls": [
            {
                "round": roll.turn,
                "by": roll.who,
                "check": roll.check,
                "target": roll.target,
                "faces": list(roll.faces),
            }
            for roll in rolls
        ],
    }


def odds_report(contest: Contest, chance: Chance, should_stop: ShouldStop) -> Report:
    estimate = finest(odds(contest, chance), should_stop)
    return {
        "wins": {contest.wrestler(side).name: round(estimate.chance(WINS[side]), _PLACES) for side in SIDES},
        "draw": round(estimate.chance(DRAW), _PLACES),
        "exact": False,
        "margin": round(estimate.margin, _PLACES),
    }


def describe_odds(contest: Contest, chance: Chance, should_stop: ShouldStop) -> str:
    estimate = finest(odds(contest, chance), should_stop)
    ring = ", with the ring" if contest.ring_from else ""
    lines = [f"{contest.plan.length}{ring}; sampled from {estimate.runs:,} bouts, ±{estimate.margin:.1%}"]
    lines += (
        f"  {percent(estimate.chance(WINS[side])):>4}  {contest.wrestler(side).name} wins" for side in SIDES
    )
    return "\n".join((*lines, f"  {percent(estimate.chance(DRAW)):>4}  A draw"))
