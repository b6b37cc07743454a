"""The keys of a grappling bout file."""

from typing import Annotated

from msgspec import Meta

from gm_companion.exchange.shapes import BoutShape, Count, PersonShape, Shape
from gm_companion.rules.grappling.plan import (
    MAX_BET_SP,
    MAX_FALLS,
    MAX_SPECTATORS,
    MAX_STAKE_GP,
    USUAL_STAKE_GP,
    Stance,
)


class GrapplerShape(PersonShape, kw_only=True):
    strength: int
    dexterity: int
    constitution: int
    player: bool = False
    winnings_sp: int = 0
    winnings_gp: int = 0
    wrestles: bool = True


class EntrantShape(GrapplerShape, kw_only=True):
    choices: tuple[Stance, ...] = ()


class BetShape(Shape):
    by: str
    on: str
    stake_sp: Annotated[int, Meta(ge=1, le=MAX_BET_SP)]
    odds: str = "evens"


class ContestShape(BoutShape, kw_only=True):
    best_of: Annotated[int, Meta(ge=1, le=MAX_FALLS)] = 3
    ring: bool = False
    spectators: Annotated[int, Meta(ge=0, le=MAX_SPECTATORS)] = 0
    stake_gp: Annotated[int, Meta(ge=0, le=MAX_STAKE_GP)] = USUAL_STAKE_GP
    day_takings_sp: Count = 0
    wrestlers: tuple[EntrantShape, ...]
    bets: tuple[BetShape, ...] = ()
