"""What is left of a match, as a list of stages that name their rolls in every mood.

A stage holds pools, not people or skills, so two spots that roll alike are equal and are worked out once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Part
from gm_companion.rules.wrestling import engine
from gm_companion.rules.wrestling.match import Match, Mood, Reaction, Rejection
from gm_companion.rules.wrestling.odds.paths import shape_of
from gm_companion.rules.wrestling.odds.throws import AnyRoll, throw_of
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.spots import Call, chain_calls, move_multiplier, scoring_calls, weight

ByMood = tuple[tuple[AnyRoll, AnyRoll], ...]
"""One roll, off script and then (if that is still possible) on it; in each, accepted and then rejected."""


class Entrance(NamedTuple):
    person: PersonId
    roll: ByMood


class Workings(NamedTuple):
    """All that decides a spot's chances, besides the house rules."""

    shape: Spot
    rolls: tuple[ByMood, ...]
    """The scoring rolls, then the injury chain."""
    weights: tuple[int, ...]
    """The number of times that each scoring roll's net counts."""
    length: int | None = None
    """The number of rolls that a path must have to count, or None if every path counts."""


class Turn(NamedTuple):
    position: int
    """The spot's position in the timeline, from 0."""
    spot: Spot
    workings: Workings


Course = list[Entrance | Turn]


def courses(match: Match) -> Iterator[Course]:
    """Ways for the rest of the match to run, whose chances add up to 1.

    There is one, unless the GM's dice wait on a roll of the injury chain, which may never be made: then
    they may fall on a later spot, and there is a course for each number of rolls that this spot can take.
    """
    if match.is_over:
        yield []
        return
    writer = _Writer(match)
    if not (match.in_a_spot and match.spot):
        yield writer.rest(len(match.played))
        return
    spot, index = match.spot, len(match.played)
    scoring = scoring_calls(spot)
    calls = scoring + chain_calls(spot, match.rules)
    for length in range(len(scoring), len(calls) + 1) if match.one_offs else (None,):
        writer.favoured = {one_off.person for one_off in match.one_offs}
        turn = Turn(index, spot, writer.workings(spot, is_current=True, length=length))
        yield [turn, *writer.rest(index + 1)]


class _Writer:
    """A writer of stages in order of play, which keeps track of who has yet to use dice from the GM."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._scripts = (False, True) if match.mood.on_script else (False,)
        self._made = {roll.call: roll.reading for roll in match.rolls}
        self._unfinished = {engine.next_call(match): match.unfinished.faces} if match.unfinished else {}
        self._known: dict[tuple[Call, tuple[Part, ...], tuple[int, ...]], ByMood] = {}
        self.favoured = {one_off.person for one_off in match.one_offs}

    def rest(self, start: int) -> Course:
        match = self._match
        course: Course = [
            Entrance(person, self._roll(match.alignment_call(person), is_current=True))
            for person in match.awaited
        ]
        course += (
            Turn(index, spot, self.workings(spot, is_current=index == len(match.played)))
            for index, spot in enumerate(match.plan.spots[start:], start)
            if spot
        )
        return course

    def workings(self, spot: Spot, *, is_current: bool, length: int | None = None) -> Workings:
        rules = self._match.rules
        scoring, multiplier = scoring_calls(spot), move_multiplier(spot, self._match.booking)
        calls = (scoring + chain_calls(spot, rules))[:length]
        return Workings(
            shape_of(spot, rules),
            tuple(self._roll(call, is_current) for call in calls),
            tuple(weight(call.check, multiplier, rules) for call in scoring),
            length,
        )

    def _roll(self, call: Call, is_current: bool) -> ByMood:
        if is_current and call in self._made:
            return ((self._made[call],) * 2,) * len(self._scripts)
        if is_current and (reroll := self._match.reroll_of(call)):
            given = reroll.given
        else:
            given = self._match.dice_waiting(call.person) if call.person in self.favoured else ()
            self.favoured.discard(call.person)
        key = call, given, self._unfinished.get(call, ()) if is_current else ()
        if key not in self._known:
            self._known[key] = self._throws(*key)
        return self._known[key]

    def _throws(self, call: Call, given: tuple[Part, ...], faces: tuple[int, ...]) -> ByMood:
        match = self._match

        def throw(mood: Mood) -> AnyRoll:
            # Dice that are already on the table belong to the pool of the mood that really holds.
            pool = match.pool(call, match.mood if faces else mood, given)
            return throw_of(pool, match.rules.botch, faces)

        rejected = (Rejection(call.person, Reaction.BORED),)
        return tuple((throw(Mood(script)), throw(Mood(script, rejected))) for script in self._scripts)
