"""The shape of a match: which phase each minute is in, and whose turn it is."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from gm_companion.rules.dice import Chance
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Spot, sides
from gm_companion.rules.wrestling.wrestler import Alignment

T = TypeVar("T")
Team = tuple[PersonId, ...]

_PHASE_ENDS = ((0.22, Phase.OPENING), (0.52, Phase.CONTROL), (0.74, Phase.COMEBACK), (1.0, Phase.NEAR_FALL))
"""The point at which each phase ends, as a share of the minutes before the last."""
_VILLAINY = {Alignment.FACE: 0, Alignment.TWEENER: 1, Alignment.HEEL: 2}
_LONGEST_STINT = 4
"""The minutes that a partner stays in before tagging out, and that one side has unanswered."""


def phases(length: int) -> list[Phase]:
    shares = ((index + 0.5) / (length - 1) if index else 0.0 for index in range(length - 1))
    return [*(next(phase for end, phase in _PHASE_ENDS if share < end) for share in shares), Phase.FINISH]


def shuffled(items: Sequence[T], chance: Chance) -> list[T]:
    rest = list(items)
    return [rest.pop(chance.randrange(len(rest))) for _ in items]


class Story:
    """The casting of a timeline that is being written. It reads `spots` as they are added."""

    def __init__(self, match: Match, spots: Sequence[Spot | None], chance: Chance) -> None:
        self._match, self._spots, self._chance = match, spots, chance
        self._ring = ring = match.plan.in_the_ring
        self.phases = phases(len(spots))
        teams = [[person for person in side.members if person in ring] for side in sides(match.booking)]
        teams = [team for team in teams if team]
        if len(teams) == 1:
            teams = [[person] for person in ring]
        self._teams = [tuple(shuffled(team, chance)) for team in shuffled(teams, chance)]
        # Where alignments do not say who dominates, the booked winner is the one who fights from behind.
        self._teams.sort(key=lambda team: (self._villainy(team), match.plan.finish.winner not in team))
        worst = self._villainy(self._teams[-1])
        self._villains = [team for team in self._teams[1:] if self._villainy(team) == worst] or self._teams
        if len(self._villains) > 1 and self._villainy(self._teams[0]) == worst:
            self._villains = self._villains[len(self._villains) // 2 :]
        self._heroes = [team for team in self._teams if team not in self._villains] or self._teams

    def team_of(self, person: PersonId) -> Team:
        return next((team for team in self._teams if person in team), (person,))

    def is_hero(self, person: PersonId) -> bool:
        return self.team_of(person) in self._heroes

    def performer(self, index: int) -> PersonId:
        performed = Counter(spot.performer for spot in self._spots if spot)
        waiting = [person for person in self._ring if not performed[person]]
        people = [self._legal(team, index) for team in self._on_top(index)]
        if waiting and len(waiting) >= self._open_minutes(index):
            unseen = self._unseen()
            return min(waiting, key=lambda person: (person not in unseen, person not in people))
        return min(shuffled(people, self._chance), key=performed.__getitem__)

    def opponent(self, performer: PersonId, index: int) -> PersonId:
        """The opponent who takes this minute's spot, or nobody if the performer is alone in the ring."""
        rivals = [team for team in self._teams if performer not in team]
        people = [self._legal(team, index) for team in rivals]
        if self.is_pressed(index):
            people = [person for person in self._unseen() if any(person in team for team in rivals)] or people
        seen = Counter(person for spot in self._spots if spot for person in (spot.performer, spot.receiver))
        return min(
            shuffled(people, self._chance),
            key=lambda person: (
                seen[person] > 0,
                self.is_hero(person) == self.is_hero(performer),
                seen[person],
            ),
            default=NOBODY,
        )

    def is_pressed(self, index: int) -> bool:
        """Whether there are no minutes to spare for getting everyone into the match."""
        return len(self._unseen()) > max(1, self._open_minutes(index) - 1)

    def tags_in(self, person: PersonId, index: int) -> bool:
        """Whether the last of his team to be seen before this minute was a partner."""
        team = self.team_of(person)
        earlier = (
            each for spot in self._spots[:index][::-1] if spot for each in (spot.performer, spot.receiver)
        )
        return next((each for each in earlier if each in team), person) != person

    def _on_top(self, index: int) -> list[Team]:
        phase = self.phases[index]
        if phase in (Phase.CONTROL, Phase.COMEBACK):
            # A long spell is broken by a glimmer of hope, or by a cut-off.
            is_answered = (index - self.phases.index(phase)) % _LONGEST_STINT == _LONGEST_STINT - 1
            is_answered &= self.phases[index + 1] is phase
            return self._villains if (phase is Phase.CONTROL) != is_answered else self._heroes
        if phase is Phase.FINISH:
            return self._heroes
        # The opening and the near falls go back and forth.
        beside = self._spots[max(0, index - 1) : index + 2]
        busy = [spot.performer for spot in beside if spot]
        for avoided in (busy, busy[:1]):
            if free := [team for team in self._teams if not any(person in team for person in avoided)]:
                return free
        return self._teams

    def _legal(self, team: Team, index: int) -> PersonId:
        """The member of a team who is in the ring.

        Partners take turns, so timed that a tag starts the comeback.
        """
        stint = max(1, min(_LONGEST_STINT, (len(self._spots) - 1) // len(team)))
        hot_tag = self.phases.index(Phase.COMEBACK) if Phase.COMEBACK in self.phases else 0
        return team[(index - hot_tag) // stint % len(team)]

    def _open_minutes(self, index: int) -> int:
        return self._spots[index:].count(None) if self.phases[index] is not Phase.FINISH else len(self._spots)

    def _unseen(self) -> list[PersonId]:
        seen = {person for spot in self._spots if spot for person in (spot.performer, spot.receiver)}
        return [person for person in self._ring if person not in seen]

    def _villainy(self, team: Team) -> float:
        return sum(_VILLAINY[self._match.booking.person(person).alignment] for person in team) / len(team)
