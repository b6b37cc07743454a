"""What the player screen shows of a bout: who holds whom and who is pinned, and none of the numbers."""

from gm_companion.documents.account import Remark, Turn
from gm_companion.documents.figures import Bar
from gm_companion.documents.grappling.account import account
from gm_companion.documents.grappling.chart import bars
from gm_companion.documents.model import Audience, Colour
from gm_companion.documents.screen.boards import action_of, from_account, told_as
from gm_companion.documents.screen.model import Action, Board, Cell, Moment, Stance
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.commentary import BELL, NARRATION, names
from gm_companion.rules.grappling.contest import Contest, Fall
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted

_ROLES = {CHAMPION: "champion", CHALLENGER: "challenger"}
_STANCES = {
    (False, False): Stance.READY,
    (True, False): Stance.HOLDING,
    (False, True): Stance.HELD,
    (True, True): Stance.LOCKED,
}
"""How a wrestler is drawn, by whether he holds and whether he is held."""


def board(bout: Bout[Contest]) -> Board:
    contest, told = bout.state, account(bout, Audience.PLAYER)
    base = from_account(bout, told)
    if not contest.plan.is_ready:
        return base
    turn = told.turns[-1] if told.turns and contest.rounds else None
    corners = tuple(
        replace(corner, note=counted(contest.now.falls_won(side), "fall") if turn else _role(contest, side))
        for side, corner in enumerate(base.corners)
    )
    if turn is None:
        return replace(base, corners=corners)
    fall = next((each for each in contest.now.falls if each.round == contest.rounds), None)
    return replace(
        base,
        corners=corners,
        action=replace(_action(bout, turn), stances=tuple(_stance(contest, side, fall) for side in SIDES)),
        strip=tuple(
            _cell(bar, is_current=count == contest.rounds) for count, bar in enumerate(bars(bout), 1)
        ),
        standing=contest.plan.length,
        moment=Moment("Pinned", f"The fall goes to {names(contest)[fall.winner]}")
        if fall and fall.winner is not None
        else None,
    )


def _role(contest: Contest, side: int) -> str:
    return _ROLES[side] if contest.plan.terms else ""


def _action(bout: Bout[Contest], turn: Turn) -> Action:
    narrated = told_as(bout, NARRATION)
    story = next((line.text for line in turn.lines if isinstance(line, Remark) and line.text in narrated), "")
    return action_of(turn, turn.heading, story, without=told_as(bout, BELL))


def _stance(contest: Contest, side: int, fall: Fall | None) -> Stance:
    if fall:
        return Stance.PINNING if fall.winner == side else Stance.PINNED
    return _STANCES[contest.now.holds(side), contest.now.holds(1 - side)]


def _cell(bar: Bar, *, is_current: bool) -> Cell:
    if bar.noted:
        return Cell("Pin", True, is_current, CHAMPION if bar.noted is Colour.RED else CHALLENGER)
    if bool(bar.red) == bool(bar.blue):
        return Cell("Both" if bar.red else "–", True, is_current)
    return Cell("Hold", True, is_current, CHAMPION if bar.red else CHALLENGER)
