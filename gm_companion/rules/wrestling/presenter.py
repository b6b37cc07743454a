"""Matches and segments, as the card and the bell show them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from gm_companion.rules.game import Overruling
from gm_companion.rules.ledger import (
    BurnedTown,
    Consequence,
    Ledger,
    Result,
    TitleDecided,
    only,
)
from gm_companion.rules.log import Event, Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.presenter import BoutPresenter, Consequences, Flag, Pending
from gm_companion.rules.story import Happening
from gm_companion.rules.words import capitalised, counted, number
from gm_companion.rules.wrestling import growth, happenings
from gm_companion.rules.wrestling.consequences import (
    FinishedWith,
    Injured,
    NoteMissed,
    Overuse,
    Scouted,
    Turned,
)
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.handlers import HANDLERS
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.match import Match, overusers
from gm_companion.rules.wrestling.plan import finish_words, sides
from gm_companion.rules.wrestling.segments import SEGMENTS, Segment
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Injury, Wrestler

DOUBLED = "Star Factor ×2"


class Doubling(Flag):
    """This flag marks a wrestler whose overuse doubles the match's Star Factor, or is on course to."""


_WITHOUT_A_WINNER = {kind: each for kind, each in HANDLERS.items() if kind not in (Result, TitleDecided)}

_StateT = TypeVar("_StateT", Match, Segment)


class _WrestlingPresenter(BoutPresenter[_StateT]):
    """A match and a segment can leave the same things behind."""

    handlers = HANDLERS
    unit = "XP"
    usual_award = 10
    career_kinds = happenings.KINDS

    def account_name(self, rules: HouseRules, account: str) -> str:
        return rules.skill_name(SkillId(account))

    def career(self, opening: Wrestler, ledger: Ledger, rules: HouseRules) -> Iterator[Happening]:
        return happenings.of_career(opening, ledger, rules)

    def milestones(self, before: Wrestler, after: Wrestler, rules: HouseRules) -> tuple[Event, ...]:
        return tuple(growth.milestones(before, after, rules))

    def additions(self, state: _StateT, person: PersonId) -> dict[str, Consequence]:
        minor = state.rules.grade(Severity.MINOR)
        is_heel = state.booking.person(person).alignment is Alignment.HEEL
        lines: dict[str, Consequence] = {
            "An injury": Injured(person, minor.shows, minor.severity),
            "An overuse": Overuse(person),
            "A missed note": NoteMissed(text="A note from the booker"),
            "A turn": Turned(person, Alignment.FACE if is_heel else Alignment.HEEL),
            "A scouting report": Scouted(person),
        }
        for counter in state.rules.kept_counters:
            lines[f"A change in {counter.name}"] = growth.counted_on(counter, person, 1)
        if town := state.booking.setting.town:
            lines["A burned town"] = BurnedTown(town)
        return lines


class MatchPresenter(_WrestlingPresenter[Match]):
    def brief(self, state: Match) -> tuple[str, ...]:
        plan = state.plan
        length = (counted(minutes, "minute"),) if (minutes := plan.minutes or len(plan.timeline)) else ()
        own_crowd = (f"Star Factor {plan.star_factor}",) if plan.star_factor else ()
        kind = (self.stipulation(state),) if plan.match_type else ()
        return *kind, plan.calling.label, *length, *own_crowd

    def stipulation(self, state: Match) -> str:
        return state.rules.match_type(state.plan.match_type).name if state.plan.match_type else ""

    def booked_finish(self, state: Match) -> str:
        return finish_words(state.booking)

    def flags(self, state: Match, pending: Sequence[Pending[Match]]) -> tuple[Flag, ...]:
        wrestlers = (state.booking.person(person) for person in state.plan.cast)
        return tuple(flag for wrestler in wrestlers for flag in _flags(state, wrestler, pending))

    def can_take_title(self, state: Match) -> bool:
        """Whether a title can change hands.

        Our ruling, after custom: not on a disqualification or a count-out.
        """
        return ending_of(state.plan.finish) not in (Ending.DISQUALIFICATION, Ending.COUNT_OUT)

    def overruled(self, state: Match, overruling: Overruling, played: Consequences) -> Consequences:
        """The consequences under the GM's result, in which only a winner's move has ended the match."""
        winners = () if overruling.winner is None else sides(state.booking)[overruling.winner].members
        return tuple(each for each in played if not isinstance(each, FinishedWith) or each.person in winners)


class SegmentPresenter(_WrestlingPresenter[Segment]):
    handlers = _WITHOUT_A_WINNER

    def brief(self, state: Segment) -> tuple[str, ...]:
        """Give a segment's checks, and its type unless that is already its name."""
        plan = state.plan
        words = (
            plan.title and SEGMENTS.type_of(plan).label,
            counted(len(plan.checks), "check") if plan.checks else "",
        )
        return tuple(filter(None, words))

    def flags(self, state: Segment, pending: Sequence[Pending[Segment]]) -> tuple[Flag, ...]:
        wrestlers = map(state.booking.person, state.plan.cast)
        return tuple(_injured(state.rules, each.id, injury) for each in wrestlers for injury in each.injuries)


def _flags(match: Match, wrestler: Wrestler, pending: Sequence[Pending[Match]]) -> Iterator[Flag]:
    for injury in wrestler.injuries:
        yield _injured(match.rules, wrestler.id, injury)
    entrant = next(each for each in match.plan.entrants if each.person == wrestler.id)
    if entrant.is_outsider:
        role = "At ringside" if entrant.announced else "Run-in"
        yield Flag(wrestler.id, role, "Takes part without competing.", Tone.PLAIN)
        return
    if wrestler.id in match.overused_before:
        yield Doubling(wrestler.id, DOUBLED, "Overused big moves in the last match.")
        return
    flag = None
    for earlier in pending:
        plan = earlier.state.plan
        if wrestler.id in plan.cast and wrestler.id not in plan.outsiders:
            flag = _after(earlier, wrestler.id, flag)
    if flag:
        yield flag


def _injured(rules: HouseRules, person: PersonId, injury: Injury) -> Flag:
    dice = rules.grade(injury.severity).dice
    cost = f"{counted(-dice, 'die', 'dice')} on physical skills" if dice else "Story only"
    lasts = f"for {counted(injury.shows_left, 'more show')}" if injury.shows_left else "until this show ends"
    text = capitalised(str(injury)) + (f" {number(-dice)}" if dice else "")
    return Flag(person, text, f"{cost}, {lasts}.", Tone.BAD if dice else Tone.PLAIN)


def _after(earlier: Pending[Match], person: PersonId, flag: Flag | None) -> Flag | None:
    """A wrestler's overuse flag after an earlier match.

    That match spends a doubled Star Factor, and may earn another.
    """
    if earlier.consequences is None:
        earned = person in overusers(earlier.state.booking, earlier.state.plan.spots)
        reason = f"If “{earlier.name}” is played as planned, it overuses big moves."
    else:
        own = [each for each in only(Overuse, earlier.consequences) if each.person == person]
        if not own:
            return flag
        earned, reason = own[-1].earned, f"Once “{earlier.name}” is finalised: it overused big moves."
    return Doubling(person, f"{DOUBLED} ahead", reason, Tone.NOTABLE) if earned else None


PRESENTER = MatchPresenter()
SEGMENT_PRESENTER = SegmentPresenter()
