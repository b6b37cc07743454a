"""The moves that a wrestler could perform, and what each is worth in this match."""

import math

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.odds.result import Forecast
from gm_companion.rules.wrestling.odds.throws import Prospects, prospects, throw_of
from gm_companion.rules.wrestling.plan import Spot, type_of
from gm_companion.rules.wrestling.skills import NO_SKILL, SHOWMANSHIP, SkillId
from gm_companion.rules.wrestling.spots import Call, chain_calls, move_multiplier, scoring_calls, weight
from gm_companion.rules.wrestling.wrestler import NO_MOVE, Move, MoveKind

_PHASES = {
    MoveKind.REGULAR: (Phase.OPENING, Phase.CONTROL, Phase.COMEBACK),
    MoveKind.SIGNATURE: (Phase.CONTROL, Phase.COMEBACK, Phase.NEAR_FALL),
    MoveKind.FINISHER: (Phase.NEAR_FALL, Phase.FINISH),
}


class Candidate(Value):
    name: str
    skill: SkillId
    phases: tuple[Phase, ...]
    solo: bool = False
    receiver_skill: SkillId = NO_SKILL
    own: Move | None = None
    stunt: int = 0
    is_of_the_type: bool = False
    """Whether the match's type adds the move, as a ladder match adds its climbs."""

    @property
    def kind(self) -> MoveKind:
        return self.own.kind if self.own else MoveKind.REGULAR

    @property
    def multiplier(self) -> int:
        return self.own.multiplier if self.own else 1

    def spot(self, performer: PersonId, opponent: PersonId) -> Spot:
        receiver = NOBODY if self.solo else opponent
        return Spot(
            performer,
            self.skill,
            receiver=receiver,
            receiver_skill=self.receiver_skill if receiver else NO_SKILL,
            move=self.own.id if self.own else NO_MOVE,
            stunt=self.stunt,
        )


class Repertoire:
    def __init__(self, match: Match, library: Library) -> None:
        self._match = match
        # A script seldom lasts, so moves are chosen for the pools that follow it.
        self._mood = replace(match.mood, on_script=False)
        self._prospects: dict[Call, Prospects] = {}
        self._forecasts: dict[Spot, Forecast] = {}
        self._candidates: dict[PersonId, list[Candidate]] = {}
        rules = match.rules
        added = type_of(match.booking).moves
        shared = [
            Candidate(
                move.name,
                move.skill,
                (move.phase,),
                move.solo,
                move.receiver_skill,
                stunt=move.stunt,
                is_of_the_type=move in added,
            )
            for move in {name_key(each.name): each for each in (*library, *added)}.values()
            if move.skill in rules.offered_skills
        ]
        self._ring_skills = rules.contact_skills or (*rules.offered_skills, SHOWMANSHIP)
        plain = [
            Candidate(f"{rules.skill_name(skill)} spot", skill, tuple(Phase)) for skill in self._ring_skills
        ]
        self._shared = shared if any(not each.solo for each in shared) else shared + plain
        self._usual_skills = {name_key(each.name): each.skill for each in reversed(self._shared)}

    def of(self, person: PersonId) -> list[Candidate]:
        """The moves that a wrestler could perform: his own, then the library's."""
        if person not in self._candidates:
            moves = self._match.booking.person(person).moves
            names = {name_key(move.name) for move in moves}
            self._candidates[person] = [
                Candidate(move.name, self._skill_of(move, person), _PHASES[move.kind], own=move)
                for move in moves
            ] + [each for each in self._shared if name_key(each.name) not in names]
        return self._candidates[person]

    def named(self, name: str, person: PersonId) -> Candidate:
        """A move that the brief asks for. One that nobody lists is taken to suit him."""
        known = (each for each in self.of(person) if name_key(each.name) == name_key(name))
        return next(known, None) or Candidate(name, self._best_skill(person), tuple(Phase))

    def in_an_offered_skill(self, move: Candidate, person: PersonId) -> Candidate:
        """Return the move, in the wrestler's best skill if the campaign has removed its own."""
        return (
            move
            if move.skill in self._match.rules.offered_skills
            else replace(move, skill=self._best_skill(person))
        )

    def within_reach(self, move: Candidate, person: PersonId) -> Candidate:
        """Return a move of the match's type, in the wrestler's best skill if he is Untrained in its own."""
        level = self._match.booking.person(person).level
        if (
            move.is_of_the_type
            and not level(move.skill).rank
            and level(best := self._best_skill(person)).rank
        ):
            return replace(move, skill=best)
        return move

    def forecast(self, spot: Spot) -> Forecast:
        """What to expect of this spot alone, with the crowd as it is now."""
        if spot not in self._forecasts:
            rules, multiplier = self._match.rules, move_multiplier(spot, self._match.booking)
            rolls = [(call.check, self._roll(call)) for call in scoring_calls(spot)]
            chain = [self._roll(call).fails for call in chain_calls(spot, rules)]
            botch = 1 - math.prod(1 - roll.botches for _, roll in rolls)
            self._forecasts[spot] = Forecast(
                sum(roll.net * weight(check, multiplier, rules) for check, roll in rolls),
                botch * math.prod(chain) if chain else 0.0,
            )
        return self._forecasts[spot]

    def _roll(self, call: Call) -> Prospects:
        if call not in self._prospects:
            pool = self._match.pool(call, self._mood)
            self._prospects[call] = prospects(throw_of(pool, self._match.rules.botch))
        return self._prospects[call]

    def _skill_of(self, move: Move, person: PersonId) -> SkillId:
        spots = (spot for spot in self._match.plan.spots if spot and spot.performer == person)
        hints = [spot.skill for spot in spots if spot.move == move.id]
        usual = self._usual_skills.get(name_key(move.name))
        return move.skill or (hints[0] if hints else usual or self._best_skill(person))

    def _best_skill(self, person: PersonId) -> SkillId:
        return max(self._ring_skills, key=lambda skill: self.forecast(Spot(person, skill)).score)
