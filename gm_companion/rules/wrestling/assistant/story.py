"""The casting of a match: who is still in it each minute, and whose turn it is."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gm_companion.rules.dice import Chance, shuffled
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.wrestling.assistant.cues import Ban, Cue
from gm_companion.rules.wrestling.assistant.shape import phases
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Spot, sides
from gm_companion.rules.wrestling.reading.deeds import Deed
from gm_companion.rules.wrestling.wrestler import Alignment

Team = tuple[PersonId, ...]

_VILLAINY = {Alignment.FACE: 0, Alignment.TWEENER: 1, Alignment.HEEL: 2}
_ON_TOP = {Deed.DOMINATES: 10, Deed.FIGHTS_BACK: -10, Deed.HOT_TAG: -10, Deed.REFUSES_THE_TAG: -10}
"""The villainy that a note adds to whoever does the deed. It outweighs any alignment."""
_LONGEST_STINT = 4
"""The minutes that a partner stays in before tagging out, and that one side has unanswered."""
_BETWEEN_DOUBLE_TEAMS = 7


class Story:
    """The casting of a timeline that is being written. It reads `spots` as they are added."""

    def __init__(
        self,
        match: Match,
        spots: Sequence[Spot | None],
        cues: Mapping[int, Cue],
        bans: Sequence[Ban],
        chance: Chance,
    ) -> None:
        self._match, self._spots, self._cues, self._chance = match, spots, cues, chance
        self._ring = ring = match.plan.in_the_ring
        self.phases = phases(len(spots))
        self._comeback = self.phases.index(Phase.COMEBACK) if Phase.COMEBACK in self.phases else 0
        teams = [list(side.members) for side in sides(match.booking)]
        if len(teams) == 1:
            teams = [[person] for person in ring]
        hot = [cue.performer for cue in cues.values() if cue.deed is Deed.HOT_TAG]
        self._teams = [
            tuple(sorted(shuffled(team, chance), key=lambda person: person not in hot))
            for team in shuffled(teams, chance)
        ]
        # Where alignments do not say who dominates, the booked winner is the one who fights from behind.
        self._teams.sort(key=lambda team: (self._villainy(team), match.plan.finish.winner not in team))
        worst = self._villainy(self._teams[-1])
        self._villains = [team for team in self._teams[1:] if self._villainy(team) == worst] or self._teams
        if len(self._villains) > 1 and self._villainy(self._teams[0]) == worst:
            self._villains = self._villains[len(self._villains) // 2 :]
        self._heroes = [team for team in self._teams if team not in self._villains] or self._teams
        self._out_after = {cue.eliminates: at for at, cue in cues.items()}
        self._out_after |= {spot.eliminates: at for at, spot in reversed(list(enumerate(spots))) if spot}
        self._aloof_from = {ban.who: 0 for ban in bans if "tag" in ban.words.replace("tags", "tag").split()}
        """The minute from which each wrestler who leaves his partner alone is given no more spots."""
        self._aloof_from |= self._walkouts()

    def team_of(self, person: PersonId) -> Team:
        return next((team for team in self._teams if person in team), (person,))

    def is_hero(self, person: PersonId) -> bool:
        return self.team_of(person) in self._heroes

    def performer(self, index: int) -> PersonId:
        performed = Counter(spot.performer for spot in self._spots if spot)
        present = self._present(self._ring, index)
        people = [self._legal(team, index) for team in self._on_top(index)]
        waiting = [person for person in present if not performed[person]]
        if owed := self._owed(present, index):
            return owed
        if waiting and len(waiting) >= self._open_minutes(index):
            unseen = self._unseen(index)
            return min(waiting, key=lambda person: (person not in unseen, person not in people))
        return min(shuffled(people, self._chance), key=performed.__getitem__)

    def attacker(self, receiver: PersonId, index: int) -> PersonId:
        """Return who performs a spot whose receiver is settled."""
        rivals = [
            person for person in self._present(self._ring, index) if person not in self.team_of(receiver)
        ]
        return self._owed(rivals, index) or self.opponent(receiver, index)

    def opponent(self, performer: PersonId, index: int) -> PersonId:
        """Return the opponent who takes this minute's spot, or nobody if the performer is alone."""
        rivals = [team for team in self._standing(self._teams, index) if performer not in team]
        people = [self._legal(team, index) for team in rivals]
        if self.is_pressed(index):
            people = [
                person for person in self._unseen(index) if any(person in team for team in rivals)
            ] or people
        seen = Counter(person for spot in self._spots if spot for person in spot.people)
        return min(
            shuffled(people, self._chance),
            key=lambda person: (
                seen[person] > 0,
                self.is_hero(person) == self.is_hero(performer),
                seen[person],
            ),
            default=NOBODY,
        )

    def partner(self, person: PersonId, index: int) -> PersonId:
        """Return a team-mate who is still in the match, or nobody."""
        return next((each for each in self._present(self.team_of(person), index) if each != person), NOBODY)

    def is_due_a_double_team(self, person: PersonId, index: int) -> bool:
        team = self.team_of(person)
        near = self._spots[max(0, index - _BETWEEN_DOUBLE_TEAMS) : index + _BETWEEN_DOUBLE_TEAMS]
        is_on_top = self.phases[index] is not Phase.OPENING and self.is_hero(person) != (
            self.phases[index] is Phase.CONTROL
        )
        is_together = not set(team) & set(self._aloof_from)
        return is_on_top and is_together and not any(spot and spot.partner in team for spot in near)

    def is_pressed(self, index: int) -> bool:
        """Say whether there are no minutes to spare for getting everyone into the match."""
        return len(self._unseen(index)) > max(1, self._open_minutes(index) - 1)

    def tags_in(self, person: PersonId, index: int) -> bool:
        """Say whether the last of his team to be seen before this minute was a partner who is still in."""
        team = self._present(self.team_of(person), index)
        earlier = (
            each for spot in self._spots[:index][::-1] if spot for each in (spot.performer, spot.receiver)
        )
        return next((each for each in earlier if each in team), person) != person

    def _walkouts(self) -> dict[PersonId, int]:
        refusals = {
            cue.performer: min(at, self._comeback) - 1
            for at, cue in self._cues.items()
            if cue.deed is Deed.REFUSES_THE_TAG
        }
        return refusals | {cue.performer: at for at, cue in self._cues.items() if cue.deed is Deed.BETRAYS}

    def _present(self, people: Sequence[PersonId], index: int) -> Team:
        """Return those who can be given this minute's spot. A team's last man cannot stand aloof."""
        still_in = [person for person in people if self._out_after.get(person, index) >= index]
        return tuple(person for person in still_in if not self._is_aloof(person, index))

    def _is_aloof(self, person: PersonId, index: int) -> bool:
        return self._aloof_from.get(person, index + 1) <= index and any(
            self._out_after.get(each, index) >= index and each not in self._aloof_from
            for each in self.team_of(person)
        )

    def _standing(self, teams: Sequence[Team], index: int) -> list[Team]:
        return [team for team in teams if self._present(team, index)]

    def _owed(self, people: Sequence[PersonId], index: int) -> PersonId:
        """Return a player's character who has fallen behind an equal share of the spots, or nobody."""
        share = len(self._spots) // len(self._ring) or 1
        owed, is_behind = Counter[PersonId](), False
        for person in people:
            if self._match.booking.person(person).player:
                owed[person] = share - sum(spot.performer == person for spot in self._spots if spot)
                end = self._out_after.get(person, len(self._spots))
                chances = sum(
                    self._spots[at] is None and self._cues.get(at, Cue()).receiver not in self.team_of(person)
                    for at in range(index, end)
                )
                # In a crowd he is paced through the match. One on one, the story's own turns come first.
                pace = share * (end - index - 1) // max(1, end) + 1 if len(self._ring) > 2 else share
                is_behind |= owed[person] > 0 and (owed.total() >= chances or owed[person] > pace)
        return owed.most_common(1)[0][0] if is_behind else NOBODY

    def _on_top(self, index: int) -> list[Team]:
        phase, standing = self.phases[index], self._standing(self._teams, index) or self._teams
        heroes, villains = (
            self._standing(teams, index) or standing for teams in (self._heroes, self._villains)
        )
        if phase in (Phase.CONTROL, Phase.COMEBACK):
            # A long spell is broken by a glimmer of hope, or by a cut-off.
            is_answered = (index - self.phases.index(phase)) % _LONGEST_STINT == _LONGEST_STINT - 1
            is_answered &= self.phases[index + 1] is phase
            return villains if (phase is Phase.CONTROL) != is_answered else heroes
        if phase is Phase.FINISH:
            return heroes
        # The opening and the near falls go back and forth.
        beside = self._spots[max(0, index - 1) : index + 2]
        busy = [spot.performer for spot in beside if spot]
        for avoided in (busy, busy[:1]):
            if free := [team for team in standing if not any(person in team for person in avoided)]:
                return free
        return standing

    def _legal(self, team: Team, index: int) -> PersonId:
        """Return the member of a team who is in the ring. They take turns, and a tag starts the comeback."""
        team = self._present(team, index) or team
        stint = max(1, min(_LONGEST_STINT, (len(self._spots) - 1) // len(team)))
        return team[(index - self._comeback) // stint % len(team)]

    def _open_minutes(self, index: int) -> int:
        return self._spots[index:].count(None) if self.phases[index] is not Phase.FINISH else len(self._spots)

    def _unseen(self, index: int) -> list[PersonId]:
        seen = {person for each in (*self._spots, *self._cues.values()) if each for person in each.people}
        return [person for person in self._present(self._ring, index) if person not in seen]

    def _villainy(self, team: Team) -> float:
        members = map(self._match.booking.person, team)
        by_alignment = sum(_VILLAINY[member.alignment] for member in members) / len(team)
        return by_alignment + sum(
            _ON_TOP.get(cue.deed, 0) for cue in self._cues.values() if cue.deed and cue.performer in team
        )
