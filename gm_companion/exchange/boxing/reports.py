"""What `play` and `odds` print for a fight."""

from gm_companion.exchange.formats import Report
from gm_companion.rules.boxing import settlement
from gm_companion.rules.boxing.boxer import Stat
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.odds import odds_of
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.people import PersonId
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


def odds_report(fight: Fight) -> Report:
    odds = odds_of(fight)
    return {
        "wins": {fight.name(corner): odds.wins[corner] for corner in CORNERS},
        "draw": odds.draw,
        "stoppage": sum(odds.stops),
        "exact": True,
        "margin": 0,
    }


def describe_odds(fight: Fight) -> str:
    odds = odds_of(fight)
    lines = [
        f"{fight.name(corner)} wins: {percent(odds.wins[corner])} ({percent(odds.stops[corner])} by stoppage)"
        for corner in CORNERS
    ]
    lines.append(f"A draw: {percent(odds.draw)}")
    if odds.both_out:
        lines.append(f"Both disqualified: {percent(odds.both_out)}")
    return "\n".join((*lines, "These odds are exact, for rounds drawn from both game plans."))
