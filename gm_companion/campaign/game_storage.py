"""What a game adds to the shared storage. Each game overrides only what it needs."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gm_companion.campaign.storage.db import Db
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Ledger
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.values import replace

if TYPE_CHECKING:
    from gm_companion.campaign.bouts.bouts import Header
    from gm_companion.campaign.bouts.consequences import Review
    from gm_companion.campaign.bouts.ticks import Tick

StoredRecords = Iterator[tuple[str, Callable[[], object]]]
"""Stored records, each as its name in a report and a call that reads it as the app does."""


class GameStorage:
    has_teams = False
    """Whether a side can be more than one person. Only one game may say so, since a team names no game."""
    note_noun = "note"
    """What `plan_with_note` adds to a bout."""

    def begin(self, db: Db) -> None:
        """Write what only a new campaign starts with, such as house rules other than the defaults.

        Bout files and upgraded campaigns never pass through here, so they keep the defaults.
        """

    def newcomer(self, db: Db, game: AnyGame, name: str) -> Person:
        """Make someone who is ready to play from nothing but a name."""
        person: Person = game.person_type(name)
        return person

    def show_started(self, db: Db, show_id: ShowId) -> None:
        """Post whatever happens once a show, now that this one has become the current show."""

    def reminders(self, db: Db) -> list[Reminder]:
        """List what needs the GM in this game before the next show."""
        return []

    def plan_between(self, db: Db, cast: Sequence[PersonId]) -> Any:
        """Return the usual plan for a bout between these people, who may be too few for one."""
        raise Illegal("Book this bout from a show’s card. It is then offered to its storyline.")

    def line_as_read(self, db: Db, text: str) -> str:
        """Say what a text would book as a typed line. It is empty unless all of it is understood."""
        return ""

    def book_line(self, db: Db, text: str, show_id: ShowId | None) -> BoutId:
        """Book a text that `line_as_read` has understood."""
        raise NotImplementedError

    def plan_with_note(self, plan: Any, text: str) -> Any:
        """Return a plan with one more thing that should happen in it, which players are not told."""
        return replace(plan, gm_notes="\n".join(filter(None, (plan.gm_notes, text))))

    def ticks(self, db: Db, review: "Review") -> list["Tick"]:
        """List the boxes that stand above a bout's lines at the bell."""
        return []

    def plan_on_card(self, db: Db, show_id: ShowId, plan: Any) -> Any:
        """Return a booked bout's plan with whatever the rest of its card adds to it."""
        return plan

    def cast_on_card(self, db: Db, head: "Header", cast: tuple[Any, ...]) -> tuple[Any, ...]:
        """Return a booked bout's people, less whatever they carry that an earlier bout will use up."""
        return cast

    def state_today(self, db: Db, stored: Any) -> Any:
        """Return a started bout's state with whatever it needs of what the campaign has gained since."""
        return stored

    def check_sheet_size(self, before: Any | None, after: Any) -> None:
        """Refuse a new or edited person whose lists have grown past their limits."""

    def check_rules_size(self, before: Any, after: Any) -> None:
        """Refuse house rules whose lists have grown past their limits."""

    def correct_postings(self, db: Db, books: Ledger, edited: Any) -> Ledger:
        """Rewrite the postings that an edit to a person corrects in place, and return his new ledger."""
        return books

    def own_records(self, db: Db) -> StoredRecords:
        """List the records that only this game stores, so that a check can read each."""
        return iter(())
