"""The keys of a boxing bout file."""

from enum import StrEnum

from gm_companion.exchange.shapes import BoutShape, Count, PersonShape, Positive, Shape
from gm_companion.rules.boxing.boxer import Trait
from gm_companion.rules.boxing.tactics import Tactic


class Stoppage(StrEnum):
    KO = "ko"
    TKO = "tko"
    RSC = "rsc"


class ConnectionShape(Shape, kw_only=True):
    name: str
    tie: str = ""
    hope: str = ""
    fear: str = ""


class BoxerShape(PersonShape, kw_only=True):
    npc: bool = False
    hope: Count = 0
    pain: Count = 0
    cash: Count = 0
    rep: Count = 0
    technique: Count = 0
    power: Count = 0
    cover: Count = 0
    conditioning: Count = 0
    connections: tuple[ConnectionShape | str, ...] = ()


class EntrantShape(BoxerShape, kw_only=True):
    tactics: tuple[Tactic, ...] = ()
    random_tactics: bool = False


class BetShape(Shape, kw_only=True):
    by: str
    on: str
    stake: Positive


class RoundShape(Shape, kw_only=True):
    winner: str | None = None
    damage: int | None = None
    judges: tuple[str, ...] | None = None
    stoppage: Stoppage | None = None
    street_style: tuple[str, ...] = ()
    warned: tuple[str, ...] = ()
    penalties: tuple[Trait, ...] = ()
    scores: tuple[tuple[int, int], ...] | None = None


class FightShape(BoutShape, kw_only=True):
    rounds: int
    split: tuple[int, int] | None = None
    threat: bool = False
    boxers: tuple[EntrantShape, ...]
    bets: tuple[BetShape, ...] = ()
    fought: tuple[RoundShape, ...] = ()
