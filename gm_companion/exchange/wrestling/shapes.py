"""The keys of a wrestling bout file. They are public: add freely, never rename or drop."""

from typing import Annotated

from msgspec import Meta, field

from gm_companion.exchange.shapes import BoutShape, Count, PersonShape, Positive, Shape
from gm_companion.rules.limits import MAX_SPOTS
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.plan import MAX_STUNT, Author, Calling, Role
from gm_companion.rules.wrestling.skills import Contact
from gm_companion.rules.wrestling.wrestler import MAX_TRAIT_DICE, Alignment, MoveKind


class TraitShape(Shape):
    name: str
    dice: Annotated[int, Meta(ge=-MAX_TRAIT_DICE, le=MAX_TRAIT_DICE)] = 1
    skills: tuple[str, ...] = ()


class MoveShape(Shape):
    name: str
    kind: MoveKind = MoveKind.REGULAR
    established: bool = True
    skill: str = ""


class InjuryShape(Shape):
    severity: Severity
    part: str = ""
    shows_left: Count | None = None


class WrestlerShape(PersonShape, kw_only=True):
    alignment: Alignment
    skills: dict[str, int | str] = field(default_factory=dict)
    traits: tuple[TraitShape, ...] = ()
    moves: tuple[MoveShape, ...] = ()
    injury: Severity | None = None
    injuries: tuple[InjuryShape, ...] | None = None
    """Every injury in full. It takes the place of `injury`, which is only the worst one's severity."""
    overused: bool = False
    side: str | None = None
    known: bool = True
    player: bool = False
    self_assessment: str = ""
    matches_with_players: Count = 0
    counters: dict[str, int] | None = None
    """Only a roster has these. A bout file may carry them, and makes no use of them."""
    short_name: str = ""
    starting_build: Build | None = None
    role: Role | None = None
    announced: bool | None = None
    corner: Positive | None = None
    """Wrestlers with the same number are partners, with or without a `side` to name them."""


class NoteShape(Shape):
    text: str
    secret: bool = False
    who: str = ""
    whom: str = ""
    when: Phase | None = None


class SpotShape(Shape, kw_only=True):
    minute: Annotated[int, Meta(ge=1, le=MAX_SPOTS)] | None = None
    text: str = ""
    performer: str
    skill: str
    move: str = ""
    receiver: str = ""
    receiver_skill: str = ""
    contact: Contact | None = None
    catch: bool = True
    pinned: bool = False
    beats: tuple[str, ...] = ()
    author: Author | None = None
    partner: str = ""
    partner_skill: str = ""
    stunt: Annotated[int, Meta(ge=0, le=MAX_STUNT)] = 0
    eliminates: str = ""


class FinishShape(Shape):
    winner: str = ""
    method: str = ""
    move: str = ""
    text: str = ""


class MatchShape(BoutShape, kw_only=True):
    calling: Calling
    star_factor: Positive
    minutes: Annotated[int, Meta(ge=0, le=MAX_SPOTS)] = 0
    agent: str = ""
    match_type: str = ""
    notes: tuple[str | NoteShape, ...] = ()
    finish: str | FinishShape | None = None
    wrestlers: tuple[WrestlerShape, ...]
    spots: tuple[SpotShape, ...] = ()
    plan: str = ""
    """A player's plan as it was posted, in place of `spots`."""
