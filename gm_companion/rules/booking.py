"""What a bout starts from, and how it ends."""

from typing import Generic, TypeVar

from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.values import Value


class Plan(Value):
    """What the GM books. Each game adds its own fields, and names people by id."""

    title: str = ""
    gm_notes: str = ""


class Setting(Value):
    """Where and when a bout takes place. A bout outside any show has the defaults."""

    show: str = ""
    date: str = ""
    """ISO 8601."""
    town: str = ""
    venue: str = ""
    attendance: int = 0
    star_factor: int | None = None
    championship: str = ""
    """The name of the title at stake."""


PlanT = TypeVar("PlanT", bound=Plan)
PersonT = TypeVar("PersonT", bound=Person)
RulesT = TypeVar("RulesT", bound=Value)


class Booking(Value, Generic[PlanT, PersonT, RulesT]):
    """A plan with its people and house rules. A bout under way holds this as its snapshot."""

    plan: PlanT
    people: tuple[PersonT, ...]
    rules: RulesT
    setting: Setting = Setting()

    def person(self, person_id: PersonId) -> PersonT:
        for person in self.people:
            if person.id == person_id:
                return person
        raise LookupError(f"person {person_id} is not in this bout")


class Side(Value):
    name: str
    members: tuple[PersonId, ...]


class Outcome(Value):
    text: str
    """The result in words. Players may read it."""
    winner: Side | None = None
    drawn: bool = False
    """With no winner: a draw, rather than no contest."""
    stars: int | None = None
    rating: float | None = None
    """The exact figure behind `stars`, for rankings."""
