"""The one shape of every game, which lets saving, resuming, logging and printing be written once."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from gm_companion.rules.booking import Booking, Outcome, PersonT, PlanT, RulesT, Side
from gm_companion.rules.dice import Chance
from gm_companion.rules.ids import NO_BOUT, BoutId
from gm_companion.rules.ledger import Consequence, Ledger
from gm_companion.rules.log import Entry
from gm_companion.rules.narration import Narration
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer, Need, Option, Step
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value

AFRESH = "Rolled afresh after an undo."
"""The text of the ruling that is logged, in any game, before dice or cards that replace undone ones."""

StateT = TypeVar("StateT", bound=Value)


class BoutKind(StrEnum):
    """What a row of a card is. Scenes are stored, logged and finalised by the same code as bouts."""

    BOUT = "bout"
    SCENE = "scene"
    PAST = "past"
    """A bout that was imported with only its result."""


class Game(Protocol[PlanT, PersonT, RulesT, StateT]):
    name: str
    kind: BoutKind
    person_noun: str
    bout_noun: str
    turn_noun: str
    plan_type: type[PlanT]
    person_type: type[PersonT]
    rules_type: type[RulesT]
    state_type: type[StateT]
    switches: tuple[Switch, ...]
    consequence_kinds: tuple[type[Consequence], ...]
    """The kinds that it posts besides `SHARED_KINDS`."""

    # Playing

    def start(self, booking: Booking[PlanT, PersonT, RulesT]) -> StateT:
        """The state before the first roll. An unfinished plan starts too, and needs the rest as input."""

    def booking(self, state: StateT) -> Booking[PlanT, PersonT, RulesT]:
        """The booking of a bout, which its state must keep in a field of this name."""

    def need(self, state: StateT) -> Need | None:
        """What comes next, or None when the bout is over."""

    def answer(self, state: StateT, answer: Answer) -> Step[StateT]:
        """Move the bout on by one answer, or raise `Illegal`."""

    def decide(self, state: StateT, chance: Chance) -> Answer:
        """The answer to a choice or an input when there is nobody to ask."""

    def turn(self, state: StateT) -> int:
        """The spot or round that the next roll belongs to; 0 before the bell."""

    def outcome(self, state: StateT) -> Outcome | None: ...

    def consequences(self, state: StateT) -> tuple[Consequence, ...]:
        """What a finished bout leaves behind, besides its result and any title."""

    # Booking

    def cast(self, plan: PlanT) -> tuple[PersonId, ...]:
        """Everyone whom the plan names, in or out of the ring."""

    def sides(self, booking: Booking[PlanT, PersonT, RulesT]) -> tuple[Side, ...]: ...

    def line_up(self, booking: Booking[PlanT, PersonT, RulesT]) -> str:
        """Say who is in it, which names one that has no title."""

    def recast(self, plan: PlanT, changes: Mapping[PersonId, PersonId]) -> PlanT:
        """The plan with some people replaced. One replaced by `NOBODY` is taken out."""

    # People

    def check_person(self, person: PersonT) -> None:
        """Raise `Illegal` for a person whom the rules do not allow."""

    def summary(self, person: PersonT) -> str:
        """A few words on a person for the roster list.

        They are stored, so a consequence that alters them must say so with `changes_the_summary`.
        """

    def accounts(self, rules: RulesT) -> tuple[Option, ...]:
        """List what a change can be posted to, each with its stable key and its name."""

    def carry(self, sheet: PersonT, ledger: Ledger) -> PersonT:
        """The person today, from his opening sheet and all that was posted since."""

    def reconcile(
        self, sheet: PersonT, ledger: Ledger, edited: PersonT, reason: str
    ) -> tuple[PersonT, tuple[Consequence, ...]]:
        """Split an edit by hand into a new sheet and postings, from which `carry` gives `edited`."""


AnyGame = Game[Any, Any, Any, Any]


class Status(StrEnum):
    BOOKED = "booked"
    LIVE = "live"
    OVER = "over"
    """The bell has rung, and the consequences are not yet posted."""
    FINAL = "final"


class Overruling(Value):
    """A result that the GM has entered at the bell, with another winner than the one played, or with none."""

    text: str
    winner: int | None = None
    """The winner's position among the bout's sides, or None if nobody wins."""
    drawn: bool = False
    all_lost: bool = False

    @property
    def announcement(self) -> str:
        return f"The result is overruled: {self.text}" + "." * self.text[-1:].isalnum()


class Bout(Value, Generic[StateT]):
    """A bout as it stands, from a campaign or a bout file: all that a screen or a sheet shows."""

    game: str
    state: StateT
    status: Status = Status.BOOKED
    entries: tuple[Entry, ...] = ()
    id: BoutId = NO_BOUT
    posted: tuple[Consequence, ...] = ()
    """What finalising posted, after the GM's edits."""
    new_champion: bool = False
    """Whether a title is known to have changed hands, which takes its lineage."""
    overruling: Overruling | None = None
    """The GM's own result, from the bell on, finalised or not. `state` still has the one that was played."""
    kind: BoutKind = BoutKind.BOUT
    narration: tuple[Narration, ...] = ()
    deleted: tuple[PersonId, ...] = ()
    """Those in a finalised bout who have since been deleted, and whose lines have left `posted` with them."""


def billing(game: AnyGame, booking: Booking[Any, Any, Any]) -> str:
    """Name a bout or a scene by its title, or else by who is in it."""
    return booking.plan.title or game.line_up(booking) or f"New {game.bout_noun}"


def versus(sides: Iterable[Side]) -> str:
    return " v ".join(side.name for side in sides)


def on_stage(game: AnyGame, booking: Booking[Any, Any, Any]) -> tuple[PersonId, ...]:
    """List the members of a bout's sides, or everyone in a scene."""
    if game.kind is BoutKind.SCENE:
        return game.cast(booking.plan)
    return tuple(person for side in game.sides(booking) for person in side.members)
