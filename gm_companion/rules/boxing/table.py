"""A game of Contenders between fights: who sits at the table, whose turn it is, and the story so far."""

from enum import Enum, auto
from typing import Any

from gm_companion.rules.boxing.boxer import Boxer, carry
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.settlement import Source
from gm_companion.rules.game import Bout, BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Change, Ledger
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value

ENDGAME = "The endgame"
LAST_FIGHT_ROUNDS = 15


class Phase(Enum):
    GATHERING = auto()
    """There are no Contenders yet."""
    ACTS = auto()
    LAST_FIGHTS = auto()
    EPILOGUES = auto()
    OVER = auto()


class Seat(Value):
    boxer: Boxer
    open_cash: int
    """His Cash as the other players can reckon it, which leaves out every bet."""
    has_played: bool = False
    """Whether he has had his scene in this act, or in the endgame his epilogue."""


class Happening(Value):
    """A scene or a fight of the game, as far as a list shows it."""

    id: BoutId
    kind: BoutKind
    status: Status
    chapter: str
    name: str
    result: str
    changes: tuple[Change, ...] = ()
    """What a scene posted. A fight's pay is left out, since it holds the bets."""


class Table(Value):
    seats: tuple[Seat, ...]
    """The Contenders, in the order of their turns."""
    rules: HouseRules
    act: int = 1
    story: tuple[Happening, ...] = ()
    in_endgame: bool = False
    fights_left: tuple[Happening, ...] = ()
    """The endgame's fights that are not finalised."""
    given_to: PersonId = NOBODY
    """The Contender to whom the GM has given the turn, out of order."""

    @property
    def phase(self) -> Phase:
        if not self.in_endgame:
            return Phase.ACTS if self.seats else Phase.GATHERING
        if self.fights_left:
            return Phase.LAST_FIGHTS
        return Phase.OVER if all(seat.has_played for seat in self.seats) else Phase.EPILOGUES

    @property
    def up(self) -> Boxer | None:
        """The Contender whose turn it is, if a scene or an epilogue is due."""
        given = (boxer for boxer in self.may_play if boxer.id == self.given_to)
        return next(given, self._next_in_order)

    @property
    def may_play(self) -> list[Boxer]:
        """Those who can be given the turn. In an act, anyone may have a further scene."""
        free = (seat.boxer for seat in self.seats if not (self.in_endgame and seat.has_played))
        return list(free) if self._next_in_order else []

    @property
    def _next_in_order(self) -> Boxer | None:
        waiting = (seat.boxer for seat in self.seats if not seat.has_played)
        return None if self.fights_left else next(waiting, None)

    @property
    def leader(self) -> Boxer | None:
        return max((seat.boxer for seat in self.seats), key=lambda boxer: boxer.rep, default=None)

    @property
    def offers_endgame(self) -> bool:
        return not self.in_endgame and self.leader is not None and self.leader.rep >= self.rules.endgame_rep

    @property
    def heading(self) -> str:
        later = {Phase.LAST_FIGHTS: ENDGAME, Phase.EPILOGUES: "The epilogues", Phase.OVER: "The end"}
        return later.get(self.phase, act_name(self.act))

    @property
    def progress(self) -> str:
        """Whose turn it is, and how near the endgame is."""
        if self.fights_left:
            return f"Next: {self.fights_left[0].name}"
        if (up := self.up) is None or self.leader is None:
            return ""
        turn, leader, goal = f"{up.name}’s turn", self.leader, self.rules.endgame_rep
        if self.in_endgame:
            return turn
        if self.offers_endgame:
            return f"{turn} · {leader.name} has Rep {leader.rep}, so the endgame can begin"
        return f"{turn} · The endgame comes at Rep {goal}, and the best so far is {leader.rep}"


class Chapter(Value):
    """An act or the endgame, with its scenes and fights in the order of play."""

    title: str
    played: tuple[Bout[Any], ...]


def act_name(number: int) -> str:
    return f"Act {number}"


def open_cash(sheet: Boxer, ledger: Ledger) -> int:
    """Return the Cash that a boxer would have if he had never bet."""
    in_the_open = (
        each
        for each in ledger
        if not (isinstance(each.consequence, Change) and each.consequence.source == Source.BET)
    )
    return carry(sheet, tuple(in_the_open)).cash


def last_pairings(contenders: tuple[Boxer, ...]) -> list[tuple[Boxer, ...]]:
    """Pair the Contenders by Rep, with the best pair last. One who is left over stands alone, and first."""
    ranked = sorted(contenders, key=lambda boxer: -boxer.rep)
    return [tuple(ranked[place : place + 2]) for place in range(0, len(ranked), 2)][::-1]
