"""All that the website knows. Players may read every field, and the pages are given nothing else."""

from gm_companion.documents.account import Account
from gm_companion.documents.model import Document, Fact
from gm_companion.rules.booking import Setting, Side
from gm_companion.rules.ids import BoutId, ShowId, TitleId
from gm_companion.rules.people import PersonId
from gm_companion.rules.profiles import Profile
from gm_companion.rules.story import Note, Storyline
from gm_companion.rules.values import Value


class Role(Value):
    """One person's place in a bout or a scene."""

    person: PersonId
    name: str
    verdict: str = ""


class Segment(Value):
    """A bout or a scene."""

    id: BoutId
    noun: str
    """What its game calls it, such as `match` or `scene`."""
    is_scene: bool
    when: Setting
    account: Account
    sides: tuple[Side, ...]
    roles: tuple[Role, ...]
    at_stake: str

    @property
    def has_begun(self) -> bool:
        return bool(self.account.turns or self.account.result)


class Card(Value):
    """A show, a day at the booth or, with no id, one day's play outside any card."""

    id: ShowId | None
    setting: Setting
    segments: tuple[Segment, ...]
    opening: str = ""
    closing: str = ""
    facts: tuple[Fact, ...] = ()

    @property
    def is_over(self) -> bool:
        return bool(self.segments) and all(each.account.result for each in self.segments)

    @property
    def main_event(self) -> Segment | None:
        return next((each for each in reversed(self.segments) if not each.is_scene), None)


class Character(Value):
    id: PersonId
    game: str
    is_active: bool
    profile: Profile
    sheet: Document


class Reign(Value):
    holder: Side
    """The champion, whose name is empty for a vacancy."""
    since: str
    until: str
    defences: int
    won_in: BoutId | None


class Title(Value):
    id: TitleId
    name: str
    is_retired: bool
    reigns: tuple[Reign, ...]
    """The lineage, latest first."""


class Ranking(Value):
    game: str
    places: tuple[tuple[int, Character], ...]


class Promotion(Value):
    name: str
    today: str
    cards: tuple[Card, ...]
    """The cards, latest first."""
    characters: tuple[Character, ...]
    titles: tuple[Title, ...]
    rankings: tuple[Ranking, ...]
    storylines: tuple[Storyline, ...]
    notes: tuple[Note, ...]
    """The public notes, latest first."""
    day_labels: dict[str, str]
    """What the days of the notes and reigns are called in the game's world."""
