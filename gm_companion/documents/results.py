"""A result as fans write it: `Kane def. Murphy (15:00) to retain the World Title`."""

from typing import Any

from gm_companion.registry import rules_of
from gm_companion.rules.booking import Side, SideId, Undecided
from gm_companion.rules.game import Bout, Status, versus
from gm_companion.rules.ledger import Result, TitleDecided, only
from gm_companion.rules.shared_handlers import UNDECIDED_WORDS
from gm_companion.rules.values import Value
from gm_companion.rules.words import listed

_UNDECIDED = {
    Undecided.DRAW: "a draw",
    Undecided.NO_CONTEST: "a no contest",
    Undecided.ALL_LOST: "a loss for both",
}


class Manner(Value):
    """What a game adds to the result that was played."""

    how: str = ""
    """The way of winning: `by knockout`."""
    time: str = ""
    """What goes in brackets: `15:00`, `round 3`, the judges' cards."""
    draw: str = ""
    """The kind of draw, if it is one: `a split draw`."""


_UNSAID = Manner()


def result_line(bout: Bout[Any], manner: Manner = _UNSAID) -> str:
    """Word a bout's result, or nothing until it has one. Each game puts this in its `Account.headline`.

    A result that the GM has changed or reworded loses its manner, and is followed by his own words.
    """
    game = rules_of(bout)
    if (played := game.outcome(bout.state)) is None:
        return ""
    sides = game.sides(game.booking(bout.state))
    if (entered := _entered(bout, sides, Result(played.decision, text=played.text))) is None:
        return f"{versus(sides)}: no result was recorded"
    winner = next((side for side in sides if side.id == entered.decision), None)
    remark = ""
    if (entered.decision, entered.text) != (played.decision, played.text):
        manner = Manner(time=manner.time if entered.decision == played.decision else "")
        plainest = (f"{winner.name} wins", f"{winner.name} win") if winner else UNDECIDED_WORDS.values()
        remark = "" if entered.text in plainest else entered.text
    if winner:
        losers = listed(side.name for side in sides if side is not winner)
        line = f"{winner.name} def. {losers}" if losers else f"{winner.name} won"
    else:
        line = f"{versus(sides)} ended in {manner.draw or _UNDECIDED[Undecided(str(entered.decision))]}"
    line = " ".join(filter(None, (line, manner.how, manner.time and f"({manner.time})")))
    line += "".join(
        _title(each, winner, is_new=bout.new_champion) for each in only(TitleDecided, bout.posted)
    )
    return f"{line} · {remark}" if remark else line


def _entered(bout: Bout[Any], sides: tuple[Side, ...], played: Result) -> Result | None:
    if bout.status is Status.FINAL:
        return next(only(Result, bout.posted), None)
    if (ruling := bout.overruling) is None:
        return played
    decision: SideId | Undecided = Undecided.NO_CONTEST
    if ruling.winner is not None:
        decision = sides[ruling.winner].id
    elif ruling.drawn or ruling.all_lost:
        decision = Undecided.DRAW if ruling.drawn else Undecided.ALL_LOST
    return Result(decision, text=ruling.text)


def _title(decided: TitleDecided, winner: Side | None, *, is_new: bool) -> str:
    title = decided.text if decided.text.casefold().startswith("the ") else f"the {decided.text}"
    if not decided.holder_name:
        return f"; {title} is vacant"
    if winner and decided.holder == winner.id:
        return f" to {'win' if is_new else 'retain'} {title}"
    return f"; {title} {'goes to' if is_new else 'stays with'} {decided.holder_name}"
