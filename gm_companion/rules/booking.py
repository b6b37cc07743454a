"""What a bout starts from, and how it ends."""

from enum import StrEnum
from typing import Generic, NewType, Self, TypeVar

from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key


class Plan(Value):
    """What the GM books. Each game adds its own fields, and names people by id."""

    title: str = ""
    gm_notes: str = ""


class Setting(Value):
    """Where and when a bout takes place. A bout outside any show has the defaults."""

    show: str = ""
    date: str = ""
    """The day of the bout, in ISO 8601."""
    town: str = ""
    venue: str = ""
    attendance: int = 0
    star_factor: int | None = None
    championship: str = ""
    """The name of the title at stake."""
    date_label: str = ""
    """What the date is called in the game's world. It is printed in its place, and never stored here."""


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


SideId = NewType("SideId", int)
"""A side's identity within its bout: the id of the person who was first booked on it."""


class Side(Value):
    name: str
    members: tuple[PersonId, ...]
    id: SideId = SideId(0)
    """0 outside a bout, as for the holder of a title."""

    @classmethod
    def alone(cls, person: Person) -> Self:
        return cls(person.name, (person.id,), SideId(person.id))

    def is_same_as(self, other: "Side") -> bool:
        """Say whether these are the same people under any name, or the same team with any line-up."""
        same_people = bool(self.members) and set(self.members) == set(other.members)
        return same_people or name_key(self.name) == name_key(other.name)


VACANT = Side("", ())
"""The holder of a title that nobody holds."""


class Undecided(StrEnum):
    """Why a bout has no winner."""

    DRAW = "draw"
    NO_CONTEST = "no_contest"
    ALL_LOST = "all_lost"


class Outcome(Value):
    text: str
    """The result in words. Players may read it."""
    winner: Side | None = None
    drawn: bool = False
    """Whether a bout with no winner is a draw, rather than no contest."""
    stars: int | None = None
    rating: float | None = None
    """The exact figure behind `stars`, for rankings."""
    all_lost: bool = False
    """With no winner and no draw: whether everyone has lost, rather than nobody."""

    @property
    def decision(self) -> SideId | Undecided:
        if self.winner:
            return self.winner.id
        return Undecided.DRAW if self.drawn else Undecided.ALL_LOST if self.all_lost else Undecided.NO_CONTEST
