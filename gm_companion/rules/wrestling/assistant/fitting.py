"""Which moves suit a phase of a match, its type, its finish, and what a note asks for."""

import re

from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.assistant.cues import Cue
from gm_companion.rules.wrestling.assistant.repertoire import Candidate
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Finish, type_of
from gm_companion.rules.wrestling.reading.deeds import Deed
from gm_companion.rules.wrestling.reading.vocabulary import HOLD_OR_BLOW, words_of
from gm_companion.rules.wrestling.skills import (
    ATHLETICISM,
    POWER,
    SHOWMANSHIP,
    STRIKING,
    TECHNICAL,
    Contact,
)
from gm_companion.rules.wrestling.wrestler import Alignment, MoveKind

_HOLD = re.compile(
    r"lock\b|hold\b|stretch|crab\b|bar\b|sleeper|crossface|clutch|hug\b|choke\b", re.IGNORECASE
)
_A_COVER = re.compile(
    r"\bpin\b|cover|count\b(?! of)|package|backslide|roll-up|victory roll|sunset flip|bridging|on the ropes|"
    r"at the ropes",
    re.IGNORECASE,
)
_WITH_A_PARTNER = re.compile(r"\btag\b|from the apron|ring in half", re.IGNORECASE)
_OUTSIDE = re.compile(r"floor|barricade|baseball", re.IGNORECASE)
_ONE_MAN_JOB = re.compile(
    r"work|trading|reverse|cheap|blind|apron|feeling|flurry|exchange|package|slide|roll|flip|rana",
    re.IGNORECASE,
)

_ANY_PHASE = tuple(Phase)
_DEEDS = {
    Deed.REFUSES_THE_TAG: Candidate("Refused tag", SHOWMANSHIP, _ANY_PHASE, solo=True),
    Deed.BETRAYS: Candidate("Betrayal", STRIKING, _ANY_PHASE),
    Deed.RUNS_IN: Candidate("Run-in", STRIKING, _ANY_PHASE),
    Deed.DISTRACTS: Candidate("Distraction", SHOWMANSHIP, _ANY_PHASE),
    Deed.CHEATS: Candidate("Cheap shot", STRIKING, _ANY_PHASE),
    Deed.SHAKES_HANDS: Candidate("Handshake", SHOWMANSHIP, _ANY_PHASE),
    Deed.TARGETS: Candidate("Attack", TECHNICAL, _ANY_PHASE),
    Deed.PLAYS_TO_THE_CROWD: Candidate("Play to the crowd", SHOWMANSHIP, _ANY_PHASE, solo=True),
}
_OVER_THE_TOP = tuple(
    Candidate(name, skill, _ANY_PHASE)
    for skill, names in (
        (POWER, ("Toss over the top rope", "Back drop to the floor", "Press slam to the outside")),
        (STRIKING, ("Boot off the apron", "Lariat over the ropes", "Forearm off the top turnbuckle")),
        (ATHLETICISM, ("Dropkick off the apron", "Sidestep at the ropes", "Headscissors over the top")),
        (TECHNICAL, ("Tip over from behind", "Reversed whip over the ropes")),
    )
    for name in names
)


def move_for(cue: Cue) -> Candidate | None:
    """Return the move that a cue's deed or its own words stand for, if any."""
    if cue.text:
        is_solo = not cue.receiver and not re.search(rf"\b{HOLD_OR_BLOW}", words_of(cue.text))
        return Candidate(cue.text, SHOWMANSHIP if is_solo else STRIKING, _ANY_PHASE, solo=is_solo)
    if cue.deed not in _DEEDS:
        return None
    move = _DEEDS[cue.deed]
    if cue.deed is Deed.CHEATS and cue.detail:
        return replace(move, name=cue.detail.capitalize())
    return replace(move, solo=move.solo and not (cue.receiver and cue.deed is Deed.PLAYS_TO_THE_CROWD))


def suits_a_double_team(move: Candidate) -> bool:
    is_a_blow = move.skill in (POWER, STRIKING, ATHLETICISM) and not (
        move.solo or move.receiver_skill or move.own
    )
    return is_a_blow and not _HOLD.search(move.name) and not _ONE_MAN_JOB.search(move.name)


class Fitting:
    def __init__(self, match: Match) -> None:
        self._match, kind = match, type_of(match.booking)
        self.has_pins = Ending.PINFALL in (ending_of(Finish(method=each)) for each in kind.endings)
        self._goes_over_the_top = kind.eliminations and not self.has_pins
        self._stays_inside = self._goes_over_the_top or "escape" in kind.endings
        method = match.plan.finish.method or next(iter(kind.endings), "")
        self._ending, self._is_clean = ending_of(Finish(method=method)), "clean" in name_key(method)
        self._ends_its_own_way = self._ending is Ending.OTHER and name_key(method) in map(
            name_key, kind.endings[:1]
        )

    def possible(self, moves: list[Candidate], *, has_a_partner: bool) -> list[Candidate]:
        """Return the moves less those that cannot happen, such as a roll-up where no pin counts."""

        def is_possible(move: Candidate) -> bool:
            if move.own or move.is_of_the_type:
                return bool(move.own) or has_a_partner or not _WITH_A_PARTNER.search(move.name)
            is_a_cover = not self.has_pins and _A_COVER.search(move.name)
            return not is_a_cover and not (self._stays_inside and _OUTSIDE.search(move.name))

        return list(filter(is_possible, moves)) or moves

    def in_phase(self, moves: list[Candidate], phase: Phase) -> list[Candidate]:
        return [move for move in moves if phase in move.phases] or moves

    def eliminating(self, moves: list[Candidate]) -> list[Candidate]:
        if self._goes_over_the_top:
            return [move for move in _OVER_THE_TOP if move.skill in self._match.rules.offered_skills] or moves
        return [move for move in self.in_phase(moves, Phase.FINISH) if self._has_contact(move)] or moves

    def finishing(self, moves: list[Candidate], performer: PersonId) -> list[Candidate]:
        moves, ending = self.in_phase(moves, Phase.FINISH), self._ending
        if self._ends_its_own_way and (special := [move for move in moves if move.is_of_the_type]):
            others = self.eliminating(special) if self._goes_over_the_top else []
            return self._trained(special, performer) or self._trained(others, performer) or special
        is_heel = self._match.booking.person(performer).alignment is Alignment.HEEL
        may_cheat = is_heel and ending is Ending.PINFALL and not self._is_clean

        def fits(move: Candidate) -> bool:
            is_hold = bool(_HOLD.search(move.name))
            if ending is Ending.SUBMISSION:
                return is_hold or bool(move.own and move.skill == TECHNICAL)
            if ending in (Ending.DISQUALIFICATION, Ending.COUNT_OUT):
                return move.skill in (STRIKING, POWER) and not is_hold
            return bool(move.own) or (not is_hold and (may_cheat or self._has_contact(move)))

        fitting = [move for move in moves if fits(move) and not move.solo] or moves
        finishers = [move for move in fitting if move.kind is MoveKind.FINISHER]
        return finishers or self._trained(fitting, performer) or fitting

    def _trained(self, moves: list[Candidate], performer: PersonId) -> list[Candidate]:
        wrestler = self._match.booking.person(performer)
        return [move for move in moves if wrestler.level(move.skill).rank]

    def _has_contact(self, move: Candidate) -> bool:
        return self._match.rules.skill(move.skill).contact is not Contact.NONE
