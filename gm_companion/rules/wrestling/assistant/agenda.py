"""What a fill must show, and in which minute: the finish, the notes, outsiders and eliminations."""

import re
from collections.abc import Sequence

from gm_companion.rules.dice import Chance, shuffled
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.cues import Cue, CueReader
from gm_companion.rules.wrestling.assistant.offers import open_notes
from gm_companion.rules.wrestling.assistant.request import empty_minutes
from gm_companion.rules.wrestling.assistant.shape import phases
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Finish, sides, type_of, winning_side
from gm_companion.rules.wrestling.reading.deeds import Deed

_FIRST_ELIMINATION = 0.2
"""The share of a match that passes before anyone is eliminated, when there are minutes to spare."""
_AN_OFFICIAL = re.compile(r"\bref(?:eree)?\b", re.IGNORECASE)
_NEEDS_A_PARTNER = (Deed.REFUSES_THE_TAG, Deed.HOT_TAG, Deed.BETRAYS, Deed.DOUBLE_TEAMS)


def agenda(match: Match, reader: CueReader, chance: Chance) -> dict[int, Cue]:
    """Return a cue for each empty minute that has something to deliver, by position from 0."""
    return _Agenda(match, reader, chance).draw_up()


class _Agenda:
    def __init__(self, match: Match, reader: CueReader, chance: Chance) -> None:
        self._match, self._plan, self._reader, self._chance = match, match.plan, reader, chance
        self._phases = phases(len(match.plan.timeline))
        self._last = len(self._phases) - 1
        self._empty = empty_minutes(match)
        self._cues: dict[int, Cue] = {}
        self._teams = [side.members for side in sides(match.booking)]
        self._standing = [each for each in self._plan.in_the_ring if each not in self._plan.eliminated()]
        self._winners = side.members if (side := winning_side(match.booking)) else ()
        self._has_eliminations = type_of(match.booking).eliminations

    def draw_up(self) -> dict[int, Cue]:
        asked = [(note, cue) for note in open_notes(self._match) if (cue := self._reader.cue(note))]
        cues = [cue for _, cue in asked if not cue.ends_the_match and self._is_possible(cue)]
        if self._last in self._empty:
            self._cues[self._last] = self._finish(cues)
            for note, cue in asked:
                if cue.ends_the_match:
                    self._add_to_the_finish(note, cue)
        # An elimination is placed after the other notes, since its victim must have done with them.
        for number, cue in sorted(enumerate(cues, 1), key=lambda each: each[1].deed is Deed.ELIMINATES):
            self._place_note(cue, number * len(self._phases) // (len(cues) + 1))
        understood = [note for note, _ in asked]
        self._place_outsiders([note for note in open_notes(self._match) if note not in understood])
        if self._has_eliminations:
            self._place_eliminations()
        return self._cues

    def _is_possible(self, cue: Cue) -> bool:
        if cue.deed is Deed.ELIMINATES:
            is_needed = set(self._winners) & set(self._standing) == {cue.receiver}
            return cue.receiver in self._standing and len(self._standing) > 1 and not is_needed
        if cue.deed in _NEEDS_A_PARTNER:
            team = self._team_of(cue.performer) if cue.performer else max(self._teams, key=len)
            return len(team) > 1 or bool(cue.partner or (cue.deed is Deed.BETRAYS and cue.receiver))
        return True

    def _finish(self, cues: Sequence[Cue]) -> Cue:
        finish, written = self._plan.finish, self._reader.finish_cue(self._plan.finish.text)
        move = finish.move or written.move
        leaving = {
            cue.receiver for cue in cues if cue.deed is Deed.ELIMINATES and cue.phase is not Phase.FINISH
        }
        leaving |= {cue.performer for cue in cues if cue.deed in (Deed.REFUSES_THE_TAG, Deed.BETRAYS)}
        staying = [person for person in self._standing if person not in leaving]
        winners = [each for each in self._winners if each in staying] or [
            each for each in self._winners if each in self._standing
        ]
        if not winners:
            performer, receiver = (
                each if each in self._standing else NOBODY for each in (written.performer, written.receiver)
            )
            return Cue(performer, receiver, move)

        def owns_the_move(person: PersonId) -> bool:
            return self._match.booking.person(person).move_called(move) is not None

        winner = max(winners, key=lambda person: (owns_the_move(person), person == finish.winner))
        if ending_of(finish) is Ending.DISQUALIFICATION and not owns_the_move(winner):
            return Cue(receiver=winner, move=move)
        # Whoever is run in on, left alone or thrown out last is the one who takes the fall.
        wronged = [
            cue.receiver
            for cue in cues
            if cue.deed in (Deed.RUNS_IN, Deed.DISTRACTS) or cue.phase is Phase.FINISH
        ]
        wronged += [cue.performer for cue in cues if cue.phase is Phase.FINISH and self._has_eliminations]
        losers = [person for person in staying if person not in self._winners]
        loser = next((each for each in (written.receiver, *wronged) if each in losers), NOBODY)
        if not loser and losers and (self._has_eliminations or self._plan.outsiders or leaving):
            loser = self._by_staying_power(losers)[-1]
        return Cue(winner, loser, move, eliminates=loser if self._has_eliminations else NOBODY)

    def _add_to_the_finish(self, note: Note, cue: Cue) -> None:
        """Mark the last spot with a note about who wins, unless the booked finish says otherwise."""
        last, booked = self._cues[self._last], ending_of(self._plan.finish)
        agrees = (
            ending_of(Finish(method=note.text)) in (Ending.OTHER, booked)
            and (booked.is_the_winners_doing or not cue.performer)
            and cue.performer in (NOBODY, *(self._winners or self._standing))
            and cue.receiver in (NOBODY, *self._standing)
            and cue.receiver not in self._winners
            and not (cue.move and last.move and cue.move.casefold() != last.move.casefold())
        )
        if agrees:
            receiver = cue.receiver or last.receiver
            self._cues[self._last] = replace(
                last,
                performer=cue.performer or last.performer,
                receiver=receiver,
                move=last.move or cue.move,
                eliminates=last.eliminates and receiver,
                notes=last.notes + cue.notes,
            )

    def _place_note(self, cue: Cue, in_order: int) -> None:
        """Give a note a minute in its phase, or else the nearest to its place in the list of notes."""
        ideal, free = in_order, [at for at in self._free() if self._are_in_at(cue.people, at)]
        if cue.phase in self._phases:
            is_late = cue.phase is Phase.OPENING or cue.deed in (Deed.RUNS_IN, Deed.DISTRACTS)
            ideal = self._phases.index(cue.phase) + (self._phases.count(cue.phase) - 1) * is_late
        elif cue.phase:
            ideal = list(Phase).index(cue.phase) * self._last // (len(Phase) - 1)
        if cue.deed is Deed.SHAKES_HANDS and cue.phase is Phase.OPENING:
            ideal = 0
        if cue.deed is Deed.ELIMINATES:
            last = self._cues.get(self._last)
            if last and last.eliminates == cue.receiver:
                if cue.performer in (NOBODY, last.performer):
                    self._cues[self._last] = replace(last, notes=last.notes + cue.notes)
                return
            cue = replace(cue, eliminates=cue.receiver)
            free = [at for at in free if at > self._last_needed(cue.receiver)]
        if free:
            nearest = min(free, key=lambda at: (self._phases[at] is not cue.phase, abs(at - ideal), at))
            self._cues[nearest] = cue

    def _place_outsiders(self, unread: Sequence[Note]) -> None:
        """Give each outsider who has no spot his moment, which helps the booked result along.

        It delivers those of the `unread` notes that are about him.
        """
        last = self._cues.get(self._last) or self._plan.timeline[self._last]
        for entrant in self._plan.entrants:
            if not entrant.is_outsider or entrant.replaced or self._last_needed(entrant.person) >= 0:
                continue
            is_official = _AN_OFFICIAL.search(self._match.booking.person(entrant.person).name)
            target = last.receiver if last and last.receiver in self._standing else NOBODY
            if (free := self._free()) and not is_official:
                deed = Deed.DISTRACTS if entrant.announced else Deed.RUNS_IN
                notes = tuple(note.id for note in unread if self._reader.is_about(note, entrant.person))
                self._cues[free[len(free) // 2 if entrant.announced else -1]] = Cue(
                    entrant.person, target, deed=deed, notes=notes
                )

    def _place_eliminations(self) -> None:
        """Spread the eliminations over the free minutes, each after its victim's last spot."""
        spared = {cue.eliminates for cue in self._cues.values()} | set(self._survivors())
        victims = self._by_staying_power([each for each in self._standing if each not in spared])
        free = self._free()
        free = free[min(int(_FIRST_ELIMINATION * len(self._phases)), max(0, len(free) - len(victims))) :]
        for left in range(len(victims), 0, -1):
            victim = victims[-left]
            # One more share than there are victims leaves the last two a stretch alone.
            earliest = max(0, len(free) // (left + 1) - 1)
            later = [at for at in free[earliest:] if at > self._last_needed(victim)]
            if later:
                self._cues[later[0]] = Cue(receiver=victim, eliminates=victim)
                free = free[free.index(later[0]) + 1 :]

    def _survivors(self) -> list[PersonId]:
        """Return those who are never eliminated. With no winner booked, two rivals are left at the end."""
        if not self._winners:
            finalists = self._by_staying_power(self._standing)[::-1]
            rivals = [person for person in finalists if person not in self._team_of(finalists[0])]
            return finalists[:1] + rivals[:1]
        # The winning team loses members too, if there are minutes enough.
        team = self._by_staying_power([each for each in self._winners if each in self._standing])
        spare = len(self._free()) - len(self._standing)
        return team[max(0, min(len(team) // 2, spare)) :]

    def _by_staying_power(self, people: Sequence[PersonId]) -> list[PersonId]:
        """Order people by how long they should last. The players' characters stay longer than the rest."""

        def staying_power(person: PersonId) -> tuple[bool, bool, int]:
            needed = self._last_needed(person)
            return needed >= self._last - 1, self._match.booking.person(person).player, needed

        return sorted(shuffled(people, self._chance), key=staying_power)

    def _free(self) -> list[int]:
        return [at for at in self._empty if at not in self._cues and at != self._last]

    def _last_needed(self, person: PersonId) -> int:
        """Return the position of the last spot or cue that has this person in it, or -1."""
        filled = (*enumerate(self._plan.spots), *self._cues.items())
        return max((at for at, each in filled if each and person in each.people), default=-1)

    def _are_in_at(self, people: Sequence[PersonId], at: int) -> bool:
        out = (
            *self._plan.eliminated(at),
            *(cue.eliminates for place, cue in self._cues.items() if place < at),
        )
        return not set(people) & set(out)

    def _team_of(self, person: PersonId) -> tuple[PersonId, ...]:
        return next((team for team in self._teams if person in team), (person,))
