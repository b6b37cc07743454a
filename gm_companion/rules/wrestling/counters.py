"""Counters are our addition: whatever else a campaign tracks for its wrestlers, such as Money."""

from enum import StrEnum
from typing import NewType

from msgspec.structs import force_setattr

from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key, numbered

CounterId = NewType("CounterId", str)
"""The name under which a counter was first entered, numbered if that was taken. It is never shown."""


class WeeklyStep(StrEnum):
    """What happens to a counter when a new show starts."""

    NONE = "none"
    ADD = "add"
    RESET = "reset"


class Counter(Value):
    name: str
    id: CounterId = CounterId("")
    """The id never changes. A counter that is made without one takes its name as its id."""
    secret: bool = False
    """Whether players must not learn of it."""
    below_zero: bool = False
    """Whether it may go below 0."""
    players_only: bool = False
    """Whether only players' characters take its step and pay its cost."""
    step: WeeklyStep = WeeklyStep.NONE
    step_amount: int = 0
    training_cost: int = 0
    removed: bool = False
    """A removed counter is out of sight, but the ledger keeps what was posted to it."""

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", self.name)

    def stepped(self, held: int) -> int:
        """Return what someone who holds this much has once a new show starts."""
        if self.step is WeeklyStep.NONE:
            return held
        after = self.step_amount + (held if self.step is WeeklyStep.ADD else 0)
        return after if self.below_zero else max(0, after)


def unused_id(counters: tuple[Counter, ...], name: str) -> CounterId:
    taken = {name_key(counter.id) for counter in counters}
    return next(CounterId(each) for each in numbered(name) if name_key(each) not in taken)
