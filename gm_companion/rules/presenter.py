"""What the card and the bell say of a bout, beyond its result. Each game overrides what it needs."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic

from gm_companion.rules.bell import Handler
from gm_companion.rules.game import Overruling, StateT
from gm_companion.rules.ledger import Change, Consequence, Ledger
from gm_companion.rules.log import Event, Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.shared_handlers import SHARED_HANDLERS, Handlers
from gm_companion.rules.story import Happening, HappeningKind
from gm_companion.rules.values import Value
from gm_companion.rules.words import signed

Consequences = tuple[Consequence, ...]


class Flag(Value):
    """A remark that stands beside a person's name, such as an injury."""

    person: PersonId
    text: str
    reason: str = ""
    tone: Tone = Tone.BAD


class Pending(Value, Generic[StateT]):
    """A bout that comes first and is not finalised, so its people do not carry it yet."""

    name: str
    state: StateT
    consequences: tuple[Consequence, ...] | None = None
    """The bout's consequences as the GM has them at the bell, or None until the bell."""


class BoutPresenter(Generic[StateT]):
    handlers: Handlers = SHARED_HANDLERS
    """The handler of every kind of consequence that can stand at this game's bell."""
    unit = ""
    """What the game's accounts are counted in, if their names do not say."""
    usual_award = 1
    announcement = ""
    """The code of the log's event that names the winner, if it has one."""
    career_kinds: Mapping[HappeningKind, type[Consequence]] = MappingProxyType({})
    """The kind of posting off which `career` reads each kind of happening."""

    def brief(self, state: StateT) -> tuple[str, ...]:
        """A few words each on how the bout is booked."""
        return ()

    def stipulation(self, state: StateT) -> str:
        """What kind of bout a poster says that it is. It is empty for the usual kind."""
        return ""

    def booked_finish(self, state: StateT) -> str:
        """The finish that is booked, in words. It is empty in a game whose fights are real."""
        return ""

    def flags(self, state: StateT, pending: Sequence[Pending[StateT]]) -> tuple[Flag, ...]:
        """What each person brings into the bout, if the `pending` bouts before it go as they stand."""
        return ()

    def can_take_title(self, state: StateT) -> bool:
        """Whether a challenger who wins in this way is the new champion."""
        return True

    def overruled(self, state: StateT, overruling: Overruling, played: Consequences) -> Consequences:
        """What becomes of the consequences as `played`, with the GM's result in place of the bout's own."""
        return played

    def handler(self, consequence: Consequence) -> Handler[Any]:
        return self.handlers[type(consequence)]

    def account_name(self, rules: Any, account: str) -> str:
        """Return what these house rules call an account, even one that is no longer offered."""
        return account

    def change_words(self, rules: Any, change: Change) -> str:
        """Word an amount with its account: `+40 Aerial XP`, `−2 Cash`."""
        return f"{signed(change.amount)} {self.account_name(rules, change.account)} {self.unit}".rstrip()

    def career(self, opening: Any, ledger: Ledger, rules: Any) -> Iterable[Happening]:
        """Word the postings that belong in a person's timeline, such as turns, each under its id."""
        return ()

    def milestones(self, before: Any, after: Any, rules: Any) -> tuple[Event, ...]:
        """Announce what finalising has made of one person, such as a new level. The caller sets the turn."""
        return ()

    def additions(self, state: StateT, person: PersonId) -> dict[str, Consequence]:
        """The lines besides awards that the GM may add at the bell and then edit, by their labels."""
        return {}
