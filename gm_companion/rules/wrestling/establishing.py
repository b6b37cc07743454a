"""How often a wrestler uses each of his moves, and when to suggest establishing one.

The game asks for use in most of his matches, and leaves it to the GM. Three of the last five is ours.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gm_companion.rules.ids import BoutId, PostingId
from gm_companion.rules.ledger import Consequence, Ledger, Posting
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.consequences import (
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
    finishes: int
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
        return MoveUse(move, times[move.id], len(used), len(finished), lately)

    return tuple(map(use_of, wrestler.moves))


def with_match(ledger: Ledger, bout: BoutId, person: PersonId, lines: Iterable[Consequence]) -> Ledger:
    """Return a wrestler's ledger as it will read once a match with these lines is finalised."""
    return (*ledger, *(Posting(PostingId(0), each, bout=bout) for each in lines if each.whose == person))


def establish(wrestler: Wrestler, move_id: MoveId, established: bool = True) -> Wrestler:
    moves = (
        replace(move, established=established) if move.id == move_id else move for move in wrestler.moves
    )
    return replace(wrestler, moves=tuple(moves))
