"""What the player screen shows of a fight. A round that is the judges' to call goes to neither corner."""

from gm_companion.documents.account import Turn
from gm_companion.documents.boxing.account import account, cards_are_open, corners, is_open
from gm_companion.documents.model import Audience
from gm_companion.documents.screen.boards import action_of, from_account, told_as, with_shout
from gm_companion.documents.screen.model import UNKNOWN, Action, Board, Cell, Measure, Score
from gm_companion.rules.boxing.boxer import TRAITS, Stat, Trait
from gm_companion.rules.boxing.commentary import BELL, round_told
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, Round
from gm_companion.rules.game import Bout
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, number


def board(bout: Bout[Fight]) -> Board:
    fight, told = bout.state, account(bout, Audience.PLAYER)
    base = from_account(bout, told, billed=[corner.label for corner in CORNERS])
    turn = told.turns[-1] if told.turns else None
    base = replace(
        base,
        corners=tuple(
            replace(shown, note=_marks(fight, corner))
            for shown, corner in zip(base.corners, corners(fight), strict=False)
        ),
        tape=_tape(fight),
        action=_action(bout, turn) if turn else None,
        strip=_strip(fight, turn.number) if turn else (),
    )
    if fight.result and not bout.overruling and (stoppage := STOPPAGES.get(fight.result.method)):
        return with_shout(base, stoppage.capitalize())
    return base


def _marks(fight: Fight, corner: Corner) -> str:
    warnings, penalties = fight.conditions[corner].warnings, fight.penalties(corner)
    marks = (
        warnings and counted(warnings, "warning"),
        penalties and counted(penalties, "penalty", "penalties"),
    )
    return " · ".join(mark for mark in marks if mark) or corner.label.lower()


def _tape(fight: Fight) -> tuple[Measure, ...]:
    boxers = [fight.boxer(corner) for corner in corners(fight)]
    if not any(is_open(boxer, Audience.PLAYER) for boxer in boxers):
        return ()
    ratings: tuple[Stat | Trait, ...] = (Stat.REP, *TRAITS)
    return tuple(
        Measure(
            rating.value,
            tuple(str(each.rating(rating)) if is_open(each, Audience.PLAYER) else UNKNOWN for each in boxers),
        )
        for rating in ratings
    )


def _action(bout: Bout[Fight], turn: Turn) -> Action:
    fight = bout.state
    if not turn.number:
        return action_of(turn, "Before the bell", "The terms")
    kicker, bell = f"Round {turn.number} of {fight.plan.rounds}", told_as(bout, BELL)
    if turn.number > len(fight.rounds) or fight.disqualified:
        return action_of(turn, kicker, without=bell)
    fought, verdict = fight.rounds[turn.number - 1], round_told(fight, turn.number)
    if not _is_clear(fought):
        return action_of(turn, kicker, verdict, without=bell)
    assert fought.winner is not None
    headline = f"{fought.grade}: {fight.called(fought.winner)}’s round"
    action = action_of(turn, kicker, headline, without=(verdict, *bell))
    return replace(action, score=Score(number(fought.damage), "Damage", corner=int(fought.winner)))


def _is_clear(fought: Round) -> bool:
    return fought.winner is not None and not fought.is_close


def _strip(fight: Fight, current: int) -> tuple[Cell, ...]:
    cells = []
    for count, fought in enumerate(fight.rounds, 1):
        is_shown = _is_clear(fought) or cards_are_open(fight, Audience.PLAYER)
        text = number(fought.damage) if _is_clear(fought) else "–" if is_shown else UNKNOWN
        corner = int(fought.winner) if is_shown and fought.winner is not None else None
        cells.append(Cell(text, True, count == current, corner))
    to_come = range(len(cells) + 1, fight.plan.rounds + 1)
    return *cells, *(Cell(str(count), is_current=count == current) for count in to_come)
