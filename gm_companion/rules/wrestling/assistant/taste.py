"""Which move to write next: one that scores, at a risk that the style accepts, and that is not stale."""

import math
from collections import defaultdict
from collections.abc import Iterable

from gm_companion.rules.dice import Chance
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.assistant.repertoire import Candidate, Repertoire
from gm_companion.rules.wrestling.assistant.request import OPENING_MINUTES, Style
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.skills import Contact, SkillId
from gm_companion.rules.wrestling.spots import move_multiplier
from gm_companion.rules.wrestling.wrestler import MoveKind


class _Appetite(Value):
    caution: float
    """The successes that this style of match would give up to avoid one injury."""
    signature_every: int
    """The minutes of match for each use of one signature."""
    false_finish_from: float
    """The length of match in which a finisher may also be a near fall."""
    rest_every: int
    """The least minutes from one spot without contact to the next."""
    stunt_every: int
    """The least minutes from one stunt to the next, or 0 for none but a finish that calls for one."""
    stunt_sizes: tuple[int, int]
    """The least and the most dice that a stunt is worth."""


_APPETITES = {
    Style.SAFE: _Appetite(
        caution=40,
        signature_every=20,
        false_finish_from=math.inf,
        rest_every=2,
        stunt_every=0,
        stunt_sizes=(1, 1),
    ),
    Style.BALANCED: _Appetite(
        caution=8, signature_every=12, false_finish_from=15, rest_every=4, stunt_every=4, stunt_sizes=(1, 2)
    ),
    Style.ALL_OUT: _Appetite(
        caution=0, signature_every=6, false_finish_from=0, rest_every=8, stunt_every=2, stunt_sizes=(2, 2)
    ),
}

# In successes, like a spot's expected score.
_OWN_MOVE = 0.4
_RECENT_REPEAT, _OLD_REPEAT = 10.0, 0.5
_SAME_SKILL_AGAIN = 0.2
_TURNED_DOWN = 0.6
_WHIM, _OPENING_WHIM = 0.5, 2.0
_OF_THE_TYPE, _A_STUNT = 0.5, 2.0

_RECENT_MINUTES, _RECENT_FOR_BIG_MOVES = 15, 2
_CLOSING_STRETCH = 0.75


class Taste:
    """A chooser of moves, which remembers them beside those that the timeline already has."""

    def __init__(
        self, match: Match, style: Style, repertoire: Repertoire, chance: Chance, openings: Iterable[str]
    ) -> None:
        """`openings` are the texts with which these wrestlers' other matches began."""
        self._match, self._repertoire, self._chance = match, repertoire, chance
        self._appetite = _APPETITES[style]
        timeline = match.plan.timeline
        self._length = len(timeline) - timeline[: len(match.played)].count(None)
        self._last = len(timeline) - 1
        self._used: dict[str, list[int]] = defaultdict(list)
        self._big_moves: dict[PersonId, int] = defaultdict(int)
        self._skills: dict[int, SkillId] = {}
        self._big_minutes: set[int] = set()
        self._turned_down: set[str] = set()
        self._stunt_minutes = {index for index, spot in enumerate(timeline) if spot and spot.stunt}
        self._openings = {name_key(text.partition(":")[0]) for text in openings}
        for index, spot in enumerate(timeline):
            if spot:
                self._used[self._move_key(spot)].append(index)
                self._big_moves[spot.performer] += move_multiplier(spot, match.booking) > 1
                self._skills[index] = spot.skill

    def tire_of(self, spots: Iterable[Spot]) -> None:
        """Lean away from the moves of a draft that the GM has turned down."""
        self._turned_down = set(map(self._move_key, spots))

    def allowed(self, moves: list[Candidate], performer: PersonId, index: int) -> list[Candidate]:
        """Return these moves, less any that would be overuse, a stunt too many, or too little action."""
        reach = self._appetite.rest_every
        has_rested = any(
            self._is_rest(self._skills.get(near)) for near in range(index - reach + 1, index + reach)
        )
        at_the_limit = 2 * (self._big_moves[performer] + 1) > self._length
        may_stunt = index == self._last or self._is_due_a_stunt(index)
        fresh = [
            move
            for move in moves
            if move.kind is MoveKind.REGULAR
            or (self._has_uses_left(move, index) and not (at_the_limit and move.multiplier > 1))
        ]
        fresh = [move for move in fresh if may_stunt or not move.stunt]
        return [move for move in fresh if not (has_rested and self._is_rest(move.skill))] or fresh or moves

    def choose(
        self, moves: list[Candidate], performer: PersonId, opponent: PersonId, index: int
    ) -> Candidate:
        move = max(moves, key=lambda move: self._appeal(move, performer, opponent, index))
        self._used[name_key(move.name)].append(index)
        self._big_moves[performer] += move.multiplier > 1
        self._skills[index] = move.skill
        if move.kind is not MoveKind.REGULAR:
            self._big_minutes.add(index)
        if move.stunt:
            self._stunt_minutes.add(index)
        return move

    def stunt_of(self, move: Candidate) -> int:
        least, most = self._appetite.stunt_sizes
        return move.stunt and min(max(move.stunt, least), most)

    def _is_due_a_stunt(self, index: int) -> bool:
        gap = self._appetite.stunt_every
        return gap > 0 and all(abs(index - minute) >= gap for minute in self._stunt_minutes)

    def _appeal(self, move: Candidate, performer: PersonId, opponent: PersonId, index: int) -> float:
        forecast = self._repertoire.forecast(move.spot(performer, opponent))
        recent = _RECENT_MINUTES if move.kind is MoveKind.REGULAR else _RECENT_FOR_BIG_MOVES
        uses = self._used[name_key(move.name)]
        is_opening = index < OPENING_MINUTES
        return (
            forecast.score
            + _OF_THE_TYPE * move.is_of_the_type
            + _A_STUNT * bool(move.stunt and self._appetite.stunt_every)
            - _RECENT_REPEAT * (is_opening and name_key(move.name) in self._openings)
            - self._appetite.caution * forecast.risk
            + _OWN_MOVE * bool(move.own)
            - sum(_RECENT_REPEAT if abs(index - used) <= recent else _OLD_REPEAT for used in uses)
            - _SAME_SKILL_AGAIN * (self._skills.get(index - 1) == move.skill)
            - _TURNED_DOWN * (name_key(move.name) in self._turned_down)
            + (_WHIM if index else _OPENING_WHIM) * self._chance.randrange(100) / 100
        )

    def _has_uses_left(self, move: Candidate, index: int) -> bool:
        uses = self._used[name_key(move.name)]
        if move.kind is MoveKind.SIGNATURE:
            # They are spaced out, so that some are left for the near falls.
            is_too_soon = index - 1 in self._big_minutes and index < _CLOSING_STRETCH * self._last
            return not is_too_soon and len(uses) < self._length / self._appetite.signature_every
        is_long_enough = self._length >= self._appetite.false_finish_from
        return index == self._last or (is_long_enough and all(used == self._last for used in uses))

    def _is_rest(self, skill: SkillId | None) -> bool:
        return skill is not None and self._match.rules.skill(skill).contact is Contact.NONE

    def _move_key(self, spot: Spot) -> str:
        return name_key(spot.move_name(self._match.booking) or spot.text.partition(":")[0])
