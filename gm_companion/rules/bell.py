"""How a line at the bell is checked, worded and edited. Each kind of consequence has one `Handler`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic

from gm_companion.rules.booking import VACANT, Side, SideId
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ledger import Consequence, ConsequenceT, TitleDecided, Unclaimed
from gm_companion.rules.log import Tone
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.steps import Answer
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import clipped

if TYPE_CHECKING:
    from gm_companion.rules.presenter import BoutPresenter

_LONGEST_NAME = 32


class Bell(Value, kw_only=True):
    """All that a handler may know of a bout that is over."""

    game: AnyGame
    presenter: BoutPresenter[Any]
    state: Any
    sides: tuple[Side, ...]
    names: dict[PersonId, str]
    """The bout's people who are still in the campaign, as the bout knows them."""
    sheets: dict[PersonId, Person]
    """Their opening sheets as they read today, which may differ from the bout's snapshot."""
    rules: Any
    """The campaign's house rules as they read today."""
    title: str = ""
    champion: Side = VACANT
    """Who held the title when the bout began."""

    @property
    def defender(self) -> Side | None:
        """The side that the champion is on, perhaps with a partner or a substitute."""
        champions = set(self.champion.members)
        for side in self.sides:
            if side.is_same_as(self.champion) or (champions and champions <= set(side.members)):
                return side
        return None

    def who(self, person: PersonId) -> str:
        """Return a person's name, short enough to begin a line."""
        return clipped(self.names.get(person, ""), _LONGEST_NAME)

    def side(self, side_id: SideId) -> Side | None:
        return next((side for side in self.sides if side.id == side_id), None)

    def holder(self, holder: SideId | Unclaimed) -> Side:
        if isinstance(holder, Unclaimed):
            return self.champion if holder is Unclaimed.KEPT else VACANT
        return self.side(holder) or VACANT

    def title_to(self, holder: SideId | Unclaimed) -> TitleDecided:
        """Make the line that gives the title to this holder, in today's names."""
        return TitleDecided(holder, self.holder(holder).name, text=self.title)

    def handler(self, consequence: Consequence) -> Handler[Any]:
        return self.presenter.handler(consequence)


class Wording(Value):
    """A consequence as a row of a list."""

    heading: str
    sentence: str
    remark: str = ""
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class ChoiceField:
    label: str
    options: list[tuple[str, Consequence]]
    """Each thing that the line could be, by its label. The line as it stands is among them."""


@dataclass(frozen=True)
class NumberField:
    label: str
    value: int
    edited: Callable[[int], Consequence]
    least: int = 1
    most: int = 999


@dataclass(frozen=True)
class TextField:
    label: str
    value: str
    edited: Callable[[str], Consequence]

    @classmethod
    def for_words(cls, label: str, line: Consequence) -> TextField:
        """Make the field for a line's own `text`."""
        return cls(label, line.text, lambda text: replace(line, text=text))


@dataclass(frozen=True)
class Fields:
    """What the GM can change in a line, in the order shown."""

    person: bool = False
    """Whether a `Personal` line can be given to someone else."""
    choice: ChoiceField | None = None
    name: TextField | None = None
    number: NumberField | None = None
    text: TextField | None = None


class Reach(Enum):
    """Which of a person's later bouts begin from a consequence. One that is `Lasting` says so itself."""

    NONE = auto()
    NEXT_BOUT = auto()
    EVERY_BOUT = auto()


class Handler(Generic[ConsequenceT]):
    """One kind of consequence at the bell. A game's presenter lists the handlers of its own kinds."""

    def wording(self, line: ConsequenceT, bell: Bell) -> Wording:
        raise NotImplementedError

    def fields(self, line: ConsequenceT, bell: Bell) -> Fields:
        raise NotImplementedError

    def check(self, line: ConsequenceT, bell: Bell) -> None:
        """Raise `Illegal` if the GM may not enter this line."""

    def ruling_to_drop(self, line: ConsequenceT) -> Answer | None:
        """Return the ruling that unticking a proposed line amounts to, if the bout itself must know of it."""
        return None

    def reach(self, line: ConsequenceT) -> Reach:
        return Reach.NONE

    def as_carried(self, line: ConsequenceT, bell: Bell) -> str:
        """Word the line as something that a later bout began with."""
        return self.wording(line, bell).sentence

    def news(self, line: ConsequenceT, who: str) -> Wording | None:
        """Word a posted line for the night's news, if the next show will have to live with it."""
        return None
