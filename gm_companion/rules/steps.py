"""The step protocol: a bout says what it needs, and an answer moves it on."""

from typing import Generic, TypeVar

from gm_companion.rules.cards import Hands
from gm_companion.rules.dice import Dice
from gm_companion.rules.log import Entry
from gm_companion.rules.people import NOBODY, Person, PersonId
from gm_companion.rules.values import Value

StateT = TypeVar("StateT")
PlanT = TypeVar("PlanT")


class DiceNeed(Value):
    who: str
    label: str
    dice: Dice
    target: int | None = None
    goal: str = ""
    reasons: str = ""
    person: PersonId = NOBODY
    secret: bool = False
    """Whether players must not learn of the roll, so that even one who rolls his own dice is not asked."""
    foregone: str = ""
    """The outcome in words if no face could change it, and otherwise empty."""


class Hand(Value):
    who: str
    label: str
    size: int
    reasons: str = ""
    person: PersonId = NOBODY


class CardsNeed(Value):
    """A bout's need for hands of cards, all dealt from one deck."""

    hands: tuple[Hand, ...]

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(hand.size for hand in self.hands)


class Option(Value):
    key: str
    label: str


class ChoiceNeed(Value):
    key: str
    prompt: str
    options: tuple[Option, ...]
    person: PersonId = NOBODY
    automatic: bool = False
    """Whether the GM has left this choice to the app."""


class InputNeed(Value):
    """Something that only the game's own screen can ask for, such as a spot for an empty minute."""

    key: str
    prompt: str


Need = DiceNeed | CardsNeed | ChoiceNeed | InputNeed


class Answer(Value):
    """Anything that moves a bout on. Each game adds its own, among them the GM's rulings."""


class Faces(Answer):
    faces: tuple[int, ...]
    typed: bool = False


class Cards(Answer):
    hands: Hands
    typed: bool = False
    dealt_by_the_app: tuple[int, ...] = ()
    """The positions of any hands that were not typed, although the others were."""


class Choice(Answer):
    key: str


class Replan(Answer, Generic[PlanT]):
    """A new plan for a bout under way, with anyone who joins it. What was played stays fixed."""

    plan: PlanT
    newcomers: tuple[Person, ...] = ()


class Step(Value, Generic[StateT]):
    state: StateT
    entries: tuple[Entry, ...] = ()
    pause: bool = False
    """Whether a run should stop here, to let the table react."""
