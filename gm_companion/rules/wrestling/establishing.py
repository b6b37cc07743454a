"""How often a wrestler uses each of his moves, and when to suggest establishing one.

The game asks for use in most of his matches, and leaves it to the GM. Three of the last five is ours.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from gm_companion.rules.ids import BoutId, PostingId
from gm_companion.rules.ledger import Consequence, Ledger, Posting, of_kind
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.consequences import (
    Established,
    FinishedWith,
    MoveUsed,
)
from gm_companion.rules.wrestling.wrestler import Move, MoveId, MoveKind, Wrestler

MATCHES_LOOKED_AT = 5
MATCHES_TO_ESTABLISH = 3


class MoveUse(Value):
    move: Move
    times: int
    matches: int
    lately: tuple[bool, ...]
    """Whether the wrestler used the move in each of his last matches, oldest first.

    For a finisher, it is whether the move ended the match.
    """

    @property
    def can_be_established(self) -> bool:
        return self.move.kind is not MoveKind.REGULAR and not self.move.established

    @property
    def is_used_enough(self) -> bool:
        return self.move.kind is not MoveKind.REGULAR and sum(self.lately) >= MATCHES_TO_ESTABLISH

    @property
    def suggested(self) -> bool:
        return self.can_be_established and self.is_used_enough


def move_uses(wrestler: Wrestler, ledger: Ledger, matches: Sequence[int]) -> tuple[MoveUse, ...]:
    """How a wrestler has used each move.

    `matches` are his finalised ones, oldest first; the last few will do.
    """
    times: Counter[MoveId] = Counter()
    used_in: dict[MoveId, set[BoutId | None]] = defaultdict(set)
    ended: dict[MoveId, set[BoutId | None]] = defaultdict(set)
    for posting in ledger:
        match posting.consequence:
            case MoveUsed() as use if use.times > 0:
                used_in[use.move].add(posting.bout)
                times[use.move] += use.times
            case FinishedWith() as finish:
                ended[finish.move].add(posting.bout)

    def use_of(move: Move) -> MoveUse:
        used, finished = used_in[move.id], ended[move.id]
        counting = finished if move.kind is MoveKind.FINISHER else used
        lately = tuple(match in counting for match in matches[-MATCHES_LOOKED_AT:])
        return MoveUse(move, times[move.id], len(used), lately)

    return tuple(map(use_of, carried_moves(wrestler, ledger)))


def with_match(ledger: Ledger, bout: BoutId, person: PersonId, lines: Iterable[Consequence]) -> Ledger:
    """Return a wrestler's ledger as it will read once a match with these lines is finalised."""
    return (*ledger, *(Posting(PostingId(0), each, bout=bout) for each in lines if each.whose == person))


def carried_moves(sheet: Wrestler, ledger: Ledger) -> tuple[Move, ...]:
    """Return a sheet's moves, each established as the ledger last says."""
    posted = _posted(ledger)
    return _set_to(sheet.moves, posted) if posted else sheet.moves


def reconcile_moves(
    sheet: Wrestler, ledger: Ledger, edited: Wrestler, reason: str
) -> tuple[tuple[Move, ...], list[Established]]:
    """Split an edit into the opening sheet's moves, and postings for those that the ledger has a say in."""
    posted = _posted(ledger)
    postings = [
        Established(edited.id, move.id, move.established, text=reason)
        for move in edited.moves
        if posted.get(move.id, move.established) != move.established
    ]
    opening = {move.id: move.established for move in sheet.moves if move.id in posted}
    return _set_to(edited.moves, opening), postings


def establish(wrestler: Wrestler, move_id: MoveId, established: bool = True) -> Wrestler:
    return replace(wrestler, moves=_set_to(wrestler.moves, {move_id: established}))


def _posted(ledger: Ledger) -> dict[MoveId, bool]:
    return {each.move: each.established for each in of_kind(ledger, Established)}


def _set_to(moves: Iterable[Move], established: Mapping[MoveId, bool]) -> tuple[Move, ...]:
    return tuple(replace(move, established=established.get(move.id, move.established)) for move in moves)
