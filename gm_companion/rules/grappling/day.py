"""A day at the booth, and what its bouts hand on to each other."""

from collections.abc import Iterable

from gm_companion.rules.game import Overruling, Status
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import HouseRules, Recovery
from gm_companion.rules.grappling.plan import SIDES, USUAL_STAKE_GP, ContestPlan, Corner, Earlier, Terms
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value


class Booth(Value):
    """What the GM sets up for a day."""

    name: str = "The booth"
    number: int = 1
    """Which day of the booth's run this is."""
    date: str = ""
    town: str = ""
    champion: PersonId = NOBODY
    manager: PersonId = NOBODY
    stake_gp: int = USUAL_STAKE_GP
    spectators: int = 0
    """The size of the usual crowd. Each bout may have its own."""

    @property
    def title(self) -> str:
        return f"{self.name}, day {self.number}"

    @property
    def terms(self) -> Terms:
        return Terms(self.stake_gp, self.spectators, self.manager)

    def plan_for(self, challenger: PersonId) -> ContestPlan:
        return ContestPlan(corners=(Corner(self.champion), Corner(challenger)), terms=self.terms)


class Challenge(Value):
    """One place in the queue."""

    id: BoutId
    status: Status
    challenger: str
    plan: ContestPlan
    contest: Contest | None = None
    """The state of the bout, which is None until it starts."""
    takings_sp: int = 0
    """The silver that the booth made from the bout, or paid out."""
    result: str = ""
    """The result as the records have it, which is empty until the bell."""
    overruling: Overruling | None = None
    bets_sp: int = 0
    """What the booth made from side bets, or paid out on them. It is no part of the takings."""

    @property
    def used_ring(self) -> bool:
        return self.contest is not None and self.contest.ring_from is not None


class Day(Value):
    id: ShowId
    booth: Booth
    rules: HouseRules
    champion: Grappler | None = None
    manager: Grappler | None = None
    queue: tuple[Challenge, ...] = ()

    @property
    def takings_sp(self) -> int:
        return sum(challenge.takings_sp for challenge in self.queue)

    @property
    def bets_sp(self) -> int:
        return sum(challenge.bets_sp for challenge in self.queue)

    @property
    def ring_spent(self) -> bool:
        """Whether the ring has been used today. One use drains the manager, so it also closes the day."""
        return any(challenge.used_ring for challenge in self.queue)

    @property
    def is_closed(self) -> bool:
        """Whether the ring is spent and every bout that had begun is finalised, so none comes next."""
        return self.ring_spent and all(each.status in (Status.BOOKED, Status.FINAL) for each in self.queue)

    @property
    def waiting(self) -> tuple[Challenge, ...]:
        return tuple(challenge for challenge in self.queue if challenge.status is Status.BOOKED)


def handed_on(others: Iterable[Challenge], plan: ContestPlan) -> Earlier:
    """What a bout that starts now gets from the day's others, in whatever order they were wrestled."""
    others = tuple(others)
    contests = [challenge.contest for challenge in others if challenge.contest]
    first, second = (sum(_fatigue_from(each, corner.person) for each in contests) for corner in plan.corners)
    return Earlier(
        max(0, sum(challenge.takings_sp for challenge in others)),
        (max(0, first), max(0, second)),
        any(challenge.used_ring for challenge in others),
    )


def _fatigue_from(contest: Contest, person: PersonId) -> int:
    """The fatigue that one bout added to a wrestler, beyond what he brought into it."""
    if contest.rules.recovery is not Recovery.DAY:
        return 0
    return sum(
        contest.now.footing[side].fatigue - contest.plan.earlier.fatigue[side]
        for side in SIDES
        if contest.plan.corners[side].person == person
    )
