"""The keys of a grappling bout file."""

from typing import Annotated

from msgspec import Meta

from gm_companion.exchange.shapes import BoutShape, Count, PersonShape
from gm_companion.rules.grappling.plan import MAX_FALLS, MAX_SPECTATORS, MAX_STAKE_GP, USUAL_STAKE_GP, Stance


class GrapplerShape(PersonShape, kw_only=True):
    strength: int
    dexterity: int
    constitution: int
    player: bool = False
    winnings_sp: int = 0


class EntrantShape(GrapplerShape, kw_only=True):
    choices: tuple[Stance, ...] = ()


class ContestShape(BoutShape, kw_only=True):
    best_of: Annotated[int, Meta(ge=1, le=MAX_FALLS)] = 3
    ring: bool = False
    spectators: Annotated[int, Meta(ge=0, le=MAX_SPECTATORS)] = 0
    stake_gp: Annotated[int, Meta(ge=0, le=MAX_STAKE_GP)] = USUAL_STAKE_GP
    day_takings_sp: Count = 0
    wrestlers: tuple[EntrantShape, ...]
