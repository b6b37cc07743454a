"""What each game supplies so that its bouts and rosters can be read and written."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from gm_companion.exchange.columns import Column
from gm_companion.exchange.shapes import BoutShape, PersonShape
from gm_companion.registry import game_named
from gm_companion.rules.booking import Booking, PersonT, PlanT, RulesT
from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Bout, StateT
from gm_companion.rules.ledger import BurnedTown, Consequence
from gm_companion.rules.log import Rolled
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.steps import Answer, Need

ShapeT = TypeVar("ShapeT", bound=BoutShape)

Report = dict[str, Any]
"""What `--json` prints for one bout. Its keys are public."""


class Format(ABC, Generic[ShapeT, PlanT, PersonT, RulesT, StateT]):
    """One game's part in bout files and rosters. Shared code reads and writes the keys of `BoutShape`."""

    bout_shape: type[ShapeT]
    has_counters = False
    """Whether any column of numbers can become a counter of the campaign's, through `with_counter`."""

    # Reading a bout

    @abstractmethod
    def booking(self, shape: ShapeT, rules: RulesT) -> Booking[PlanT, PersonT, RulesT]:
        """What the file books. Its people have the ids 1, 2, … in the file's order."""

    def unattended(self, rules: RulesT) -> RulesT:
        """The house rules as they play with nobody to ask."""
        return rules

    def rules_of_a_file(self, filed: RulesT, campaign: RulesT) -> RulesT:
        """The rules for a played bout that joins a campaign: the file's, in the campaign's words."""
        return filed

    def fitted_to(
        self, namesakes: Sequence[PersonT], booking: Booking[PlanT, PersonT, RulesT]
    ) -> Booking[PlanT, PersonT, RulesT]:
        """Return what a file books, with the ids that things such as moves have on the roster."""
        return booking

    def given(self, shape: ShapeT, state: StateT, need: Need) -> Answer | None:
        """What the file says happened next, other than dice. None leaves it to `rolls`, then to the app."""
        return None

    def check_nothing_left(self, shape: ShapeT, state: StateT) -> None:
        """Refuse a file that goes on after the bout is over."""
        return

    # Writing a bout

    @abstractmethod
    def shape(self, booking: Booking[PlanT, PersonT, RulesT]) -> ShapeT:
        """A booking as its file has it, with nothing that was played."""

    def played_shape(self, bout: Bout[StateT]) -> ShapeT:
        """A bout as its file has it: the plan, with whatever besides the dice a replay needs."""
        return self.shape(game_named(bout.game).booking(bout.state))

    def is_filed(self, roll: Rolled) -> bool:
        """Whether a bout file makes this roll too."""
        return True

    def is_replayed(self, consequence: Consequence) -> bool:
        """Say whether a bout file leaves this behind too. A file has no town to burn."""
        return not isinstance(consequence, BurnedTown)

    def replayed_report(self, bout: Bout[StateT]) -> Report:
        """Return the part of a bout's report that its file must reproduce, finished or not."""
        return self.play_report(bout)

    # The command line

    @abstractmethod
    def play_report(self, bout: Bout[StateT]) -> Report: ...

    @abstractmethod
    def odds_report(self, state: StateT, chance: Chance, should_stop: ShouldStop = never) -> Report: ...

    @abstractmethod
    def describe_odds(self, state: StateT, chance: Chance, should_stop: ShouldStop = never) -> str: ...

    # Rosters

    @abstractmethod
    def person_shape(self, person: PersonT, rules: RulesT) -> PersonShape:
        """A person as a bout file and a JSON roster hold him. A roster is read back through `columns`."""

    @abstractmethod
    def columns(self, rules: RulesT) -> tuple[Column[PersonT], ...]:
        """The game's roster columns.

        Name, description, notes and retirement, which every game has, are left out.
        """

    def rules_for(self, people: Iterable[PersonT], rules: RulesT) -> RulesT:
        """The house rules, with anything added that these newcomers need, such as a skill."""
        return rules

    def with_counter(self, rules: RulesT, name: str) -> tuple[RulesT, str]:
        """Return the house rules with a counter of this name, and the heading of its column."""
        raise NotImplementedError

    def additions(self, before: RulesT, after: RulesT) -> str:
        """What `rules_for` added, for the import's report."""
        return ""


AnyFormat = Format[Any, Any, Any, Any, Any]
