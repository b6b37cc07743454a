"""The player screen in words, for a screen reader."""

from collections.abc import Iterator

from gm_companion.documents.account import Throw
from gm_companion.documents.formats import plain
from gm_companion.documents.screen.model import Action, Bill, Board, Picture
from gm_companion.rules.stars import stars_words

WAITING = "Waiting for the next bout"


def spoken(picture: Picture | None) -> str:
    if picture is None:
        return WAITING
    lines = _bill(picture) if isinstance(picture, Bill) else _board(picture)
    return "\n".join(filter(None, (picture.title, picture.subtitle, *lines)))


def _bill(bill: Bill) -> Iterator[str]:
    for bout in bill.bouts:
        names = " v ".join(side.name for side in bout.billing.sides)
        yield _joined(names, bout.billing.label, bout.result, "up next" * bout.is_next)
    yield from bill.also


def _board(board: Board) -> Iterator[str]:
    yield board.stake
    yield from (_joined(corner.name, corner.record, corner.note) for corner in board.corners)
    for seat in board.seats:
        figures = (f"{fact.label} {plain.text(fact.text)}" for fact in seat.figures)
        yield _joined(seat.title, *figures, seat.note, "up next" * seat.is_up)
    if board.action:
        yield from _action(board, board.action)
    elif not board.finale:
        yield from (
            f"{row.label}: {' v '.join(value or 'none' for value in row.values)}" for row in board.tape
        )
        yield from (f"{fact.label}: {plain.text(fact.text)}" for fact in board.terms)
        yield board.narration
        return
    yield _joined("" if board.stars is None else stars_words(board.stars), board.standing)
    if board.finale:
        yield f"{board.finale.shout}: {board.finale.result}"
        yield board.narration


def _action(board: Board, action: Action) -> Iterator[str]:
    yield _joined(action.kicker, action.headline)
    yield from map(_throw, action.throws)
    if action.score:
        yield f"{action.score.figure} {action.score.label}".strip()
    yield from (f"{each.name} {stance}" for each, stance in zip(board.corners, action.stances, strict=False))
    yield from (remark.text for remark in action.remarks)


def _throw(throw: Throw) -> str:
    shown = " ".join(map(str, (*throw.faces, *throw.cards)))
    return f"{throw.who}, {throw.test}: {_joined(shown, throw.result)}"


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
