"""What `play` and `odds` print for a fight."""

from gm_companion import entropy
from gm_companion.exchange.formats import Report
from gm_companion.rules.boxing import odds, settlement
from gm_companion.rules.boxing.boxer import Stat
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.dice import Chance
from gm_companion.rules.people import PersonId
from gm_companion.rules.sampling import Estimate, finest
from gm_companion.rules.words import percent


def play_report(fight: Fight) -> Report:
    result = fight.result
    return {
        "winner": fight.name(result.winner) if result and result.winner is not None else None,
        "result": result.method.value if result else None,
        "ended_in_round": len(fight.rounds),
        "cards": [list(card) for card in fight.cards],
        "warnings": {fight.name(corner): fight.conditions[corner].warnings for corner in CORNERS},
        "trait_penalties": {fight.name(corner): fight.penalties(corner) for corner in CORNERS},
        "cash": _changes(fight, Stat.CASH, fight.plan.cast),
        "rep": _changes(fight, Stat.REP, fight.plan.boxers),
    }


def _changes(fight: Fight, stat: Stat, people: tuple[PersonId, ...]) -> dict[str, int]:
    totals = dict.fromkeys(people, 0)
    for change in settlement.consequences(fight):
        if change.account == stat:
            totals[change.person] += change.amount
    return {fight.booking.person(person).name: total for person, total in totals.items()}


def _estimate(fight: Fight, chance: Chance) -> Estimate:
    # One number from `chance` seeds the run: a system call for every card would take most of the time.
    return finest(odds.estimates(fight, entropy.chance(chance.randrange(2**63))))


def odds_report(fight: Fight, chance: Chance) -> Report:
    estimate = _estimate(fight, chance)
    return {
        "wins": {fight.name(corner): estimate.chance(odds.wins(corner)) for corner in CORNERS},
        "draw": estimate.chance(odds.DRAW),
        "stoppage": estimate.chance(odds.STOPPAGE),
        "exact": False,
        "margin": estimate.margin,
    }


def describe_odds(fight: Fight, chance: Chance) -> str:
    estimate = _estimate(fight, chance)
    lines = [
        f"{fight.name(corner)} wins: {percent(estimate.chance(odds.wins(corner)))}"
        f" ({percent(estimate.chance(odds.stops(corner)))} by stoppage)"
        for corner in CORNERS
    ]
    lines.append(f"A draw: {percent(estimate.chance(odds.DRAW))}")
    if both_out := estimate.chance(odds.BOTH_OUT):
        lines.append(f"Both disqualified: {percent(both_out)}")
    lines.append(f"Sampled from {estimate.runs:,} drawn fights, each chance to within {estimate.margin:.1%}.")
    return "\n".join(lines)
