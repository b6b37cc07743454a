"""Writing spots for a match's empty minutes."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY, PersonId, short_names
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.assistant import lines
from gm_companion.rules.wrestling.assistant.cues import Cue, read_cue
from gm_companion.rules.wrestling.assistant.repertoire import Candidate, Repertoire
from gm_companion.rules.wrestling.assistant.request import NO_PRECEDENTS, Precedents, Style, empty_minutes
from gm_companion.rules.wrestling.assistant.story import Story, shuffled
from gm_companion.rules.wrestling.assistant.taste import Taste
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import NoteId
from gm_companion.rules.wrestling.plan import MatchPlan, Spot, winning_side
from gm_companion.rules.wrestling.skills import POWER, STRIKING, TECHNICAL, Contact
from gm_companion.rules.wrestling.wrestler import Alignment, MoveKind

_HOLD = re.compile(
    r"lock\b|hold\b|stretch|crab\b|bar\b|sleeper|crossface|clutch|hug\b|choke\b", re.IGNORECASE
)


def fill(
    match: Match,
    library: Library,
    style: Style,
    chance: Chance,
    again: Collection[int] = (),
    precedents: Precedents = NO_PRECEDENTS,
) -> MatchPlan:
    """The plan with a spot in every empty minute that is still to come. No other minute changes.

    The spots at the positions in `again` are written afresh too, with other moves where those are as good.
    """
    old = match.plan.timeline
    blanked = tuple(None if index in again else spot for index, spot in enumerate(old))
    match = replace(match, booking=replace(match.booking, plan=replace(match.plan, spots=blanked)))
    if not match.plan.in_the_ring:
        raise Illegal("Choose who is wrestling first.")
    if not empty_minutes(match):
        raise Illegal("There are no empty minutes to fill. Make the match longer, or clear a spot.")
    turned_down = filter(None, (old[index] for index in again))
    return replace(match.plan, spots=_Booker(match, library, style, chance).write(turned_down))


class _Booker:
    def __init__(self, match: Match, library: Library, style: Style, chance: Chance) -> None:
        self._match, self._library, self._chance = match, library, chance
        self._spots = list(match.plan.timeline)
        self._story = Story(match, self._spots, chance)
        self._repertoire = Repertoire(match, library)
        self._taste = Taste(match, style, self._repertoire, chance)
        self._names = short_names(match.booking.person(person) for person in match.plan.cast)
        self._winners = side.members if (side := winning_side(match.booking)) else ()
        self._lines_used: Counter[str] = Counter()

    def write(self, turned_down: Iterable[Spot]) -> tuple[Spot | None, ...]:
        self._taste.tire_of(turned_down)
        empty, last = empty_minutes(self._match), len(self._spots) - 1
        notes = self._place_notes(empty)
        cues = {index: next(iter(beats.values())) for index, beats in notes.items()}
        if last in empty:
            cues[last] = self._finish_cue()
        # What the brief demands is written first, so that the rest can work round it.
        demanded = sorted(cues, key=lambda index: (not cues[index].move, index != last))
        moves = {}
        for index in dict.fromkeys((*demanded, *empty)):
            moves[index], spot = self._choose(index, cues.get(index, Cue()))
            self._spots[index] = replace(spot, beats=tuple(notes.get(index, ())))
        for index in empty:
            written = self._spots[index]
            assert written is not None
            self._spots[index] = replace(written, text=f"{moves[index].name}: {self._line(index, written)}")
        return tuple(self._spots)

    def _place_notes(self, empty: list[int]) -> dict[int, dict[NoteId, Cue]]:
        """Choose a minute for each note that has no spot: in the phase that it suggests, or else in order."""
        match, phases = self._match, self._story.phases
        carried = {beat for spot in self._spots if spot for beat in spot.beats}
        settled = {verdict.beat for verdict in match.verdicts}
        notes = [note for note in match.plan.notes if note.id not in carried and note.beat not in settled]
        placed: dict[int, dict[NoteId, Cue]] = {}
        for number, note in enumerate(notes, 1):
            cue = read_cue(note.text, match, self._library)
            ideal = number * len(phases) // (len(notes) + 1)
            if cue.phase in phases:
                ideal = phases.index(cue.phase) + (phases.count(cue.phase) - 1) * (cue.phase is Phase.OPENING)
            free = [
                index
                for index in empty
                if index not in placed and (phases[index] is not Phase.FINISH or cue.phase is Phase.FINISH)
            ]
            if cue.phase is Phase.FINISH and ideal in empty:
                free = [ideal]
            if free:
                _, _, best = min(
                    (phases[index] is not cue.phase, abs(index - ideal), index) for index in free
                )
                placed.setdefault(best, {})[note.id] = cue
        return placed

    def _finish_cue(self) -> Cue:
        finish, ring = self._match.plan.finish, self._match.plan.in_the_ring
        written = read_cue(finish.text, self._match, self._library)
        move = finish.move or written.move
        winners = [person for person in self._winners if person in ring]
        if not winners:
            return replace(written, move=move)
        winner = max(
            winners,
            key=lambda person: (
                bool(move and self._repertoire.named(move, person).own),
                person == finish.winner,
            ),
        )
        if ending_of(finish) is Ending.DISQUALIFICATION and not (
            move and self._repertoire.named(move, winner).own
        ):
            return Cue(receiver=winner, move=move)
        return Cue(winner, written.receiver if written.receiver not in winners else NOBODY, move)

    def _choose(self, index: int, cue: Cue) -> tuple[Candidate, Spot]:
        story = self._story
        performer = cue.performer or (cue.receiver and story.opponent(cue.receiver, index))
        performer = performer or story.performer(index)
        opponent = (
            cue.receiver if cue.receiver not in (NOBODY, performer) else story.opponent(performer, index)
        )
        if cue.move:
            options = [self._repertoire.named(cue.move, performer)]
        else:
            options = self._taste.allowed(self._repertoire.of(performer), performer, index)
            if not opponent:
                options = [each for each in options if each.solo or each.own] or options
            elif cue.receiver or story.is_pressed(index) or story.phases[index] is Phase.FINISH:
                options = [each for each in options if not each.solo] or options
            options = self._suited(options, performer, index)
        move = self._taste.choose(options, performer, opponent, index)
        return move, move.spot(performer, opponent)

    def _suited(self, options: list[Candidate], performer: PersonId, index: int) -> list[Candidate]:
        phase = self._story.phases[index]
        in_phase = [each for each in options if phase in each.phases] or options
        if phase is not Phase.FINISH:
            return in_phase
        finish, rules = self._match.plan.finish, self._match.rules
        ending = ending_of(finish)
        is_heel = self._match.booking.person(performer).alignment is Alignment.HEEL
        may_cheat = is_heel and ending is Ending.PINFALL and "clean" not in name_key(finish.method)

        def fits(move: Candidate) -> bool:
            is_hold = bool(_HOLD.search(move.name))
            if ending is Ending.SUBMISSION:
                return is_hold or bool(move.own and move.skill == TECHNICAL)
            if ending in (Ending.DISQUALIFICATION, Ending.COUNT_OUT):
                return move.skill in (STRIKING, POWER) and not is_hold
            return bool(move.own) or (
                not is_hold and (may_cheat or rules.skill(move.skill).contact is not Contact.NONE)
            )

        fitting = [each for each in in_phase if fits(each)] or in_phase
        return [each for each in fitting if each.kind is MoveKind.FINISHER] or fitting

    def _line(self, index: int, spot: Spot) -> str:
        line = min(shuffled(self._lines_for(index, spot), self._chance), key=self._lines_used.__getitem__)
        self._lines_used[line] += 1
        return line.format(a=self._names[spot.performer], b=self._names.get(spot.receiver, ""))

    def _lines_for(self, index: int, spot: Spot) -> Sequence[str]:
        story = self._story
        phase, is_hero = story.phases[index], story.is_hero(spot.performer)
        if not spot.receiver:
            return lines.SOLOS[phase]
        if phase is Phase.FINISH:
            return (lines.ending(self._match.booking, spot),)
        if story.tags_in(spot.performer, index) and phase is not Phase.NEAR_FALL:
            return (lines.HOT_TAG if phase is Phase.COMEBACK and is_hero else lines.TAG,)
        if spot.receiver_skill:
            return lines.EXCHANGES
        if phase in lines.ANSWERS and is_hero == (phase is Phase.CONTROL):
            return lines.ANSWERS[phase]
        if phase in lines.OPENERS and story.phases.index(phase) == index:
            return (lines.OPENERS[phase],)
        return lines.ATTACKS[phase]
