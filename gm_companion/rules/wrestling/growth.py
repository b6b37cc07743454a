"""How a wrestler grows: the XP that a match proposes, what his counters come to, and what is announced."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping

from gm_companion.rules.ledger import Change, Ledger, Posting
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.log import Event, Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.consequences import Counted
from gm_companion.rules.wrestling.counters import Counter, CounterId
from gm_companion.rules.wrestling.house_rules import HouseRules, XpFor
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.spots import Check
from gm_companion.rules.wrestling.wrestler import Wrestler

LEVEL_UP, TURN = "level_up", "turn"
"""The codes of the log's events that announce a new level and a new alignment."""


def xp_earned(match: Match) -> Iterator[Change]:
    """Propose XP for each skill that was rolled. A hidden roll earns none, which would give it away."""
    rates = match.rules.xp
    if rates.earners is XpFor.NOBODY or not rates.a_roll:
        return
    rolls = (*match.entrances, *(roll for minute in match.played for roll in minute.rolls), *match.rolls)
    tally = Tally(
        (roll.call.person, roll.call.skill) for roll in rolls if roll.call.check is not Check.MEMORY
    )
    for wrestler in match.booking.people:
        if wrestler.player or rates.earners is XpFor.EVERYONE:
            for (person, skill), times in tally.items():
                if person == wrestler.id:
                    often = "once" if times == 1 else counted(times, "time")
                    yield Change(person, skill, times * rates.a_roll, text=f"Rolled {often}")


def counted_on(counter: Counter, person: PersonId, amount: int, reason: str = "") -> Counted:
    return Counted(person, counter.id, amount, not counter.below_zero, text=reason)


class CounterLine(Value):
    """A posting to a counter, with what the counter came to."""

    posting: Posting
    change: Counted
    total: int


def counter_history(opening: Mapping[CounterId, int], ledger: Ledger) -> Iterator[CounterLine]:
    totals = dict(opening)
    for posting in ledger:
        if isinstance(change := posting.consequence, Counted):
            held = totals.get(change.counter, 0)
            least = min(held, 0) if change.stops_at_zero else -MAX_NUMBER
            totals[change.counter] = min(max(least, held + change.amount), MAX_NUMBER)
            yield CounterLine(posting, change, totals[change.counter])


def counter_totals(opening: Mapping[CounterId, int], ledger: Ledger) -> dict[CounterId, int]:
    totals = {**opening, **{line.change.counter: line.total for line in counter_history(opening, ledger)}}
    return {counter: held for counter, held in totals.items() if held}


def counter_corrections(now: Wrestler, edited: Wrestler, reason: str) -> Iterator[Counted]:
    for counter in now.counters | edited.counters:
        if amount := edited.counters.get(counter, 0) - now.counters.get(counter, 0):
            yield Counted(edited.id, counter, amount, text=reason)


def weekly_steps(wrestler: Wrestler, rules: HouseRules, reason: str) -> Iterator[Counted]:
    for counter in filter(wrestler.keeps, rules.kept_counters):
        held = wrestler.counters.get(counter.id, 0)
        if amount := counter.stepped(held) - held:
            yield counted_on(counter, wrestler.id, amount, reason)


def milestones(before: Wrestler, after: Wrestler, rules: HouseRules) -> Iterator[Event]:
    """Announce a turn and each new level. Players hear of a level only if they know the wrestler's skills."""
    if after.alignment is not before.alignment:
        text = f"{after.name} turns {after.alignment}."
        yield Event(0, text, text, TURN, after.id, Tone.NOTABLE)
    for skill in after.skills:
        if (level := after.level(skill)).rank > before.level(skill).rank:
            text = f"Level up: {after.name} is now {level.name} at {rules.skill_name(skill)}."
            warning = f" {after.cap_warning(rules)}" * after.is_past_cap(skill)
            yield Event(
                0, text + warning, text if after.is_known(rules) else "", LEVEL_UP, after.id, Tone.GOOD
            )
